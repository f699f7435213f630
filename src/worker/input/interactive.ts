/** What a node's props say about how it takes input. */

import { Group } from '../props/property.ts';
import { hasClickableSpans } from '../text/prop-kinds.ts';
import type { Tree } from '../tree/tree.ts';

/** A column that is `true`, `false` or not set. */
const enum Choice {
  Unset,
  Yes,
  No,
}

/** Whether a press on the node can become its drag. */
export function isDraggable({ props }: Tree, id: number): boolean {
  return (props.onDrag[id] ?? props.onDragStart[id] ?? props.onDragEnd[id] ?? props.dragData[id]) !== undefined;
}

/** Whether the node can have the focus while it is shown and enabled. */
export function isFocusable({ groups, props }: Tree, id: number): boolean {
  if ((groups[id] & Group.Input) === 0) return false;
  const choice: Choice = props.focusable[id];
  return choice === Choice.Yes || (choice === Choice.Unset && (props.onClick[id] ?? props.dragData[id]) !== undefined);
}

/** Whether the node or a span of its text has a pointer handler, or it is marked `interactive` or `focusable`. */
export function isInteractive(tree: Tree, id: number): boolean {
  const { groups, props } = tree;
  if ((groups[id] & Group.Input) === 0) return false;
  if (props.interactive[id] !== 0 || isFocusable(tree, id)) return true;
  const handler =
    props.onClick[id] ??
    props.onPress[id] ??
    props.onRelease[id] ??
    props.onHover[id] ??
    props.onDoubleClick[id] ??
    props.onSecondaryClick[id] ??
    props.onLongPress[id] ??
    props.onMove[id] ??
    props.onWheel[id] ??
    props.onDrop[id];
  return handler !== undefined || isDraggable(tree, id) || hasClickableSpans(props.text[id]);
}

/** Whether hit testing stops at the node. */
export function takesPointer(tree: Tree, id: number): boolean {
  return (
    (tree.groups[id] & Group.Input) !== 0 &&
    (tree.props.blocksInput[id] === (Choice.Yes as number) || isInteractive(tree, id))
  );
}

/** Whether input that hits the node is kept from the game. */
export function blocksInput(tree: Tree, id: number): boolean {
  return takesPointer(tree, id) && tree.props.blocksInput[id] !== (Choice.No as number);
}
