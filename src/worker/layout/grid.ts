/** A grid of equal columns, filled row by row. */

import {
  alignContentOf,
  alignSelfOf,
  autoMarginHalves,
  distribute,
  halvesBefore,
  justifyContentOf,
  justifySelfOf,
} from './align.ts';
import { idOf, inFlow, itemOf, larger, marginAt, outerSize, pushBox, resolveGaps, stretch, TOLERANCE } from './box.ts';
import { Box, Extent, Line, type Engine, type Frame } from './engine.ts';
import { widestItem } from './flex-width.ts';
import { askBaseline } from './measure.ts';
import { fitHeight, fitWidth } from './sizing.ts';
import { Align, AUTO, Container, Extra, Item, X, Y } from './style.ts';

function countItems(engine: Engine, frame: Frame): number {
  let count = 0;
  for (let id = inFlow(engine, engine.firstChild[frame.id]); id !== 0; id = inFlow(engine, engine.nextSibling[id])) {
    count++;
  }
  return count;
}

function givenColumns(engine: Engine, frame: Frame): number {
  return Math.floor(engine.extra[frame.id * Extra.Stride + Extra.Columns]);
}

function givenCell(engine: Engine, frame: Frame, axis: number): number {
  return engine.extra[frame.id * Extra.Stride + Extra.Cell + axis];
}

/** Answers with the width that a cell needs. */
function naturalCellWidth(engine: Engine, grid: Frame, extent: Extent): void {
  grid.answer = givenCell(engine, grid, X);
  if (grid.answer !== AUTO) return;
  const cell = engine.open(grid.id);
  cell.style = Container.Column;
  cell.definite = givenCell(engine, grid, Y);
  widestItem(engine, cell, extent);
  grid.answer = cell.answer;
  engine.close(cell);
}

/** With as many columns as fit, a grid can be as narrow as one cell and as wide as all of them in a row. */
export function gridWidth(engine: Engine, frame: Frame, extent: Extent): void {
  const columns = givenColumns(engine, frame) || (extent === Extent.Min ? 1 : countItems(engine, frame));
  resolveGaps(engine, frame);
  naturalCellWidth(engine, frame, extent);
  frame.answer = larger(0, columns * (frame.answer + frame.columnGap) - frame.columnGap);
}

/** Returns the number of columns, and answers with their width. */
function sizeColumns(engine: Engine, frame: Frame): number {
  const gap = frame.columnGap;
  const scrolls = frame.style & (Container.Scrolls << X);
  let columns = givenColumns(engine, frame);
  frame.answer = 0;
  if (columns === 0 || scrolls) naturalCellWidth(engine, frame, Extent.Max);
  const natural = frame.answer;
  if (columns === 0) {
    const fit = Math.floor((frame.width + gap + TOLERANCE) / larger(1, natural + gap));
    columns = larger(1, scrolls ? larger(fit, countItems(engine, frame)) : fit);
  }
  const share = larger(scrolls ? natural : 0, (frame.width + gap) / columns - gap);
  frame.answer = givenCell(engine, frame, X) === AUTO ? share : givenCell(engine, frame, X);
  return columns;
}

/** Puts a child on the stack at its size in a cell, whose height is `AUTO` while its row is being measured. */
function pushCellItem(engine: Engine, cell: Frame, id: number): number {
  const { boxes } = engine;
  const box = pushBox(engine, cell, id);
  const item = itemOf(engine, box);
  const align = alignSelfOf(cell, item);
  const justify = justifySelfOf(cell, item);
  const freeX = (item & ((Item.AutoSize | Item.AutoMarginPair) << X)) === Item.AutoSize << X;
  const freeY = (item & ((Item.AutoSize | Item.AutoMarginPair) << Y)) === Item.AutoSize << Y;
  // A ratio gives one size from the other, unless stretching is asked for by name.
  const hasRatio = item & Item.Ratio || (item & Item.Image && givenCell(engine, cell, Y) === AUTO);
  if (freeY && cell.definite !== AUTO && (align === Align.Stretch || (align === Align.Normal && !hasRatio))) {
    boxes[box + Box.Answer] = cell.definite;
    stretch(boxes, box, Y);
  }
  const fromHeight = hasRatio && boxes[box + Box.Definite] !== AUTO;
  if (freeX && (justify === Align.Stretch || (justify === Align.Normal && !fromHeight))) {
    boxes[box + Box.Answer] = cell.width;
    stretch(boxes, box, X);
  }
  boxes[box + Box.Room] = cell.width - boxes[box + Box.Margin + X];
  fitWidth(engine, box);
  fitHeight(engine, box);
  return box;
}

/** Leaves a line for each row, and answers with the height of all of them. */
function sizeRows(engine: Engine, frame: Frame, cell: Frame, columns: number): void {
  const { boxes, lines } = engine;
  const given = givenCell(engine, frame, Y);
  let total = -frame.rowGap;
  let id = inFlow(engine, engine.firstChild[frame.id]);
  while (id !== 0) {
    let height = given === AUTO ? 0 : given;
    for (let column = 0; column < columns && id !== 0; column++, id = inFlow(engine, engine.nextSibling[id])) {
      if (given !== AUTO) continue;
      const box = pushCellItem(engine, cell, id);
      height = larger(height, outerSize(boxes, box + Y));
      engine.boxTop = box;
    }
    lines[engine.lineTop + Line.Thickness] = height;
    frame.endLine = engine.lineTop += Line.Stride;
    total += frame.rowGap + height;
  }
  frame.answer = larger(0, total);
}

/** Answers with the height of the content. */
export function gridHeight(engine: Engine, frame: Frame): void {
  resolveGaps(engine, frame);
  const columns = sizeColumns(engine, frame);
  const cell = engine.open(frame.id);
  cell.width = frame.answer;
  sizeRows(engine, frame, cell, columns);
  engine.close(cell);
  engine.heightFollowsWidth = true;
}

/** Answers with the baseline of the first child, or `AUTO` if there is none. */
export function gridBaseline(engine: Engine, frame: Frame): void {
  const { boxes } = engine;
  const cell = placeGridItems(engine, frame);
  frame.answer = AUTO;
  if (frame.endBox > frame.firstBox) {
    askBaseline(engine, cell, frame.firstBox);
    frame.answer = boxes[frame.firstBox + Box.Position + Y] + boxes[frame.firstBox + Box.Answer];
  }
  engine.close(cell);
}

/**
 * Leaves the frame's items on the stack with their sizes, and their positions in the content box. Returns the open
 * frame of a cell, which is what their percentages refer to.
 */
export function placeGridItems(engine: Engine, frame: Frame): Frame {
  const { boxes, lines } = engine;
  resolveGaps(engine, frame);
  const columns = sizeColumns(engine, frame);
  const cell = engine.open(frame.id);
  cell.rtl = frame.rtl;
  cell.width = frame.answer;
  sizeRows(engine, frame, cell, columns);

  const rows = (frame.endLine - frame.firstLine) / Line.Stride;
  const align = alignContentOf(frame);
  frame.lead = frame.height - frame.answer;
  const growth = align <= Align.Stretch && givenCell(engine, frame, Y) === AUTO ? larger(0, frame.lead) / rows : 0;
  distribute(frame, Y, align, rows, false);
  const rowGap = frame.rowGap + frame.spread;
  let top = frame.lead;

  const width = columns * (cell.width + frame.columnGap) - frame.columnGap;
  const room = frame.style & (Container.Scrolls << X) ? larger(frame.width, width) : frame.width;
  frame.lead = room - width;
  distribute(frame, X, justifyContentOf(frame), columns, false);
  const pitch = cell.width + frame.columnGap + frame.spread;

  let id = inFlow(engine, engine.firstChild[frame.id]);
  for (let line = frame.firstLine; line < frame.endLine; line += Line.Stride) {
    cell.definite = lines[line + Line.Thickness] + growth;
    for (let column = 0; column < columns && id !== 0; column++, id = inFlow(engine, engine.nextSibling[id])) {
      const box = pushCellItem(engine, cell, id);
      const start = frame.lead + column * pitch;
      boxes[box + Box.Position + X] = frame.rtl ? room - start - cell.width : start;
      boxes[box + Box.Position + Y] = top;
      alignInCell(engine, cell, box, X);
      alignInCell(engine, cell, box, Y);
    }
    top += cell.definite + rowGap;
  }
  frame.endBox = engine.boxTop;
  // The parent looks for out-of-flow children only if it may have some.
  frame.items = Item.OutOfFlow;
  cell.definite = givenCell(engine, frame, Y);
  return cell;
}

function alignInCell(engine: Engine, cell: Frame, box: number, axis: number): void {
  const { boxes } = engine;
  const item = itemOf(engine, box);
  const spare = (axis === X ? cell.width : cell.definite) - outerSize(boxes, box + axis);
  let halves = autoMarginHalves(item, axis);
  if (halves < 0 || spare < 0) {
    halves = halves < 0 ? halvesBefore(axis === X ? justifySelfOf(cell, item) : alignSelfOf(cell, item), false) : 0;
    if (axis === X && cell.rtl) halves = 2 - halves;
  }
  boxes[box + Box.Position + axis] += (spare * halves) / 2 + marginAt(engine, cell, idOf(engine, box), axis);
}
