import type {
  DragEndEvent,
  DragEvent,
  DragOverEvent,
  DropEvent,
  HoverEvent,
  PointerEvent,
  ReleaseEvent,
  WheelEvent,
} from '../input/events.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Widget } from '../tree/widget.ts';
import { callback, flag, object, oneOf, string } from './kinds.ts';
import { Group, section, type Kind } from './property.ts';

const input = section('UiInteractive', Group.Input, Dirty.Input);

/** The `dragAxis` column. */
export const enum DragAxis {
  Both,
  X,
  Y,
}

/** A function whose result counts. */
function query<Argument, Result>(): Kind<(argument: Argument) => Result, unknown, 'object'> {
  return callback() as Kind<(argument: Argument) => Result, unknown, 'object'>;
}

export const INPUT_PROPS = {
  /** Makes the node take the pointer, and so have hover and pressed states, without a handler. */
  interactive: input(flag()),
  /** Whether input on the node is kept from the game. Interactive nodes block unless this is `false`. */
  blocksInput: input(oneOf(undefined, true, false)),
  /** Stops the handlers and applies the `disabled` state, here and in all descendants. They still block input. */
  disabled: input(flag(), Dirty.Input | Dirty.Access),
  /** The CSS cursor over this node and those under it that take the pointer, and while one of them is pressed. */
  cursor: input(string()),
  /** A press and a release on the same node; or Enter, Space or a gamepad's A while it has the focus. */
  onClick: input(callback<PointerEvent>(), Dirty.Input | Dirty.Access),
  /** A second click within 300 ms and 4 px, after its `onClick`. */
  onDoubleClick: input(callback<PointerEvent>()),
  /** A click with any button but the primary one; `event.button` says which. */
  onSecondaryClick: input(callback<PointerEvent>()),
  /** A press held still for 500 ms. No click follows. */
  onLongPress: input(callback<PointerEvent>()),
  /** The primary button, a finger or an activating key went down on the node. */
  onPress: input(callback<PointerEvent>()),
  /** The press ended, wherever the pointer is now, or was cancelled. */
  onRelease: input(callback<ReleaseEvent>()),
  /** A pointer came over the node or left it. A node is hovered while a descendant is, so this does not bubble. */
  onHover: input(callback<HoverEvent>()),
  /** A pointer moved over the node, or anywhere while it presses the node. */
  onMove: input(callback<PointerEvent>()),
  /** The wheel turned over the node. Stop the event to keep the views around the node still. */
  onWheel: input(callback<WheelEvent>()),
  /** A press on the node or a descendant began to move. The nearest node that drags gets it, and no click follows. */
  onDragStart: input(callback<DragEvent>()),
  /** The dragging pointer moved, on the canvas or off it. The first follows `onDragStart` at once. */
  onDrag: input(callback<DragEvent>()),
  /** The drag ended or was cancelled. It comes after the target's `onDrop`. */
  onDragEnd: input(callback<DragEndEvent>()),
  /** With `'x'` or `'y'`, a drag that starts along the other axis scrolls a view around the node, if one can move. */
  dragAxis: input(oneOf('both', 'x', 'y')),
  /** Makes the node something to drag and drop, by pointer, keyboard or gamepad. Drop targets get this value. */
  dragData: input(
    object<unknown>('any value', (value) => value),
    Dirty.Input | Dirty.Access,
  ),
  /** Makes the node that follows the pointer, in place of a copy of this one; `null` for none. Weft destroys it. */
  dragPreview: input(query<DragEvent, Widget | null>()),
  /** Makes the node a drop target. The nearest one under the pointer that accepts the data gets the drop. */
  onDrop: input(callback<DropEvent>()),
  /** Given a drag's data, says whether this drop target takes it. Without it, the target takes all. */
  acceptsDrop: input(query<unknown, boolean>()),
  /** A drag that this drop target accepts came over it, or left. */
  onDragOver: input(callback<DragOverEvent>()),
};
