/** Stands in for the Gamepad API in a page, as no browser can be told to have a pad. */

import { GAMEPAD_BUTTONS, type GamepadButton } from '../../src/shared/gamepads.ts';
import type { App } from '../browser/harness.ts';

interface FakePad {
  buttons: { pressed: boolean; value: number }[];
  axes: number[];
}

export async function connectGamepad(app: Pick<App, 'page' | 'settle'>) {
  const pad = await app.page.evaluateHandle(async (): Promise<FakePad> => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const fake = { index: 0, connected: true, mapping: 'standard', buttons, axes: [0, 0, 0, 0] };
    // The first poll shows that the code for gamepads has loaded.
    await new Promise<void>((polled) => {
      navigator.getGamepads = () => (polled(), [fake as unknown as Gamepad]);
      dispatchEvent(new Event('gamepadconnected'));
    });
    return fake;
  });
  return {
    /** Taps each button. One held for a frame would repeat, as a software GPU's frame can take that long. */
    async press(...names: GamepadButton[]) {
      const indices = names.map((name) => GAMEPAD_BUTTONS.indexOf(name));
      await pad.evaluate(({ buttons }, indices) => {
        for (const index of indices) {
          for (const pressed of [true, false]) {
            buttons[index] = { pressed, value: Number(pressed) };
            dispatchEvent(new Event('gamepadconnected'));
          }
        }
      }, indices);
      await app.settle();
    },
    async leftStick(x: number, y: number) {
      await pad.evaluate(({ axes }, position) => void axes.splice(0, 2, ...position), [x, y]);
      await app.settle();
    },
  };
}
