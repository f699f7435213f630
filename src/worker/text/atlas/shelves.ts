import { PAGE_SIZE } from '../../../shared/cells.ts';
import type { Pages } from '../../paint/pages.ts';

/** The top left of a rectangle in the atlas. */
export interface Spot {
  readonly page: number;
  readonly x: number;
  readonly y: number;
}

interface Shelf {
  readonly y: number;
  readonly height: number;
  filled: number;
}

/** Heights are rounded up to this, so that similar glyphs share a shelf. */
const HEIGHT_STEP = 4;

/** Packs rectangles in rows, filling one page after another. Space comes back only as whole pages. */
export class Shelves {
  /** The pages taken, oldest first. */
  readonly pages: number[] = [];
  readonly #source: Pages;
  /** The shelves of the last page, and how much of its height they take. */
  #shelves: Shelf[] = [];
  #bottom = PAGE_SIZE;

  constructor(source: Pages) {
    this.#source = source;
  }

  /** Neither side may be above `PAGE_SIZE`. */
  place(width: number, height: number): Spot {
    const shelf = this.#shelfFor(width, Math.ceil(height / HEIGHT_STEP) * HEIGHT_STEP);
    shelf.filled += width;
    return { page: this.pages.at(-1)!, x: shelf.filled - width, y: shelf.y };
  }

  /** Whether the last page can take a new row of this height. */
  hasRoomForShelf(height: number): boolean {
    return this.#bottom + height <= PAGE_SIZE;
  }

  free(page: number): void {
    if (page === this.pages.at(-1)) {
      this.#shelves = [];
      this.#bottom = PAGE_SIZE;
    }
    this.pages.splice(this.pages.indexOf(page), 1);
    this.#source.free(page);
  }

  #shelfFor(width: number, height: number): Shelf {
    let best: Shelf | undefined;
    for (const shelf of this.#shelves) {
      const fits = shelf.height >= height && shelf.filled + width <= PAGE_SIZE;
      if (fits && (!best || shelf.height < best.height)) best = shelf;
    }
    const isFull = !this.hasRoomForShelf(height);
    if (best && (isFull || best.height <= height * 1.25)) return best;
    if (isFull) {
      this.pages.push(this.#source.allocate());
      this.#shelves = [];
      this.#bottom = 0;
    }
    const shelf = { y: this.#bottom, height, filled: 0 };
    this.#shelves.push(shelf);
    this.#bottom += height;
    return shelf;
  }
}
