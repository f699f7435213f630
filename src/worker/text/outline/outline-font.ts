import type { FontFacts } from '../font-facts.ts';
import type { Outline } from './outline.ts';

export interface ShapeOptions {
  readonly rtl?: boolean;
  /** A BCP 47 tag, which picks regional forms. */
  readonly language?: string;
  /** Turns on `tnum`. */
  readonly tabular?: boolean;
  /** False turns off `liga`, `clig` and `calt`, as browsers do for spaced letters. */
  readonly ligatures?: boolean;
}

/**
 * The glyphs of a run in visual order, left to right, so clusters descend in a right-to-left run. Lengths are in
 * ems with y down. The object and its arrays belong to the font, and the next `shape` overwrites or replaces them.
 */
export interface ShapedRun {
  readonly length: number;
  /** Glyph 0 stands for a character that the font lacks. */
  readonly glyphs: Uint32Array;
  /** The index in the whole text of the first code unit that each glyph belongs to. */
  readonly clusters: Uint32Array;
  readonly advances: Float32Array;
  readonly offsetsX: Float32Array;
  readonly offsetsY: Float32Array;
}

/** One face of a TTF, OTF, TTC, WOFF or WOFF2 file, at one weight. Lengths are in ems. */
export interface OutlineFont extends FontFacts {
  /** The least and greatest weight of a variable font. */
  readonly weightRange: readonly [number, number] | undefined;
  /** Whether it has colour glyphs (COLR, CBDT, sbix or SVG), which outlines alone do not show. */
  readonly color: boolean;
  covers(codePoint: number): boolean;
  /** The glyph that the character maps to before shaping, or 0. */
  glyphOf(codePoint: number): number;
  /**
   * False only for two neighbours that no ligature or contextual rule needs. A left-to-right string in which it is
   * false for every adjacent pair shapes as its pairs do.
   */
  mayInteract(first: number, second: number): boolean;
  /** For each digit, the lowest that goes through the same rules wherever it stands in such a string. */
  readonly digitKinds: readonly number[];
  /** Shapes `text` from `start` up to `end`. The characters on either side serve as context for joining. */
  shape(text: string, start: number, end: number, options?: ShapeOptions): ShapedRun;
  /** The glyph's contours. The object belongs to the font, and the next call overwrites it. */
  outline(glyph: number): Outline;
  /** A variable font at another weight, clamped to its range. It is kept, and closes with this font. */
  atWeight(weight: number): OutlineFont;
  /** Frees the file and every weight made from it. */
  close(): void;
}

export interface OpenOptions {
  /** In a collection (TTC), picks the face of this family. Otherwise, and if there is none, the first is used. */
  readonly family?: string;
}
