import { expect, test } from 'vitest';
import { createLoggedUi } from '../../../test/support/input.ts';
import { createOverlay, createProfiler } from '../devtools/index.ts';

test.for(['Esc', 'Escpe', 'Up', 'Ctrl', 'KeyWW', 'F25', 'GamepadZ', 'Cmd+s', 'Ctrl+', ''])(
  '"%s" is refused wherever a key is named',
  async (name) => {
    const { ui, keyboard } = await createLoggedUi();
    expect(() => ui.box({ keys: ['a', name] })).toThrow(`"${name}" is no key. One is a character, or a DOM key`);
    expect(() => keyboard.press(name)).toThrow('a key is a character, or a DOM key');
    expect(() => createOverlay(createProfiler(ui), { toggleKey: name })).toThrow('toggleKey takes a character');
  },
);

test('characters, keys, codes and buttons pass', async () => {
  const { ui, keyboard, taken } = await createLoggedUi();
  const keys = ['+', 'Ctrl++', 'é', '😀', ' ', 'escape', 'Ctrl+Shift+F12', 'Numpad5', 'MediaPlayPause', 'GamepadStart'];
  expect(ui.box({ keys }).get('keys')).toEqual(keys);
  for (const name of ['KeyW', 'Digit1', 'ShiftRight']) keyboard.down(name);
  expect(taken()).toBe('game keydown w, game keydown 1, game keydown Shift');
  expect(() => keyboard.down('w', { code: 'Keyw' })).toThrow('code takes');
});
