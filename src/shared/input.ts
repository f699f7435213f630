/** What the page tells the game worker. Positions are CSS pixels from the top left of the canvas. */

import type { Message } from './bridge.ts';

export const enum InputType {
  Move,
  Down,
  Up,
  /** The press ends without a click. */
  Cancel,
  /** The pointer is no longer over the canvas. */
  Leave,
  Wheel,
  /** `x` and `y` are the canvas's size, and `deltaX` its pixel ratio. */
  Resize,
  /** `x`, `y`, `deltaX` and `deltaY` are the left, top, right and bottom insets. */
  SafeArea,
  /** `text` is the key's `code`, a space and its `key`. `button` is 1 for a repeat. */
  KeyDown,
  KeyUp,
  /** `pointerId` is the gamepad, and `button` an index into `GAMEPAD_BUTTONS`. */
  PadDown,
  PadUp,
  /** `pointerId` is the gamepad, `button` an index into `GAMEPAD_STICKS`, and `x` and `y` the position. */
  PadMove,
  /** `text` is a bridge's message, as JSON. */
  Message,
}

export const POINTER_TYPES = ['mouse', 'touch', 'pen'] as const;

export type PointerType = (typeof POINTER_TYPES)[number];

export const enum Modifier {
  Shift = 1,
  Ctrl = 2,
  Alt = 4,
  Meta = 8,
  /** The input is the game's, whatever lies under it: the pointer is locked, or the page has passed it on. */
  ForGame = 16,
  /** Nobody let go of the key or the button: the window lost the focus, or the gamepad was unplugged. */
  Lost = 32,
  /** The key went to a DOM field, which reports any text that it makes. */
  InField = 64,
}

export interface ModifierKeys {
  readonly shiftKey: boolean;
  readonly ctrlKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

export function packModifiers({ shiftKey, ctrlKey, altKey, metaKey }: Partial<ModifierKeys>): number {
  return (
    (shiftKey ? Modifier.Shift : 0) |
    (ctrlKey ? Modifier.Ctrl : 0) |
    (altKey ? Modifier.Alt : 0) |
    (metaKey ? Modifier.Meta : 0)
  );
}

export interface InputRecord {
  type: InputType;
  /** When it happened, in milliseconds on the page's clock. */
  time: number;
  x: number;
  y: number;
  /** A wheel's travel in CSS pixels, or a move's. */
  deltaX: number;
  deltaY: number;
  pointerId: number;
  /** An index into `POINTER_TYPES`. */
  pointerType: number;
  /** As in the DOM: 0 is the primary button, 2 the secondary. */
  button: number;
  /** `Modifier` bits. */
  modifiers: number;
  text: string;
}

export function inputRecord(type: InputType, fields?: Partial<InputRecord>): InputRecord {
  return {
    type,
    time: 0,
    x: 0,
    y: 0,
    deltaX: 0,
    deltaY: 0,
    pointerId: 0,
    pointerType: 0,
    button: 0,
    modifiers: 0,
    text: '',
    ...fields,
  };
}

export function messageRecord(message: Message, time: number): InputRecord {
  return inputRecord(InputType.Message, { text: JSON.stringify(message), time });
}

/** Whether a record says how something stands, so that a later one makes it needless. */
function isContinuous({ type }: InputRecord): boolean {
  return (
    type === InputType.Move || type === InputType.PadMove || type === InputType.Resize || type === InputType.SafeArea
  );
}

/**
 * Adds a record to a queue. A move or a resize replaces an earlier one of its source that nothing but other moves has
 * followed, so a queue grows only with presses, releases and the like, and keeps their order.
 */
export function enqueue(queue: InputRecord[], record: InputRecord): void {
  const { type, pointerId, button, modifiers } = record;
  for (let i = queue.length - 1; i >= 0 && isContinuous(record) && isContinuous(queue[i]); i--) {
    const earlier = queue[i];
    if (earlier.type !== type || earlier.pointerId !== pointerId || earlier.button !== button) continue;
    if (earlier.modifiers !== modifiers) break;
    if (type === InputType.Move) {
      record.deltaX += earlier.deltaX;
      record.deltaY += earlier.deltaY;
    }
    queue.splice(i, 1);
    break;
  }
  queue.push(record);
}

/** Where the worker reads input. */
export interface InputSource {
  /** Takes all that has arrived, moves coalesced. */
  take(): InputRecord[];
  /** Called when input arrives after a `take`. */
  onInput: () => void;
  /** Sends the page a bridge's message. */
  post(message: Message): void;
  close(): void;
}

/** Where the page writes input. It never refuses a record. */
export interface InputSink {
  push(record: InputRecord): void;
  /** Gets what the worker posts. */
  onMessage: (message: Message) => void;
  close(): void;
}
