/** What the profiler reports. All of it is plain data, and all times are milliseconds on the page's clock. */

import type { Stats } from '../engine.ts';

/** In the order of `Phase`. */
export const WORKER_PHASES = [
  'input',
  'callbacks',
  'spans',
  'animation',
  'text',
  'layout',
  'paint',
  'publish',
] as const;

/** The stretches of a draw. Its latency spans them, and the frames before. */
export const DRAW_STEPS = ['waiting', 'upload', 'submit', 'gpu'] as const;

export const DRAW_PHASES = [...DRAW_STEPS, 'latency'] as const;

export type WorkerPhase = (typeof WORKER_PHASES)[number];
export type DrawPhase = (typeof DRAW_PHASES)[number];

export interface Timing {
  readonly name: string;
  readonly ms: number;
}

/** All calls of one span or callback in a frame. `ms` includes what ran inside it, and `selfMs` does not. */
export interface Span extends Timing {
  readonly selfMs: number;
  readonly calls: number;
}

export interface Work extends Stats {
  /** How often layout ran. Each `ui.layout()` after a change adds one. */
  readonly passes: number;
}

/** A node as it was in a frame. */
export interface NodeRef {
  readonly id: number;
  readonly name: string | undefined;
  /** The names of its ancestors, and then its own, or else its kind and id: `'hud > ammo > text #12'`. */
  readonly path: string;
}

/** One kind of change, and the work that it led to. */
export interface Cause {
  /** The props that changed together. Other changes are in brackets, such as `'(added)'`. */
  readonly props: readonly string[];
  /** The number of nodes changed in this way. */
  readonly count: number;
  /** The number of nodes that were restyled, moved, resized or repainted for it, counted in each pass. */
  readonly work: number;
  /** The changed nodes that caused the most. */
  readonly nodes: readonly NodeRef[];
}

/** One picture that the renderer drew. */
export interface Draw {
  /** Counts draws from 1. */
  readonly index: number;
  readonly start: number;
  readonly end: number;
  /** How long other work on the drawing thread, or a GPU that was behind, held it up. */
  readonly waiting: number;
  readonly upload: number;
  readonly submit: number;
  /** `null` until the GPU has answered, and where it has no timers. */
  readonly gpu: number | null;
  /** From the oldest input that it answers to its submission; `null` if it answers none. */
  readonly latency: number | null;
  /** The screen's refreshes that went by with no new picture while this one was being made or was waiting. */
  readonly dropped: number;
  /** The `index` of each frame that it shows; none if it only moves an animation on. */
  readonly frames: readonly number[];
}

/** One update, with the spans since the last. */
export interface Frame {
  /** Counts frames from 1. */
  readonly index: number;
  readonly start: number;
  readonly end: number;
  /** The sum of `phases`. The time between spans is no part of it. */
  readonly ms: number;
  /** Each moment counts once, for the innermost phase. */
  readonly phases: Readonly<Record<WorkerPhase, number>>;
  /** The game's spans and callbacks, by falling `selfMs`. */
  readonly spans: readonly Span[];
  readonly work: Work;
  /** By falling `work`. Worked out for an overrun, and for every frame while the overlay shows; otherwise `null`. */
  readonly causes: readonly Cause[] | null;
  /** `null` until the page has reported, and for a frame that changed nothing on screen. */
  readonly draw: Draw | null;
}

export type Mutable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };
