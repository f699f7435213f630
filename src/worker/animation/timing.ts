import { faultIn, FLAG, isRecord, type Check, type Checks } from '../arguments.ts';
import { curveOf, EASINGS, springMotion, type Curve, type Easing, type Spring } from './easing.ts';

/** How a change is spread over time. Times are in milliseconds. */
export interface TimingOptions {
  /** The default is 250. A spring takes the time that it needs. */
  readonly duration?: number;
  readonly delay?: number;
  /** The default is `'ease'`. */
  readonly easing?: Easing;
  /** Moves as on a spring, in place of `duration` and `easing`. It keeps the speed of an animation that it replaces. */
  readonly spring?: Spring | boolean;
  /** Plays even if the player has asked for reduced motion. */
  readonly essential?: boolean;
}

export interface LoopOptions {
  /** How many times to play; `true` is for ever. */
  readonly loop?: number | boolean;
  /** Plays every second time backwards. */
  readonly alternate?: boolean;
}

/** Checked options. */
export interface Timing {
  readonly duration: number;
  readonly delay: number;
  readonly curve: Curve;
  /** Equal for curves that are equal, so that the GPU keeps one copy. */
  readonly curveKey: unknown;
  readonly spring: Spring | undefined;
  readonly loops: number;
  readonly alternate: boolean;
  readonly essential: boolean;
}

/** The longest duration or delay: an hour. */
export const LONGEST = 3_600_000;

function isTime(value: unknown): boolean {
  return typeof value === 'number' && value >= 0 && value <= LONGEST;
}

function isEasing(value: unknown): boolean {
  if (!Array.isArray(value)) return typeof value === 'function' || Object.hasOwn(EASINGS, value as string);
  return value.length === 4 && value.every((n: number, i) => Number.isFinite(n) && (i % 2 === 1 || (n >= 0 && n <= 1)));
}

function isSpring(value: unknown): boolean {
  const known = ([name, n]: [string, unknown]): boolean =>
    ['stiffness', 'damping', 'mass'].includes(name) && typeof n === 'number' && n >= 0.01 && n <= 1e6;
  return typeof value === 'boolean' || (isRecord(value) && Object.entries(value).every(known));
}

const TIME: Check = [`milliseconds, from 0 to ${LONGEST}`, isTime];

const OPTIONS: Checks<TimingOptions & LoopOptions> = {
  duration: TIME,
  delay: TIME,
  easing: [`${Object.keys(EASINGS).join(', ')}, four cubic-bezier numbers or a function`, isEasing],
  spring: ['true, or { stiffness, damping, mass } with each above 0', isSpring],
  essential: FLAG,
  loop: [
    'true or a whole number from 1 up',
    (value) => typeof value === 'boolean' || value === Infinity || (Number.isInteger(value) && (value as number) >= 1),
  ],
  alternate: FLAG,
};

/** Throws a `TypeError` that names the option, if one is bad. */
export function parseTiming(options: TimingOptions & LoopOptions): Timing {
  const fault = faultIn(options, OPTIONS);
  if (fault) throw new TypeError(fault);
  const { duration = 250, delay = 0, easing = 'ease', loop = 1, alternate = false, essential = false } = options;
  const spring = options.spring === true ? {} : options.spring ? { ...options.spring } : undefined;
  const curve = curveOf(easing);
  const curveKey = typeof easing === 'object' ? easing.join() : curve;
  const loops = loop === true ? Infinity : loop || 1;
  const timing = { duration, delay, curve, curveKey, spring, loops, alternate, essential };
  return spring ? withVelocity(timing, 0) : timing;
}

/** A spring's timing, for a start at this speed, in ways a second. */
export function withVelocity(timing: Timing, velocity: number): Timing {
  const { curve, duration } = springMotion(timing.spring ?? {}, velocity);
  return {
    ...timing,
    curve,
    curveKey: JSON.stringify([timing.spring, velocity]),
    duration: Math.min(duration, LONGEST),
  };
}

/** Whether the last play runs backwards. */
export function returns({ alternate, loops }: Timing): boolean {
  return alternate && loops % 2 === 0;
}
