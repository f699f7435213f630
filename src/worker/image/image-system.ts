/** What every UI has of images. The rest is fetched with the first one, which cannot be shown any sooner. */

import type { Clock } from '../clock.ts';
import { isUrl, toUrlOrBlob } from '../files.ts';
import type { Host } from '../host.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pages } from '../paint/pages.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import type { States } from '../props/table.ts';
import { Tasks } from '../text/tasks.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import type { ImageInput, ImageOptions, LoadedImage } from './library.ts';
import type { NodeImages } from './node-images.ts';
import type { SheetOptions, SheetSource } from './sheets/load-sheet.ts';
import type { SpriteSheet } from './sheets/sprite-sheet.ts';
import { parseImageSource, type Graphic, type StoredImage } from './source.ts';

/** `Dirty.Image` alone is a change of `fillAmount`. */
const NEW_SOURCE = Dirty.Image | Dirty.Paint;

/** The images that a node's states show; nothing if there are none. */
function imagesOfStates({ props, groups }: Tree, id: number): unknown[] | undefined {
  const states = groups[id] & Group.Input ? (props.states[id] as States | undefined) : undefined;
  let images: unknown[] | undefined;
  for (const name in states) {
    const image = states[name as keyof States]?.image;
    if (image) (images ??= []).push(image instanceof URL ? parseImageSource(image) : image);
  }
  return images;
}

export class ImageSystem {
  /** Not set until an image has been asked for, and the code has arrived. */
  nodes: NodeImages | undefined;
  readonly #tree: Tree;
  readonly #tasks: Tasks;
  readonly #create: (Class: typeof NodeImages) => NodeImages;
  /** The nodes that have named an image before that, each with the icons in its text. */
  readonly #early = new Map<number, readonly StoredImage[]>();
  #isFetching = false;

  constructor(tree: Tree, heap: CellHeap, pages: Pages, host: Host, clock: Clock) {
    this.#tree = tree;
    this.#tasks = new Tasks(host);
    this.#create = (Class) => new Class(tree, heap, pages, this.#tasks, clock);
    tree.onDestroy.push((id) => {
      if (this.nodes) this.nodes.release(id);
      else if (this.#early.size > 0) this.#early.delete(id);
    });
  }

  /** Runs after the text system's update, and before layout. */
  update(): void {
    const { dirty } = this.#tree;
    const { ids, bits } = dirty;
    if ((dirty.any & NEW_SOURCE) === NEW_SOURCE) {
      for (let i = 0; i < dirty.count; i++) if ((bits[ids[i]] & NEW_SOURCE) === NEW_SOURCE) this.#bind(ids[i]);
    }
    this.nodes?.update();
  }

  /** What a node shows; nothing while that is loading. */
  graphicOf(id: number): Graphic | undefined {
    return this.#tree.componentMask[id] & COMPONENT_BITS.UiImage ? this.nodes?.graphics[id] : undefined;
  }

  /** The image that gives a node its natural size, if one does. */
  contentOf(id: number): Graphic | undefined {
    const graphic = this.graphicOf(id);
    return graphic && !this.nodes!.isBackdrop(id) ? graphic : undefined;
  }

  /** Replaces the images that a node's text keeps loaded. The text is shaped again when one arrives. */
  holdInline(id: number, icons: readonly StoredImage[]): void {
    if (this.nodes) this.nodes.holdInline(id, icons);
    else this.#wait(id, icons);
  }

  async loadImage(source: ImageInput, options: ImageOptions = {}): Promise<LoadedImage> {
    // Bytes and pixels are copied before the first await, so that the caller may reuse or close them at once.
    const isBytes = source instanceof ArrayBuffer || ArrayBuffer.isView(source);
    let held: unknown = isBytes ? toUrlOrBlob(source) : source;
    if (!isUrl(held) && (held as Partial<ImageBitmap> | null)?.width && !('texture' in (held as object))) {
      held = this.#tasks.host.decodeImage(held as ImageBitmap, true);
      // The library takes up a failure once it has arrived itself.
      (held as Promise<ImageBitmap>).catch(() => {});
    }
    return (await this.#load()).assets.library.loadImage(held, options);
  }

  async loadSpriteSheet(source: SheetSource, options: SheetOptions = {}): Promise<SpriteSheet> {
    const [{ loadSheet }, { assets }] = await Promise.all([import('./sheets/load-sheet.ts'), this.#load()]);
    return loadSheet(assets.library, source, options);
  }

  /** Resolves when no node waits for an image. */
  settled(): Promise<void> {
    return this.#tasks.settled();
  }

  destroy(): void {
    this.#tasks.stopped = true;
    this.#early.clear();
    this.nodes?.assets.freeAll();
  }

  #bind(id: number): void {
    const others = imagesOfStates(this.#tree, id);
    if (this.nodes) this.nodes.bind(id, others);
    else if (others || this.#tree.props.image[id]) this.#wait(id, this.#early.get(id) ?? []);
  }

  #wait(id: number, icons: readonly StoredImage[]): void {
    this.#early.set(id, icons);
    if (this.#isFetching) return;
    this.#isFetching = true;
    this.#tasks.run(this.#load().finally(() => (this.#isFetching = false)));
  }

  async #load(): Promise<NodeImages> {
    const { NodeImages } = await import('./node-images.ts');
    this.nodes ??= this.#create(NodeImages);
    for (const [id, icons] of this.#early) {
      this.#bind(id);
      this.holdInline(id, icons);
    }
    this.#early.clear();
    return this.nodes;
  }
}
