import bezier from 'bezier-easing';

/** Maps the share of an animation's time that has passed to the share of its way. */
export type Curve = (progress: number) => number;

function bounce(progress: number): number {
  // A ball that keeps half its speed at each bounce: one fall, then three arcs.
  const time = progress * 2.75;
  if (time < 1) return time * time;
  const [middle, half] = time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 - half * half + (time - middle) ** 2;
}

export const EASINGS = {
  linear: (progress: number): number => progress,
  ease: bezier(0.25, 0.1, 0.25, 1),
  'ease-in': bezier(0.42, 0, 1, 1),
  'ease-out': bezier(0, 0, 0.58, 1),
  'ease-in-out': bezier(0.42, 0, 0.58, 1),
  'back-in': bezier(0.36, 0, 0.66, -0.56),
  'back-out': bezier(0.34, 1.56, 0.64, 1),
  'bounce-out': bounce,
} satisfies Record<string, Curve>;

/** A name, the four numbers of a CSS `cubic-bezier`, or a function from 0..1. */
export type Easing = keyof typeof EASINGS | readonly [number, number, number, number] | Curve;

/** A spring. The defaults settle in about half a second, with a slight overshoot. */
export interface Spring {
  readonly stiffness?: number;
  readonly damping?: number;
  readonly mass?: number;
}

/** A spring has settled when it stays within this share of its way. */
const SETTLED = 0.001;

/**
 * The motion of a spring from 0 to rest at 1, as a curve over the time that it takes.
 * @param velocity Its speed at the start, in ways a second.
 */
export function springMotion(
  { stiffness = 220, damping = 22, mass = 1 }: Spring,
  velocity: number,
): { curve: Curve; duration: number } {
  const natural = Math.sqrt(stiffness / mass);
  // Exactly critical damping would divide by zero, and is no different to the eye.
  const ratio = damping / (2 * mass * natural);
  const decay = natural * (Math.abs(ratio - 1) < 1e-3 ? 1 - 1e-3 : ratio);
  const swing = Math.sqrt(Math.abs(natural ** 2 - decay ** 2));
  const lead = (decay - velocity) / swing;
  const rings = decay < natural;
  const remaining = (time: number): number =>
    rings
      ? Math.exp(-decay * time) * (Math.cos(swing * time) + lead * Math.sin(swing * time))
      : ((1 + lead) * Math.exp((swing - decay) * time) + (1 - lead) * Math.exp(-(swing + decay) * time)) / 2;
  const seconds = Math.log(Math.hypot(1, lead) / SETTLED) / (rings ? decay : decay - swing);
  return { curve: (progress) => (progress >= 1 ? 1 : 1 - remaining(progress * seconds)), duration: seconds * 1000 };
}

export function curveOf(easing: Easing): Curve {
  return typeof easing === 'string' ? EASINGS[easing] : typeof easing === 'function' ? easing : bezier(...easing);
}
