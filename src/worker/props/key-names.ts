/** The names that keys go by, so that a misspelt one can be refused. */

import { GAMEPAD_BUTTONS } from '../../shared/gamepads.ts';

/** One character, or a DOM `key` or `code`. The long families, such as the media keys, pass by their first word. */
const KEY =
  /^(.|Key[A-Z]|Digit\d|F([1-9]|1\d|2[0-4])|Arrow(Up|Down|Left|Right)|Page(Up|Down)|(Shift|Control|Alt|Meta)(Left|Right)?|Bracket(Left|Right)|(Caps|Num|Scroll)Lock|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal|Enter|Equal|Comma)|Enter|Tab|Space|Escape|Backspace|Delete|Insert|Home|End|Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|AltGraph|ContextMenu|PrintScreen|Pause|Clear|Help|Dead|Process|Unidentified|GoBack|(Non)?Convert|KanaMode|Lang\d|(Intl|Audio|Media|Browser|Launch|Channel|Color|TV)\w+)$/u;

const ANY_CASE = new RegExp(`${KEY.source}|^Gamepad(${GAMEPAD_BUTTONS.join('|')})$`, 'iu');

export const KEY_NAMES = "a character, or a DOM key or code such as 'Escape', 'ArrowUp', 'Space' or 'KeyW'";

/** Whether a keyboard has a key by exactly this name. */
export function isKeyName(name: unknown): boolean {
  return typeof name === 'string' && KEY.test(name);
}

/** Whether a value names a key or a button in any case, after any of `Ctrl+`, `Alt+`, `Meta+` and `Shift+` in order. */
export function isChord(value: unknown): boolean {
  return typeof value === 'string' && ANY_CASE.test(value.replace(/^(Ctrl\+)?(Alt\+)?(Meta\+)?(Shift\+)?/, ''));
}
