import { SLACK, type Clock } from '../clock.ts';
import { Dirty, type DirtyQueue } from '../tree/dirty.ts';

/**
 * Has nodes repainted when their next frame is due. Only painting asks for the frame after, so an animation that is not
 * shown stops costing anything, and is at the right frame when it is shown again.
 */
export class FrameTimer {
  readonly #clock: Clock;
  readonly #dirty: DirtyQueue;
  readonly #due = new Map<number, number>();
  #firstDue = Infinity;

  constructor(clock: Clock, dirty: DirtyQueue) {
    this.#clock = clock;
    this.#dirty = dirty;
  }

  repaintAt(id: number, time: number): void {
    this.#due.set(id, Math.min(time, this.#due.get(id) ?? time));
    if (time < this.#firstDue) this.#clock.schedule(this.#advance, (this.#firstDue = time));
  }

  cancel(id: number): void {
    this.#due.delete(id);
  }

  readonly #advance = (): void => {
    const now = this.#clock.time + SLACK;
    let next = Infinity;
    this.#due.forEach((time, id) => {
      if (time > now) next = Math.min(next, time);
      else if (this.#due.delete(id)) this.#dirty.mark(id, Dirty.Paint);
    });
    this.#firstDue = next;
    if (next < Infinity) this.#clock.schedule(this.#advance, next);
  };
}
