/** How far a game's own clock may drift from what the renderer assumes before the renderer is told, in ms. */
const DRIFT = 12;

/** A longer gap between updates is a stall, and says nothing about how fast the game's clock runs. */
const STALL = 100;

/** Steps such as 1/60 s do not add up exactly, so what is due this much later is due now. */
export const SLACK = 1e-6;

/** A line through the UI's time against the page's: `time + rate · (pageNow − pageTime)`. */
export interface ClockLine {
  readonly time: number;
  readonly pageTime: number;
  readonly rate: number;
}

/**
 * The UI's time, in milliseconds, and the work that waits on it. It is the page's time when the UI updates itself, and
 * otherwise the sum of what the game passed to `update`.
 */
export class Clock {
  /** The time of the present update, or of the last. */
  time = 0;
  /** What the renderer goes by between packets, so that its animations outlast a stalled worker. */
  line: ClockLine = { time: 0, pageTime: 0, rate: 1 };
  /** Whether the UI updates itself. */
  readonly realTime: boolean;
  readonly #pageNow: () => number;
  readonly #wake: () => void;
  /** The tasks for the next update, apart from those with a time, so that a frame does not pay for waiting timers. */
  readonly #next = new Set<() => void>();
  readonly #timed = new Map<() => void, number>();
  /** No timed task is due before this. */
  #firstTimed = Infinity;
  #fresh = false;
  #lastPageTime = 0;
  #meanStep = 1;
  #meanGap = 1;

  constructor(pageNow: () => number, realTime: boolean, wake: () => void) {
    this.#pageNow = pageNow;
    this.realTime = realTime;
    this.#wake = wake;
  }

  /** When something that begins now begins. All that begins between two updates begins together. */
  get now(): number {
    if (this.realTime && !this.#fresh) {
      this.time = this.#pageNow();
      this.#fresh = true;
      this.#wake();
    }
    return this.time;
  }

  /** When the first waiting task is due; `Infinity` if none waits. */
  get firstDue(): number {
    return this.#next.size > 0 ? -Infinity : this.#timed.size > 0 ? this.#firstTimed : Infinity;
  }

  /** Runs a task once, in the first update at or after a time; by default in the next. A task waits only once. */
  schedule(task: () => void, at?: number): void {
    if (at === undefined) {
      this.#timed.delete(task);
      this.#next.add(task);
    } else {
      this.#next.delete(task);
      this.#timed.set(task, at);
      this.#firstTimed = Math.min(this.#firstTimed, at);
    }
    this.#wake();
  }

  cancel(task: () => void): void {
    this.#next.delete(task);
    this.#timed.delete(task);
  }

  /** Starts an update. */
  advance(dtSeconds: number): void {
    this.#fresh = true;
    if (this.realTime) this.time = this.#pageNow();
    else this.#follow(dtSeconds * 1000);
  }

  /** Runs the tasks that are due, earliest first. Those that they schedule wait for the next update. */
  runDue(run: (task: () => void) => void): void {
    const timed = this.#findTimed();
    if (this.#next.size > 0) for (const task of Array.from(this.#next)) if (this.#next.delete(task)) run(task);
    for (const [task, at] of timed) if (this.#timed.get(task) === at && this.#timed.delete(task)) run(task);
  }

  /** The timed tasks that are due, earliest first. */
  #findTimed(): [task: () => void, at: number][] {
    const limit = this.time + SLACK;
    const due: [() => void, number][] = [];
    if (this.#firstTimed > limit) return due;
    this.#firstTimed = Infinity;
    this.#timed.forEach((at, task) => {
      if (at <= limit) due.push([task, at]);
      else this.#firstTimed = Math.min(this.#firstTimed, at);
    });
    return due.sort((a, b) => a[1] - b[1]);
  }

  /** Ends an update. */
  rest(): void {
    this.#fresh = false;
  }

  clear(): void {
    this.#next.clear();
    this.#timed.clear();
  }

  #follow(step: number): void {
    const pageTime = this.#pageNow();
    const gap = pageTime - this.#lastPageTime;
    this.time += step;
    if (step > 0) {
      this.#lastPageTime = pageTime;
      if (gap < STALL) {
        this.#meanStep += (step - this.#meanStep) / 8;
        this.#meanGap += (gap - this.#meanGap) / 8;
      }
    }
    const measured = Math.min(8, this.#meanStep / this.#meanGap);
    const rate = step === 0 ? 0 : Math.abs(measured - 1) < 0.15 ? 1 : measured;
    const { line } = this;
    const drift = Math.abs(line.time + line.rate * (pageTime - line.pageTime) - this.time);
    if (drift > DRIFT * rate || Math.abs(rate - line.rate) > 0.1) this.line = { time: this.time, pageTime, rate };
  }
}
