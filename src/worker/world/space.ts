import { createColumns } from '../../shared/memory.ts';
import type { Point } from '../geometry/points.ts';
import type { Mover } from '../geometry/positions.ts';
import { pivotLeft, pivotTop } from '../geometry/shape.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import type { Props } from '../props/table.ts';
import type { Scene } from '../scene.ts';
import { Dirty } from '../tree/dirty.ts';
import { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';
import { Camera, times, type Camera2d } from './camera.ts';
import { checkKeys, numbers, refuse } from './checks.ts';
import { Pins, type Falloff } from './pins.ts';
import { parsePlacement, Plane, type Placement } from './plane.ts';

export interface WorldSpaceOptions {
  /** The props of its `node`. The default stretches that over the root. */
  readonly view?: Props;
  /** For pinned nodes. */
  readonly falloff?: Falloff;
}

/** What can change a node's size, its pivot or its parent. */
const REFITS = Dirty.Resized | Dirty.Style | Dirty.Order;

/** Makes a view of a game's world, behind all else in the UI. Nothing shows in it until it has a camera. */
export function createWorldSpace(ui: Ui, options: WorldSpaceOptions = {}): WorldSpace {
  checkKeys('createWorldSpace', options, 'view', 'falloff');
  return new WorldSpace(ui, options);
}

/** Nodes that follow a camera. They are children of its `node`, and otherwise like any others. */
export class WorldSpace {
  /** The camera's picture fills this node's box. Destroying it ends the space and all in it. */
  readonly node: Widget;
  /** The world position of each node in the space, by its id. Write them freely, and then call `markMoved`. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly z: Float64Array;
  readonly #scene: Scene;
  readonly #camera = new Camera();
  readonly #pins: Pins;
  readonly #planes = new Map<number, Plane>();
  readonly #mover: Mover = { move: () => this.#move(), release: (id) => this.#release(id) };
  #moved = false;

  /** @internal */
  constructor(ui: Ui, { view = { anchor: 'stretch' }, falloff = {} }: WorldSpaceOptions) {
    const { scene } = ui.engine;
    const positions = createColumns({ x: 'f64', y: 'f64', z: 'f64' }, scene.tree.capacity);
    ({ x: this.x, y: this.y, z: this.z } = positions);
    this.#scene = scene;
    this.#pins = new Pins(scene.tree, positions, falloff);
    this.node = ui.box(view);
    ui.root.append(this.node);
    this.node.sendToBack();
    scene.positions.movers.add(this.#mover);
  }

  /**
   * Sets the camera: a 4 × 4 view-projection matrix, column by column, with y up in the world, or a 2D camera. It also
   * takes in what has been written to the columns.
   */
  setCamera(camera: ArrayLike<number> | Camera2d): void {
    this.#camera.set(camera);
    this.markMoved();
  }

  /** Says that `x`, `y` or `z` has been written, for any number of nodes. */
  markMoved(): void {
    this.#moved = true;
    if (this.node.alive) this.#scene.tree.dirty.mark(this.node.id, Dirty.Place);
  }

  /**
   * Keeps a node upright, with its `pivot` over a point of the world; its `x` and `y` then shift it on the screen. The
   * space takes over its `translate` and, under a `falloff`, its `scale`.
   */
  pin(node: Widget, position: ArrayLike<number> = [0, 0]): void {
    const at = numbers('position', position, 2, 3);
    if (this.#adopt(node, at, this.#pins)) this.#pins.add(node.id);
  }

  /** Lays a node in the world, where the camera sees it in perspective. It keeps its own size in UI units. */
  place(node: Widget, placement: Placement = {}): void {
    const { heap, tree } = this.#scene;
    const pose = parsePlacement(placement);
    if (this.#adopt(node, numbers('position', placement.position ?? [0, 0], 2, 3), this.#planes)) {
      const plane = new Plane(heap, pose);
      this.#planes.set(node.id, plane);
      tree.warps.set(node.id, plane);
    } else if (node.alive && this.node.alive) {
      this.#planes.get(node.id)!.pose = pose;
    }
  }

  /** Where a point of the world shows, in the root's coordinates; `null` if it is behind the camera. */
  project(x: number, y: number, z = 0): Point | null {
    const [left, top, , w] = times(this.#fitCamera(), [x, y, z, 1]);
    return w > 0 ? this.node.toRoot(left / w, top / w) : null;
  }

  /** Makes a node a child of the view, at a position. Returns whether it must be added to `kept`. */
  #adopt(node: Widget, [x, y, z = 0]: readonly number[], kept: { has(id: number): boolean }): boolean {
    if (!(node instanceof Widget)) refuse('a world space', 'a node', node);
    if (!node.alive || !this.node.alive) return false;
    const { tree, positions } = this.#scene;
    const { id } = node;
    if (tree.links.parent[id] !== this.node.id) this.node.append(node);
    this.x[id] = x;
    this.y[id] = y;
    this.z[id] = z;
    if (kept.has(id)) {
      this.markMoved();
      return false;
    }
    for (const mover of positions.movers) mover.release(id);
    node.set({ anchor: 'top-left' });
    tree.groups[id] |= Group.Transform;
    tree.entities.attach(id, COMPONENT_BITS.UiTransform);
    tree.dirty.mark(id, Dirty.Place | Dirty.Style);
    return true;
  }

  #fitCamera(): Float64Array {
    const { width, height } = this.#scene.tree.computed;
    this.#camera.fit(width[this.node.id], height[this.node.id]);
    return this.#camera.matrix;
  }

  #move(): void {
    const { dirty, links } = this.#scene.tree;
    const view = this.node.id;
    const all = this.#moved || (dirty.bits[view] & Dirty.Resized) !== 0;
    if (!all && (dirty.any & REFITS) === 0) return;
    const camera = this.#fitCamera();
    for (let i = 0, count = dirty.any & REFITS ? dirty.count : 0; i < count; i++) {
      const id = dirty.ids[i];
      if ((dirty.bits[id] & REFITS) === 0 || id === view) continue;
      // A node that is only removed keeps its place, for a pool to put it back.
      if (links.parent[id] !== view && links.parent[id] !== 0) this.#release(id);
      else if (this.#pins.has(id)) this.#pins.measure(id, camera);
      else if (this.#planes.has(id) && !all) this.#aim(id);
    }
    if (!all) return;
    this.#moved = false;
    this.#pins.follow(camera);
    for (const id of this.#planes.keys()) this.#aim(id);
  }

  #aim(id: number): void {
    const { tree } = this.#scene;
    const position = [this.x[id], this.y[id], this.z[id]];
    this.#planes.get(id)!.aim(this.#camera, position, pivotLeft(tree, id), pivotTop(tree, id));
    tree.dirty.mark(id, Dirty.Place);
  }

  /** The view's children have gone before it. Those left were only removed, and outlive it. */
  #end(): void {
    this.#scene.positions.movers.delete(this.#mover);
    for (const id of [...this.#pins.ids, ...this.#planes.keys()]) this.#release(id);
  }

  #release(id: number): void {
    const { tree } = this.#scene;
    const plane = this.#planes.get(id);
    // A node is taken from its parent just before it is destroyed.
    if (id === this.node.id && tree.links.parent[id] === 0) this.#end();
    if (this.#pins.has(id)) {
      this.#pins.remove(id);
    } else if (plane) {
      plane.free();
      this.#planes.delete(id);
      tree.warps.delete(id);
    } else {
      return;
    }
    tree.dirty.mark(id, Dirty.Place);
  }
}
