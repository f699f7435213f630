/** Turns lines into quads and text runs. Shadows, outlines and fills are whole passes, so none covers a later one. */

import { CELL_WORDS, Feature, QuadKind, TAG_SHIFT } from '../../shared/cells.ts';
import type { ImageSystem } from '../image/image-system.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pair } from '../props/kinds.ts';
import { Group, Unit } from '../props/property.ts';
import type { Tree } from '../tree/tree.ts';
import { DETAILED_RUN_CELLS, RunFlag } from './atlas/glyph-format.ts';
import { BLANK } from './faces/face.ts';
import type { LoneGlyph } from './faces/font-chain.ts';
import { FIT_TOLERANCE, verticalAlignment, type LineCursor } from './lines.ts';
import type { Palette } from './palette.ts';
import type { StoredGradient, StoredOutline, StoredShadow } from './prop-kinds.ts';
import { graphemeEnd, Mark } from './shaping/characters.ts';
import { CAP_HEIGHT, type Ink, type Run, type ShapedText } from './shaping/shaped-text.ts';
import type { Shaper } from './shaping/shaper.ts';
import type { Styles } from './styles.ts';
import { Wrote, type Written } from './written.ts';

const BLACK = 0xff000000;
const WHITE = 0xffffffff;
const GLYPH_TAG = QuadKind.Glyph << TAG_SHIFT;
const MOST_SPARE_STRIPS = 4096;
const SHADOW_OFFSET = [0, 1] as const;

interface Sources {
  readonly tree: Tree;
  readonly heap: CellHeap;
  readonly written: Written;
  readonly styles: Styles;
  readonly shaper: Shaper;
  readonly cursor: LineCursor;
  readonly palette: Palette;
  readonly images: ImageSystem;
}

/** The glyphs of one run on one line, or a line's suffix. */
class Strip {
  run!: Run;
  /** Indices of the text's glyphs; for a suffix, of its repeats. */
  first = 0;
  last = 0;
  /** Those from here on are not yet revealed. */
  shown = 0;
  /** Added to each glyph's pen. */
  x = 0.5;
  y = 0.5;
  suffix: LoneGlyph | undefined = undefined;
}

export class GlyphPainter {
  readonly #written: Written;
  readonly #tree: Tree;
  readonly #heap: CellHeap;
  readonly #styles: Styles;
  readonly #shaper: Shaper;
  readonly #cursor: LineCursor;
  readonly #palette: Palette;
  readonly #images: ImageSystem;

  /** What `prepare` leaves for `write`. */
  readonly #strips: Strip[] = [];
  #stripCount = 0;
  #hasIcons = false;
  #count = 0;
  #outline: StoredOutline | undefined;
  #shadow: StoredShadow | undefined;
  #shift = 0.5;
  #firstBaseline = 0.5;

  constructor({ tree, heap, written, styles, shaper, cursor, palette, images }: Sources) {
    this.#written = written;
    this.#tree = tree;
    this.#heap = heap;
    this.#styles = styles;
    this.#shaper = shaper;
    this.#cursor = cursor;
    this.#palette = palette;
    this.#images = images;
  }

  prepare(id: number, width: number, height: number): number {
    const cursor = this.#cursor;
    cursor.begin(id, width, height);
    const revealed = this.revealedLength(id, cursor.shaped);
    this.#count = this.#stripCount = 0;
    this.#hasIcons = false;
    while (cursor.next()) this.#addLine(revealed);
    const alignment = verticalAlignment(this.#tree, id);
    this.#shift = alignment * (height - cursor.line.bottom);

    const { outline, shadow } = this.#styles.of(id);
    this.#outline = outline && outline.width !== 0 ? outline : undefined;
    this.#shadow = shadow && this.#palette.color(shadow.color ?? BLACK) >>> 24 !== 0 ? shadow : undefined;
    const ignoresBox = this.#count > 0 && alignment === 0 && cursor.isWholeAtLeft();
    this.#written.floats[id * Wrote.Stride + Wrote.LeastWidth] = ignoresBox ? cursor.line.width : Infinity;
    if (this.#count === 0) this.release(id);
    return this.#count * this.#passCount();
  }

  write(id: number, firstQuad: number, place: number, left: number, top: number): void {
    const { props, groups } = this.#tree;
    const { inks } = this.#cursor.shaped;
    const gradient = groups[id] & Group.Paragraph ? (props.textGradient[id] as StoredGradient | undefined) : undefined;
    const passes = this.#passCount();
    const y = top + this.#shift;
    const { words, floats } = this.#written;
    const at = id * Wrote.Stride;
    words[at + Wrote.FirstQuad] = firstQuad;
    words[at + Wrote.QuadCount] = this.#count * passes;
    floats[at + Wrote.Left] = left;
    floats[at + Wrote.Top] = top;

    if (passes === 1 && inks.length === 1 && inks[0].thicken === 0 && !gradient) {
      const run = this.#allocateRuns(id, 1);
      this.#writeRun(run, place, inks[0], this.#colorOf(id, inks[0]), 0);
      this.#writeQuads(firstQuad, run, 0, left, y);
    } else {
      this.#writePasses(id, firstQuad, place, left, y, gradient);
    }
    if (this.#hasIcons) this.#writeIcons(id, firstQuad + (passes - 1) * this.#count, place, left, y);
  }

  #writePasses(id: number, quad: number, place: number, x: number, y: number, gradient?: StoredGradient): void {
    const { inks } = this.#cursor.shaped;
    const palette = this.#palette;
    const cellsInPass = inks.length * DETAILED_RUN_CELLS;
    let run = this.#allocateRuns(id, this.#passCount() * cellsInPass);
    const writePass = (color: number, flags: number, growth: number, softness = 0, [dx, dy]: Pair = [0, 0]): void => {
      inks.forEach((ink, i) => {
        const at = run + i * DETAILED_RUN_CELLS;
        const thickening = ink.thicken * ink.size;
        this.#writeRun(at, place, ink, color || this.#colorOf(id, ink), flags | RunFlag.Detailed);
        const isOpaque =
          (gradient ? palette.color(gradient.top) & palette.color(gradient.bottom) : this.#colorOf(id, ink)) >>> 24 ===
          255;
        this.#heap.setFloats(at + 1, thickening + growth, softness, thickening, Number(isOpaque));
        if (flags & RunFlag.Gradient) this.#writeGradient(id, at + 2, gradient!, y);
      });
      this.#writeQuads(quad, run, DETAILED_RUN_CELLS, x + dx, y + dy);
      run += cellsInPass;
      quad += this.#count;
    };
    const outlineWidth = this.#outline ? (this.#outline.width ?? 1) : 0;
    if (this.#shadow) {
      const { color = BLACK, spread = 0, softness = 0, offset = SHADOW_OFFSET } = this.#shadow;
      writePass(palette.color(color), RunFlag.Silhouette, outlineWidth + spread, softness, offset);
    }
    if (this.#outline) {
      writePass(palette.color(this.#outline.color ?? BLACK), RunFlag.Silhouette | RunFlag.Hollow, outlineWidth);
    }
    writePass(gradient ? palette.color(gradient.top) : 0, gradient ? RunFlag.Gradient : 0, 0);
  }

  keepsQuads(id: number): boolean {
    const { width, insetLeft, insetTop, insetRight } = this.#tree.computed;
    const { floats } = this.#written;
    const at = id * Wrote.Stride;
    const room = width[id] - insetLeft[id] - insetRight[id] + FIT_TOLERANCE / 2;
    const inPlace = floats[at + Wrote.Left] === insetLeft[id] && floats[at + Wrote.Top] === insetTop[id];
    return inPlace && room >= floats[at + Wrote.LeastWidth];
  }

  release(id: number): void {
    const { words } = this.#written;
    if (words[id * Wrote.Stride + Wrote.RunCells] === 0) return;
    this.#allocateRuns(id, 0);
    words[id * Wrote.Stride + Wrote.QuadCount] = 0;
  }

  /** Gives back the room that a very long text took. */
  trim(): void {
    if (this.#strips.length > MOST_SPARE_STRIPS) this.#strips.length = 0;
  }

  #passCount(): number {
    return 1 + (this.#outline ? 1 : 0) + (this.#shadow ? 1 : 0);
  }

  /** The code units that `reveal` shows of a node's text. A ligature comes with its first letter. */
  revealedLength(id: number, shaped: ShapedText): number {
    const { props, groups } = this.#tree;
    const { length } = shaped.text;
    if ((groups[id] & Group.Paragraph) === 0) return length;
    if ((props.revealUnit[id] as Unit) === Unit.Unset && props.reveal[id] === 0) return length;
    this.#shaper.addMarks(id, shaped);
    let end = 0;
    for (let left = props.reveal[id]; left >= 1 && end < length; left--) end = graphemeEnd(shaped.marks, end);
    while ((shaped.marks[end] & Mark.Cluster) === 0) end++;
    return end;
  }

  #addLine(revealed: number): void {
    const cursor = this.#cursor;
    const { line, runs, shaped } = cursor;
    const { offsets, glyphStarts } = shaped;
    if (line.start === 0) this.#firstBaseline = line.baseline;
    let x = line.rtl ? line.left + line.suffixWidth : line.left;
    for (let i = 0, count = cursor.orderRuns(); i < count; i++) {
      const run = runs[i];
      const start = Math.max(run.start, line.start);
      const end = Math.min(run.end, line.end);
      const strip = this.#addStrip(run, glyphStarts[start], glyphStarts[end], glyphStarts[revealed]);
      strip.x = run.level & 1 ? x + offsets[end] : x - offsets[start];
      x += offsets[end] - offsets[start];
    }
    if (line.suffix) {
      const isShown = revealed >= line.end && revealed > 0;
      const strip = this.#addStrip(line.suffixRun!, 0, line.suffixCount, isShown ? line.suffixCount : 0);
      strip.x = line.rtl ? line.left : x;
      strip.suffix = line.suffix;
    }
  }

  #addStrip(run: Run, first: number, last: number, shown: number): Strip {
    const strips = this.#strips;
    if (this.#stripCount === strips.length) strips.push(new Strip());
    const strip = strips[this.#stripCount++];
    strip.run = run;
    strip.first = first;
    strip.last = last;
    strip.shown = shown;
    strip.y = this.#cursor.line.baseline;
    strip.suffix = undefined;
    this.#count += last - first;
    if (run.icon) this.#hasIcons = true;
    return strip;
  }

  #allocateRuns(id: number, cells: number): number {
    const { words } = this.#written;
    const at = id * Wrote.Stride;
    if (words[at + Wrote.RunCells] !== cells) {
      words[at + Wrote.FirstRun] = this.#heap.reallocate(words[at + Wrote.FirstRun], words[at + Wrote.RunCells], cells);
      words[at + Wrote.RunCells] = cells;
    }
    return words[at + Wrote.FirstRun];
  }

  #colorOf(id: number, { color }: Ink): number {
    return color === 0 ? this.#styles.colors[id] : this.#palette.color(color);
  }

  #writeRun(cell: number, place: number, ink: Ink, color: number, flags: number): void {
    const heap = this.#heap;
    if (flags & (RunFlag.Silhouette | RunFlag.Gradient)) heap.features |= Feature.TextEffects;
    heap.setWords(cell, place, color, heap.bitsOf(ink.size), ink.slant ? flags | RunFlag.Slanted : flags);
  }

  #writeGradient(id: number, cell: number, gradient: StoredGradient, y: number): void {
    const top = y + this.#firstBaseline - CAP_HEIGHT * this.#styles.sizes[id];
    this.#heap.setMixed(cell, top, y + this.#cursor.line.baseline, this.#palette.color(gradient.bottom), 0);
  }

  /** @param stride The cells from one ink's run to the next. */
  #writeQuads(cell: number, firstRun: number, stride: number, left: number, top: number): void {
    for (let i = 0; i < this.#stripCount; i++) {
      const strip = this.#strips[i];
      const head = (firstRun + strip.run.ink * stride) | GLYPH_TAG;
      if (strip.suffix) this.#writeSuffix(strip, strip.suffix, cell, head, left + strip.x, top + strip.y);
      else this.#writeGlyphs(strip, cell, head, left + strip.x, top + strip.y);
      cell += strip.last - strip.first;
    }
  }

  #writeGlyphs({ run, first, last, shown }: Strip, cell: number, head: number, left: number, top: number): void {
    const heap = this.#heap;
    const { glyphs, glyphX, glyphY } = this.#cursor.shaped;
    const { face } = run;
    const { records } = face;
    let { words, floats } = heap;
    // Labels and wrapped lines mostly keep their start, which need not be sent again.
    let firstChanged = last;
    let lastChanged = first - 1;
    for (let i = first, at = cell * CELL_WORDS; i < last; i++, at += CELL_WORDS) {
      let record = records[glyphs[i]];
      if (record === 0) {
        record = face.addRecord(glyphs[i]);
        ({ words, floats } = heap);
      }
      // What is not yet revealed keeps its quad, so that each step changes only the cells that it shows.
      if (record === BLANK || i >= shown) record = 0;
      const x = Math.fround(left + glyphX[i]);
      const y = Math.fround(top + glyphY[i]);
      if (floats[at + 2] === x && words[at + 1] === record && floats[at + 3] === y && words[at] === head) continue;
      words[at] = head;
      words[at + 1] = record;
      floats[at + 2] = x;
      floats[at + 3] = y;
      if (firstChanged === last) firstChanged = i;
      lastChanged = i;
    }
    heap.touch(cell + firstChanged - first, lastChanged + 1 - firstChanged);
  }

  /** Puts the icons over the blank quads that the last pass left for them. */
  #writeIcons(id: number, cell: number, place: number, left: number, top: number): void {
    for (const { run, first, last, shown, x, y, suffix } of this.#strips.slice(0, this.#stripCount)) {
      if (run.icon && !suffix && first < shown) {
        const { source, width, height } = run.icon;
        const rect = { x: left + x + this.#cursor.shaped.glyphX[first], y: top + y + run.icon.top, width, height };
        const tint = this.#palette.color(run.span?.color ?? WHITE);
        this.#images.nodes?.writeInline(id, cell, place, source, rect, tint);
      }
      cell += last - first;
    }
  }

  #writeSuffix(
    strip: Strip,
    { face, glyph, advance }: LoneGlyph,
    cell: number,
    head: number,
    x: number,
    y: number,
  ): void {
    const heap = this.#heap;
    const record = Math.max(0, face.records[glyph] || face.addRecord(glyph));
    const step = advance * this.#cursor.shaped.inks[strip.run.ink].size;
    for (let i = 0; i < strip.last; i++) {
      heap.setWords(cell + i, head, i < strip.shown ? record : 0, heap.bitsOf(x + i * step), heap.bitsOf(y));
    }
  }
}
