import { hasOnly, show } from '../../arguments.ts';
import type { Asset } from '../assets.ts';
import type { Sprite } from '../sprite.ts';
import { SpriteAnimation } from './animation.ts';

/** How a sprite animation plays. */
export interface PlayOptions {
  /** Frames a second, in place of the sheet's own durations. Where the sheet has none, the default is 12. */
  readonly fps?: number;
  /** How many times it plays before it rests on its last frame. The default is the sheet's, or else `Infinity`. */
  readonly loops?: number;
}

const DEFAULT_FPS = 12;

/** @internal */
export interface Entry {
  readonly name: string;
  readonly sprite: Sprite;
  readonly duration: number | undefined;
}

/** @internal */
export interface Sequence {
  readonly frames: readonly Entry[];
  readonly loops: number;
}

function missing(kind: string, name: unknown, known: readonly string[]): Error {
  const listed = known.slice(0, 12).map((each) => show(each));
  const rest = known.length > listed.length ? ` and ${known.length - listed.length} more` : '';
  return new RangeError(`Weft: the sheet has no ${kind} ${show(name)}; it has ${listed.join(', ') || 'none'}${rest}`);
}

/** @internal Finds entries by name, with or without a file extension. Of two with one name, the first wins. */
export function indexByName(entries: readonly Entry[]): Map<string, Entry> {
  const backwards = entries.toReversed();
  return new Map([
    ...backwards.map((entry) => [entry.name.replace(/\.[a-z]\w*$/i, ''), entry] as const),
    ...backwards.map((entry) => [entry.name, entry] as const),
  ]);
}

/** Named sprites and animations. They stay loaded until the sheet is released. */
export class SpriteSheet {
  /** The names of the sprites, in the sheet's order. */
  readonly names: readonly string[];
  /** The names of the animations: TexturePacker's `animations`, or Aseprite's tags. */
  readonly animations: readonly string[];
  readonly #asset: Asset;
  readonly #frames: readonly Entry[];
  readonly #entries: ReadonlyMap<string, Entry>;
  readonly #sequences: ReadonlyMap<string, Sequence>;
  #released = false;

  /** @internal */
  constructor(asset: Asset, frames: readonly Entry[], slices: readonly Entry[], sequences: Map<string, Sequence>) {
    const entries = [...frames, ...slices];
    this.names = Object.freeze([...new Set(entries.map(({ name }) => name))]);
    this.animations = Object.freeze([...sequences.keys()]);
    this.#asset = asset;
    this.#frames = frames;
    this.#entries = indexByName(entries);
    this.#sequences = sequences;
  }

  /** A sprite by its name, whose file extension may be left out, or by the index of its frame. */
  sprite(name: string | number): Sprite {
    return this.#entry(name).sprite;
  }

  /**
   * Makes an animation, to use as an `image`.
   * @param frames The name of one of the sheet's, or a list of sprites by name or index. By default, every frame.
   */
  animation(frames?: string | readonly (string | number)[], options: PlayOptions = {}): SpriteAnimation {
    const sequence = this.#sequence(frames);
    if (!hasOnly(options, 'fps', 'loops')) throw new TypeError('Weft: the options of an animation are { fps, loops }');
    const { fps, loops = sequence.loops } = options as PlayOptions;
    if (fps !== undefined && !(typeof fps === 'number' && fps >= 0.001 && fps <= 1000)) {
      throw new RangeError(`Weft: fps takes a number from 0.001 to 1000, not ${show(fps)}`);
    }
    if (!(loops === Infinity || (Number.isInteger(loops) && loops >= 1))) {
      throw new RangeError(`Weft: loops takes a whole number from 1 up, or Infinity, not ${show(loops)}`);
    }
    const timed = sequence.frames.map(({ sprite, duration }) => {
      return { sprite, duration: fps ? 1000 / fps : (duration ?? 1000 / DEFAULT_FPS) };
    });
    return new SpriteAnimation(timed, loops);
  }

  /** Frees the sheet's memory, on the GPU too, once no node shows any of it. */
  release(): void {
    if (!this.#released) this.#asset.owner.release(this.#asset);
    this.#released = true;
  }

  #entry(name: string | number): Entry {
    const entry = typeof name === 'number' ? this.#frames[name] : this.#entries.get(name);
    if (!entry) throw missing('sprite', name, this.names);
    return entry;
  }

  #sequence(frames: string | readonly (string | number)[] | undefined): Sequence {
    if (frames === undefined) return { frames: this.#frames, loops: Infinity };
    if (Array.isArray(frames) && frames.length > 0) {
      return { frames: Array.from(frames, (name: string | number) => this.#entry(name)), loops: Infinity };
    }
    const sequence = this.#sequences.get(frames as string);
    if (!sequence) throw missing('animation', frames, this.animations);
    return sequence;
  }
}
