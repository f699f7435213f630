/** The fields of a node's record of what its text last wrote. They are read together, so they share a cache line. */
export const enum Wrote {
  /** Integers: the quads, which the painter owns, and the cells of the text's runs. */
  FirstQuad = 0,
  QuadCount = 1,
  FirstRun = 2,
  RunCells = 3,
  /** Floats: where they were written, and the least width at which they would be the same; `Infinity` if there is none. */
  Left = 4,
  Top = 5,
  LeastWidth = 6,
  Stride = 8,
}

/** Two views of the `Wrote` records. */
export class Written {
  readonly words: Int32Array;
  readonly floats: Float32Array;

  constructor(capacity: number) {
    this.words = new Int32Array(capacity * Wrote.Stride);
    this.floats = new Float32Array(this.words.buffer);
  }
}
