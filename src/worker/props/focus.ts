import type { FieldKind, FieldText } from '../../shared/text-field.ts';
import type { Direction, EditEvent, FocusEvent, KeyEvent, NavigateEvent, NodeEvent } from '../input/events.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Widget } from '../tree/widget.ts';
import type { Rect } from './appearance.ts';
import { isChord, KEY_NAMES } from './key-names.ts';
import { callback, flag, number, object, oneOf } from './kinds.ts';
import { Group, section } from './property.ts';

const focus = section('UiInteractive', Group.Input, Dirty.Input);

/** Where the focus goes in each direction: to a node, to the node with a name, or with `null` nowhere. */
export type Neighbors = { readonly [Way in Direction]?: Widget | string | null };

const neighbors = object<Neighbors>('{ up, down, left, right }, each a node, a name or null', (value) => {
  const isPlace = (to: unknown): boolean => to == null || typeof to === 'string' || 'alive' in Object(to);
  const valid =
    typeof value === 'object' &&
    Object.entries(value as object).every(([way, to]) => /^(up|down|left|right)$/.test(way) && isPlace(to));
  return valid ? Object.freeze({ ...value }) : undefined;
});

const keys = object<readonly string[] | 'all'>("'all', or an array such as ['Home', 'KeyW', 'Ctrl+z']", (value) => {
  if (value === 'all') return value;
  if (!Array.isArray(value)) return undefined;
  for (const chord of value) {
    if (isChord(chord)) continue;
    throw new TypeError(
      `"${String(chord)}" is no key. One is ${KEY_NAMES}, after any of Ctrl+, Alt+, Meta+ and Shift+ in that order; or a button such as 'GamepadA'`,
    );
  }
  return Object.freeze([...(value as string[])]);
});

/** What the browser must know of a node that edits text. */
export interface TextField extends FieldKind, FieldText {
  /** Where the caret is drawn, from the node's top left. An IME puts its candidates there. */
  readonly caretRect?: Rect | undefined;
}

const textField = object<TextField>('{ value, anchor, caret, … }, a string and two indices in it', (given) => {
  const { value, anchor, caret } = given as TextField;
  const valid = typeof value === 'string' && [anchor, caret].every((at) => at >= 0 && at <= value.length);
  return valid ? Object.freeze({ ...(given as TextField) }) : undefined;
});

export const FOCUS_PROPS = {
  /** Whether the node can have the focus. If not set, buttons and nodes with `onClick` or `dragData` can. */
  focusable: focus(oneOf(undefined, true, false), Dirty.Input | Dirty.Access),
  /** As in HTML: Tab visits positive values first, then zeros in tree order. Tab and the arrows skip -1. */
  tabIndex: focus(number({ min: -1, max: 32_767, integer: true })),
  /** Keeps Tab and the arrows out of the whole subtree, as for a HUD in a game that uses Tab itself. */
  skipNavigation: focus(flag()),
  /** Overrides where the arrows, the d-pad and the stick take the focus from this node. */
  neighbors: focus(neighbors),
  /** Each time the node appears, it takes the focus, or its first focusable descendant does. */
  autoFocus: focus(flag()),
  /** While the node shows, it keeps the focus inside, and keys and gamepads from the game. Then the focus goes back. */
  focusTrap: focus(flag(), Dirty.Input | Dirty.Access),
  /** The keys that the node takes while the focus is on it or inside it. The game and the browser do not get them. */
  keys: focus(keys),
  /** The node, or a descendant, gained or lost the focus. */
  onFocus: focus(callback<FocusEvent>()),
  /** One of the node's `keys` went down or repeated. Without `keys` it hears all, and takes those that it stops. */
  onKey: focus(callback<KeyEvent>()),
  /** Makes a focusable node with `keys: 'all'` take text, and says how it stands. `textInput` is built on this. */
  textField: focus(textField, Dirty.Access),
  /** The player asks for a change to the node's `textField`. It does not bubble. */
  onEdit: focus(callback<EditEvent>()),
  /** An arrow, the d-pad or the left stick is about to move the focus. Stop the event to use it instead. */
  onNavigate: focus(callback<NavigateEvent>()),
  /** Escape or a gamepad's B. Only the nearest handler around the focus is called. */
  onBack: focus(callback<NodeEvent>()),
};
