/** Finds where the focus can go. Nothing here has state. */

import { pointToRoot } from '../geometry/points.ts';
import { layerOf } from '../geometry/stack-order.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import { isDisabled } from './disabled.ts';
import { isFocusable } from './interactive.ts';

/** Left, top, right and bottom: index 0 or 1 starts an axis, and 2 more ends it. */
export type Box = readonly number[];

/** Whether the node is visible and under the root, as the tree is now. */
export function isShown({ links, props }: Tree, id: number): boolean {
  while (id > ROOT && props.visible[id] !== 0) id = links.parent[id];
  return id === ROOT && props.visible[id] !== 0;
}

/** `isShown` for a handle, which may be dead or missing. */
export function shows(tree: Tree, node: Widget | null | undefined): boolean {
  return node?.alive === true && isShown(tree, node.id);
}

export function canFocus(tree: Tree, id: number): boolean {
  return isFocusable(tree, id) && isShown(tree, id) && !isDisabled(tree, id);
}

/** Says which nodes navigation stops at, of those that are shown and enabled. */
export type StopTest = (tree: Tree, id: number) => boolean;

const takesFocus: StopTest = (tree, id) => isFocusable(tree, id) && tree.props.tabIndex[id] >= 0;

/** The stops of a subtree, in tree order, with `also` in its place among them. */
export function* stopsIn(tree: Tree, top: number, also = 0, isStop = takesFocus): Generator<number, undefined> {
  const { visible, disabled, skipNavigation } = tree.props;
  for (let id = isDisabled(tree, top) ? 0 : top, open; id !== 0; id = tree.next(id, top, open)) {
    open = visible[id] !== 0 && disabled[id] === 0 && (skipNavigation[id] === 0 || id === top);
    if (id === also || (open && isStop(tree, id))) yield id;
  }
}

/** The stop after `from` in Tab order, or before it, going round at the ends. With `from` 0, the first or the last. */
export function nextInOrder(tree: Tree, scope: number, from: number, backwards: boolean, isStop?: StopTest): number {
  const rank = (id: number): number => (tree.props.tabIndex[id] > 0 ? tree.props.tabIndex[id] : 2 ** 15);
  const stops = [...stopsIn(tree, scope, from, isStop)].sort((a, b) => rank(a) - rank(b));
  if (backwards) stops.reverse();
  return stops[(stops.indexOf(from) + 1) % stops.length] ?? 0;
}

/** The upright box, in the root's coordinates, around a box in those of a node. By default it is the node's own. */
export function boxInRoot(tree: Tree, id: number, box?: Box): Box {
  const [left, top, right, bottom] = box ?? [0, 0, tree.computed.width[id], tree.computed.height[id]];
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => pointToRoot(tree, id, x, y)));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

export function middle(box: Box, axis: number): number {
  return (box[axis] + box[axis + 2]) / 2;
}

export function gap(a: Box, b: Box, axis: number): number {
  return Math.max(a[axis] - b[axis + 2], b[axis] - a[axis + 2]);
}

/** Whether a view between the node and `scope` has scrolled it out of sight. */
function isScrolledAway(tree: Tree, id: number, box: Box, scope: number): boolean {
  while (id !== scope && layerOf(tree, id) === 0 && (id = tree.links.parent[id]) !== scope) {
    const view = tree.props.scroll[id] !== 0 && boxInRoot(tree, id);
    if (view && Math.max(gap(box, view, 0), gap(box, view, 1)) >= 0) return true;
  }
  return false;
}

/** The stop in `scope` with the lowest finite cost, or 0. The first of equals wins. */
export function cheapest(
  tree: Tree,
  scope: number,
  costOf: (box: Box, id: number) => number,
  isStop?: StopTest,
): number {
  let best = 0;
  let lowest = Infinity;
  for (const id of stopsIn(tree, scope, 0, isStop)) {
    const box = boxInRoot(tree, id);
    const cost = costOf(box, id);
    if (cost < lowest && !isScrolledAway(tree, id, box, scope)) [best, lowest] = [id, cost];
  }
  return best;
}

export function nearestTo(tree: Tree, scope: number, to: Box): number {
  return cheapest(tree, scope, (box) => Math.hypot(middle(box, 0) - middle(to, 0), middle(box, 1) - middle(to, 1)));
}
