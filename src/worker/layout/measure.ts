/**
 * The three questions that a parent asks about a child's content: how wide, how tall at a width, and where is the
 * baseline. Answers are remembered, which keeps deep trees linear and lets a change stop at the first node whose
 * answers stay the same.
 */

import { Group } from '../props/property.ts';
import { alignSelfOf } from './align.ts';
import { clamp, idOf, insetAt, itemOf, larger, smaller, TOLERANCE } from './box.ts';
import { Box, Extent, Known, State, type Engine, type Frame } from './engine.ts';
import { flexBaseline, flexHeight } from './flex.ts';
import { hasFixedLine } from './flex-items.ts';
import { flexWidth } from './flex-width.ts';
import { gridBaseline, gridHeight, gridWidth } from './grid.ts';
import { measurePlain } from './plain.ts';
import { throughRatio } from './sizing.ts';
import { Align, AUTO, Container, Core, Item, X, Y } from './style.ts';

const enum Question {
  MinWidth = Extent.Min,
  MaxWidth = Extent.Max,
  Height = 2,
  Baseline = 3,
}

/** A memo is the number of the run that made it, then entries of a question, four sizes and the answer. */
const MEMO_ENTRY = 6;

function isColumnWrap(engine: Engine, id: number): boolean {
  return (engine.bits[id * Core.Stride + Core.Container] & Container.ColumnWrap) === Container.ColumnWrap;
}

/** Answers with the width of the box's content, plus border and padding. */
export function askWidth(engine: Engine, box: number, extent: Extent): void {
  const { boxes, bits } = engine;
  const id = idOf(engine, box);
  if (!(bits[id * Core.Stride + Core.State] & (State.HasWidth << extent))) rememberWidth(engine, id, extent);
  boxes[box + Box.Answer] = engine.known[id * Known.Stride + Known.Width + extent] + boxes[box + Box.Inset + X];
  if (bits[id * Core.Stride + Core.State] & State.WidthFollowsHeight) askWidthAtHeight(engine, box, extent);
}

function askWidthAtHeight(engine: Engine, box: number, extent: Extent): void {
  const { boxes } = engine;
  const frame = engine.open(idOf(engine, box));
  engine.widthFollowsHeight = true;
  if (constrainHeight(engine, frame, box)) {
    recall(engine, frame, extent as number);
    boxes[box + Box.Answer] = frame.answer + boxes[box + Box.Inset + X];
  }
  engine.close(frame);
}

/** Answers with the height of the box's content at its used width, plus border and padding. */
export function askHeight(engine: Engine, box: number): void {
  const { boxes } = engine;
  const id = idOf(engine, box);
  const mayBeConstrained = boxes[box + Box.Definite] !== AUTO || isColumnWrap(engine, id);
  if (mayBeConstrained && askConstrainedHeight(engine, box)) return;
  engine.width = boxes[box + Box.Used + X] - boxes[box + Box.Inset + X];
  ensureHeight(engine, id);
  if (engine.bits[id * Core.Stride + Core.State] & State.HeightFollowsWidth) engine.heightFollowsWidth = true;
  boxes[box + Box.Answer] = engine.known[id * Known.Stride + Known.Height] + boxes[box + Box.Inset + Y];
}

/** Makes the remembered height the one for a content box that is `engine.width` wide. */
export function ensureHeight(engine: Engine, id: number): void {
  const { bits, known, width } = engine;
  const state = bits[id * Core.Stride + Core.State];
  if (state & State.HasHeight) {
    if (!(state & State.HeightFollowsWidth) || known[id * Known.Stride + Known.HeightAt] === width) return;
    const inFlow = !(bits[id * Core.Stride + Core.Item] & Item.OutOfFlow);
    if (inFlow) bits[engine.tree.links.parent[id] * Core.Stride + Core.State] |= State.Lost;
  }
  known[id * Known.Stride + Known.HeightAt] = width;
  rememberHeight(engine, id);
}

function askConstrainedHeight(engine: Engine, box: number): boolean {
  const { boxes } = engine;
  const frame = engine.open(idOf(engine, box));
  frame.width = boxes[box + Box.Used + X] - boxes[box + Box.Inset + X];
  const constrained = constrainHeight(engine, frame, box);
  if (constrained) {
    recall(engine, frame, Question.Height);
    boxes[box + Box.Answer] = frame.answer + boxes[box + Box.Inset + Y];
    engine.heightFollowsWidth = true;
  }
  engine.close(frame);
  return constrained;
}

/** Gives a frame the definite height and the wrapping height of its box. Returns whether it has either. */
function constrainHeight(engine: Engine, frame: Frame, box: number): boolean {
  const { boxes } = engine;
  const inset = boxes[box + Box.Inset + Y];
  frame.definite = frame.limit = boxes[box + Box.Definite] - inset;
  if (frame.limit === AUTO && isColumnWrap(engine, frame.id)) {
    let height = boxes[box + Box.Size + Y];
    if (height === AUTO && frame.width !== AUTO && itemOf(engine, box) & Item.Proportional) {
      height = throughRatio(engine, box, Y, boxes[box + Box.Used + X]);
    }
    frame.limit = clamp(boxes, box + Y, height) - inset;
  }
  return frame.limit !== AUTO;
}

/** Answers with the distance from the top of the box, at its used size, to its first baseline. */
export function askBaseline(engine: Engine, parent: Frame, box: number): void {
  const { boxes } = engine;
  const frame = engine.open(idOf(engine, box));
  const height = boxes[box + Box.Used + Y];
  frame.width = boxes[box + Box.Used + X] - boxes[box + Box.Inset + X];
  frame.height = height - boxes[box + Box.Inset + Y];
  frame.definite = boxes[box + Box.Definite] - boxes[box + Box.Inset + Y];
  frame.limit = frame.definite === AUTO ? frame.height : frame.definite;
  recall(engine, frame, Question.Baseline);
  engine.heightFollowsWidth = true;
  // A box without a baseline sits on its bottom edge.
  const baseline = frame.answer === AUTO ? height : frame.answer + insetAt(engine, parent, frame.id, Y);
  boxes[box + Box.Answer] = itemOf(engine, box) & Item.Clips ? larger(0, smaller(baseline, height)) : baseline;
  engine.close(frame);
}

export function rememberWidth(engine: Engine, id: number, extent: Extent): void {
  const { heightFollowsWidth, widthFollowsHeight } = engine;
  const frame = engine.open(id);
  engine.widthFollowsHeight = false;
  measureWidth(engine, frame, extent);
  engine.known[id * Known.Stride + Known.Width + extent] = frame.answer;
  engine.bits[id * Core.Stride + Core.State] |=
    (State.HasWidth << extent) | (engine.widthFollowsHeight ? State.WidthFollowsHeight : 0);
  engine.close(frame);
  engine.heightFollowsWidth = heightFollowsWidth;
  engine.widthFollowsHeight = widthFollowsHeight;
}

/** Measures the height at the width in `Known.HeightAt`. */
export function rememberHeight(engine: Engine, id: number): void {
  const { heightFollowsWidth, widthFollowsHeight, bits, known } = engine;
  const frame = engine.open(id);
  frame.width = known[id * Known.Stride + Known.HeightAt];
  engine.heightFollowsWidth = false;
  measureHeight(engine, frame);
  known[id * Known.Stride + Known.Height] = frame.answer;
  const state = bits[id * Core.Stride + Core.State] & ~(State.HeightFollowsWidth | State.LostSinceHeight);
  bits[id * Core.Stride + Core.State] =
    state | State.HasHeight | (engine.heightFollowsWidth ? State.HeightFollowsWidth : 0);
  engine.close(frame);
  engine.heightFollowsWidth = heightFollowsWidth;
  engine.widthFollowsHeight = widthFollowsHeight;
}

/** Answers a rare question, at most once in a run for the same sizes. */
function recall(engine: Engine, frame: Frame, question: Question): void {
  const { id, width, height, definite, limit } = frame;
  engine.bits[id * Core.Stride + Core.State] |= State.Unusual;
  if (engine.firstChild[id] === 0) {
    answer(engine, frame, question);
    return;
  }
  let memo = engine.memos.get(id);
  for (let at = 1; memo !== undefined && at < memo.length; at += MEMO_ENTRY) {
    const sameSize = memo[at + 1] === width && memo[at + 2] === height;
    if (memo[at] !== (question as number) || !sameSize || memo[at + 3] !== definite || memo[at + 4] !== limit) continue;
    frame.answer = memo[at + 5];
    return;
  }
  answer(engine, frame, question);
  if (memo === undefined) engine.memos.set(id, (memo = [engine.run]));
  if (memo[0] !== engine.run) memo.length = 1;
  memo[0] = engine.run;
  memo.push(question, width, height, definite, limit, frame.answer);
}

function answer(engine: Engine, frame: Frame, question: Question): void {
  if (question === Question.Baseline) measureBaseline(engine, frame);
  else if (question === Question.Height) measureHeight(engine, frame);
  else measureWidth(engine, frame, question as number);
}

function hasText(engine: Engine, id: number): boolean {
  return (engine.bits[id * Core.Stride + Core.Item] & Item.Text) !== 0;
}

function measureWidth(engine: Engine, frame: Frame, extent: Extent): void {
  const { id } = frame;
  if (frame.style & Container.Grid) gridWidth(engine, frame, extent);
  else if (engine.firstChild[id] !== 0) flexWidth(engine, frame, extent);
  else frame.answer = 0;
  if (!hasText(engine, id)) return;
  frame.answer = larger(
    extent === Extent.Min ? engine.content.minWidth(id) : engine.content.maxWidth(id),
    frame.answer,
  );
}

function measureHeight(engine: Engine, frame: Frame): void {
  const { id } = frame;
  if (engine.firstChild[id] === 0) frame.answer = 0;
  else if (frame.style & Container.Grid) gridHeight(engine, frame);
  else if (!measurePlain(engine, frame)) flexHeight(engine, frame);
  if (!hasText(engine, id)) return;
  engine.heightFollowsWidth = true;
  // To CSS, text is an item without a style, which a row of definite height stretches.
  const stretched = !(frame.style & Container.Column) && hasFixedLine(frame) && alignSelfOf(frame, 0) <= Align.Stretch;
  const height = stretched ? frame.definite : engine.content.heightAt(id, frame.width + TOLERANCE);
  frame.answer = larger(height, frame.answer);
}

function measureBaseline(engine: Engine, frame: Frame): void {
  const { content, tree } = engine;
  const { id } = frame;
  if (hasText(engine, id)) {
    const halves = tree.groups[id] & Group.Paragraph ? tree.props.verticalAlign[id] : 0;
    const spare = halves === 0 ? 0 : larger(0, frame.height - content.heightAt(id, frame.width + TOLERANCE));
    frame.answer = content.baseline(id) + (spare * halves) / 2;
  } else if (frame.style & Container.Grid) {
    gridBaseline(engine, frame);
  } else {
    flexBaseline(engine, frame);
  }
}
