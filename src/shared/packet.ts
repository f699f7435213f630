/**
 * A frame packet: a header, one patch for each cell that changed, and the batches. Applying it takes the GPU's table from one whole
 * update to another. The renderer uploads the patches as they are and scatters them on the GPU, so its cost does not
 * depend on how the changes are spread.
 */

import type { ImageChanges } from './images.ts';

/** A patch is the cell's index and its four words. */
export const PATCH_WORDS = 5;

/**
 * A batch is its first slot, counted over the blocks of the directory, and the texture to bind from there on. A scene
 * with no large image lists none, and the first batch of any other starts at slot 0.
 */
export const BATCH_WORDS = 2;

/** The words of the header. Those marked so are floats. */
export const enum Header {
  /** The number of patches. */
  Patches,
  /** The number of cells that the table must hold. */
  Cells,
  /** The first cell of the directory. */
  Directory,
  /** The number of blocks in the directory. */
  Blocks,
  /** Float: CSS pixels for each UI unit. */
  Scale,
  /** Floats: where the root's top left lies on the canvas, in CSS pixels. */
  OffsetX,
  OffsetY,
  /** 1 while tracks play on screen, so that the renderer must draw every frame. */
  Animating,
  /** The UI's clock read `Time` when the page's read `PageTime`, both in ticks, and runs at the float `Rate`. */
  Time,
  PageTime,
  Rate,
  /** The number of batches. */
  Batches,
  /** The `Feature` bits of all that the scene has had in it. */
  Features,
  /** Float: the root's width, in CSS pixels. */
  Width,
  /** 1 if the packet holds the whole scene, and so needs none before it. */
  Whole,
  Words = 16,
}

/** Pixels for a page of the glyph atlas. They are stored as given, with no premultiplying. */
export interface PageUpload {
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Tightly packed RGBA bytes, or a bitmap to copy from. */
  readonly source: Uint8Array | ImageBitmap;
  /** Where in a bitmap the copy starts. */
  readonly sourceX?: number;
  readonly sourceY?: number;
}

/** What a packet needs that cannot be written into shared memory. It is applied just before the packet. */
export interface Attachment {
  readonly pages: readonly PageUpload[];
  readonly images?: ImageChanges | undefined;
}

/** The size of a slot for a packet. Untouched pages cost nothing, and spare room saves work while a scene grows. */
export function slotBytes(words: number): number {
  return Math.max(1 << 16, words * 8);
}
