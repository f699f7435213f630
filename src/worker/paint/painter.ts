import { createColumns } from '../../shared/memory.ts';
import type { Player } from '../animation/player.ts';
import type { ImageSystem } from '../image/image-system.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import type { Theme } from '../props/theme.ts';
import type { Scroller } from '../scroll/scroller.ts';
import type { TextSystem } from '../text/text-system.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { Boxes } from './boxes.ts';
import type { CellHeap } from './cell-heap.ts';
import type { DrawList } from './draw-list.ts';
import { Places } from './places.ts';
import { Scrollbars } from './scrollbars.ts';
import { under, type Stacking } from './stacking.ts';

/** What of a node is up to date on the GPU. */
const enum Current {
  Quads = 1,
  Place = 2,
  Both = 3,
}

const MOVES_PLACE = Dirty.Place | Dirty.Moved | Dirty.Resized | Dirty.Scroll;

interface Sources {
  readonly tree: Tree;
  readonly heap: CellHeap;
  readonly list: DrawList;
  readonly stacking: Stacking;
  readonly text: TextSystem;
  readonly images: ImageSystem;
  readonly player: Player;
  readonly scroller: Scroller;
}

/** Turns changed nodes into cells. A node that is not shown waits, with its changes, until it is. */
export class Painter {
  readonly #tree: Tree;
  readonly #list: DrawList;
  readonly #stacking: Stacking;
  readonly #text: TextSystem;
  readonly #images: ImageSystem;
  readonly #places: Places;
  readonly #boxes: Boxes;
  readonly #scroller: Scroller;
  readonly #scrollbars: Scrollbars;
  readonly #current: Uint8Array;
  #painted = 0;

  constructor({ tree, heap, list, stacking, text, images, player, scroller }: Sources) {
    this.#scroller = scroller;
    this.#tree = tree;
    this.#list = list;
    this.#stacking = stacking;
    this.#text = text;
    this.#images = images;
    this.#places = new Places(tree, heap, player.chains);
    this.#scrollbars = new Scrollbars(tree, heap, list, this.#places);
    this.#boxes = new Boxes(tree, heap);
    this.#current = createColumns({ current: 'u8' }, tree.capacity).current;
  }

  /** Returns the number of nodes whose quads were written. */
  update(): number {
    const { dirty } = this.#tree;
    const { ids, bits } = dirty;
    const { shown, entered, enteredCount } = this.#stacking;
    const current = this.#current;
    this.#painted = 0;

    if (dirty.any & Dirty.Destroyed) {
      for (let i = 0; i < dirty.count; i++) if (bits[ids[i]] & Dirty.Destroyed) this.#release(ids[i]);
    }
    for (let i = 0; i < dirty.count; i++) {
      const id = ids[i];
      const changes = bits[id];
      let kept = current[id];
      if (changes & MOVES_PLACE) kept &= ~Current.Place;
      if (changes & Dirty.Paint || (changes & Dirty.Resized && this.#dependsOnSize(id))) kept &= ~Current.Quads;
      else if (changes & Dirty.Image) kept = this.#refill(id, kept);
      if (shown[id] !== 0) this.#refresh(id, kept);
      else current[id] = kept;
    }
    for (let i = 0; i < enteredCount; i++) this.#refresh(entered[i], current[entered[i]]);
    this.#list.flush();
    return this.#painted;
  }

  /** Repaints the nodes whose colours may be looked up in the theme as they are painted. */
  setTheme(theme: Theme): void {
    const { groups, dirty, entities } = this.#tree;
    if (!this.#boxes.palette.setTheme(theme)) return;
    for (let id = 1; id <= entities.highest; id++)
      if (groups[id] & (Group.Border | Group.Decoration)) dirty.mark(id, Dirty.Paint);
  }

  /** A change of `fillAmount` alone rewrites one word. Returns what is then up to date. */
  #refill(id: number, kept: number): number {
    if (this.#stacking.shown[id] === 0 || (kept & Current.Quads) === 0) return kept & ~Current.Quads;
    this.#images.nodes?.painter.refill(id);
    this.#painted++;
    return kept;
  }

  /** Boxes and images take their size from their place, but an image's look holds its padding. */
  #dependsOnSize(id: number): boolean {
    const { componentMask, groups } = this.#tree;
    if (componentMask[id] & COMPONENT_BITS.UiImage && groups[id] & Group.Padding) return true;
    return (componentMask[id] & COMPONENT_BITS.UiText) !== 0 && !this.#text.keepsQuads(id);
  }

  #refresh(id: number, kept: number): void {
    this.#current[id] = Current.Both;
    if ((kept & Current.Place) === 0) this.#place(id);
    if ((kept & Current.Quads) === 0) this.#paint(id);
  }

  #place(id: number): void {
    this.#places.refresh(id);
    if ((this.#tree.groups[id] & Group.Scroll) === 0) return;
    const view = this.#scroller.views.get(id);
    if (view) this.#scrollbars.paint(view);
    else this.#scrollbars.release(id);
  }

  #paint(id: number): void {
    const { componentMask, computed } = this.#tree;
    const images = this.#images;
    const graphic = images.graphicOf(id);
    const boxQuads = this.#boxes.prepare(id);
    let textQuads = 0;
    let left = 0;
    let top = 0;
    if (componentMask[id] & COMPONENT_BITS.UiText) {
      left = computed.insetLeft[id];
      top = computed.insetTop[id];
      const width = Math.max(0, computed.width[id] - left - computed.insetRight[id]);
      const height = Math.max(0, computed.height[id] - top - computed.insetBottom[id]);
      textQuads = this.#text.prepare(id, width, height);
    }
    let cell = this.#list.resizeRun(under(id), boxQuads + (graphic ? 1 : 0) + textQuads);
    images.nodes?.painter.begin(id);
    if (cell !== 0) {
      const place = this.#places.of(id);
      if (boxQuads > 0) cell = this.#boxes.writeUnder(id, cell, place);
      if (graphic) images.nodes!.write(id, cell++, place, graphic);
      if (boxQuads > 0) cell = this.#boxes.writeOver(id, cell, place);
      if (textQuads > 0) this.#text.write(id, cell, place, left, top);
      this.#painted++;
    }
    if (images.nodes) this.#list.setTextures(under(id), images.nodes.painter.textures);
  }

  #release(id: number): void {
    this.#current[id] = 0;
    this.#list.resizeRun(under(id), 0);
    this.#list.setTextures(under(id), []);
    this.#images.nodes?.painter.release(id);
    this.#scrollbars.release(id);
    this.#boxes.release(id);
    this.#places.release(id);
  }
}
