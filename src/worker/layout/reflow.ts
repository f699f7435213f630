/**
 * Lets a long flex container take in a change to a few children without visiting the rest: an item whose main size
 * stays the same, or the lines around an item of a container that wraps.
 *
 * `planReflow` runs on the way up, and proves that the container's own answers hold. `reflow` runs on the way down,
 * unless the container was arranged in full in between.
 */

import { commit, commitItems, openContentBox } from './arrange.ts';
import { idOf, inFlow, itemOf } from './box.ts';
import { Box, Extent, Known, Line, Long, Row, State, type Engine, type Frame } from './engine.ts';
import { collectLines, endLine, findFloor, findHypotheticalSize, pushItem } from './flex-items.ts';
import { placeLine, sizeLines } from './flex.ts';
import { contribution } from './sizing.ts';
import { Container, Core, Item, Percent, X, Y } from './style.ts';

function stateOf(engine: Engine, id: number): number {
  return engine.bits[id * Core.Stride + Core.State];
}

/** The nearest sibling in the flow, along `links`, or 0. */
function neighbour(engine: Engine, links: Int32Array, id: number): number {
  return inFlow(engine, links[id], links);
}

function lineStartOf(engine: Engine, id: number): number {
  while (!(stateOf(engine, id) & State.StartsLine)) id = neighbour(engine, engine.tree.links.prevSibling, id);
  return id;
}

/** After a full arrangement, keeps what a reflow needs. Returns the container's `State` bits for it. */
export function prepareReflow(engine: Engine, frame: Frame): number {
  const { bits, lines } = engine;
  const { style } = frame;
  const main = style & Container.Column;
  if (frame.hasBaselines || style & (Container.Scrolls << (main ^ 1))) return 0;
  const wraps = style & Container.Wrap;
  if (wraps && style & (Container.Scrolls << main)) return 0;
  // With these, the items are not the same when the container is measured as when it is arranged.
  const heightShares = main === Y ? Percent.AnyHeight | Percent.Basis : Percent.AnyHeight;
  for (let box = frame.firstBox; box < frame.endBox; box += Box.Stride) {
    const at = idOf(engine, box) * Core.Stride;
    if (bits[at + Core.Percent] & heightShares) return 0;
    bits[at + Core.State] &= ~(State.StartsLine | State.Reflowed);
  }
  frame.answer = lines[frame.firstLine + Line.Length];
  if (!wraps) return prepareSingleLine(engine, frame, (frame.endBox - frame.firstBox) / Box.Stride);
  engine.long[frame.id * Long.Stride + Long.Parts] = (frame.endLine - frame.firstLine) / Line.Stride;
  for (let line = frame.firstLine, box = frame.firstBox; line < frame.endLine; line += Line.Stride) {
    const id = idOf(engine, box);
    bits[id * Core.Stride + Core.State] |= State.StartsLine;
    engine.rows[id * Row.Stride + Row.Natural] = lines[line + Line.Natural];
    engine.rows[id * Row.Stride + Row.Thickness] = lines[line + Line.Thickness];
    engine.rows[id * Row.Stride + Row.Start] = lines[line + Line.Start];
    box = lines[line + Line.End] | 0;
  }
  return State.CanReflow;
}

/** The same for a container that does not wrap, whose line is `frame.answer` long. */
export function prepareSingleLine(engine: Engine, frame: Frame, items: number): number {
  if (frame.flexed) return 0;
  const main = frame.style & Container.Column;
  const overflows = frame.answer > (main === X ? frame.width : frame.height);
  engine.long[frame.id * Long.Stride + Long.Parts] = items;
  const shrinks = overflows && !(frame.style & (Container.NoShrink | (Container.Scrolls << main)));
  return shrinks ? State.CanReflow | State.Cramped : State.CanReflow;
}

/** Whether a reflow is possible, and cheaper than a full arrangement, for this many changed children. */
export function mayReflow(engine: Engine, id: number, changes: number): boolean {
  const state = stateOf(engine, id);
  if (!(state & State.CanReflow) || state & State.Unusual) return false;
  if (changes * 4 > engine.long[id * Long.Stride + Long.Parts]) return false;
  // A sum over all the items cannot be checked from a few of them.
  const shape = engine.bits[id * Core.Stride + Core.Container] & Container.ColumnWrap;
  const hasWidths = state & (State.HasWidth * 0b11);
  if (shape === (Container.Column as number)) return true;
  return !hasWidths && (shape === (Container.Wrap as number) || !(state & State.HasHeight));
}

/** Returns whether the change to a child leaves its parent's answers, and all but nearby siblings, as they are. */
export function planReflow(engine: Engine, parent: number, id: number): boolean {
  const state = stateOf(engine, parent);
  const frame = openContentBox(engine, parent);
  const measured = state & State.HasHeight;
  const followsWidth = state & State.HeightFollowsWidth;
  engine.heightFollowsWidth = false;
  let holds = !measured || !followsWidth || engine.known[parent * Known.Stride + Known.HeightAt] === frame.width;
  holds &&= frame.style & Container.Wrap ? breakLinesAgain(engine, frame, id) : keepsMainSize(engine, frame, id);
  holds &&= !measured || followsWidth !== 0 || !engine.heightFollowsWidth;
  engine.close(frame);
  holds &&= keepsWidth(engine, parent, id, Extent.Min) && keepsWidth(engine, parent, id, Extent.Max);
  // Whatever a child answered just now is what the parent's answers rest on.
  if (holds) engine.bits[parent * Core.Stride + Core.State] = state;
  return holds;
}

function keepsMainSize(engine: Engine, frame: Frame, id: number): boolean {
  const { boxes, core } = engine;
  const { width, height } = engine.tree.computed;
  const main = frame.style & Container.Column;
  const box = pushItem(engine, frame, id);
  if (itemOf(engine, box) & Item.Offsets || core[id * Core.Stride + Core.Grow] !== 0) return false;
  findHypotheticalSize(engine, frame, box);
  const size = boxes[box + Box.Used + main];
  if (size !== (main === X ? width : height)[id]) return false;
  if (!(stateOf(engine, frame.id) & State.Cramped) || core[id * Core.Stride + Core.Shrink] === 0) return true;
  findFloor(engine, frame, box);
  return boxes[box + Box.Floor] === size;
}

/** Whether a column is as wide as it was. */
export function keepsWidth(engine: Engine, parent: number, id: number, extent: Extent): boolean {
  if (!(stateOf(engine, parent) & (State.HasWidth << extent))) return true;
  const frame = engine.open(parent);
  const box = pushItem(engine, frame, id);
  contribution(engine, box, extent);
  const width = engine.boxes[box + Box.Answer] + engine.boxes[box + Box.Margin + X];
  const widest = engine.known[parent * Known.Stride + Known.Width + extent];
  engine.close(frame);
  return width === widest || (width < widest && engine.long[parent * Long.Stride + Long.Widest + extent] !== id);
}

/** Collects and flexes the one line that starts at `first`. Returns the item that starts the next, or 0. */
function loadLine(engine: Engine, frame: Frame, first: number): number {
  engine.boxTop = frame.firstBox;
  engine.lineTop = frame.firstLine;
  const next = collectLines(engine, frame, first, true);
  sizeLines(engine, frame, true);
  return next;
}

/** Breaks lines from the changed item on, until they fall into step again. Each must stay as thick as it was. */
function breakLinesAgain(engine: Engine, frame: Frame, changed: number): boolean {
  const { bits, rows, nextSibling, movedLines } = engine;
  let first = lineStartOf(engine, changed);
  const previous = first === changed ? neighbour(engine, engine.tree.links.prevSibling, first) : 0;
  if (previous !== 0) first = lineStartOf(engine, previous);

  // The nth new line takes the place of the nth old one.
  movedLines.length = 0;
  let old = first;
  let passed = false;
  do {
    if (old === 0 || first === 0) return false;
    const next = loadLine(engine, frame, first);
    if (engine.lines[frame.firstLine + Line.Natural] !== rows[old * Row.Stride + Row.Natural]) return false;
    for (let box = frame.firstBox; box < frame.endBox; box += Box.Stride) {
      bits[idOf(engine, box) * Core.Stride + Core.State] |= State.Reflowed;
      passed ||= idOf(engine, box) === changed;
    }
    const row = old * Row.Stride;
    movedLines.push(old, first, rows[row + Row.Natural], rows[row + Row.Thickness], rows[row + Row.Start]);
    do old = neighbour(engine, nextSibling, old);
    while (old !== 0 && !(stateOf(engine, old) & State.StartsLine));
    first = next;
  } while (!passed || first !== old);

  for (let at = 0; at < movedLines.length; at += 2 + Row.Stride) {
    bits[movedLines[at] * Core.Stride + Core.State] &= ~State.StartsLine;
  }
  for (let at = 0; at < movedLines.length; at += 2 + Row.Stride) {
    const id = movedLines[at + 1];
    bits[id * Core.Stride + Core.State] |= State.StartsLine;
    for (let field = 0; field < Row.Stride; field++) rows[id * Row.Stride + field] = movedLines[at + 2 + field];
  }
  return true;
}

/** Carries out what `planReflow` found for a child. */
export function reflow(engine: Engine, parent: number, id: number): void {
  const state = stateOf(engine, parent);
  const frame = openContentBox(engine, parent);
  if (frame.style & Container.Wrap) placeLinesAgain(engine, frame, id);
  else placeItemAgain(engine, frame, id);
  engine.close(frame);
  engine.bits[parent * Core.Stride + Core.State] = state;
}

function placeItemAgain(engine: Engine, frame: Frame, id: number): void {
  const { boxes, lines } = engine;
  const { x, y } = engine.tree.computed;
  const main = frame.style & Container.Column;
  const cross = main ^ 1;
  const line = frame.firstLine;
  const box = pushItem(engine, frame, id);
  findHypotheticalSize(engine, frame, box);
  endLine(engine, frame, box + Box.Stride);
  lines[line + Line.Length] = main === X ? frame.width : frame.height;
  lines[line + Line.Thickness] = main === X ? frame.height : frame.width;
  lines[line + Line.Start] = 0;
  sizeLines(engine, frame, false);
  placeLine(engine, frame, line, box);
  boxes[box + Box.Position + main] = (main === X ? x : y)[id];
  boxes[box + Box.Position + cross] += engine.insetColumns[cross][frame.id];
  commit(engine, frame, box);
}

function placeLinesAgain(engine: Engine, frame: Frame, changed: number): void {
  const { bits, lines, rows } = engine;
  let first = 0;
  for (let id = changed; id !== 0 && stateOf(engine, id) & State.Reflowed;) {
    first = id;
    id = neighbour(engine, engine.tree.links.prevSibling, id);
  }
  while (first !== 0 && stateOf(engine, first) & State.Reflowed) {
    const next = loadLine(engine, frame, first);
    lines[frame.firstLine + Line.Thickness] = rows[first * Row.Stride + Row.Thickness];
    lines[frame.firstLine + Line.Start] = rows[first * Row.Stride + Row.Start];
    placeLine(engine, frame, frame.firstLine, frame.firstBox);
    for (let box = frame.firstBox; box < frame.endBox; box += Box.Stride) {
      bits[idOf(engine, box) * Core.Stride + Core.State] &= ~State.Reflowed;
    }
    commitItems(engine, frame, frame);
    first = next;
  }
}
