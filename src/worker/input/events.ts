import type { GamepadButton, GamepadStick } from '../../shared/gamepads.ts';
import type { ModifierKeys, PointerType } from '../../shared/input.ts';
import type { Edit } from '../../shared/text-field.ts';
import type { Widget } from '../tree/widget.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What the player last used. */
export type InputDevice = PointerType | 'keyboard' | 'gamepad';

/** What all input says. */
export interface BaseInput extends ModifierKeys {
  /** When it happened, in milliseconds on the page's clock. */
  readonly time: number;
}

/** What every handler gets. An event goes to its target and then to each ancestor, unless its prop says otherwise. */
export interface NodeEvent extends BaseInput {
  /** The node under the pointer, or the one with the focus. */
  readonly target: Widget;
  /** The node whose handler is running. */
  readonly currentTarget: Widget;
  /** Keeps the event from the ancestors, and from what Weft would do next: scroll, move the focus or activate. */
  readonly stopPropagation: () => void;
}

/** Where a pointer is. Positions are in UI units, relative to the root. */
export interface PointerInput extends BaseInput {
  readonly x: number;
  readonly y: number;
  /** -1 for a key or a gamepad's button, which acts at the centre of the focused node. */
  readonly pointerId: number;
  readonly pointerType: InputDevice;
  /** As in the DOM: 0 is the primary button, 1 the middle, 2 the secondary. */
  readonly button: number;
}

export interface PointerEvent extends PointerInput, NodeEvent {
  /** From the top left of `currentTarget`, through every transform and scroll. */
  readonly localX: number;
  readonly localY: number;
}

export interface ReleaseEvent extends PointerEvent {
  /** True if the press was taken away: by the browser, by a scroll view, or because the node went away. */
  readonly cancelled: boolean;
}

export interface HoverEvent extends PointerEvent {
  /** True as a pointer comes over the node or a descendant, and false as the last one leaves. */
  readonly hovered: boolean;
}

export interface WheelEvent extends PointerEvent {
  /** In CSS pixels, whatever unit the browser used. */
  readonly deltaX: number;
  readonly deltaY: number;
}

export interface DragEvent extends PointerEvent {
  /** The pointer's travel since the last event of this drag, in UI units. */
  readonly deltaX: number;
  readonly deltaY: number;
  /** Its travel since the press. */
  readonly totalX: number;
  readonly totalY: number;
}

export interface DragEndEvent extends DragEvent {
  readonly cancelled: boolean;
  /** The node that took the drop, if any did. */
  readonly dropTarget: Widget | null;
}

export interface DropEvent extends PointerEvent {
  /** The node being dragged, and its `dragData`. */
  readonly source: Widget;
  readonly data: unknown;
}

export interface DragOverEvent extends DropEvent {
  /** True as a drag that the node accepts comes over it, and false as the drag leaves or ends. */
  readonly over: boolean;
}

export interface FocusEvent extends NodeEvent {
  /** Whether `target` gained the focus or lost it. */
  readonly focused: boolean;
  /** Whether the focus ring shows. */
  readonly visible: boolean;
  /** The node that had the focus before, or that gets it next. */
  readonly relatedTarget: Widget | null;
}

export interface KeyInput extends BaseInput {
  /** As in the DOM: the key's meaning, such as `'a'` or `'Enter'`. */
  readonly key: string;
  /** As in the DOM: the key's place on the keyboard, such as `'KeyA'`. */
  readonly code: string;
  readonly repeat: boolean;
}

/** A key, or a gamepad's button, whose `key` and `code` are then `'Gamepad'` and its name: `'GamepadLB'`. */
export interface KeyEvent extends KeyInput, NodeEvent {}

/** Typing, an IME, the clipboard or a shortcut asks for a change to a text field. */
export type EditEvent = Edit & NodeEvent;

export interface NavigateEvent extends NodeEvent {
  readonly direction: Direction;
  readonly device: 'keyboard' | 'gamepad';
  readonly repeat: boolean;
}

export interface GamePointerInput extends PointerInput {
  readonly type: 'pointermove' | 'pointerdown' | 'pointerup' | 'pointercancel' | 'wheel';
  /** How far the pointer moved or the wheel turned, in CSS pixels. */
  readonly deltaX: number;
  readonly deltaY: number;
}

export interface GameKeyInput extends KeyInput {
  readonly type: 'keydown' | 'keyup';
}

export interface GameButtonInput extends BaseInput {
  readonly type: 'gamepaddown' | 'gamepadup';
  /** The pad's `index`. */
  readonly gamepad: number;
  readonly button: GamepadButton;
}

export interface GameStickInput extends BaseInput {
  readonly type: 'gamepadmove';
  readonly gamepad: number;
  readonly stick: GamepadStick;
  /** From -1 to 1, with y down. For `'triggers'`, the left and the right one, from 0 to 1. */
  readonly x: number;
  readonly y: number;
}

/** Input that no node took. */
export type GameInput = GamePointerInput | GameKeyInput | GameButtonInput | GameStickInput;
