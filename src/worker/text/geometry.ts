/** Carets, selections and points in laid-out text. Indices are of UTF-16 code units; places are in the content box. */

import type { Rect } from '../props/appearance.ts';
import type { Tree } from '../tree/tree.ts';
import { verticalAlignment, LineCursor, type Line } from './lines.ts';
import { graphemeEnd, Mark } from './shaping/characters.ts';
import type { Run, ShapedText } from './shaping/shaped-text.ts';
import type { Shaper } from './shaping/shaper.ts';

/** A stretch of one line that runs one way. */
interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly left: number;
  readonly right: number;
  readonly rtl: boolean;
  /** Not set for the spaces that hang past the end of the line. */
  readonly run?: Run;
}

interface Row {
  readonly start: number;
  /** The last index at which a caret stands in this row. */
  readonly last: number;
  readonly top: number;
  readonly height: number;
  /** The direction of its paragraph. */
  readonly rtl: boolean;
  /** From left to right, and never none. */
  readonly stretches: readonly Stretch[];
}

/** The last place in a rising list whose number, plus `shift`, is not above a value; the first if there is none. */
function placeOf(list: readonly number[], value: number, shift = 0): number {
  let low = 0;
  for (let high = list.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (list[middle] + shift > value) high = middle - 1;
    else low = middle;
  }
  return low;
}

/** Where a node's text lay when this was made. Indices count UTF-16 code units; places are in its content box. */
export class TextGeometry {
  readonly #shaped: ShapedText;
  readonly #cursor: LineCursor;
  readonly #width: number;
  /** By line. A question is mostly about one of them, so all else is found again when it is asked. */
  readonly #starts: number[] = [];
  readonly #tops: number[] = [];
  /** What `verticalAlign` adds to the tops. */
  readonly #shift: number;
  /** A final newline adds no height, but a caret after it stands on a line of its own. */
  readonly #emptyEnd: Row | undefined;

  /** @internal */
  constructor(tree: Tree, id: number, shaper: Shaper) {
    const { computed } = tree;
    const height = Math.max(0, computed.height[id] - computed.insetTop[id] - computed.insetBottom[id]);
    const cursor = (this.#cursor = new LineCursor(tree, shaper));
    const shaped = (this.#shaped = shaper.shapeToHold(id));
    this.#width = Math.max(0, computed.width[id] - computed.insetLeft[id] - computed.insetRight[id]);
    shaper.addMarks(id, shaped);
    cursor.begin(id, this.#width, height, shaped);
    while (cursor.next()) {
      this.#starts.push(cursor.line.start);
      this.#tops.push(cursor.line.top);
    }

    const { next, top, bottom, rtl } = cursor.line;
    const end = shaped.text.length;
    this.#shift = verticalAlignment(tree, id) * (height - bottom);
    if (next === end && shaped.marks[end - 1] & Mark.Newline) {
      const x = cursor.leftOf(0, rtl);
      const stretches = [{ start: end, end, left: x, right: x, rtl }];
      this.#emptyEnd = { start: end, last: end, top: bottom + this.#shift, height: bottom - top, rtl, stretches };
      this.#starts.push(end);
      this.#tops.push(bottom);
    }
  }

  /** Where two directions meet, the caret stands before the character at `index`. */
  caretAt(index: number): Rect {
    index = this.#snap(index);
    const row = this.#rowAt(index);
    return { x: this.#caretX(row, index), y: row.top, width: 0, height: row.height };
  }

  /** The first and the last place for a caret on the line that holds an index. */
  lineAt(index: number): { start: number; end: number } {
    const { start, last } = this.#rowAt(this.#snap(index));
    return { start, end: last };
  }

  /** The next place for a caret to the left or the right, as the eye sees it. Past a line's end it is on the next. */
  indexBeside(index: number, side: 'left' | 'right'): number {
    index = this.#snap(index);
    const row = this.#rowAt(index);
    const places = this.#placesIn(row);
    const step = side === 'left' ? -1 : 1;
    const beside = places[places.indexOf(index) + step] as number | undefined;
    if (beside !== undefined) return beside;
    const onward = row.rtl ? -step : step;
    const line = placeOf(this.#starts, index) + onward;
    if (line < 0 || line === this.#starts.length) return index;
    const next = this.#row(line);
    return this.#placesIn(next).at(onward > 0 === next.rtl ? -1 : 0)!;
  }

  /** The nearest place for a caret. */
  indexAt(x: number, y: number): number {
    const row = this.#row(placeOf(this.#tops, y, this.#shift));
    const lastDrawn = row.stretches.reduce((latest, { end }) => Math.max(latest, end), 0);
    let nearest = row.start;
    let least = Infinity;
    for (const stretch of row.stretches) {
      // The end of a stretch is the start of the next in logical order, wherever that lies.
      const last = Math.min(row.last, stretch.end === lastDrawn ? stretch.end : stretch.end - 1);
      for (let index = stretch.start; index <= last; index++) {
        const distance = Math.abs(this.#xOf(stretch, index) - x);
        if (distance >= least || (this.#shaped.marks[index] & Mark.Grapheme) === 0) continue;
        least = distance;
        nearest = index;
      }
    }
    return nearest;
  }

  /** One rectangle for each unbroken part of the range on each line. */
  rangeRects(from: number, to: number): Rect[] {
    const start = this.#snap(Math.min(from, to));
    const end = this.#snap(Math.max(from, to));
    const rects: Rect[] = [];
    for (let line = placeOf(this.#starts, start); this.#starts[line] < end; line++) {
      const { top, height, stretches } = this.#row(line);
      for (const stretch of stretches) {
        const edges = [this.#xOf(stretch, start), this.#xOf(stretch, end)];
        const x = Math.min(...edges);
        const width = Math.max(...edges) - x;
        const before = rects.at(-1);
        if (width === 0) continue;
        if (before?.y === top && Math.abs(before.x + before.width - x) < 1e-6) before.width += width;
        else rects.push({ x, y: top, width, height });
      }
    }
    return rects;
  }

  /** @internal */
  stretchAt(x: number, y: number): Stretch | undefined {
    const { top, height, stretches } = this.#row(placeOf(this.#tops, y, this.#shift));
    return y >= top && y < top + height ? stretches.find(({ left, right }) => x >= left && x < right) : undefined;
  }

  #rowAt(index: number): Row {
    return this.#row(placeOf(this.#starts, index));
  }

  #caretX({ stretches }: Row, index: number): number {
    const stretch =
      stretches.find(({ start, end }) => start <= index && index < end) ??
      stretches.reduce((latest, other) => (other.end > latest.end ? other : latest));
    return this.#xOf(stretch, index);
  }

  /** The indices at which a caret can stand, from left to right. */
  #placesIn(row: Row): number[] {
    const places = [row.start];
    for (let at = row.start + 1; at <= row.last; at++) if (this.#shaped.marks[at] & Mark.Grapheme) places.push(at);
    return places.sort((a, b) => this.#caretX(row, a) - this.#caretX(row, b) || (row.rtl ? b - a : a - b));
  }

  #row(index: number): Row {
    if (this.#emptyEnd && index === this.#starts.length - 1) return this.#emptyEnd;
    const cursor = this.#cursor;
    cursor.seek(index, this.#starts[index], this.#tops[index]);
    cursor.next();
    const { line } = cursor;
    const stretches: Stretch[] = [];
    let x = line.rtl ? line.left + line.suffixWidth : line.left;
    for (const run of cursor.runs.slice(0, cursor.orderRuns())) {
      const start = Math.max(run.start, line.start);
      const end = Math.min(run.end, line.end);
      stretches.push({ start, end, left: x, right: (x += this.#widthOf(start, end)), rtl: (run.level & 1) === 1, run });
    }
    const end = this.#endOfSpaces(line);
    if (end > line.end || stretches.length === 0) {
      // Spaces hang in the paragraph's direction, and the caret stops at the edge of the box.
      const hanging = this.#widthOf(line.end, end);
      const left = line.rtl ? Math.min(line.left, Math.max(0, line.left - hanging)) : x;
      const right = line.rtl ? line.left : Math.max(x, Math.min(this.#width, x + hanging));
      stretches.splice(line.rtl ? 0 : stretches.length, 0, { start: line.end, end, left, right, rtl: line.rtl });
    }
    const isWrapped = end === line.next && end < this.#shaped.text.length;
    const last = isWrapped ? Math.max(line.start, this.#snap(end - 1)) : end;
    const { start, top, bottom, rtl } = line;
    return { start, last, top: top + this.#shift, height: bottom - top, rtl, stretches };
  }

  #endOfSpaces({ end, next, suffix }: Line): number {
    const { marks } = this.#shaped;
    while (!suffix && end < next && marks[end] & Mark.Space) end = graphemeEnd(marks, end);
    return end;
  }

  #widthOf(start: number, end: number): number {
    return this.#shaped.offsets[end] - this.#shaped.offsets[start];
  }

  #xOf({ start, end, left, right, rtl }: Stretch, index: number): number {
    const along = Math.min(right - left, this.#widthOf(start, Math.min(end, Math.max(start, index))));
    return rtl ? right - along : left + along;
  }

  /** The start of the grapheme that holds an index. */
  #snap(index: number): number {
    const { text, marks } = this.#shaped;
    let start = Math.min(text.length, Math.max(0, Math.floor(index) || 0));
    while (start > 0 && (marks[start] & Mark.Grapheme) === 0) start--;
    return start;
  }
}
