/** Images, from props to quads: which node holds which asset, how large it is, and which frame shows. */

import { createColumns } from '../../shared/memory.ts';
import { SLACK, type Clock } from '../clock.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pages } from '../paint/pages.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import type { Rect } from '../props/appearance.ts';
import type { Tasks } from '../text/tasks.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { Assets, type Asset } from './assets.ts';
import { FrameTimer } from './frame-timer.ts';
import { ImagePainter } from './image-painter.ts';
import type { Graphic, StoredImage } from './source.ts';
import type { Sprite } from './sprite.ts';

/** The assets that some nodes hold besides that of their `image`. */
type Holdings = Map<number, readonly (Asset | undefined)[]>;

/** An animation on a node. */
interface Playback {
  readonly start: number;
  readonly end: () => void;
}

export class NodeImages {
  readonly assets: Assets;
  readonly painter: ImagePainter;
  /** By node: what its `image` stands for, once that is loaded. */
  readonly graphics: (Graphic | undefined)[] = [];
  readonly #tree: Tree;
  readonly #clock: Clock;
  readonly #timer: FrameTimer;
  /** By node: the asset of its `image`. */
  readonly #held: (Asset | undefined)[] = [];
  /** What a node's other states show, with its own image first: a hover must neither load nor free anything. */
  readonly #forStates: Holdings = new Map();
  readonly #forText: Holdings = new Map();
  readonly #playing = new Map<number, Playback>();
  /** 1 for a node with an image and a child in its flow. */
  readonly #contains: Uint8Array;
  /** The number of nodes in `#held`. */
  #count = 0;

  constructor(tree: Tree, heap: CellHeap, pages: Pages, tasks: Tasks, clock: Clock) {
    this.#tree = tree;
    this.#clock = clock;
    this.painter = new ImagePainter(tree, heap);
    this.#timer = new FrameTimer(clock, tree.dirty);
    this.#contains = createColumns({ contains: 'u8' }, tree.capacity).contains;
    this.assets = new Assets(tasks, heap, pages, (id) => {
      const inText = this.#forText.has(id) ? Dirty.Text : 0;
      if (tree.isAlive(id)) tree.dirty.mark(id, Dirty.Image | Dirty.Paint | Dirty.Content | inText);
    });
  }

  /** Runs when the changed nodes have been bound. */
  update(): void {
    if (this.#count > 0 && this.#tree.dirty.any & (Dirty.Children | Dirty.Style)) this.#checkContainers();
    this.assets.collect();
  }

  /** Lets go of all that a destroyed node held. */
  release(id: number): void {
    if (this.#held[id]) this.#show(id, undefined, undefined);
    this.#replace(this.#forStates, id, undefined);
    this.#replace(this.#forText, id, undefined);
  }

  /** Writes the quad of a node's image. */
  write(id: number, cell: number, place: number, graphic: Graphic): void {
    const start = this.#playing.size > 0 ? this.#playing.get(id)?.start : 0;
    this.painter.write(id, cell, place, this.#frameOf(id, graphic, start ?? 0), this.isBackdrop(id));
  }

  holdInline(id: number, sources: readonly StoredImage[]): void {
    this.#replace(this.#forText, id, sources.length > 0 ? sources.map((s) => this.assets.hold(s, id)) : undefined);
  }

  /** Writes one quad for an image in a node's text, at a rectangle of the node, unless it is still loading. */
  writeInline(id: number, cell: number, place: number, source: StoredImage, rect: Rect, tint: number): void {
    const graphic = this.assets.graphicOf(source);
    if (graphic) this.painter.writeInline(id, cell, place, this.#frameOf(id, graphic, 0), rect, tint);
  }

  /** Takes in a node's `image`, and the `others` that its states show. */
  bind(id: number, others: readonly unknown[] | undefined): void {
    const { assets } = this;
    const source = this.#tree.props.image[id] as StoredImage | undefined;
    const asset = assets.hold(source, id);
    if (asset || this.#held[id]) this.#show(id, asset, assets.graphicOf(source));

    if (!others) return this.#replace(this.#forStates, id, undefined);
    const own = others.includes(source) ? (this.#forStates.get(id)?.[0] ?? asset) : asset;
    if (own) own.users++;
    this.#replace(this.#forStates, id, [own, ...others.map((other) => assets.hold(other, id))]);
  }

  /** Whether a node's image lies behind text or children, which then size it. */
  isBackdrop(id: number): boolean {
    const { componentMask, props } = this.#tree;
    return (
      this.#contains[id] !== 0 || ((componentMask[id] & COMPONENT_BITS.UiText) !== 0 && (props.text[id] ?? '') !== '')
    );
  }

  #frameOf(id: number, graphic: Graphic, start: number): Sprite {
    const elapsed = Math.max(0, this.#clock.time - start) + 2 * SLACK;
    const next = graphic.nextChange(elapsed);
    if (next < Infinity) this.#timer.repaintAt(id, start + next);
    return graphic.spriteAt(elapsed);
  }

  /** Takes over the caller's hold on `asset`. */
  #show(id: number, asset: Asset | undefined, graphic: Graphic | undefined): void {
    const before = this.#held[id];
    this.#count += Number(asset !== undefined) - Number(before !== undefined);
    this.assets.release(before);
    this.#held[id] = asset;
    if (!before) this.#contains[id] = Number(this.#hasFlowChild(id));
    if (graphic === this.graphics[id]) return;
    this.graphics[id] = graphic;
    const playback = this.#playing.get(id);
    if (playback) {
      this.#clock.cancel(playback.end);
      this.#timer.cancel(id);
      this.#playing.delete(id);
    }
    if (graphic && graphic.spriteAt(0) !== graphic) this.#play(id, graphic);
  }

  #play(id: number, { duration }: Graphic): void {
    const start = this.#clock.now;
    const end = (): void => (this.#tree.props.onImageEnd[id] as (() => void) | undefined)?.();
    this.#playing.set(id, { start, end });
    if (duration < Infinity) this.#clock.schedule(end, start + duration);
  }

  #replace(holdings: Holdings, id: number, assets: readonly (Asset | undefined)[] | undefined): void {
    if (holdings.size === 0 && !assets) return;
    for (const asset of holdings.get(id) ?? []) this.assets.release(asset);
    if (assets) holdings.set(id, assets);
    else holdings.delete(id);
  }

  /** Finds the nodes with an image that have gained their first child in the flow, or lost their last. */
  #checkContainers(): void {
    const { dirty, links, componentMask } = this.#tree;
    const suspects = new Set<number>();
    for (let i = 0; i < dirty.count; i++) {
      const id = dirty.ids[i];
      const parent = links.parent[id];
      if (dirty.bits[id] & Dirty.Children && componentMask[id] & COMPONENT_BITS.UiImage) suspects.add(id);
      // One that moves among many others outside the flow, as on a map, changes nothing.
      const mayDiffer = componentMask[parent] & COMPONENT_BITS.UiImage && dirty.bits[id] & Dirty.Style;
      if (mayDiffer && Number(this.#isInFlow(id)) !== this.#contains[parent]) suspects.add(parent);
    }
    for (const id of suspects) {
      const contains = Number(this.#hasFlowChild(id));
      if (contains !== this.#contains[id]) dirty.mark(id, Dirty.Content | Dirty.Paint);
      this.#contains[id] = contains;
    }
  }

  #hasFlowChild(id: number): boolean {
    const { firstChild, nextSibling } = this.#tree.links;
    let child = firstChild[id];
    while (child !== 0 && !this.#isInFlow(child)) child = nextSibling[child];
    return child !== 0;
  }

  #isInFlow(id: number): boolean {
    const { props, groups } = this.#tree;
    if ((groups[id] & (Group.Anchor | Group.Position)) === 0) return true;
    const fractions =
      props.anchorMinXUnit[id] | props.anchorMinYUnit[id] | props.anchorMaxXUnit[id] | props.anchorMaxYUnit[id];
    return !(
      props.position[id] | props.anchor[id] | props.xUnit[id] | props.yUnit[id] | fractions ||
      props.x[id] ||
      props.y[id]
    );
  }
}
