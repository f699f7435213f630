/** The values that image props take. */

import type { Asset } from './assets.ts';
import type { Sprite } from './sprite.ts';

/** The borders of a nine-slice, in source pixels. */
export interface Slice {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A loaded image, a sprite or an animation. */
export abstract class Graphic {
  /** The natural size, in UI units. */
  readonly width: number;
  readonly height: number;
  /** @internal */
  readonly asset: Asset;

  /** @internal */
  constructor(asset: Asset, width: number, height: number) {
    this.asset = asset;
    this.width = width;
    this.height = height;
  }

  /** @internal What shows so many milliseconds after a node was given it. */
  abstract spriteAt(elapsed: number): Sprite;

  /** @internal When that next changes; `Infinity` if never. */
  nextChange(_elapsed: number): number {
    return Infinity;
  }

  /** How long it plays, in milliseconds: `Infinity` for a still picture or an endless animation. */
  get duration(): number {
    return Infinity;
  }
}

/** A URL, a loaded image, or a sprite or an animation from a sheet. */
export type ImageSource = string | URL | Graphic;

/** An `ImageSource` as the column holds it. */
export type StoredImage = string | Graphic;

/** Gives `undefined` for a value that is no image. */
export function parseImageSource(value: unknown): StoredImage | undefined {
  if (value instanceof URL) return value.href;
  if (!(value instanceof Graphic)) return typeof value === 'string' && value !== '' ? value : undefined;
  if (value.asset.freed) throw new TypeError('this one has been released');
  return value;
}

/** One number for all four borders, some of them by name, or `[left, right, top, bottom]`. */
export type SliceInput = number | Partial<Slice> | readonly [left: number, right: number, top: number, bottom: number];

export const SLICE_TAKES = 'source pixels from 0 up: a number, { left, right, top, bottom }, or those four in an array';

export function parseSlice(value: unknown): Slice | undefined {
  let sides = Array.isArray(value) ? (value as unknown[]) : [value, value, value, value];
  if (typeof value === 'object' && value !== sides) {
    const { left = 0, right = 0, top = 0, bottom = 0, ...others } = value as Partial<Slice>;
    sides = [left, right, top, bottom, ...Object.keys(others)];
  }
  const [left, right, top, bottom] = sides as number[];
  const valid = sides.length === 4 && [left, right, top, bottom].every((side) => Number.isFinite(side) && side >= 0);
  return valid ? Object.freeze({ left, right, top, bottom }) : undefined;
}
