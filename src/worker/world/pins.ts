import { createColumns } from '../../shared/memory.ts';
import { pivotLeft, pivotTop } from '../geometry/shape.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { checkKeys, checkPositive, refuse } from './checks.ts';

/** How pinned nodes change with their distance in front of a perspective camera, in units of the world. */
export interface Falloff {
  /** The distance at which they have their own size. Without it they always do. */
  readonly fullSizeAt?: number;
  /** The defaults are 0.25 and 1. */
  readonly minScale?: number;
  readonly maxScale?: number;
  /** Past this distance they do not show. */
  readonly hideBeyond?: number;
}

/** The positions of nodes in the world, by id. */
export type Positions = Readonly<Record<'x' | 'y' | 'z', Float64Array>>;

/** A node that is out of sight waits this far to the left. Hiding it would cost a layout and a new paint order. */
const PARKED = -1e6;

/** Keeps upright nodes over points of the world, by writing their `translate`. Layout never hears of it. */
export class Pins {
  readonly #tree: Tree;
  readonly #positions: Positions;
  readonly #falloff: Required<Falloff>;
  /** The pinned nodes, and one more than each one's place among them. */
  readonly #ids: Int32Array;
  readonly #slots: Int32Array;
  /** From each node's top left to its pivot. */
  readonly #pivotX: Float64Array;
  readonly #pivotY: Float64Array;
  #count = 0;

  constructor(tree: Tree, positions: Positions, falloff: Falloff) {
    checkKeys('falloff', falloff, 'fullSizeAt', 'minScale', 'maxScale', 'hideBeyond');
    const { fullSizeAt, minScale = 0.25, maxScale = 1, hideBeyond = Infinity } = falloff;
    checkPositive({ fullSizeAt: fullSizeAt ?? 1, minScale, maxScale, hideBeyond });
    if (minScale > maxScale) refuse('minScale', `a number up to maxScale, ${maxScale}`, minScale);
    const columns = createColumns({ ids: 'i32', slots: 'i32', pivotX: 'f64', pivotY: 'f64' }, tree.capacity);
    this.#tree = tree;
    this.#positions = positions;
    this.#falloff = { fullSizeAt: fullSizeAt ?? 0, minScale, maxScale, hideBeyond };
    this.#ids = columns.ids;
    this.#slots = columns.slots;
    this.#pivotX = columns.pivotX;
    this.#pivotY = columns.pivotY;
  }

  get ids(): Int32Array {
    return this.#ids.subarray(0, this.#count);
  }

  has(id: number): boolean {
    return this.#slots[id] !== 0;
  }

  add(id: number): void {
    this.#ids[this.#count] = id;
    this.#slots[id] = ++this.#count;
  }

  /** Gives the node back as it was. */
  remove(id: number): void {
    const { translateX, translateY, scaleX, scaleY } = this.#tree.props;
    const last = this.#ids[--this.#count];
    this.#ids[this.#slots[id] - 1] = last;
    this.#slots[last] = this.#slots[id];
    this.#slots[id] = translateX[id] = translateY[id] = 0;
    if (this.#falloff.fullSizeAt > 0) scaleX[id] = scaleY[id] = 1;
  }

  /** Takes in a node's new size or pivot. */
  measure(id: number, camera: Float64Array): void {
    this.#pivotX[id] = pivotLeft(this.#tree, id);
    this.#pivotY[id] = pivotTop(this.#tree, id);
    this.follow(camera, this.#slots[id] - 1, this.#slots[id]);
  }

  /** Moves the pins, or a range of them, to where the camera sees their positions. */
  follow(camera: Float64Array, start = 0, end = this.#count): void {
    const { dirty, props } = this.#tree;
    const { translateX, translateY, scaleX, scaleY } = props;
    const { x: xs, y: ys, z: zs } = this.#positions;
    const { fullSizeAt, minScale, maxScale, hideBeyond } = this.#falloff;
    const [ids, pivotX, pivotY] = [this.#ids, this.#pivotX, this.#pivotY];
    for (let i = start; i < end; i++) {
      const id = ids[i];
      const x = xs[id];
      const y = ys[id];
      const z = zs[id];
      const w = camera[3] * x + camera[7] * y + camera[11] * z + camera[15];
      let left = Math.fround((camera[0] * x + camera[4] * y + camera[8] * z + camera[12]) / w - pivotX[id]);
      let top = Math.fround((camera[1] * x + camera[5] * y + camera[9] * z + camera[13]) / w - pivotY[id]);
      let isSame = true;
      // A NaN fails this too.
      if (!(w > 0 && w <= hideBeyond && Math.abs(left) + Math.abs(top) < -PARKED)) {
        left = PARKED;
        top = 0;
      } else if (fullSizeAt > 0) {
        const scale = Math.fround(Math.min(maxScale, Math.max(minScale, fullSizeAt / w)));
        isSame = scaleX[id] === scale && scaleY[id] === scale;
        scaleX[id] = scaleY[id] = scale;
      }
      if (isSame && translateX[id] === left && translateY[id] === top) continue;
      translateX[id] = left;
      translateY[id] = top;
      dirty.mark(id, Dirty.Place);
    }
  }
}
