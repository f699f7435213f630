import type { Host } from '../host.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pages } from '../paint/pages.ts';
import type { Tasks } from '../text/tasks.ts';
import type { Picture } from './atlas.ts';
import { Library } from './library.ts';
import { Graphic, type StoredImage } from './source.ts';
import type { Sprite } from './sprite.ts';

/** @internal Pixels that are loaded and freed together: one image, or a whole sheet. */
export class Asset {
  /** The nodes and the unreleased handles that keep it. It is freed by the first update that finds none. */
  users = 0;
  freed = false;
  /** Its key in the cache. */
  url: string | undefined = undefined;
  /** The whole of a single image, once it has arrived. */
  sprite: Sprite | undefined = undefined;
  loading: Promise<Sprite> | undefined = undefined;
  /** The nodes to lay out again when it arrives. */
  readonly waiting = new Set<number>();
  readonly pictures: Picture[] = [];
  readonly bitmaps: ImageBitmap[] = [];
  readonly owner: Assets;

  constructor(owner: Assets) {
    this.owner = owner;
  }
}

/** Counts the users of each asset, and caches those that are named by a URL for as long as they have any. */
export class Assets {
  readonly tasks: Tasks;
  /** Called for each node that waited for an image. */
  readonly onArrival: (id: number) => void;
  readonly host: Host;
  readonly library: Library;
  readonly #byUrl = new Map<string, Asset>();
  readonly #live = new Set<Asset>();
  readonly #unused: Asset[] = [];

  constructor(tasks: Tasks, heap: CellHeap, pages: Pages, onArrival: (id: number) => void) {
    this.host = tasks.host;
    this.tasks = tasks;
    this.onArrival = onArrival;
    this.library = new Library(this, heap, pages);
  }

  /** Gives the asset of a URL, or with none a new one. The caller is counted as a user. */
  acquire(url?: string): Asset {
    const asset = this.#byUrl.get(url ?? '') ?? new Asset(this);
    if (url) this.#byUrl.set((asset.url = url), asset);
    this.#live.add(asset);
    asset.users++;
    return asset;
  }

  /** Counts a node as a user of a source, and starts to load it if need be. Gives nothing for one that cannot show. */
  hold(source: unknown, id: number): Asset | undefined {
    if (source instanceof Graphic) {
      const { asset } = source;
      if (asset.owner === this && !asset.freed) {
        asset.users++;
        return asset;
      }
      const error = new Error(`Weft: node ${id} has an image ${asset.freed ? 'that was released' : 'of another UI'}`);
      this.tasks.run(Promise.reject(error));
    }
    if (typeof source !== 'string') return undefined;
    const asset = this.acquire(source);
    if (asset.sprite) return asset;
    // The failure of a URL is reported once, however many nodes name it.
    if (asset.waiting.size === 0) this.tasks.run(this.library.loadForNodes(asset));
    asset.waiting.add(id);
    return asset;
  }

  release(asset: Asset | undefined): void {
    if (asset === undefined || --asset.users > 0) return;
    this.#unused.push(asset);
    this.host.wake();
  }

  /** What a source stands for; nothing while it is loading. */
  graphicOf(source: StoredImage | undefined): Graphic | undefined {
    if (typeof source === 'string') return this.#byUrl.get(source)?.sprite;
    return source instanceof Graphic && source.asset.owner === this && !source.asset.freed ? source : undefined;
  }

  /** Frees what has no user. Waiting until now lets a new node take over from an old one in the same update. */
  collect(): void {
    for (let asset; (asset = this.#unused.pop());) if (asset.users === 0) this.#free(asset);
  }

  freeAll(): void {
    for (const asset of this.#live) this.#free(asset);
  }

  #free(asset: Asset): void {
    if (!this.#live.delete(asset)) return;
    asset.freed = true;
    this.#byUrl.delete(asset.url ?? '');
    this.library.unload(asset);
  }
}
