import { Feature, packPair } from '../../../shared/cells.ts';
import type { PageUpload } from '../../../shared/packet.ts';
import type { CellHeap } from '../../paint/cell-heap.ts';
import type { Pages } from '../../paint/pages.ts';
import type { Tree } from '../../tree/tree.ts';
import type { Written } from '../written.ts';
import type { Styles } from '../styles.ts';
import type { Tasks } from '../tasks.ts';
import type { DrawnGlyphs } from './drawn-glyphs.ts';
import { Encoding, GLYPH_CELLS, type GlyphImage } from './glyph-format.ts';
import { Shelves, type Spot } from './shelves.ts';

/** Where to find the quads that point at glyphs. */
export interface Users {
  readonly tree: Tree;
  readonly shown: Uint8Array;
  readonly written: Written;
  readonly styles: Styles;
}

/** Gives glyphs their records on the GPU. Baked ones keep their places in the atlas for good. */
export class GlyphAtlas {
  readonly heap: CellHeap;
  readonly pages: Pages;
  readonly tasks: Tasks;
  readonly users: Users;
  /** Set by `drawnGlyphsOf`, whose module comes with the first font that needs it. */
  drawn: DrawnGlyphs | undefined;
  /** The pages that loaded baked fonts would fill if all their glyphs were shown. */
  bakedPages = 0;
  readonly #shelves: Shelves;

  constructor(heap: CellHeap, pages: Pages, tasks: Tasks, users: Users) {
    this.heap = heap;
    this.pages = pages;
    this.tasks = tasks;
    this.users = users;
    this.#shelves = new Shelves(pages);
  }

  /** Copies a baked font's pixels into the atlas. */
  addSheet(source: PageUpload['source'], width: number, height: number, sourceX = 0, sourceY = 0): Spot {
    const spot = this.#shelves.place(width, height);
    this.pages.upload({ ...spot, width, height, source, sourceX, sourceY });
    return spot;
  }

  /** Returns the record of a glyph that lies on a sheet. */
  addBaked(image: GlyphImage, spot: Spot): number {
    const record = this.heap.allocate(GLYPH_CELLS);
    writeGlyphRecord(this.heap, record, image, spot);
    return record;
  }
}

export function writeGlyphRecord(heap: CellHeap, record: number, image: GlyphImage, { page, x, y }: Spot): void {
  const format = page | (image.encoding << 16) | (image.channel << 20) | (Number(image.nearest) << 24);
  const size = packPair(image.width, image.height);
  if (image.encoding >= Encoding.Mask) heap.features |= Feature.Bitmaps;
  heap.setFloats(record, image.left, image.top, image.right, image.bottom);
  heap.setWords(record + 1, packPair(x, y), size, format, packPair(image.range, image.alphaRange));
}
