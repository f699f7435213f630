import type { Field } from '../props/field.ts';
import type { Setting } from '../props/store.ts';
import { returns, type Timing } from './timing.ts';

/** Told when a track is over. */
export interface TrackOwner {
  trackEnded(track: Track, completed: boolean): void;
}

/** One end of a track. */
export interface End extends Setting {
  /** Whether it was there before the track. It may be a state's, so going back to it sets nothing. */
  readonly found?: boolean;
}

/** Mixes two packed colours with their alpha multiplied in, so that a fade from transparent does not pass through grey. */
function mixColors(from: number, to: number, share: number): number {
  const fromWeight = (from >>> 24) * (1 - share);
  const toWeight = (to >>> 24) * share;
  const alpha = fromWeight + toWeight;
  let mixed = Math.round(alpha) << 24;
  for (let shift = 0; shift < 24 && alpha > 0; shift += 8) {
    mixed |= Math.round((((from >> shift) & 255) * fromWeight + ((to >> shift) & 255) * toWeight) / alpha) << shift;
  }
  return mixed >>> 0 || 1;
}

/** One column of one node on its way from one number to another. */
export class Track {
  readonly id: number;
  readonly field: Field;
  from: number;
  to: number;
  /** What `from` and `to` stand for. The column is left with one of these. */
  readonly origin: End;
  readonly goal: End;
  readonly timing: Timing;
  /** None for a transition. */
  readonly owner: TrackOwner | undefined;
  start: number;
  /** The node's next track. */
  next: Track | undefined = undefined;
  /** Its position in the player's list. */
  index = -1;
  /** Its record, if the GPU plays it. */
  cell = 0;

  constructor(
    id: number,
    field: Field,
    from: number,
    to: number,
    origin: End,
    goal: End,
    timing: Timing,
    now: number,
    owner?: TrackOwner,
  ) {
    this.id = id;
    this.field = field;
    this.from = from;
    this.to = to;
    this.origin = origin;
    this.goal = goal;
    this.timing = timing;
    this.start = now + timing.delay;
    this.owner = owner;
  }

  get end(): number {
    return this.start + (this.timing.duration && this.timing.duration * this.timing.loops);
  }

  /** What it leaves in the column if it plays to its end. */
  get rest(): End {
    return returns(this.timing) ? this.origin : this.goal;
  }

  /** `shaders/motion.wgsl` does the same for the tracks that the GPU plays. */
  valueAt(time: number): number {
    const { duration, loops, alternate, curve } = this.timing;
    const plays = time <= this.start ? 0 : Math.min((time - this.start) / duration, loops, 1e9);
    const whole = Math.min(Math.floor(plays), loops - 1);
    const eased = curve(alternate && whole % 2 === 1 ? 1 - (plays - whole) : plays - whole);
    const share = Number.isFinite(eased) ? eased : 1;
    if (this.field.storage === 'u32') return mixColors(this.from, this.to, Math.min(1, Math.max(0, share)));
    return Math.min(this.field.max, Math.max(this.field.min, this.from + (this.to - this.from) * share));
  }
}
