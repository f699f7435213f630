import type { Clock } from '../../clock.ts';
import type { Tasks } from '../tasks.ts';
import { keyOf } from './family-names.ts';

/** How long a game has to start loading a family that its text already names, in milliseconds. */
const PATIENCE = 5000;

/** A game that makes up names without end is told of this many. */
const MOST_NAMES = 64;

/** Notes the families that text asked for in vain, and reports those that are still missing when nothing is loading. */
export class MissedFamilies {
  /** The calls to `loadFont` that are under way. */
  loads = 0;
  readonly #clock: Clock;
  readonly #tasks: Tasks;
  readonly #loaded: () => string[];
  readonly #seen = new Set<string>();
  readonly #waiting: string[] = [];

  /** @param loaded Gives the families that there are. */
  constructor(clock: Clock, tasks: Tasks, loaded: () => string[]) {
    this.#clock = clock;
    this.#tasks = tasks;
    this.#loaded = loaded;
  }

  add(name: string): void {
    if (this.#seen.has(keyOf(name)) || this.#seen.size === MOST_NAMES) return;
    this.#seen.add(keyOf(name));
    this.#waiting.push(name);
    this.#wait();
  }

  #wait(): void {
    this.#clock.schedule(this.#check, this.#clock.now + PATIENCE);
  }

  readonly #check = (): void => {
    if (this.loads > 0) return this.#wait();
    const loaded = this.#loaded();
    const missing = this.#waiting.splice(0).filter((name) => !loaded.some((family) => keyOf(family) === keyOf(name)));
    if (missing.length === 0) return;
    this.#tasks.run(import('./warn-of-families.ts').then((module) => module.warnOfFamilies(missing, loaded)));
  };
}
