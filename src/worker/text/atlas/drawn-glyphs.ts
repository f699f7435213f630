/**
 * The glyphs that are drawn on demand, from outlines or by a canvas.
 *
 * Such a glyph gets an empty record at once, and its picture between updates. Quads point at the
 * record, so the picture's arrival, or its move to another page, repaints nothing. Painting counts no references:
 * when the pages fill, the quads on screen are scanned to find what is still in use.
 */

import { PAGE_SIZE } from '../../../shared/cells.ts';
import type { CellHeap } from '../../paint/cell-heap.ts';
import type { Pages } from '../../paint/pages.ts';
import type { Tasks } from '../tasks.ts';
import { writeGlyphRecord, type GlyphAtlas } from './glyph-atlas.ts';
import { GLYPH_CELLS, type GlyphImage } from './glyph-format.ts';
import { scanQuads, type GlyphUsers } from './quad-scan.ts';
import { Shelves } from './shelves.ts';

export interface DrawnGlyph extends GlyphImage {
  /** Tightly packed RGBA. */
  readonly pixels: Uint8Array;
}

/** A font whose glyphs are drawn on demand. */
export interface Drawer {
  /** Draws a glyph, yielding wherever it can be interrupted. A blank glyph gives `undefined`. */
  draw(glyph: number): Generator<void, DrawnGlyph | undefined>;
  /** The glyph's record was freed. */
  forget(glyph: number): void;
}

interface Entry {
  readonly drawer: Drawer;
  readonly glyph: number;
  readonly record: number;
  image: DrawnGlyph | undefined;
  page: number;
}

/** Nothing is evicted until drawn glyphs fill this many pages. */
export const PAGES_BEFORE_EVICTION = 6;

/** Past this, new glyphs wait for others to leave the screen. It leaves room for baked fonts in 256 texture layers. */
const MAX_DRAWN_PAGES = 128;

const ENTRIES_BEFORE_EVICTION = 4096;
const SLICE_MS = 1.5;
const NO_PAGE = -1;

/** Resolves in a later task. A timer would do, but nested ones are held back by 4 ms, and more in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}

export function drawnGlyphsOf(atlas: GlyphAtlas): DrawnGlyphs {
  return (atlas.drawn ??= new DrawnGlyphs(atlas.heap, atlas.pages, atlas.tasks, scanQuads(atlas.heap, atlas.users)));
}

export class DrawnGlyphs {
  readonly #heap: CellHeap;
  readonly #pages: Pages;
  readonly #tasks: Tasks;
  readonly #users: GlyphUsers;
  readonly #shelves: Shelves;
  /** Oldest first. Those from `#next` on wait for their pictures. */
  #entries: Entry[] = [];
  #next = 0;
  #drawing = false;
  #pageLimit = PAGES_BEFORE_EVICTION;
  #entryLimit = ENTRIES_BEFORE_EVICTION;

  constructor(heap: CellHeap, pages: Pages, tasks: Tasks, users: GlyphUsers) {
    this.#heap = heap;
    this.#pages = pages;
    this.#tasks = tasks;
    this.#users = users;
    this.#shelves = new Shelves(pages);
  }

  /** Returns the record of a glyph that will be drawn soon. */
  add(drawer: Drawer, glyph: number): number {
    const heap = this.#heap;
    const record = heap.allocate(GLYPH_CELLS);
    heap.setWords(record + 1, 0, 0, 0, 0);
    this.#entries.push({ drawer, glyph, record, image: undefined, page: NO_PAGE });
    if (!this.#drawing) this.#tasks.run(this.#drawWaiting());
    return record;
  }

  /** Resolves when the glyphs added so far have their pictures, or have been freed. */
  async whenDrawn(): Promise<void> {
    const last = this.#entries.at(-1);
    while (last && this.#drawing && this.#entries.includes(last, this.#next)) await nextTask();
  }

  async #drawWaiting(): Promise<void> {
    const steps = this.#steps();
    this.#drawing = true;
    try {
      for (let done = false; !done; this.#tasks.host.wake()) {
        await nextTask();
        if (this.#tasks.stopped) return;
        const deadline = performance.now() + SLICE_MS;
        do done = steps.next().done === true;
        while (!done && performance.now() < deadline);
      }
    } finally {
      this.#drawing = false;
    }
  }

  *#steps(): Generator<void, void> {
    while (this.#next < this.#entries.length) {
      if (this.#shelves.pages.length > this.#pageLimit || this.#entries.length > this.#entryLimit) {
        this.#evict();
      } else {
        const entry = this.#entries[this.#next];
        const image = yield* this.#draw(entry);
        if (image && this.#isFullFor(image)) {
          // The entry itself may be freed. If not, and there is room now, it is drawn again.
          this.#evict();
          if (this.#entries[this.#next] === entry && this.#isFullFor(image)) {
            throw new RangeError(`Weft: the glyphs on screen are past the limit of ${MAX_DRAWN_PAGES} atlas pages`);
          }
        } else {
          entry.image = image;
          this.#place(entry);
          this.#next++;
        }
      }
      yield;
    }
  }

  *#draw({ drawer, glyph }: Entry): Generator<void, DrawnGlyph | undefined> {
    try {
      return yield* drawer.draw(glyph);
    } catch (error) {
      // One bad glyph stays blank, and the rest are still drawn.
      this.#tasks.run(Promise.reject(error));
      return undefined;
    }
  }

  #isFullFor({ height }: DrawnGlyph): boolean {
    return this.#shelves.pages.length >= MAX_DRAWN_PAGES && !this.#shelves.hasRoomForShelf(height);
  }

  #place(entry: Entry): void {
    const { image } = entry;
    if (!image) return;
    const { width, height } = image;
    const spot = this.#shelves.place(width, height);
    entry.page = spot.page;
    this.#pages.upload({ ...spot, width, height, source: image.pixels });
    writeGlyphRecord(this.#heap, entry.record, image, spot);
  }

  /** Frees the pages that are mostly out of use, and moves their remaining glyphs, which are not drawn again. */
  #evict(): void {
    const inUse = this.#users.recordsInUse();
    const usedArea = new Map<number, number>();
    for (const { record, image, page } of this.#entries) {
      if (image && inUse[record]) usedArea.set(page, (usedArea.get(page) ?? 0) + image.width * image.height);
    }
    // The last page is still being filled, and the oldest go first.
    const { pages } = this.#shelves;
    const sparse = pages.slice(0, -1).filter((page) => (usedArea.get(page) ?? 0) < 0.4 * PAGE_SIZE ** 2);
    const evicted = new Set(sparse.slice(0, Math.max(0, pages.length - PAGES_BEFORE_EVICTION / 2)));
    for (const page of evicted) this.#shelves.free(page);

    const freed = new Uint8Array(inUse.length);
    const firstWaiting = this.#next;
    this.#entries = this.#entries.filter((entry, index) => {
      if (entry.page !== NO_PAGE && !evicted.has(entry.page)) return true;
      if (inUse[entry.record]) {
        this.#place(entry);
        return true;
      }
      if (index < firstWaiting) this.#next--;
      this.#heap.free(entry.record, GLYPH_CELLS);
      entry.drawer.forget(entry.glyph);
      freed[entry.record] = 1;
      return false;
    });
    this.#users.dropRecords(freed);
    this.#pageLimit = Math.max(PAGES_BEFORE_EVICTION, pages.length + 1);
    this.#entryLimit = this.#entries.length + ENTRIES_BEFORE_EVICTION;
  }
}
