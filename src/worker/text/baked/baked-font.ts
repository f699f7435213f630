import type { FontFacts } from '../font-facts.ts';

/** How an atlas describes a glyph. `sdf` and `bitmap` keep their one value in the glyph's `channel`. */
export type FieldType = 'msdf' | 'mtsdf' | 'sdf' | 'bitmap';

/**
 * Where an `sdf` or `bitmap` glyph is stored. `auto` leaves it to the image: the alpha channel if the page has
 * any transparency (a bitmap's RGB is then its colour), and brightness if it is opaque.
 */
export type Channel = 'auto' | 'red' | 'green' | 'blue' | 'alpha';

/** One glyph of a baked font. Lengths are in ems from the pen on the baseline, with y down. */
export interface BakedGlyph {
  /** Its position in `BakedFont.glyphs`. */
  readonly index: number;
  /** -1 for an alternate form, which no character maps to. */
  readonly codePoint: number;
  readonly advance: number;
  /** The quad that the atlas rectangle is stretched over. A blank glyph has `width` 0. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The atlas rectangle, in pixels from the page's top left. msdf-atlas-gen's lie on half pixels. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly page: number;
  readonly channel: Channel;
}

/** A font whose glyphs were drawn into atlas pages beforehand. Lengths are in ems. */
export interface BakedFont extends FontFacts {
  readonly field: FieldType;
  /** The atlas pixels between the values 0 and 1: distance inside = (value - 0.5) * range. 0 for a bitmap. */
  readonly distanceRange: number;
  /** File names or data URLs, as written. Empty for msdf-atlas-gen, which has one page and does not name it. */
  readonly pages: readonly string[];
  readonly glyphs: readonly BakedGlyph[];
  readonly byCodePoint: ReadonlyMap<number, BakedGlyph>;
  /** Equal-width forms by code point, for counters. They have no kerning. Often empty. */
  readonly tabular: ReadonlyMap<number, BakedGlyph>;
  /** What to add to the first glyph's advance, by `kerningKey`. */
  readonly kerning: ReadonlyMap<number, number>;
}

/** The most glyphs in a baked font. */
export const MAX_BAKED_GLYPHS = 65_536;

/** Packs two glyph indices into one 32-bit integer, which a Map hashes without allocating. */
export function kerningKey(first: number, second: number): number {
  return (first << 16) | second;
}

export function kerningBetween(font: BakedFont, first: BakedGlyph, second: BakedGlyph): number {
  return font.kerning.get(kerningKey(first.index, second.index)) ?? 0;
}
