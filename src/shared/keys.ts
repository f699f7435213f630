/** How a node names the keys that it takes. The page and the worker must read the names alike. */

import { Modifier } from './input.ts';

/** Stands for every key. */
export const ALL_KEYS = '*all';

/** Stands for the keys that type a character, and so are no shortcut of the browser's. */
export const CHARACTER_KEYS = '*characters';

/** Whether a key press is one of `chords`. Case does not count, and a chord without `Shift+` matches with it too. */
export function matchesKey(chords: readonly string[], key: string, code: string, modifiers: number): boolean {
  const held = (modifier: Modifier, name: string): string => (modifiers & modifier ? name : '');
  const prefix = held(Modifier.Ctrl, 'ctrl+') + held(Modifier.Alt, 'alt+') + held(Modifier.Meta, 'meta+');
  const shifted = prefix + held(Modifier.Shift, 'shift+');
  const names = [key.toLowerCase(), code.toLowerCase()].flatMap((name) => [prefix + name, shifted + name]);
  if (prefix === '' && key.length === 1) names.push(CHARACTER_KEYS);
  return chords.some((chord) => chord === ALL_KEYS || names.includes(chord.toLowerCase()));
}
