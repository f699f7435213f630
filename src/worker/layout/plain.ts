/**
 * A short cut through flexbox for the commonest container: one line, from the left or the top, of items without
 * percentages, limits or ratios. It keeps sizes in registers instead of boxes, which halves the time of a resize.
 * Whatever it does not cover, it leaves to the full algorithm.
 */

import { Dirty } from '../tree/dirty.ts';
import { alignSelfOf, distribute, halvesBefore, justifyContentOf } from './align.ts';
import { commit } from './arrange.ts';
import { larger, resolveGaps, smaller } from './box.ts';
import { Box, Extent, Known, Line, State, Tag, type Engine, type Frame, type Tail } from './engine.ts';
import { NEGLIGIBLE } from './flex-line.ts';
import { ensureHeight, rememberWidth } from './measure.ts';
import { Align, AUTO, Container, Core, Edges, Item, Percent, X, Y } from './style.ts';

/** An item, on the stack of lines. */
const enum Slot {
  Id = 0,
  Base = 1,
  Main = 2,
  Cross = 3,
  /** 1 where the height is not definite. */
  Loose = 4,
  Answer = 5,
  Stride = Line.Stride,
}

const UNUSUAL_ITEM = Item.Relative | Item.Limits | Item.Proportional | Item.Offsets | Item.AnyAutoMargin;
const UNUSUAL_CONTAINER = Container.Grid | Container.Wrap | Container.Reverse;

function idAt(lines: Float64Array, slot: number): number {
  return lines[slot + Slot.Id] | 0;
}

/** Answers with a content width. Returns false if that depends on the item's height. */
function findWidth(engine: Engine, slot: number, extent: Extent): boolean {
  const { bits, lines } = engine;
  const id = idAt(lines, slot);
  const at = id * Core.Stride;
  if (!(bits[at + Core.State] & (State.HasWidth << extent))) rememberWidth(engine, id, extent);
  lines[slot + Slot.Answer] = engine.known[id * Known.Stride + Known.Width + extent] + engine.core[at + Core.Inset + X];
  return !(bits[at + Core.State] & State.WidthFollowsHeight);
}

/** Answers with the content height at the width in `widthField`. */
function findHeight(engine: Engine, slot: number, widthField: Slot): void {
  const { core, lines } = engine;
  const id = idAt(lines, slot);
  engine.width = lines[slot + widthField] - core[id * Core.Stride + Core.Inset + X];
  ensureHeight(engine, id);
  if (engine.bits[id * Core.Stride + Core.State] & State.HeightFollowsWidth) engine.heightFollowsWidth = true;
  lines[slot + Slot.Answer] = engine.known[id * Known.Stride + Known.Height] + core[id * Core.Stride + Core.Inset + Y];
}

/** Answers with the least main size. Returns false if that takes the full algorithm. */
function findFloor(engine: Engine, slot: number, main: number): boolean {
  const { bits, core, lines } = engine;
  const at = idAt(lines, slot) * Core.Stride;
  const inset = core[at + Core.Inset + main];
  if (bits[at + Core.Item] & (Item.Clips | (Item.MinSet << main))) lines[slot + Slot.Answer] = inset;
  else if (main === X ? !findWidth(engine, slot, Extent.Min) : bits[at + Core.Container] & Container.Wrap) return false;
  else if (main === Y) findHeight(engine, slot, Slot.Cross);
  lines[slot + Slot.Answer] = smaller(larger(core[at + Core.Size + main], inset), lines[slot + Slot.Answer]);
  return true;
}

function isPlain({ rtl, style }: Frame): boolean {
  return !rtl && !(style & (UNUSUAL_CONTAINER | (Container.Scrolls << ((style & Container.Column) ^ 1))));
}

/** Arranges the frame's children, and returns their number; or returns -1, having moved none. */
export function arrangePlain(engine: Engine, frame: Frame): number {
  return isPlain(frame) && sizeItems(engine, frame, undefined) ? placeItems(engine, frame, undefined) : -1;
}

/** Answers with the height of a column's content. Returns false if that takes the full algorithm. */
export function measurePlain(engine: Engine, frame: Frame): boolean {
  const measured = (frame.style & Container.Column) !== 0 && isPlain(frame) && sizeItems(engine, frame, undefined);
  engine.lineTop = frame.endLine = frame.firstLine;
  frame.answer = larger(0, frame.answer);
  return measured;
}

/** Fills a slot for each item, or each that follows a `tail`, and answers with the length of the line. */
export function sizeItems(engine: Engine, frame: Frame, tail: Tail | undefined): boolean {
  const { bits, core, lines, nextSibling } = engine;
  const main = frame.style & Container.Column;
  const cross = main ^ 1;
  const crossRoom = main === X ? frame.height : frame.width;
  resolveGaps(engine, frame);
  const gap = main === X ? frame.columnGap : frame.rowGap;
  let slot = frame.firstLine;
  let length = tail ? tail.length : -gap;
  let growth = 0;
  let items = 0;
  let contentHeights = 0;
  for (let id = tail ? tail.first : engine.firstChild[frame.id]; id !== 0; id = nextSibling[id]) {
    const at = id * Core.Stride;
    const item = bits[at + Core.Item];
    items |= item;
    if (item & Item.NotInFlow) continue;
    const align = alignSelfOf(frame, item);
    if (item & UNUSUAL_ITEM || align === Align.Baseline) return false;
    lines[slot + Slot.Id] = id;
    engine.lineTop = slot + Slot.Stride;
    const spaced = item & (Item.Inset | Item.Margin);
    const inset = spaced ? core[at + Core.Inset + main] : 0;

    let loose = 0;
    let across = core[at + Core.Size + cross];
    if (across === AUTO) {
      across = crossRoom - core[at + Core.Margin + cross];
      if (align > Align.Stretch && main === X) loose = 1;
      if (align > Align.Stretch && main === Y) {
        if (!findWidth(engine, slot, Extent.Max) || lines[slot + Slot.Answer] > across) return false;
        across = lines[slot + Slot.Answer];
      }
    }
    lines[slot + Slot.Cross] = larger(across, spaced ? core[at + Core.Inset + cross] : 0);

    const size = larger(core[at + Core.Size + main], inset);
    let base = core[at + Core.Basis];
    if (base === AUTO) {
      base = size;
    } else if (bits[at + Core.Percent] & Percent.Basis) {
      // `flex: 1` has a basis of 0%, which in a column of unknown height means the content.
      if (base !== 0 || (main === Y && frame.definite === AUTO)) return false;
      base = inset;
      frame.flexed = true;
    } else {
      base = larger(base, inset);
    }
    let hypothetical = base;
    if (base === AUTO) {
      if (main === Y) findHeight(engine, slot, Slot.Cross);
      else if (!findWidth(engine, slot, Extent.Max)) return false;
      base = hypothetical = lines[slot + Slot.Answer];
      if (main === Y && frame.definite === AUTO) loose = 1;
    } else if (size > base) {
      if (!findFloor(engine, slot, main)) return false;
      hypothetical = larger(base, lines[slot + Slot.Answer]);
    }
    if (main === X) contentHeights |= loose;
    lines[slot + Slot.Base] = base;
    lines[slot + Slot.Main] = hypothetical;
    lines[slot + Slot.Loose] = loose;
    slot += Slot.Stride;
    length += gap + (spaced ? hypothetical + core[at + Core.Margin + main] : hypothetical);
    growth += core[at + Core.Grow];
  }
  frame.items = items;
  frame.endLine = slot;
  frame.answer = length;
  frame.grows = growth > 0;
  const free = (main === X ? frame.width : frame.height) - length;
  const shrinks = free <= -NEGLIGIBLE && !(frame.style & (Container.NoShrink | (Container.Scrolls << main)));
  if (tail && (shrinks || frame.grows || frame.flexed)) return false;
  if (free === AUTO) return true;
  if ((shrinks || (free >= NEGLIGIBLE && growth > 0)) && !flexItems(engine, frame, !shrinks)) return false;
  if (contentHeights !== 0) findHeights(engine, frame);
  return true;
}

/** One round of flexing. Returns false if an item meets its least size, which may call for more. */
function flexItems(engine: Engine, frame: Frame, grows: boolean): boolean {
  const { core, lines } = engine;
  const main = frame.style & Container.Column;
  const room = main === X ? frame.width : frame.height;
  const factorField = grows ? Core.Grow : Core.Shrink;
  let free = room - frame.answer;
  let factors = 0;
  let weights = 0;
  for (let slot = frame.firstLine; slot < frame.endLine; slot += Slot.Stride) {
    const at = idAt(lines, slot) * Core.Stride;
    const base = lines[slot + Slot.Base];
    const factor = core[at + factorField];
    if (factor === 0 || (!grows && base < lines[slot + Slot.Main])) continue;
    free += lines[slot + Slot.Main] - base;
    factors += factor;
    weights += grows ? factor : factor * (base - core[at + Core.Inset + main]);
  }
  if (factors === 0) return true;
  if (factors < 1 || weights === 0) return false;
  const unit = free / weights;
  for (let slot = frame.firstLine; slot < frame.endLine; slot += Slot.Stride) {
    const id = idAt(lines, slot);
    const base = lines[slot + Slot.Base];
    const factor = core[id * Core.Stride + factorField];
    if (factor === 0 || (!grows && base < lines[slot + Slot.Main])) continue;
    const size = base + unit * (grows ? factor : factor * (base - core[id * Core.Stride + Core.Inset + main]));
    if (!grows && !findFloor(engine, slot, main)) return false;
    if (size < lines[slot + (grows ? Slot.Main : Slot.Answer)]) return false;
    lines[slot + Slot.Main] = size;
  }
  frame.answer = room;
  frame.flexed = true;
  return true;
}

function findHeights(engine: Engine, frame: Frame): void {
  const { lines } = engine;
  for (let slot = frame.firstLine; slot < frame.endLine; slot += Slot.Stride) {
    if (lines[slot + Slot.Loose] === 0) continue;
    findHeight(engine, slot, Slot.Main);
    lines[slot + Slot.Cross] = lines[slot + Slot.Answer];
  }
}

/** Returns the number of items placed, and leaves in `frame.lead` where one more would go. */
export function placeItems(engine: Engine, frame: Frame, tail: Tail | undefined): number {
  const { bits, boxes, core, edges, known, lines } = engine;
  const { computed, dirty } = engine.tree;
  const main = frame.style & Container.Column;
  const cross = main ^ 1;
  const crossRoom = main === X ? frame.height : frame.width;
  const hasInset = bits[frame.id * Core.Stride + Core.Item] & Item.Inset;
  const left = hasInset ? computed.insetLeft[frame.id] : 0;
  const top = hasInset ? computed.insetTop[frame.id] : 0;
  frame.lead = (main === X ? frame.width : frame.height) - frame.answer;
  const count = (frame.endLine - frame.firstLine) / Slot.Stride;
  distribute(frame, main, justifyContentOf(frame), count, false);
  const gap = (main === X ? frame.columnGap : frame.rowGap) + frame.spread;
  let along = tail ? tail.next : frame.lead;
  for (let slot = frame.firstLine; slot < frame.endLine; slot += Slot.Stride) {
    const id = idAt(lines, slot);
    const at = id * Core.Stride;
    const item = bits[at + Core.Item];
    const size = lines[slot + Slot.Main];
    const thickness = lines[slot + Slot.Cross];
    const halves = halvesBefore(alignSelfOf(frame, item), false);
    let start = along;
    let across = ((crossRoom - thickness) * halves) / 2;
    if (item & Item.Margin) {
      start += edges[id * Edges.Stride + Edges.Margin + main];
      across =
        ((crossRoom - (thickness + core[at + Core.Margin + cross])) * halves) / 2 +
        edges[id * Edges.Stride + Edges.Margin + cross];
      along += size + core[at + Core.Margin + main] + gap;
    } else {
      along += size + gap;
    }
    const x = (main === X ? start : across) + left;
    const y = (main === X ? across : start) + top;
    const width = main === X ? size : thickness;
    const height = main === X ? thickness : size;
    const definite = lines[slot + Slot.Loose] === 0 ? height : AUTO;

    const settled = (bits[at + Core.State] & (State.Settled | State.Rtl)) === (State.Settled as number);
    const sameSize = settled && computed.width[id] === width && computed.height[id] === height;
    if (sameSize && known[id * Known.Stride + Known.Definite] === definite - core[at + Core.Inset + Y]) {
      if (computed.x[id] === x && computed.y[id] === y) continue;
      computed.x[id] = x;
      computed.y[id] = y;
      dirty.mark(id, Dirty.Moved);
      continue;
    }
    const box = engine.boxTop;
    engine.tags[2 * box + Tag.Id] = id;
    boxes[box + Box.Position + X] = x;
    boxes[box + Box.Position + Y] = y;
    boxes[box + Box.Used + X] = width;
    boxes[box + Box.Used + Y] = height;
    boxes[box + Box.Definite] = definite;
    boxes[box + Box.Inset + Y] = core[at + Core.Inset + Y];
    commit(engine, frame, box);
  }
  frame.lead = along;
  return count;
}
