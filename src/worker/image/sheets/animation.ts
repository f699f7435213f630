import { Graphic } from '../source.ts';
import type { Sprite } from '../sprite.ts';

export interface Frame {
  readonly sprite: Sprite;
  /** In milliseconds, above 0. */
  readonly duration: number;
}

/** Sprites shown in turn. It starts on a node when it becomes that node's `image`, and has the size of its first frame. */
export class SpriteAnimation extends Graphic {
  /** The sprites of one loop, in order. */
  readonly frames: readonly Sprite[];
  /** When each frame ends, from the start of its loop. */
  readonly #ends: number[];
  readonly #period: number;
  readonly #loops: number;

  /** @internal */
  constructor(frames: readonly Frame[], loops: number) {
    const [{ sprite: first }] = frames;
    super(first.asset, first.width, first.height);
    let time = 0;
    this.frames = Object.freeze(frames.map(({ sprite }) => sprite));
    this.#ends = frames.map(({ duration }) => (time += duration));
    this.#period = time;
    this.#loops = loops;
  }

  override get duration(): number {
    return this.#period * this.#loops;
  }

  /** @internal */
  spriteAt(elapsed: number): Sprite {
    return this.frames[elapsed < this.duration ? this.#indexAt(elapsed % this.#period) : this.frames.length - 1];
  }

  /** @internal */
  override nextChange(elapsed: number): number {
    const phase = elapsed % this.#period;
    const next = elapsed - phase + this.#ends[this.#indexAt(phase)];
    return this.frames.length > 1 && next < this.duration ? next : Infinity;
  }

  #indexAt(phase: number): number {
    let low = 0;
    for (let high = this.#ends.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (phase < this.#ends[middle]) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
