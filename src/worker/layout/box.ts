/** Resolves a node's style against its parent: percentages become lengths. */

import { MAX_LENGTH } from '../../shared/limits.ts';
import { Box, Tag, type Engine, type Frame } from './engine.ts';
import { AUTO, Core, Edges, END, Extra, Item, Percent, X, Y } from './style.ts';

/** How far a sum may pass a limit and still fit, so that rounding errors never wrap a line. */
export const TOLERANCE = 0.0078125;

export function idOf(engine: Engine, box: number): number {
  return engine.tags[2 * box + Tag.Id];
}

export function itemOf(engine: Engine, box: number): number {
  return engine.tags[2 * box + Tag.Item];
}

export function larger(a: number, b: number): number {
  return a > b ? a : b;
}

export function smaller(a: number, b: number): number {
  return a < b ? a : b;
}

/** Keeps a size within the limits of a box. `at` is the box plus the axis. */
export function clamp(boxes: Float64Array, at: number, size: number): number {
  return larger(boxes[at + Box.Min], smaller(size, boxes[at + Box.Max]));
}

/** The size of the margin box. `at` is the box plus the axis. */
export function outerSize(boxes: Float64Array, at: number): number {
  return boxes[at + Box.Used] + boxes[at + Box.Margin];
}

/** A length, or with `isPercent` that share of `whole`; `unknown` where the whole is not known. */
export function resolve(amount: number, isPercent: number, whole: number, unknown: number): number {
  if (isPercent === 0) return amount;
  return whole === AUTO ? unknown : larger(-MAX_LENGTH, smaller((amount * whole) / 100, MAX_LENGTH));
}

/** The margin on one side, with `auto` as 0. */
export function marginAt(engine: Engine, frame: Frame, id: number, side: number): number {
  const { bits } = engine;
  if (!(bits[id * Core.Stride + Core.Item] & Item.Margin)) return 0;
  const isPercent = bits[id * Core.Stride + Core.Percent] & (Percent.Margin << side);
  return resolve(engine.edges[id * Edges.Stride + Edges.Margin + side], isPercent, frame.width, 0);
}

export function borderAt(engine: Engine, id: number, side: number): number {
  const hasBorder = engine.bits[id * Core.Stride + Core.Item] & Item.Border;
  return hasBorder ? engine.edges[id * Edges.Stride + Edges.Border + side] : 0;
}

/** Border plus padding on one side, rounded as `tree.computed` stores it. */
export function insetAt(engine: Engine, frame: Frame, id: number, side: number): number {
  const { bits } = engine;
  const item = bits[id * Core.Stride + Core.Item];
  let inset = borderAt(engine, id, side);
  if (item & Item.Padding) {
    const isPercent = bits[id * Core.Stride + Core.Percent] & (Percent.Padding << side);
    inset += resolve(engine.edges[id * Edges.Stride + Edges.Padding + side], isPercent, frame.width, 0);
  }
  return Math.fround(item & Item.SafeArea ? inset + engine.safeArea[side] : inset);
}

/** `left`, `top`, `right` or `bottom`, or `AUTO`. */
export function offsetAt(engine: Engine, frame: Frame, id: number, side: number): number {
  const { bits } = engine;
  if (!(bits[id * Core.Stride + Core.Item] & Item.Offsets)) return AUTO;
  const isPercent = bits[id * Core.Stride + Core.Percent] & (Percent.Offset << side);
  const whole = side & Y ? frame.definite : frame.width;
  return resolve(engine.extra[id * Extra.Stride + Extra.Offset + side], isPercent, whole, AUTO);
}

export function resolveGaps(engine: Engine, frame: Frame): void {
  const { core } = engine;
  const at = frame.id * Core.Stride;
  const percent = engine.bits[at + Core.Percent];
  frame.columnGap = resolve(core[at + Core.Gap + X], percent & (Percent.Gap << X), frame.width, 0);
  frame.rowGap = resolve(core[at + Core.Gap + Y], percent & (Percent.Gap << Y), frame.definite, 0);
}

/** Puts a child on the stack, and returns its box. */
export function pushBox(engine: Engine, frame: Frame, id: number): number {
  const { boxes, tags, core } = engine;
  const box = engine.boxTop;
  const at = id * Core.Stride;
  const item = engine.bits[at + Core.Item];
  engine.boxTop = box + Box.Stride;
  tags[2 * box + Tag.Id] = id;
  tags[2 * box + Tag.Item] = item;
  tags[2 * box + Tag.Step] = 0;
  if (item & (Item.Relative | Item.Limits)) {
    resolveBox(engine, frame, box);
    return box;
  }
  const insetX = core[at + Core.Inset + X];
  const insetY = core[at + Core.Inset + Y];
  boxes[box + Box.Size + X] = larger(core[at + Core.Size + X], insetX);
  boxes[box + Box.Size + Y] = boxes[box + Box.Definite] = larger(core[at + Core.Size + Y], insetY);
  boxes[box + Box.Min + X] = boxes[box + Box.Inset + X] = insetX;
  boxes[box + Box.Min + Y] = boxes[box + Box.Inset + Y] = insetY;
  boxes[box + Box.Max + X] = boxes[box + Box.Max + Y] = AUTO;
  boxes[box + Box.Margin + X] = core[at + Core.Margin + X];
  boxes[box + Box.Margin + Y] = core[at + Core.Margin + Y];
  return box;
}

/** Fills in a box for a node with percentages or limits. */
function resolveBox(engine: Engine, frame: Frame, box: number): void {
  const { boxes, core, extra } = engine;
  const id = idOf(engine, box);
  const item = itemOf(engine, box);
  const percents = engine.bits[id * Core.Stride + Core.Percent];
  for (let axis = X; axis <= Y; axis++) {
    const at = id * Core.Stride + axis;
    const whole = axis === X ? frame.width : frame.definite;
    const percent = percents >> axis;
    let inset = core[at + Core.Inset];
    let margin = core[at + Core.Margin];
    if (percents & Percent.AnySpacing || item & Item.SafeArea) {
      inset = Math.fround(insetAt(engine, frame, id, axis) + insetAt(engine, frame, id, axis + END));
      margin = marginAt(engine, frame, id, axis) + marginAt(engine, frame, id, axis + END);
      engine.heightFollowsWidth = true;
    }
    let min = inset;
    let max = AUTO;
    if (item & Item.Limits) {
      min = larger(min, resolve(extra[id * Extra.Stride + Extra.Min + axis], percent & Percent.Min, whole, 0));
      max = larger(min, resolve(extra[id * Extra.Stride + Extra.Max + axis], percent & Percent.Max, whole, AUTO));
    }
    boxes[box + Box.Size + axis] = larger(inset, resolve(core[at + Core.Size], percent & Percent.Size, whole, AUTO));
    boxes[box + Box.Min + axis] = min;
    boxes[box + Box.Max + axis] = max;
    boxes[box + Box.Inset + axis] = inset;
    boxes[box + Box.Margin + axis] = margin;
  }
  const height = boxes[box + Box.Size + Y];
  boxes[box + Box.Definite] = height === AUTO ? AUTO : clamp(boxes, box + Y, height);
}

/** Makes a box as large as its margins leave of the room in `Answer`, as if the style had asked for that. */
export function stretch(boxes: Float64Array, box: number, axis: number): void {
  const at = box + axis;
  const size = larger(
    boxes[at + Box.Min],
    smaller(boxes[box + Box.Answer] - boxes[at + Box.Margin], boxes[at + Box.Max]),
  );
  boxes[at + Box.Size] = boxes[at + Box.Used] = size;
  if (axis === Y) boxes[box + Box.Definite] = size;
}

/** The first node in the flow from `id` on, along `links`, or 0. */
export function inFlow(engine: Engine, id: number, links = engine.nextSibling): number {
  while (id !== 0 && engine.bits[id * Core.Stride + Core.Item] & Item.NotInFlow) id = links[id];
  return id;
}
