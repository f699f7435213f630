/**
 * Incremental layout. A run has four steps:
 *
 * 1. Read the dirty queue, and touch the nodes whose inside really changed.
 * 2. Link the paths from those nodes to the root.
 * 3. Going up the paths, ask each touched node again what its parent asked it before. If every answer is the same, the
 *    change stops there. A node that was asked nothing, as one of fixed size is, stops it at no cost.
 * 4. Going down the paths, arrange the touched nodes, and whatever they resize.
 */

import { createColumns } from '../../shared/memory.ts';
import { Dirty } from '../tree/dirty.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import { arrange, commit, placeOutOfFlow } from './arrange.ts';
import { larger, pushBox } from './box.ts';
import type { Content } from './content.ts';
import { Box, Engine, Extent, Known, State } from './engine.ts';
import { rememberHeight, rememberWidth } from './measure.ts';
import { Change, StyleReader } from './read-style.ts';
import { mayReflow, planReflow, reflow } from './reflow.ts';
import { Core, Item, X, Y } from './style.ts';
import { planExtension } from './tail.ts';

const CONCERNS_LAYOUT = Dirty.Style | Dirty.Content | Dirty.Order | Dirty.Destroyed;

const BOOKKEEPING = {
  /** The parent in whose flow the node was last seen, or 0. */
  flowParent: 'i32',
  /** A list, under each pending node, of its pending children. */
  firstPending: 'i32',
  nextPending: 'i32',
  /** The nodes that are `State.Noted`. */
  noted: 'i32',
} as const;

export class Layout {
  readonly #tree: Tree;
  readonly #engine: Engine;
  readonly #reader: StyleReader;
  readonly #flowParent: Int32Array;
  readonly #firstPending: Int32Array;
  readonly #nextPending: Int32Array;
  readonly #noted: Int32Array;
  #notedCount = 0;
  #safeAreaChanged = false;

  constructor(tree: Tree, content: Content) {
    const columns = createColumns(BOOKKEEPING, tree.capacity);
    this.#tree = tree;
    this.#engine = new Engine(tree, content);
    this.#reader = new StyleReader(this.#engine);
    this.#flowParent = columns.flowParent;
    this.#firstPending = columns.firstPending;
    this.#nextPending = columns.nextPending;
    this.#noted = columns.noted;
  }

  /** Sets the insets that nodes with `safeArea` add to their padding, from the next run on. */
  setSafeArea(top: number, right: number, bottom: number, left: number): void {
    const { safeArea } = this.#engine;
    const sides = [left, top, right, bottom];
    if (sides.every((inset, side) => inset === safeArea[side])) return;
    safeArea.set(sides);
    this.#safeAreaChanged = true;
  }

  /** Brings `tree.computed` up to date for a root of this size. Returns the number of nodes laid out. */
  run(width: number, height: number): number {
    const engine = this.#engine;
    const { bits } = engine;
    engine.run++;
    engine.visits = 0;
    if (this.#tree.dirty.any & CONCERNS_LAYOUT) this.#readChanges();
    if (this.#safeAreaChanged) this.#applySafeArea();
    this.#linkPaths();
    if (bits[ROOT * Core.Stride + Core.Item] & Item.Hidden) return 0;

    const pending = bits[ROOT * Core.Stride + Core.State] & State.Pending;
    if (pending) this.#settle(ROOT, true);
    const frame = engine.open(0);
    frame.width = width;
    frame.definite = height;
    const box = pushBox(engine, frame, ROOT);
    const { boxes } = engine;
    boxes[box + Box.Position + X] = boxes[box + Box.Position + Y] = 0;
    boxes[box + Box.Used + X] = width;
    boxes[box + Box.Used + Y] = height;
    boxes[box + Box.Definite] = larger(height, boxes[box + Box.Inset + Y]);
    commit(engine, frame, box);
    engine.close(frame);
    if (pending) this.#descend(ROOT);
    return engine.visits;
  }

  #readChanges(): void {
    const tree = this.#tree;
    const { ids, bits: dirtyBits, count, any } = tree.dirty;
    const { bits } = this.#engine;
    const flowParent = this.#flowParent;
    if (any & Dirty.Destroyed) {
      for (let i = 0; i < count; i++) if (dirtyBits[ids[i]] & Dirty.Destroyed) this.#erase(ids[i]);
    }
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const dirty = dirtyBits[id];
      if (!(dirty & CONCERNS_LAYOUT)) continue;
      const alive = tree.isAlive(id);
      let change = Change.None;
      if (alive && dirty & Dirty.Content) change = this.#reader.readContent(id);
      if (change & Change.Inner) this.#touch(id);
      change &= Change.Outer;
      if (alive && dirty & Dirty.Style) change |= this.#reader.readStyle(id);
      const parent = tree.links.parent[id];
      // Inside a new subtree nothing is remembered, and the first arrangement of its top reaches every node.
      const states = bits[id * Core.Stride + Core.State] | bits[parent * Core.Stride + Core.State];
      if (!(states & (State.Born | State.Answers)) && flowParent[id] === 0) {
        if (!(bits[id * Core.Stride + Core.Item] & Item.NotInFlow)) flowParent[id] = parent;
        continue;
      }
      // `Order` alone is a change of `zIndex` or `layer`.
      if (dirty & Dirty.Order && (parent === 0 || dirtyBits[parent] & Dirty.Children)) change |= Change.Outer;
      if (change !== Change.None) this.#apply(id, change);
    }
  }

  #erase(id: number): void {
    const { bits, core } = this.#engine;
    const at = id * Core.Stride;
    this.#forget(id);
    bits[at + Core.Item] = bits[at + Core.Container] = bits[at + Core.Percent] = 0;
    bits[at + Core.State] &= State.HasInsets;
    core[at + Core.Inset + X] = core[at + Core.Inset + Y] = core[at + Core.Margin + X] = core[at + Core.Margin + Y] = 0;
    this.#reader.safeAreaNodes.delete(id);
  }

  #applySafeArea(): void {
    const { safeAreaNodes } = this.#reader;
    this.#safeAreaChanged = false;
    for (const id of safeAreaNodes) {
      if (this.#engine.bits[id * Core.Stride + Core.Item] & Item.SafeArea) this.#apply(id, Change.Both);
      else safeAreaNodes.delete(id);
    }
  }

  #apply(id: number, change: Change): void {
    const { bits } = this.#engine;
    const at = id * Core.Stride;
    if (change & Change.Inner) {
      bits[at + Core.State] &= ~State.Framed;
      this.#touch(id);
    }
    if (!(change & (Change.Outer | Change.Size))) return;
    const item = bits[at + Core.Item];
    if (!(change & Change.Outer) && !(item & Item.NotInFlow)) {
      bits[at + Core.State] |= State.Changed;
      this.#note(id);
      return;
    }
    const parent = this.#tree.links.parent[id];
    const before = this.#flowParent[id];
    const now = item & Item.NotInFlow ? 0 : parent;
    this.#flowParent[id] = now;
    if (before !== 0 && before !== now) this.#touch(before);
    bits[at + Core.State] &= ~State.Placed;
    if (now !== 0 && (now === before || !(bits[now * Core.Stride + Core.State] & State.HasTail))) {
      this.#touch(now);
    } else if (parent !== 0 && !(item & Item.Hidden)) {
      if (now !== 0) bits[at + Core.State] |= State.Joined;
      else bits[parent * Core.Stride + Core.State] &= ~State.HasTail;
      this.#note(id);
    }
  }

  #touch(id: number): void {
    this.#engine.bits[id * Core.Stride + Core.State] |= State.Touched;
    this.#note(id);
  }

  /** Has the run visit a node. */
  #note(id: number): void {
    const { bits } = this.#engine;
    const at = id * Core.Stride + Core.State;
    if (bits[at] & State.Noted) return;
    bits[at] |= State.Noted;
    this.#noted[this.#notedCount++] = id;
  }

  #linkPaths(): void {
    const { bits } = this.#engine;
    const { parent } = this.#tree.links;
    const firstPending = this.#firstPending;
    const nextPending = this.#nextPending;
    // The tops of hidden and detached subtrees are chained like siblings.
    let dormant = 0;
    for (let i = 0; i < this.#notedCount; i++) {
      for (let id = this.#noted[i]; !(bits[id * Core.Stride + Core.State] & State.Pending); id = parent[id]) {
        bits[id * Core.Stride + Core.State] |= State.Pending;
        const hidden = bits[id * Core.Stride + Core.Item] & Item.Hidden;
        if (id === ROOT && !hidden) break;
        if (hidden || parent[id] === 0) {
          nextPending[id] = dormant;
          dormant = id;
          break;
        }
        nextPending[id] = firstPending[parent[id]];
        firstPending[parent[id]] = id;
      }
    }
    this.#notedCount = 0;
    for (; dormant !== 0; dormant = nextPending[dormant]) this.#postpone(dormant);
  }

  /** Leaves the paths of a subtree that is not shown to be laid out when it is. */
  #postpone(id: number): void {
    for (let child = this.#firstPending[id]; child !== 0; child = this.#nextPending[child]) this.#postpone(child);
    this.#forget(id);
    this.#firstPending[id] = 0;
    this.#engine.bits[id * Core.Stride + Core.State] &= ~(State.InRun | State.Placed);
  }

  /** Drops all that a node remembers about its inside. */
  #forget(id: number): void {
    const { bits, memos } = this.#engine;
    const at = id * Core.Stride + Core.State;
    if (bits[at] & State.Unusual) memos.delete(id);
    bits[at] &= ~(State.Answers | State.Lost | State.Arranged);
  }

  /**
   * Brings the answers of a pending node up to date, and returns whether they changed. With `parentKnows`, the parent
   * will ask again anyway.
   */
  #settle(id: number, parentKnows: boolean): boolean {
    const { bits } = this.#engine;
    const at = id * Core.Stride + Core.State;
    const lostTrack = (bits[at] & State.Lost) !== 0 && this.#hasLostTrack(id);
    const touched = (bits[at] & State.Touched) !== 0;
    let changes = 0;
    let joined = 0;
    for (let child = this.#firstPending[id]; child !== 0; child = this.#nextPending[child]) {
      const childAt = child * Core.Stride + Core.State;
      if (bits[child * Core.Stride + Core.Item] & Item.OutOfFlow) {
        if (this.#settle(child, false)) bits[childAt] &= ~State.Placed;
        continue;
      }
      if (bits[childAt] & State.Joined) {
        this.#settle(child, true);
        joined++;
        continue;
      }
      // A long container is spared a full pass by each child whose answers hold, so it asks them all.
      const asksAgain = touched || lostTrack || (changes > 0 && !(bits[at] & State.CanReflow));
      if (this.#settle(child, asksAgain)) bits[childAt] |= State.Changed;
      if (bits[childAt] & State.Changed) changes++;
    }
    if (!touched && joined === 0 && (changes === 0 || (!lostTrack && this.#planReflow(id, changes)))) return false;
    if (!touched && changes === 0 && !lostTrack && planExtension(this.#engine, id, joined)) {
      return (bits[at] & State.HasHeight) !== 0;
    }
    if (!parentKnows && !lostTrack && this.#answersHold(id)) return false;
    this.#forget(id);
    return true;
  }

  #planReflow(id: number, changes: number): boolean {
    const engine = this.#engine;
    const { bits } = engine;
    if (!(bits[id * Core.Stride + Core.State] & State.Arranged) || !mayReflow(engine, id, changes)) return false;
    for (let child = this.#firstPending[id]; child !== 0; child = this.#nextPending[child]) {
      if (bits[child * Core.Stride + Core.State] & State.Changed && !planReflow(engine, id, child)) return false;
    }
    bits[id * Core.Stride + Core.State] |= State.WillReflow;
    return true;
  }

  /** Whether something that the node remembers may rest on an answer that a child no longer remembers. */
  #hasLostTrack(id: number): boolean {
    const state = this.#engine.bits[id * Core.Stride + Core.State];
    if (state & State.LostSinceArranged || (state & State.LostSinceHeight && state & State.HasHeight)) return true;
    return (state & State.Unusual) !== 0 && (state & State.LostSinceChange) !== 0;
  }

  /** Measures a touched node again, and returns whether every answer that it had given is the same. */
  #answersHold(id: number): boolean {
    const engine = this.#engine;
    const { bits, known } = engine;
    const at = id * Core.Stride + Core.State;
    const answers = bits[at] & State.Answers;
    if (answers & State.Unusual) return false;
    this.#forget(id);
    for (let extent = Extent.Min; extent <= Extent.Max; extent++) {
      if (!(answers & (State.HasWidth << extent))) continue;
      const width = known[id * Known.Stride + Known.Width + extent];
      rememberWidth(engine, id, extent);
      if (known[id * Known.Stride + Known.Width + extent] !== width) return false;
    }
    if (answers & State.HasHeight) {
      const height = known[id * Known.Stride + Known.Height];
      rememberHeight(engine, id);
      if (known[id * Known.Stride + Known.Height] !== height) return false;
    }
    return (bits[at] & State.Answers) === answers;
  }

  /** Finishes the paths under a node that is itself laid out. */
  #descend(id: number): void {
    const engine = this.#engine;
    const { bits } = engine;
    for (let child = this.#firstPending[id]; child !== 0; child = this.#nextPending[child]) {
      const state = bits[child * Core.Stride + Core.State];
      if (bits[child * Core.Stride + Core.Item] & Item.OutOfFlow && !(state & State.Placed)) {
        const { visits } = engine;
        placeOutOfFlow(engine, id, child);
        if (engine.visits === visits) engine.visits++;
      } else if (state & State.Changed && bits[id * Core.Stride + Core.State] & State.WillReflow) {
        reflow(engine, id, child);
      } else if (!(state & State.Arranged)) {
        arrange(engine, child);
      }
      this.#descend(child);
    }
    this.#firstPending[id] = 0;
    bits[id * Core.Stride + Core.State] &= ~State.InRun;
  }
}
