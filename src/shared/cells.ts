/**
 * The format of the scene on the GPU. `shaders/cells.wgsl` reads what is described here.
 *
 * The scene is one table of 16-byte cells, kept in an integer texture because every vertex stage can read one. Records
 * are runs of cells and point at each other by cell index; 0 points nowhere.
 *
 * - The **directory** lists blocks in paint order, four to a cell.
 * - A **block** lists up to `BLOCK_QUADS` quads in paint order, four to a cell.
 * - A **quad** is one instance: `[record | kind << 24, three words that depend on the kind]`.
 * - A **place** positions a node in its parent: `[x, y, parent | flags << 24, effects]`, `[width, height, radii × 2]`.
 *   The vertex shader follows parents up to the root, so a move rewrites one cell whatever lies below it.
 * - **Effects** hold what few nodes have; `EffectCell` names the cells.
 *
 * Colours are `r | g << 8 | b << 16 | a << 24`, not premultiplied. Radii and border widths are packed by `packPair`.
 */

export const CELL_WORDS = 4;

/** Cells in a row of the table's texture. */
export const TABLE_WIDTH = 2048;

/** The most cells a scene may have: a texture of 8,192 rows, and all that a 24-bit pointer reaches. */
export const MAX_CELLS = 1 << 24;

export const BLOCK_QUADS = 128;

/** The side of a page of the glyph atlas, in pixels. */
export const PAGE_SIZE = 1024;

/** Shifts a kind or flags above a pointer. */
export const TAG_SHIFT = 24;

export const enum QuadKind {
  /** `[place, fill, border colour, detail]`; the detail cell is `[border widths × 2, gradient, bar's gradient]`. */
  Box = 1,
  /** `[place, colour, filled share, detail]`. */
  Bar = 2,
  /** `[text run, …]`; the run's first word points at the place. `shaders/glyph.wgsl` describes the rest. */
  Glyph = 3,
  /** `[place, colour, width, offset]`. */
  Outline = 4,
  /** `[place, colour, shadow, detail]`; the shadow cell is `[x, y, spread, softness]`. */
  Shadow = 5,
  /** The same, cast inside the box. */
  InnerShadow = 6,
  /** `[place, tint, picture, look]`. `src/shared/images.ts` describes those two records. */
  Image = 7,
}

/** A gradient is `[angle in radians, count, 0, 0]`, then `[colour, position, 0, 0]` for each of its colours. */
export const MAX_GRADIENT_COLORS = 16;

/** The parts of the shader. All but `Plain` are loaded on demand. */
export const enum Feature {
  /** Boxes and distance-field text. Every shader has them, whatever the scene says. */
  Plain = 1,
  Images = 2,
  Clips = 4,
  /** Shadows and gradients. */
  Shading = 8,
  /** Tracks. */
  Motion = 16,
  /** Outlines, shadows and gradients of text. */
  TextEffects = 32,
  /** Glyphs that are not distance fields. */
  Bitmaps = 64,
  /** Warps. */
  World = 128,
  All = 255,
  /** Never a scene's: the renderer's target holds linear colours. */
  Linear = 256,
}

export const PLACE_CELLS = 2;

export const enum PlaceFlag {
  /** Clips descendants to the padding box. */
  ClipsChildren = 1,
  /** Clips itself and its descendants to `EffectCell.Clip`. */
  ClipsSelf = 2,
  /** Escapes its ancestors' clips. */
  Lifted = 4,
  /** Has a scale, a rotation or tracks. */
  Transformed = 8,
  /** Lies in a game's world: after its own transform comes the warp that `EffectCell.Turn` points at. */
  Warped = 16,
  /** Is warped, and hidden by what the game has drawn in front of it. */
  Occluded = 32,
}

export const enum EffectCell {
  /** `[scroll x, scroll y, opacity, first track]`. */
  Common = 0,
  /** `[scale x, scale y, origin x, origin y]`. */
  Scale = 1,
  /** `[rotation in degrees, warp, border widths × 2]`. */
  Turn = 2,
  /** `[left, top, right, bottom]`. */
  Clip = 3,
  /** `[translate x, translate y, 0, 0]`, while there are tracks; otherwise the place's position includes it. */
  Shift = 4,
  Count = 5,
}

/** A warp is the three columns of a matrix that takes `(x, y, 1)` to homogeneous `(x, y, depth, w)`. */
export const WARP_CELLS = 3;

/**
 * A track is `[channel | alternate << 8, start, duration, next track]`, `[from, to, plays, curve]`, with times in
 * ticks. A curve is `CURVE_SAMPLES` floats.
 */
export const TRACK_CELLS = 2;
export const TRACK_CHANNELS = ['translateX', 'translateY', 'scaleX', 'scaleY', 'rotate', 'opacity'];
export const CURVE_SAMPLES = 256;

/** The GPU's clock counts sixteenths of a millisecond in 32 bits, and wraps around. */
export function toTicks(milliseconds: number): number {
  return Math.round(milliseconds * 16) | 0;
}

/** Packs two lengths into a word, in eighths of a unit, each clamped to 0..8191. */
export function packPair(low: number, high: number): number {
  return eighths(low) | (eighths(high) << 16);
}

function eighths(length: number): number {
  return length > 0 ? Math.min(0xffff, length * 8 + 0.5) | 0 : 0;
}
