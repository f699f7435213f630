import type { ShapedRun, ShapeOptions } from '../outline/outline-font.ts';
import type { SimpleShaper } from '../shaping/pair-table.ts';

/** Glyph 0 of every face draws nothing. */
export const NO_GLYPH = 0;

/** Stands in `Face.records` for a glyph that has no quad. */
export const BLANK = -1;

/** One font at one weight, whether baked, made of outlines or the system's. Lengths are in ems. */
export interface Face {
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  /** Whether it may have glyphs in colours of their own. */
  readonly color?: boolean;
  /** By glyph: its record on the GPU, `BLANK`, or 0 until `addRecord` is called. */
  records: Int32Array;
  covers(codePoint: number): boolean;
  /** @param marks `Mark` bits for each code unit of the text. */
  shape(text: string, start: number, end: number, options: ShapeOptions, marks: Uint8Array): ShapedRun;
  /** Whether two neighbours could be part of a ligature or of a rule that looks further than a pair. */
  mayInteract(first: number, second: number): boolean;
  /** For the simple text in which they do. */
  patternTable?(options: ShapeOptions): SimpleShaper;
  /** The same face, with more detail in its pictures. */
  enlarged?(): Face;
  /** Fills in `records[glyph]`, and returns it. */
  addRecord(glyph: number): number;
}

/** False for the test UI in Node.js, which has no canvas, and whose pixels nobody sees. */
export function hasScreen(): boolean {
  return typeof OffscreenCanvas !== 'undefined';
}

export function createRecords(glyphCount: number): Int32Array {
  const records = new Int32Array(Math.max(1, glyphCount));
  records[NO_GLYPH] = BLANK;
  return records;
}

/** Collects the glyphs of a face that places them itself, in logical order. */
export class GlyphList implements ShapedRun {
  length = 0;
  glyphs = new Uint32Array(0);
  clusters = new Uint32Array(0);
  advances = new Float32Array(0);
  offsetsX = new Float32Array(0);
  offsetsY = this.offsetsX;

  clear(capacity: number): void {
    this.length = 0;
    if (capacity <= this.glyphs.length) return;
    this.glyphs = new Uint32Array(capacity * 2);
    this.clusters = new Uint32Array(capacity * 2);
    this.advances = new Float32Array(capacity * 2);
    this.offsetsX = this.offsetsY = new Float32Array(capacity * 2);
  }

  push(glyph: number, cluster: number, advance: number): void {
    this.glyphs[this.length] = glyph;
    this.clusters[this.length] = cluster;
    this.advances[this.length++] = advance;
  }

  /** Puts the glyphs in visual order. */
  finish(rtl = false): this {
    if (rtl) for (const list of [this.glyphs, this.clusters, this.advances]) list.subarray(0, this.length).reverse();
    return this;
  }
}
