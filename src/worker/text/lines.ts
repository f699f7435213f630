/** Breaks shaped text into lines, cuts off what does not fit, and puts each line's runs in visual order. */

import { Group } from '../props/property.ts';
import type { Tree } from '../tree/tree.ts';
import type { LoneGlyph } from './faces/font-chain.ts';
import { graphemeEnd, Mark, SOFT_HYPHEN } from './shaping/characters.ts';
import type { Run, ShapedText } from './shaping/shaped-text.ts';
import type { Shaper } from './shaping/shaper.ts';

/** Text may be this much wider than its box, as in browsers: layout's sums are not exact. */
export const FIT_TOLERANCE = 1 / 64;

/** A line that pokes out of its box by less than this is kept, since only its leading does. */
const HEIGHT_TOLERANCE = 0.5;

/** The stored forms of `textAlign` and `textOverflow`. */
const enum Align {
  Start,
  Center,
  End,
  Left,
  Right,
}

export const enum Overflow {
  Ellipsis,
  Clip,
  Visible,
}

export class Line {
  /** The code units that are drawn: without the spaces that hang, the newline, or what was cut off. */
  start = 0;
  end = 0;
  /** Where the next line starts. */
  next = 0;
  top = 0.5;
  baseline = 0.5;
  bottom = 0.5;
  /** With the suffix. */
  left = 0.5;
  width = 0.5;
  rtl = false;
  /** An ellipsis or a hyphen after the text, repeated `suffixCount` times, in the ink of `suffixRun`. */
  suffix: LoneGlyph | undefined = undefined;
  suffixCount = 0;
  suffixRun: Run | undefined = undefined;
  suffixWidth = 0.5;
}

/** Walks through the lines of one node at a time. It keeps no list, so a long text costs no memory here. */
export class LineCursor {
  shaped!: ShapedText;
  /** The line that `next` moved to. */
  line = new Line();
  /** Set by `orderRuns`: the line's runs from left to right. */
  readonly runs: Run[] = [];
  readonly #tree: Tree;
  readonly #shaper: Shaper;
  /** Found ahead of time, since whether it fits decides how the present line ends. */
  #following = new Line();
  #hasFollowing = false;
  #width = 0.5;
  #height = 0.5;
  #maxLines = 0;
  #linesLeft = 0;
  /** False for a text that fits on one line, which then needs no marks. */
  #breaks = false;
  #searchedFrom = 0;
  #paragraphEnd = -1;
  #align = Align.Start;
  #wraps = true;
  #breaksWords = true;
  #overflow = Overflow.Ellipsis;

  constructor(tree: Tree, shaper: Shaper) {
    this.#tree = tree;
    this.#shaper = shaper;
  }

  /** Stands before the first line. Either size may be `Infinity`. */
  begin(id: number, width: number, height: number, shaped = this.#shaper.shape(id)): void {
    const { props, groups } = this.#tree;
    const hasProps = (groups[id] & Group.Paragraph) !== 0;
    this.shaped = shaped;
    this.#paragraphEnd = -1;
    this.#wraps = !hasProps || props.wrap[id] === 0;
    this.#overflow = hasProps ? props.textOverflow[id] : Overflow.Ellipsis;
    this.#breaksWords = !hasProps || props.breakWords[id] === 0;
    this.#align = hasProps ? props.textAlign[id] : Align.Start;
    this.#maxLines = hasProps ? props.maxLines[id] | 0 : 0;
    this.#width = width;
    this.#height = this.#overflow === Overflow.Visible ? Infinity : height + HEIGHT_TOLERANCE;
    this.#breaks = shaped.hasNewline || shaped.offsets[shaped.text.length] > width + FIT_TOLERANCE;
    if (this.#breaks) this.#shaper.addMarks(id, shaped);
    this.seek(0, 0, 0);
  }

  /** Stands before a line of the same text and box, given its number, start and top. */
  seek(index: number, start: number, top: number): void {
    const line = this.#following;
    const { length } = this.shaped.text;
    this.#hasFollowing = true;
    this.#linesLeft = this.#maxLines - index;
    if (this.#breaks) this.#breakLine(line, start);
    else this.#setRange(line, 0, length, length);
    this.#stack(line, top);
  }

  /** Moves to the next visible line, if there is one. Even empty text has a first. */
  next(): boolean {
    if (!this.#hasFollowing) return false;
    const line = this.#following;
    const following = (this.#following = this.line);
    this.line = line;
    const hasMore = line.next < this.shaped.text.length;
    this.#hasFollowing = hasMore && --this.#linesLeft !== 0;
    if (this.#hasFollowing) {
      this.#breakLine(following, line.next);
      this.#stack(following, line.bottom);
      this.#hasFollowing = following.bottom <= this.#height;
    }
    const isLastShown = hasMore && !this.#hasFollowing;
    const isTooWide = !(this.#wraps && this.#breaksWords) && line.width > this.#width + FIT_TOLERANCE;
    if ((isLastShown || isTooWide) && this.#overflow !== Overflow.Visible) this.#cutOff(line);
    line.left = this.leftOf(line.width, line.rtl);
    return true;
  }

  /** Whether the present line is all of the text and keeps to the left, so that a wider box would change nothing. */
  isWholeAtLeft(): boolean {
    const { start, end, rtl } = this.line;
    return start === 0 && end === this.shaped.text.length && this.#align === Align.Start && !rtl;
  }

  /** Lists the present line's runs in `runs`, and returns their number. https://www.unicode.org/reports/tr9/#L2 */
  orderRuns(): number {
    const { runs, shaped, line } = this;
    const all = shaped.runs;
    let count = 0;
    let highest = 0;
    for (let i = shaped.runIndexAt(line.start); i < all.length && all[i].start < line.end; i++) {
      runs[count++] = all[i];
      highest = Math.max(highest, all[i].level);
    }
    for (let level = highest; level > 0; level--) {
      for (let start = 0, end = 0; start < count; start = ++end) {
        while (end < count && runs[end].level >= level) end++;
        for (let i = start, j = end - 1; i < j; i++, j--) [runs[i], runs[j]] = [runs[j], runs[i]];
      }
    }
    return count;
  }

  /** The width of the widest stretch between two chances to break, without its trailing spaces. */
  widestWord(id: number): number {
    const shaped = this.#shaper.shape(id);
    this.#shaper.addMarks(id, shaped);
    const { offsets, marks } = shaped;
    let widest = 0;
    let left = 0;
    for (let i = 0; i < shaped.text.length; i++) {
      const mark = marks[i];
      if (mark & Mark.Break && mark & Mark.Cluster) left = offsets[i];
      if ((mark & Mark.Space) === 0 && offsets[i + 1] - left > widest) widest = offsets[i + 1] - left;
    }
    return widest;
  }

  #breakLine(line: Line, start: number): void {
    const { text, offsets, marks } = this.shaped;
    const limit = offsets[start] + this.#width + FIT_TOLERANCE;
    const end = this.#endOfParagraph(start);
    let overflow = this.#wraps ? this.#firstOverflow(start, end, limit) : end;
    if (!this.#breaksWords && overflow < end && this.#lastBreak(start, overflow, limit) === overflow) {
      while (overflow < end && !this.#mayBreakAt(overflow)) overflow++;
    }
    if (overflow < end) {
      const next = this.#lastBreak(start, overflow, limit);
      this.#setRange(line, start, this.#withoutSpaces(start, next), next);
      if (text.charCodeAt(next - 1) === SOFT_HYPHEN) this.#setSuffix(line, '-');
      return;
    }
    // Before a newline, spaces count as long as they fit.
    const next = end < text.length ? graphemeEnd(marks, end) : end;
    const hangs = offsets[end] > limit && (this.#wraps || this.#overflow !== Overflow.Visible);
    this.#setRange(line, start, hangs ? this.#withoutSpaces(start, end) : end, next);
  }

  /** The first newline from an index on, or the end of the text. It is looked for once for all of a paragraph's lines. */
  #endOfParagraph(start: number): number {
    if (start < this.#searchedFrom || start > this.#paragraphEnd) {
      const { text, marks, hasNewline } = this.shaped;
      let end = hasNewline ? start : text.length;
      while (end < text.length && (marks[end] & Mark.Newline) === 0) end++;
      this.#searchedFrom = start;
      this.#paragraphEnd = end;
    }
    return this.#paragraphEnd;
  }

  /** The start of the first cluster that ends past a limit. What is blank does not count, nor does a line's first cluster. */
  #firstOverflow(start: number, end: number, limit: number): number {
    const { offsets, marks } = this.shaped;
    let low = start;
    for (let high = end; low < high;) {
      const middle = (low + high) >> 1;
      if (offsets[middle + 1] > limit) high = middle;
      else low = middle + 1;
    }
    while (low > start && (marks[low] & Mark.Cluster) === 0) low--;
    for (; low < end; low++) {
      const takesRoom = (marks[low] & Mark.Space) === 0 && offsets[low + 1] !== offsets[low];
      if (low > start && takesRoom && marks[low] & Mark.Cluster) break;
    }
    return low;
  }

  /** A word that is too long for a line of its own breaks at `end`, between two clusters. */
  #lastBreak(start: number, end: number, limit: number): number {
    for (let at = end; at > start; at--) {
      if (this.#mayBreakAt(at) && this.#hasRoomForHyphen(at, limit)) return at;
    }
    return end;
  }

  #mayBreakAt(index: number): boolean {
    const mark = this.shaped.marks[index];
    return (mark & Mark.Break) !== 0 && (mark & Mark.Cluster) !== 0;
  }

  #hasRoomForHyphen(at: number, limit: number): boolean {
    const { shaped } = this;
    if (shaped.text.charCodeAt(at - 1) !== SOFT_HYPHEN) return true;
    const { chain, ink } = shaped.runs[shaped.runIndexAt(at - 1)];
    return shaped.offsets[at] + chain.glyphOf('-').advance * shaped.inks[ink].size <= limit;
  }

  #withoutSpaces(start: number, end: number): number {
    const { marks } = this.shaped;
    while (end > start && marks[end - 1] & Mark.Space && marks[end - 1] & Mark.Cluster) end--;
    return end;
  }

  #setRange(line: Line, start: number, end: number, next: number): void {
    const { offsets, marks, hasRtl } = this.shaped;
    line.start = start;
    line.end = end;
    line.next = next;
    line.width = offsets[end] - offsets[start];
    line.rtl = hasRtl && (marks[start] & Mark.Rtl) !== 0;
    line.suffix = undefined;
    line.suffixWidth = 0;
  }

  #setSuffix(line: Line, character: string): void {
    const { shaped } = this;
    const run = shaped.runs[shaped.runIndexAt(Math.max(line.start, line.end - 1))];
    const { chain } = run;
    const dots = character === '…' && chain.glyphOf(character).face !== chain.glyphOf('.').face;
    line.suffix = chain.glyphOf(dots ? '.' : character);
    line.suffixCount = dots ? 3 : 1;
    line.suffixRun = run;
    line.suffixWidth = line.suffix.advance * line.suffixCount * shaped.inks[run.ink].size;
    line.width += line.suffixWidth;
  }

  /** Fills the line with as many whole clusters as fit beside the ellipsis, with no regard for words. */
  #cutOff(line: Line): void {
    const { text, offsets, marks } = this.shaped;
    const { start, next } = line;
    const room = this.#width + FIT_TOLERANCE;
    let end = start;
    while (end < text.length && (marks[end] & Mark.Newline) === 0 && offsets[end + 1] - offsets[start] <= room) end++;
    for (; ; end--) {
      while (end > start && (marks[end] & Mark.Cluster) === 0) end--;
      end = this.#withoutSpaces(start, end);
      this.#setRange(line, start, end, next);
      if (this.#overflow === Overflow.Ellipsis) this.#setSuffix(line, '…');
      if (line.width <= room) return;
      // Not even the ellipsis fits.
      if (end === start) return this.#setRange(line, start, start, next);
    }
  }

  #stack(line: Line, top: number): void {
    const { shaped } = this;
    const { runs } = shaped;
    let i = shaped.runIndexAt(line.start);
    let { above, below } = runs[i];
    while (++i < runs.length && runs[i].start < line.end) {
      above = Math.max(above, runs[i].above);
      below = Math.max(below, runs[i].below);
    }
    line.top = top;
    line.baseline = top + above;
    line.bottom = top + above + below;
  }

  /** Where `textAlign` puts a line. */
  leftOf(width: number, rtl: boolean): number {
    const align = this.#align;
    if ((align === Align.Start && !rtl) || this.#width === Infinity) return 0;
    const slack = this.#width - width;
    // As in CSS, a line that is too wide starts at its start.
    if (slack < 0 || align === Align.Start) return rtl ? slack : 0;
    if (align === Align.Center) return slack / 2;
    return align === Align.Right || (align === Align.End && !rtl) ? slack : 0;
  }
}

/** The share of the spare height that `verticalAlign` puts above the lines. */
export function verticalAlignment({ props, groups }: Tree, id: number): number {
  // Top, middle and bottom are stored as 0, 1 and 2.
  return groups[id] & Group.Paragraph ? props.verticalAlign[id] / 2 : 0;
}
