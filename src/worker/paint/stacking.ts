/**
 * Keeps the draw list in step with the tree. A shown node has two entries, which enclose its descendants': `under` for
 * its own box and text, and `over` for what it draws above its children. Lifted subtrees follow the root's.
 */

import { createColumns } from '../../shared/memory.ts';
import { layerOf, sortLifted, stackedChildren, zOf } from '../geometry/stack-order.ts';
import { Dirty } from '../tree/dirty.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import { HEAD, type DrawList } from './draw-list.ts';

export function under(id: number): number {
  return id * 2;
}

export function over(id: number): number {
  return id * 2 + 1;
}

/** A search among siblings that takes more steps than this is a long one. */
const LONG_SEARCH = 32;

/** After this many long searches under one parent, sorting all its children is cheaper. */
const LONG_SEARCHES = 8;

export class Stacking {
  /** 1 for a node in the draw list. */
  readonly shown: Uint8Array;
  /**
   * Where `cullsFor` names a scroll view, a node's children are shown only if `inSightOf` names one. Whoever changes
   * either marks the node `Dirty.Order`.
   */
  readonly cullsFor: Int32Array;
  readonly inSightOf: Int32Array;
  /** The shown nodes that have a layer, in paint order. */
  lifted: number[] = [];
  /** The nodes that the last `update` put in the list. */
  readonly entered: Int32Array;
  enteredCount = 0;
  readonly #tree: Tree;
  readonly #list: DrawList;
  /** The `zIndex` and `layer` with which each node was listed. */
  readonly #listedZ: Float32Array;
  readonly #listedLayer: Float32Array;
  /** Lifted nodes that wait for their place. */
  readonly #arrivals = new Set<number>();
  readonly #longSearches = new Map<number, number>();

  constructor(tree: Tree, list: DrawList) {
    const columns = createColumns(
      { shown: 'u8', cullsFor: 'i32', inSightOf: 'i32', entered: 'i32', z: 'f32', layer: 'f32' },
      tree.capacity,
    );
    this.#tree = tree;
    this.#list = list;
    this.shown = columns.shown;
    this.cullsFor = columns.cullsFor;
    this.inSightOf = columns.inSightOf;
    this.entered = columns.entered;
    this.#listedZ = columns.z;
    this.#listedLayer = columns.layer;
    tree.onDestroy.push((id) => {
      if ((this.cullsFor[id] | this.inSightOf[id]) !== 0) this.cullsFor[id] = this.inSightOf[id] = 0;
    });
  }

  /** Whether a shown node's `zIndex` or `layer` column was written since it was listed. */
  isOutOfOrder(id: number): boolean {
    const tree = this.#tree;
    return this.shown[id] !== 0 && (this.#listedZ[id] !== zOf(tree, id) || this.#listedLayer[id] !== layerOf(tree, id));
  }

  update(): void {
    const { dirty, links } = this.#tree;
    const { shown } = this;
    this.enteredCount = 0;
    if ((dirty.any & Dirty.Order) === 0) return;

    for (let i = 0; i < dirty.count; i++) {
      const id = dirty.ids[i];
      if (dirty.bits[id] & Dirty.Order && shown[id] !== 0) this.#unlist(id);
    }
    this.#unlistOrphans();

    for (let i = 0; i < dirty.count; i++) {
      const id = dirty.ids[i];
      if ((dirty.bits[id] & Dirty.Order) === 0 || shown[id] !== 0 || !this.#wantsShowing(id)) continue;
      if (id === ROOT) this.#enlist(ROOT, HEAD);
      else if (shown[links.parent[id]] !== 0) this.#insert(id);
    }
    this.#longSearches.clear();
    if (this.#arrivals.size > 0) this.#placeLifted();
  }

  #wantsShowing(id: number): boolean {
    const { props, links } = this.#tree;
    return props.visible[id] !== 0 && (this.cullsFor[links.parent[id]] === 0 || this.inSightOf[id] !== 0);
  }

  #unlist(id: number): void {
    const list = this.#list;
    for (let entry = under(id), end = list.next[over(id)]; entry !== end; entry = list.next[entry]) {
      this.shown[entry >> 1] = 0;
      list.remove(entry);
    }
  }

  /** Takes out lifted subtrees whose parent has gone. They are in order, so a parent is dealt with before them. */
  #unlistOrphans(): void {
    const { shown } = this;
    const { parent } = this.#tree.links;
    this.lifted = this.lifted.filter((id) => {
      if (shown[id] !== 0 && shown[parent[id]] === 0) this.#unlist(id);
      return shown[id] !== 0;
    });
  }

  /** Lists a subtree after an entry, and returns its last entry. */
  #enlist(id: number, after: number): number {
    const tree = this.#tree;
    const z = zOf(tree, id);
    const layer = layerOf(tree, id);
    if (this.#listedZ[id] !== z) this.#listedZ[id] = z;
    if (this.#listedLayer[id] !== layer) this.#listedLayer[id] = layer;
    this.shown[id] = 1;
    this.entered[this.enteredCount++] = id;
    this.#list.insertAfter(after, under(id));
    this.#list.insertAfter(under(id), over(id));
    if (tree.links.firstChild[id] !== 0) this.#enlistChildren(id);
    return over(id);
  }

  /** Lists every child that is not listed yet, each in its place among those that are. */
  #enlistChildren(id: number): void {
    const tree = this.#tree;
    const { firstChild, nextSibling } = tree.links;
    let reordered = false;
    for (let child = firstChild[id]; child !== 0 && !reordered; child = nextSibling[child]) {
      reordered = zOf(tree, child) !== 0;
    }
    let last = under(id);
    if (reordered) for (const child of stackedChildren(tree, id)) last = this.#enlistChild(child, last);
    else
      for (let child = firstChild[id]; child !== 0; child = nextSibling[child]) last = this.#enlistChild(child, last);
  }

  #enlistChild(child: number, after: number): number {
    if (!this.#wantsShowing(child)) return after;
    if (layerOf(this.#tree, child) === 0) return this.shown[child] !== 0 ? over(child) : this.#enlist(child, after);
    if (this.shown[child] === 0) this.#arrivals.add(child);
    return after;
  }

  /**
   * Lists one child of a shown parent, beside the nearest listed sibling of the same `zIndex`. In step with that search
   * it goes in from both ends of the listed children, which soon shows if there is no such sibling.
   */
  #insert(id: number): void {
    const tree = this.#tree;
    if (layerOf(tree, id) > 0) return void this.#arrivals.add(id);
    const { parent, nextSibling, prevSibling } = tree.links;
    const { next, previous } = this.#list;
    const z = zOf(tree, id);
    const start = under(parent[id]);
    const end = over(parent[id]);
    let lowest = next[start];
    let highest = previous[end];
    let after = -1;
    let steps = 0;
    for (let left = prevSibling[id], right = nextSibling[id]; after < 0; steps++) {
      const top = highest === start ? -Infinity : zOf(tree, highest >> 1);
      const bottom = lowest === end ? Infinity : zOf(tree, lowest >> 1);
      if (this.#isPeer(left, z)) after = over(left);
      else if (this.#isPeer(right, z)) after = previous[under(right)];
      else if (top < z || (top === z && (left | right) === 0)) after = highest;
      else if (bottom > z) after = previous[lowest];
      if (top > z) highest = previous[under(highest >> 1)];
      if (bottom < z) lowest = next[over(lowest >> 1)];
      left = prevSibling[left];
      right = nextSibling[right];
    }
    this.#enlist(id, after);
    if (steps <= LONG_SEARCH) return;
    const searches = (this.#longSearches.get(parent[id]) ?? 0) + 1;
    this.#longSearches.set(parent[id], searches);
    if (searches === LONG_SEARCHES) this.#enlistChildren(parent[id]);
  }

  #isPeer(sibling: number, z: number): boolean {
    return this.shown[sibling] !== 0 && zOf(this.#tree, sibling) === z && layerOf(this.#tree, sibling) === 0;
  }

  /** Listing a lifted subtree may turn up more inside it, which go after it. */
  #placeLifted(): void {
    while (this.#arrivals.size > 0) {
      this.lifted = sortLifted(this.#tree, [...this.lifted, ...this.#arrivals]);
      this.#arrivals.clear();
      let last = over(ROOT);
      for (const id of this.lifted) last = this.shown[id] !== 0 ? over(id) : this.#enlist(id, last);
    }
  }
}
