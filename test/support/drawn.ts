/** Reads packets as the GPU would, so that tests in Node.js can say what is on screen. */

import { BLOCK_QUADS, CELL_WORDS, PlaceFlag, QuadKind } from '../../src/shared/cells.ts';
import { Header, PATCH_WORDS } from '../../src/shared/packet.ts';
import { createTestUi, type TestUiOptions } from '../../src/worker/testing/index.ts';

export const POINTER = 0xffffff;

export interface DrawnQuad {
  kind: QuadKind;
  /** The node's box, relative to the root, after scrolling and translation. */
  x: number;
  y: number;
  width: number;
  height: number;
  opacity: number;
  /** How many ancestors clip it. */
  clips: number;
  /** For a box or a bar. */
  color: number;
  /** For a bar. */
  value: number;
}

export class Drawn {
  packets = 0;
  header = new Int32Array(Header.Words);
  #words = new Int32Array(0);
  #floats = new Float32Array(0);

  readonly apply = (packet: Int32Array): void => {
    this.packets++;
    this.header = packet.slice(0, Header.Words);
    if (this.#words.length < packet[Header.Cells] * CELL_WORDS) {
      const grown = new Int32Array(packet[Header.Cells] * CELL_WORDS * 2);
      grown.set(this.#words);
      this.#words = grown;
      this.#floats = new Float32Array(grown.buffer);
    }
    for (let i = 0, at: number = Header.Words; i < packet[Header.Patches]; i++, at += PATCH_WORDS) {
      this.#words.set(packet.subarray(at + 1, at + PATCH_WORDS), packet[at] * CELL_WORDS);
    }
  };

  /** The GPU's table. */
  get words(): Int32Array {
    return this.#words;
  }

  /** The cell of every quad, in paint order. */
  cells(): number[] {
    const words = this.#words;
    const cells: number[] = [];
    for (let block = 0; block < this.header[Header.Blocks]; block++) {
      const first = words[this.header[Header.Directory] * CELL_WORDS + block] * CELL_WORDS;
      for (const cell of words.subarray(first, first + BLOCK_QUADS)) if (cell !== 0) cells.push(cell);
    }
    return cells;
  }

  /** Every quad, in paint order. */
  quads(): DrawnQuad[] {
    return this.cells().map((cell) => this.#quad(cell));
  }

  boxes(): DrawnQuad[] {
    return this.quads().filter(({ kind }) => kind === QuadKind.Box);
  }

  #quad(cell: number): DrawnQuad {
    const words = this.#words;
    const floats = this.#floats;
    const at = cell * CELL_WORDS;
    const kind: QuadKind = words[at] >>> 24;
    const record = words[at] & POINTER;
    const own = (kind === QuadKind.Glyph ? words[record * CELL_WORDS] : record) * CELL_WORDS;
    const color = kind === QuadKind.Box || kind === QuadKind.Bar ? words[at + 1] >>> 0 : 0;
    const value = kind === QuadKind.Bar ? floats[at + 2] : 0;
    const quad = {
      kind,
      x: 0,
      y: 0,
      width: floats[own + 4],
      height: floats[own + 5],
      opacity: 1,
      clips: 0,
      color,
      value,
    };
    let lifted = false;
    for (let place = own; place !== 0; place = (words[place + 2] & POINTER) * CELL_WORDS) {
      const effects = words[place + 3] * CELL_WORDS;
      const flags = words[place + 2] >>> 24;
      quad.x += floats[place];
      quad.y += floats[place + 1];
      if (effects !== 0) quad.opacity *= floats[effects + 2];
      if (effects !== 0 && place !== own) {
        quad.x -= floats[effects];
        quad.y -= floats[effects + 1];
        if (!lifted && flags & PlaceFlag.ClipsChildren) quad.clips++;
      }
      lifted ||= (flags & PlaceFlag.Lifted) !== 0;
    }
    return quad;
  }
}

/** A test UI, and what it has drawn. */
export async function createDrawnUi(options: Partial<TestUiOptions> = {}) {
  const drawn = new Drawn();
  return {
    ...(await createTestUi({ width: 800, height: 600, strict: true, onPacket: drawn.apply, ...options })),
    drawn,
  };
}
