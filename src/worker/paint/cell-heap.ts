import { grown } from '../../shared/arrays.ts';
import { CELL_WORDS, MAX_CELLS } from '../../shared/cells.ts';
import { PATCH_WORDS } from '../../shared/packet.ts';

/** Enough for about 30,000 widgets. The system commits a page when it is first written, so room costs no memory. */
const INITIAL_CELLS = 262_144;

/** The number of cells set aside for a run of `count`: exact up to 8, then rounded up by at most a quarter. */
export function roomFor(count: number): number {
  if (count <= 8) return count;
  const step = 1 << (29 - Math.clz32(count - 1));
  return (count + step - 1) & -step;
}

/**
 * The worker's copy of the GPU's cell table, with an allocator and a record of which cells the renderer has not seen.
 * However long the renderer is away, that record holds each cell at most once.
 */
export class CellHeap {
  /** The cells as integers. Replaced when `allocate` grows the heap. */
  words = new Int32Array(INITIAL_CELLS * CELL_WORDS);
  /** The same memory as floats. */
  floats = new Float32Array(this.words.buffer);
  /** One past the highest cell ever allocated. Cell 0 stays zero. */
  top = 1;
  /** The number of cells changed since the last `drain`. */
  changedCount = 0;
  /** The `Feature` bits of all that has been written. Whoever writes such a record adds its bit. */
  features = 0;
  #changed = new Int32Array(INITIAL_CELLS);
  #isChanged = new Uint8Array(INITIAL_CELLS);
  /** Free runs, by their room. */
  readonly #free = new Map<number, number[]>();

  /** Returns the first cell of a run. It has `roomFor(count)` cells, which may hold anything. */
  allocate(count: number): number {
    const room = roomFor(count);
    const reused = this.#free.get(room)?.pop();
    if (reused !== undefined) return reused;
    if (this.top + room > this.#isChanged.length) this.#grow(this.top + room);
    return (this.top += room) - room;
  }

  free(first: number, count: number): void {
    const room = roomFor(count);
    const runs = this.#free.get(room);
    if (runs) runs.push(first);
    else this.#free.set(room, [first]);
  }

  /** Swaps a run for one of another length, without its contents. A run of no cells is 0. */
  reallocate(first: number, count: number, newCount: number): number {
    const run = newCount > 0 ? this.allocate(newCount) : 0;
    if (count > 0) this.free(first, count);
    return run;
  }

  /** Records that cells were written through `words` or `floats`. */
  touch(first: number, count: number): void {
    const changed = this.#changed;
    const isChanged = this.#isChanged;
    let length = this.changedCount;
    for (let cell = first; cell < first + count; cell++) {
      if (isChanged[cell] !== 0) continue;
      isChanged[cell] = 1;
      changed[length++] = cell;
    }
    this.changedCount = length;
  }

  /** Writes four integers, and records the cell only if it changes. */
  setWords(cell: number, a: number, b: number, c: number, d: number): void {
    const { words } = this;
    const at = cell * CELL_WORDS;
    if (((words[at] ^ a) | (words[at + 1] ^ b) | (words[at + 2] ^ c) | (words[at + 3] ^ d)) === 0) return;
    words[at] = a;
    words[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    this.touch(cell, 1);
  }

  /** Writes two floats and two integers, and records the cell only if it changes. */
  setMixed(cell: number, a: number, b: number, c: number, d: number): void {
    const { words, floats } = this;
    const at = cell * CELL_WORDS;
    const same = floats[at] === Math.fround(a) && floats[at + 1] === Math.fround(b);
    if (same && ((words[at + 2] ^ c) | (words[at + 3] ^ d)) === 0) return;
    floats[at] = a;
    floats[at + 1] = b;
    words[at + 2] = c;
    words[at + 3] = d;
    this.touch(cell, 1);
  }

  /** Writes four floats, and records the cell only if it changes. */
  setFloats(cell: number, a: number, b: number, c: number, d: number): void {
    this.setMixed(cell, a, b, this.bitsOf(c), this.bitsOf(d));
  }

  /** A float's bits, for a cell that is written as integers. */
  bitsOf(value: number): number {
    // Cell 0 is never sent, so it serves as scratch.
    this.floats[0] = value;
    return this.words[0];
  }

  /** Writes each changed cell to `out` as a patch, from `offset` on, and forgets the changes. */
  drain(out: Int32Array, offset: number): void {
    const { words, changedCount } = this;
    const changed = this.#changed;
    const isChanged = this.#isChanged;
    for (let i = 0; i < changedCount; i++, offset += PATCH_WORDS) {
      const cell = changed[i];
      const at = cell * CELL_WORDS;
      isChanged[cell] = 0;
      out[offset] = cell;
      out[offset + 1] = words[at];
      out[offset + 2] = words[at + 1];
      out[offset + 3] = words[at + 2];
      out[offset + 4] = words[at + 3];
    }
    this.changedCount = 0;
  }

  #grow(needed: number): void {
    if (needed > MAX_CELLS) throw new RangeError(`Weft: the scene is past the limit of ${MAX_CELLS} GPU cells`);
    const cells = Math.min(MAX_CELLS, Math.max(needed, this.#isChanged.length * 2));
    this.words = grown(this.words, new Int32Array(cells * CELL_WORDS));
    this.floats = new Float32Array(this.words.buffer);
    this.#changed = grown(this.#changed, new Int32Array(cells));
    this.#isChanged = grown(this.#isChanged, new Uint8Array(cells));
  }
}
