/** Layout on its own, with made-up text and images that count how often they are measured. */

import type { Content } from '../../../src/worker/layout/content.ts';
import { Layout } from '../../../src/worker/layout/layout.ts';
import { PropStore } from '../../../src/worker/props/store.ts';
import type { Props } from '../../../src/worker/props/table.ts';
import { Dirty } from '../../../src/worker/tree/dirty.ts';
import { ROOT, Tree } from '../../../src/worker/tree/tree.ts';
import { flatten, WORD_BREAK, type Bounds, type TreeSpec } from './trees.ts';

const GLYPH = 10;
const BASELINE = 8;

class BlockContent implements Content {
  readonly words = new Map<number, number[]>();
  readonly images = new Map<number, [number, number]>();
  measurements = 0;

  has(id: number): boolean {
    return this.words.has(id) || this.images.has(id);
  }

  minWidth(id: number): number {
    return this.images.get(id)?.[0] ?? Math.max(...this.#measure(id));
  }

  maxWidth(id: number): number {
    return this.images.get(id)?.[0] ?? this.#measure(id).reduce((sum, word) => sum + word, 0);
  }

  heightAt(id: number, width: number): number {
    let lines = 0;
    let used = Infinity;
    for (const word of this.#measure(id)) {
      used += word;
      if (used <= width) continue;
      used = word;
      lines++;
    }
    return lines * GLYPH;
  }

  baseline(): number {
    return BASELINE;
  }

  aspectRatio(id: number): number {
    const image = this.images.get(id);
    return image ? image[0] / image[1] : 0;
  }

  #measure(id: number): number[] {
    this.measurements++;
    return this.words.get(id) ?? [];
  }
}

export class Rig {
  readonly tree: Tree;
  readonly content = new BlockContent();
  readonly layout: Layout;
  /** The `Moved` and `Resized` bits that the last `run` set, by node. */
  marks = new Map<number, number>();
  readonly #store: PropStore;

  constructor(
    public width = 1000,
    public height = 1000,
    maxNodes = 2000,
  ) {
    this.tree = new Tree(maxNodes, () => {});
    this.#store = new PropStore(this.tree);
    this.layout = new Layout(this.tree, this.content);
    this.tree.onDestroy.push((id) => this.setContent(id, {}));
    this.set(ROOT, { flexDirection: 'column', alignItems: 'flex-start' });
  }

  /** Builds a tree under `parent`, or detached with 0, and returns its top. */
  add(spec: TreeSpec, parent = ROOT): number {
    const id = this.tree.create();
    this.set(id, spec.props);
    if (spec.text !== undefined || spec.image) this.setContent(id, spec);
    for (const child of spec.children ?? []) this.add(child, id);
    if (parent !== 0) this.tree.insert(parent, id, 0);
    return id;
  }

  set(id: number, props: Props): void {
    this.#store.set(id, props);
  }

  setContent(id: number, { text, image }: Pick<TreeSpec, 'text' | 'image'>): void {
    const { words, images } = this.content;
    words.delete(id);
    images.delete(id);
    const widths = text?.split(WORD_BREAK).map((word) => word.length * GLYPH);
    if (widths) words.set(id, widths);
    if (image) images.set(id, image);
    this.tree.dirty.mark(id, Dirty.Content);
  }

  /** One update. Returns the number of nodes laid out. */
  run(): number {
    const { dirty } = this.tree;
    this.content.measurements = 0;
    const count = this.layout.run(this.width, this.height);
    const marks = Array.from(dirty.ids.subarray(0, dirty.count), (id): [number, number] => [
      id,
      dirty.bits[id] & (Dirty.Moved | Dirty.Resized),
    ]);
    this.marks = new Map(marks.filter(([, bits]) => bits !== 0));
    dirty.clear();
    return count;
  }

  children(id: number): number[] {
    return this.tree.childrenOf(id);
  }

  /** A node's rectangle in its parent. */
  local(id: number): Bounds {
    const { x, y, width, height } = this.tree.computed;
    return [x[id], y[id], width[id], height[id]];
  }

  /** The rectangles of a subtree in pre-order, from the top left of its top. */
  bounds(id: number, left = 0, top = 0): Bounds[] {
    const { x, y, width, height } = this.tree.computed;
    const below = this.children(id).flatMap((child) => this.bounds(child, left + x[child], top + y[child]));
    return [[left, top, width[id], height[id]], ...below];
  }
}

/** Lays a tree out from scratch, as an absolute node in a root of this size. */
export function layOut(spec: TreeSpec, size = 1000): Bounds[] {
  const rig = new Rig(size, size, flatten(spec).length);
  const id = rig.add({ ...spec, props: { ...spec.props, position: 'absolute' } });
  rig.run();
  return rig.bounds(id);
}
