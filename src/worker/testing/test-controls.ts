import type { PageBridge } from '../../shared/bridge.ts';
import { GAMEPAD_BUTTONS, GAMEPAD_STICKS, type GamepadButton, type GamepadStick } from '../../shared/gamepads.ts';
import { InputType, Modifier, packModifiers, type InputRecord, type ModifierKeys } from '../../shared/input.ts';
import { insertion, type FieldReport } from '../../shared/text-field.ts';
import { show } from '../arguments.ts';
import { isKeyName, KEY_NAMES } from '../props/key-names.ts';

type Send = (type: InputType, fields: Partial<InputRecord>) => void;

export interface KeyOptions extends Partial<ModifierKeys> {
  /** The key's place on the keyboard. By default it is where a US keyboard has the key. */
  readonly code?: string;
}

/** Queues keys for the next `step`. A key is a DOM `key` or `code`, after any modifiers: `'a'`, `'KeyW'`, `'Shift+Tab'`. */
export interface TestKeyboard {
  /** For a key that is already down, this is a repeat. */
  down(key: string, options?: KeyOptions): void;
  up(key: string, options?: KeyOptions): void;
  /** A press and a release. */
  press(key: string, options?: KeyOptions): void;
  /** Presses a key for each character, and Enter for a newline. */
  type(text: string): void;
  /** Puts a text in all at once, as a paste does. After `compose`, it is what the IME commits. */
  insert(text: string): void;
  /** Starts or changes an IME's composition. */
  compose(text: string): void;
  /** What Ctrl+V pastes. Ctrl+C and Ctrl+X set it, at the next `step`. */
  clipboard: string;
}

/** Queues gamepad input for the next `step`. `pad` tells several apart, and is 0 by default. */
export interface TestGamepad {
  down(button: GamepadButton, pad?: number): void;
  up(button: GamepadButton, pad?: number): void;
  /** A press and a release. */
  press(button: GamepadButton, pad?: number): void;
  /** Holds a stick at a position, from -1 to 1 with y down, until the next call. */
  stick(stick: GamepadStick, x: number, y: number, pad?: number): void;
}

const NAMED_KEYS: Record<string, string | undefined> = { '\n': 'Enter', '\t': 'Tab' };

function checkText(text: unknown): string {
  if (typeof text === 'string') return text;
  throw new TypeError(`Weft: the keyboard takes text as a string, not ${show(text)}`);
}

/** What a US keyboard gives for the codes of letters, digits, the space bar and modifiers. Other names stay. */
function keyOf(name: string): string {
  if (/^(Key|Digit).$/.test(name)) return name.slice(-1).toLowerCase();
  return name === 'Space' ? ' ' : name.replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$1');
}

function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^(Shift|Control|Alt|Meta)$/.test(key)) return `${key}Left`;
  return /^\d$/.test(key) ? `Digit${key}` : key === ' ' ? 'Space' : key;
}

export function createTestKeyboard(send: Send, page: PageBridge): TestKeyboard {
  const held = new Set<string>();
  let composing = false;
  const report = (fieldReport: FieldReport): void => page.send('field', fieldReport);
  const act = (down: boolean, chord: string, options: KeyOptions = {}): void => {
    const parts = typeof chord === 'string' && /^((?:(?:Ctrl|Control|Alt|Meta|Shift)\+)*)(\w+|.)$/u.exec(chord);
    if (!parts || !isKeyName(parts[2])) {
      throw new TypeError(`Weft: a key is ${KEY_NAMES}, after any modifiers as in 'Shift+Tab', not ${show(chord)}`);
    }
    const key = keyOf(parts[2]);
    const { code = codeOf(parts[2]) } = options;
    if (code !== '' && !isKeyName(code)) throw new TypeError(`Weft: code takes one such as 'KeyW', not ${show(code)}`);
    const repeat = down && held.has(code);
    if (down) held.add(code);
    else held.delete(code);
    const has = (name: string): boolean =>
      parts[1].includes(name) || held.has(`${name}Left`) || held.has(`${name}Right`);
    const modifiers = packModifiers({
      shiftKey: has('Shift'),
      ctrlKey: has('Ctrl') || has('Control'),
      altKey: has('Alt'),
      metaKey: has('Meta'),
      ...options,
    });
    send(down ? InputType.KeyDown : InputType.KeyUp, { text: `${code} ${key}`, button: Number(repeat), modifiers });
    if (!down || (modifiers & (Modifier.Ctrl | Modifier.Meta)) === 0) return;
    if (code === 'KeyV') keyboard.insert(keyboard.clipboard);
    if (code === 'KeyC' || code === 'KeyX') report({ copied: '', cut: code === 'KeyX' });
  };
  const keyboard: TestKeyboard = {
    clipboard: '',
    type(text) {
      for (const character of checkText(text)) keyboard.press(NAMED_KEYS[character] ?? character);
    },
    insert(text) {
      report({ edit: { ...insertion(checkText(text)), composition: composing ? 'end' : undefined } });
      composing = false;
    },
    compose(text) {
      report({ edit: { ...insertion(checkText(text)), composition: composing ? 'update' : 'start' } });
      composing = true;
    },
    down: (key, options) => act(true, key, options),
    up: (key, options) => act(false, key, options),
    press(key, options) {
      act(true, key, options);
      act(false, key, options);
    },
  };
  page.on('clipboard', (text) => (keyboard.clipboard = text));
  return keyboard;
}

function indexIn(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  throw new TypeError(`Weft: a gamepad has ${names.join(', ')}, but no ${show(name)}`);
}

export function createTestGamepad(send: Send): TestGamepad {
  const act = (type: InputType, button: GamepadButton, pointerId = 0): void =>
    send(type, { button: indexIn(GAMEPAD_BUTTONS, button), pointerId });
  return {
    down: (button, pad) => act(InputType.PadDown, button, pad),
    up: (button, pad) => act(InputType.PadUp, button, pad),
    press(button, pad) {
      act(InputType.PadDown, button, pad);
      act(InputType.PadUp, button, pad);
    },
    stick: (stick, x, y, pointerId = 0) =>
      send(InputType.PadMove, { button: indexIn(GAMEPAD_STICKS, stick), x, y, pointerId }),
  };
}
