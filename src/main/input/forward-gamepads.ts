import { GAMEPAD_BUTTONS, GAMEPAD_STICKS } from '../../shared/gamepads.ts';
import { InputType, Modifier } from '../../shared/input.ts';
import type { PageInput } from './page-input.ts';

/** A stick nearer the centre than this is at rest. */
const DEAD_ZONE = 0.15;

/** Positions are rounded to this many steps, so that a stick's noise does not wake the worker. */
const STEPS = 128;

interface PadState {
  readonly pressed: readonly boolean[];
  readonly sticks: readonly (readonly number[])[];
}

function read(pad?: Gamepad | null): PadState {
  const round = (amount = 0): number => Math.round(amount * STEPS) / STEPS || 0;
  const stick = (first: number): number[] => {
    const position = [round(pad?.axes[first]), round(pad?.axes[first + 1])];
    return Math.hypot(...position) < DEAD_ZONE ? [0, 0] : position;
  };
  const triggers = (['LT', 'RT'] as const).map((name) => round(pad?.buttons[GAMEPAD_BUTTONS.indexOf(name)]?.value));
  return {
    pressed: GAMEPAD_BUTTONS.map((_, button) => pad?.buttons[button]?.pressed ?? false),
    sticks: [stick(0), stick(2), triggers],
  };
}

/** Polls the gamepads in each frame, for as long as one is connected, and writes what changed to the ring. */
export function forwardGamepads({ send, signal }: PageInput): void {
  const rest = read();
  const states: PadState[] = [];
  let frame = 0;

  /** With no pad, it releases all that was held. */
  const update = (pointerId: number, pad?: Gamepad | null): void => {
    const before = states[pointerId] ?? rest;
    const now = (states[pointerId] = pad ? read(pad) : rest);
    const common = { pointerId, modifiers: pad ? 0 : Modifier.Lost };
    now.pressed.forEach((pressed, button) => {
      if (pressed === before.pressed[button]) return;
      send(pressed ? InputType.PadDown : InputType.PadUp, { ...common, button });
    });
    GAMEPAD_STICKS.forEach((_, button) => {
      const [x, y] = now.sticks[button];
      if (x === before.sticks[button][0] && y === before.sticks[button][1]) return;
      send(InputType.PadMove, { ...common, button, x, y });
    });
  };
  const poll = (): void => {
    cancelAnimationFrame(frame);
    if (signal.aborted) return;
    // A hidden page gets no frames, so nothing may stay held in it.
    const pads = document.hidden ? [] : [...navigator.getGamepads()].map((pad) => (pad?.connected ? pad : null));
    for (let index = 0; index < Math.max(pads.length, states.length); index++) update(index, pads[index]);
    if (pads.some(Boolean)) frame = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', poll, { signal });
  document.addEventListener('visibilitychange', poll, { signal });
  poll();
}
