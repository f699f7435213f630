import { ROOT, type Tree } from '../../tree/tree.ts';
import type { Direction } from '../events.ts';
import { boxInRoot, cheapest, gap, middle, stopsIn, type Box, type StopTest } from '../navigation.ts';

/** How much a gap across the direction of travel counts against one along it. Rows are kept to more than columns. */
const SIDEWAYS_COST = [30, 2];

/** A stick points somewhere once it is this far out, and until it is back within the second. */
const STICK_ON = 0.6;
const STICK_OFF = 0.4;

/** The axis of a direction, 0 for x, and which way along it. */
export function vectorOf(direction: Direction): [axis: number, sign: number] {
  return [direction === 'up' || direction === 'down' ? 1 : 0, direction === 'up' || direction === 'left' ? -1 : 1];
}

/** The stop in `scope` that a player would expect to reach from a node, or 0. */
export function nextInDirection(
  tree: Tree,
  scope: number,
  fromId: number,
  direction: Direction,
  isStop?: StopTest,
): number {
  const from = boxInRoot(tree, fromId);
  const [axis, sign] = vectorOf(direction);
  const size = (box: Box): number => box[axis + 2] - box[axis];
  const costOf = (a: Box, b: Box): number =>
    Math.max(0, gap(a, b, axis)) + Math.max(0, gap(a, b, 1 - axis)) * SIDEWAYS_COST[axis];
  // Among several stops on a line, the player means to go straight on from this one.
  const shared = (outer: number): boolean => [...stopsIn(tree, outer, fromId, isStop)].length > 1;
  const fromLine = axis === 1 ? lineOf(tree, fromId, from, shared) : from;
  const costTo = (box: Box, id: number): number => {
    const along = gap(from, box, axis);
    const ahead = (middle(box, axis) - middle(from, axis)) * sign;
    // Neighbours may overlap a little, as when the focused one is enlarged.
    const beyond = ahead > 0 && along > -Math.min(size(from), size(box)) / 2;
    if (!beyond || id === fromId) return Infinity;
    // What lies more above or below than beside is left to those directions.
    if (axis === 0 && gap(from, box, 1) > ahead) return Infinity;
    const offCentre = Math.abs(middle(box, 1 - axis) - middle(from, 1 - axis));
    const line = axis === 1 ? lineOf(tree, id, box, (outer) => tree.contains(outer, fromId)) : box;
    return costOf(fromLine, line) + (costOf(from, box) + offCentre) / 100;
  };
  return cheapest(tree, scope, costTo, isStop);
}

/**
 * The box of the line that a stop lies in, such as a form's row with its label. Going up or down, the focus does not
 * pass a line because its control lies off to one side.
 */
function lineOf(tree: Tree, id: number, box: Box, endsAt: (outer: number) => boolean): Box {
  let line = box;
  while ((id = tree.links.parent[id]) > ROOT && !endsAt(id)) {
    const outer = boxInRoot(tree, id);
    if (outer[3] - outer[1] >= 2 * (box[3] - box[1]) || gap(outer, box, 1) >= 0) break;
    line = [Math.min(line[0], outer[0]), outer[1], Math.max(line[2], outer[2]), outer[3]];
  }
  return line;
}

/** Where a stick points. It keeps its last direction within a margin, so that a wobble is no second push. */
export function directionOf(x: number, y: number, last: Direction | undefined): Direction | undefined {
  const reach = { left: -x, right: x, up: -y, down: y };
  const furthest = Math.max(Math.abs(x), Math.abs(y));
  if (last && reach[last] >= Math.max(STICK_OFF, furthest - (STICK_ON - STICK_OFF))) return last;
  return furthest < STICK_ON ? undefined : (Object.keys(reach) as Direction[]).find((way) => reach[way] === furthest);
}
