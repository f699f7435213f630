import { grown } from '../../../shared/arrays.ts';
import type { StoredImage } from '../../image/source.ts';
import type { Face } from '../faces/face.ts';
import type { FontChain } from '../faces/font-chain.ts';
import { Direction, type LateColor, type StoredSpan } from '../prop-kinds.ts';
import type { FontStyle } from '../styles.ts';

/** What the glyphs of one text run on the GPU have in common. */
export interface Ink {
  size: number;
  /** 0 for the node's colour. */
  color: LateColor;
  thicken: number;
  slant: boolean;
}

/** About the height of a capital, in ems. */
export const CAP_HEIGHT = 0.72;

/** An inline image. Its top is measured from the baseline. */
export interface Icon {
  readonly source: StoredImage;
  readonly width: number;
  readonly height: number;
  readonly top: number;
}

/** Fallback faces do not count, so that lines keep one height. */
export function lineHeightOf({ primary }: FontChain, size: number, lineHeight: number): number {
  return size * (lineHeight > 0 ? lineHeight : primary.face.lineHeight);
}

/** A stretch of text in one face, direction and span. */
export class Run {
  start = 0;
  end = 0;
  face: Face;
  /** The chain that the face came from. */
  chain: FontChain;
  /** An index into `ShapedText.inks`. */
  ink = 0;
  /** The bidi embedding level; odd ones run right to left. */
  level = 0;
  /** The room it needs above and below the baseline. */
  above = 0;
  below = 0;
  span: StoredSpan | undefined = undefined;
  /** If set, the run is just that, and has one blank glyph to hold its place. */
  icon: Icon | undefined = undefined;

  constructor(face: Face, chain: FontChain) {
    this.face = face;
    this.chain = chain;
  }

  /** Shares out the leading as CSS does. */
  setExtent(size: number, lineHeight: number): void {
    const { face } = this.chain.primary;
    const height = lineHeightOf(this.chain, size, lineHeight);
    this.above = (height + size * (face.ascent - face.descent)) / 2;
    this.below = height - this.above;
  }
}

/**
 * A node's text as glyphs on one endless line, in logical order and UI units. It does not depend on the width, so
 * wrapping again only reads it.
 */
export class ShapedText {
  /** What it was made from. */
  source: unknown = undefined;
  font: FontStyle | undefined = undefined;
  size = 0;
  direction = Direction.Unset;

  text = '';
  /** By code unit, and one more: the advance of all that comes before. */
  offsets: Float64Array;
  /** By code unit, and one more: `Mark` bits. Simple text fills them in only when they are needed. */
  marks: Uint8Array;
  hasMarks = false;
  /** In simple text, until it has marks: the code units that continue a ligature. */
  joined: readonly number[] | undefined = undefined;
  /** By code unit, and one more: the number of glyphs that belong to the text before. */
  glyphStarts: Int32Array;
  /** Spaces have none. */
  glyphs: Int32Array;
  /** Each glyph's pen, on the scale of `offsets`. In right-to-left runs that scale is negated. */
  glyphX: Float64Array;
  glyphY: Float32Array;
  runs: Run[] = [];
  inks: Ink[] = [];
  hasNewline = false;
  hasRtl = false;

  constructor(length: number) {
    this.offsets = new Float64Array(length + 1);
    this.marks = new Uint8Array(length + 1);
    this.glyphStarts = new Int32Array(length + 1);
    this.glyphs = new Int32Array(length);
    this.glyphX = new Float64Array(length);
    this.glyphY = new Float32Array(length);
  }

  reserveGlyphs(count: number): void {
    if (count <= this.glyphs.length) return;
    this.glyphs = grown(this.glyphs, new Int32Array(count * 2));
    this.glyphX = grown(this.glyphX, new Float64Array(count * 2));
    this.glyphY = grown(this.glyphY, new Float32Array(count * 2));
  }

  /** The index of the run that holds a code unit; the last run for the end of the text. */
  runIndexAt(index: number): number {
    const { runs } = this;
    let low = 0;
    for (let high = runs.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (runs[middle].end > index) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
