/** Loads images and puts them in the atlas. */

import { MAX_TEXTURE_SIZE } from '../../shared/limits.ts';
import { hasOnly, isRecord, show } from '../arguments.ts';
import { isUrl } from '../files.ts';
import type { Host } from '../host.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pages } from '../paint/pages.ts';
import type { Asset, Assets } from './assets.ts';
import { ImageAtlas, plainCutout, type Cutout, type Picture, type Pixels } from './atlas.ts';
import { headerOf, notAnImage } from './header.ts';
import { causeOf, showUrl } from './load-errors.ts';
import { parseSlice, SLICE_TAKES, type SliceInput } from './source.ts';
import { Sprite } from './sprite.ts';

/** A PNG, JPEG or WebP file, by its URL or its contents, or pixels, or a texture of the game's. */
export type ImageInput =
  string | URL | Blob | ArrayBuffer | ArrayBufferView | ImageBitmap | OffscreenCanvas | ImageData | GameTextureInput;

/** A texture that the game draws itself. `setTexture` of `weft-ui/renderer` gives it to the renderer, by this name. */
export interface GameTextureInput {
  readonly texture: string;
  /** In pixels. */
  readonly width: number;
  readonly height: number;
}

export interface ImageOptions {
  /** Source pixels for each UI unit: 2 for art drawn at double size. The default is 1. */
  readonly scale?: number;
  /** Nine-slice borders for the nodes that show it and have none of their own. */
  readonly slice?: SliceInput;
}

/** An image that stays loaded until it is released. */
export class LoadedImage extends Sprite {
  #released = false;

  /** Frees its memory, on the GPU too, once no node shows it. It cannot be given to a node after that. */
  release(): void {
    if (!this.#released) this.asset.owner.release(this.asset);
    this.#released = true;
  }
}

export function loadError(what: string, source: unknown, cause: unknown): Error {
  const name = isUrl(source) && source !== '' ? `${showUrl(source)} ` : '';
  return new Error(`Weft: the ${what} ${name}could not be loaded: ${causeOf(cause)}`, { cause });
}

export function checkScale(scale: unknown): number {
  if (typeof scale === 'number' && scale >= 1 / 1024 && scale <= 1024) return scale;
  throw new RangeError(`scale takes a number from 1/1024 to 1024, not ${show(scale)}`);
}

function checkSize({ width, height }: { width: number; height: number }): void {
  if (!(width > 0 && height > 0)) throw new RangeError('it has no pixels');
  if (Math.max(width, height) <= MAX_TEXTURE_SIZE) return;
  throw new RangeError(`it is ${width} × ${height} pixels, past the limit of ${MAX_TEXTURE_SIZE} on a side`);
}

/** A file whose header says that it is past the limit is never decoded. */
async function decodeFile(host: Host, file: Blob): Promise<ImageBitmap> {
  const header = await headerOf(file);
  if (header) checkSize(header);
  return host.decodeImage(file, true).catch((cause: unknown) => {
    throw header ? cause : notAnImage(file, cause);
  });
}

export class Library {
  readonly assets: Assets;
  readonly #atlas: ImageAtlas;

  constructor(assets: Assets, heap: CellHeap, pages: Pages) {
    this.assets = assets;
    this.#atlas = pages.images = new ImageAtlas(heap);
  }

  /** @param source A URL, a Blob, a `GameTextureInput`, or the promise of a bitmap that the library may keep. */
  async loadImage(source: unknown, options: ImageOptions): Promise<LoadedImage> {
    const asset = this.assets.acquire(isUrl(source) ? String(source) : undefined);
    try {
      if (!hasOnly(options, 'scale', 'slice')) throw new TypeError('the options are { scale, slice }');
      const scale = checkScale(options.scale ?? 1);
      const slice = parseSlice(options.slice);
      if (!slice && options.slice !== undefined) throw new TypeError(`slice takes ${SLICE_TAKES}`);
      const isGames = isRecord(source) && 'texture' in source;
      const picture = isGames ? this.#cutGameTexture(asset, source) : (await this.#load(asset, source)).picture;
      return new LoadedImage(asset, picture, scale, slice);
    } catch (error) {
      this.assets.release(asset);
      throw loadError('image', source, error);
    }
  }

  /** Loads a URL that nodes name. A failure is of no interest once they are gone. */
  async loadForNodes(asset: Asset): Promise<void> {
    try {
      await this.#load(asset, asset.url);
    } catch (error) {
      if (!asset.freed) throw loadError('image', asset.url, error);
    }
  }

  /** Gives an asset a bitmap, to be closed with it. It rejects with the cause alone. */
  async decode(asset: Asset, source: unknown): Promise<ImageBitmap> {
    const { host } = this.assets;
    let decoding = source;
    if (!(source instanceof Promise)) {
      const file = isUrl(source) && source !== '' ? (await host.fetchFile(source)).file : source;
      if (!(file instanceof Blob)) {
        throw new TypeError(`an image is a URL, a Blob, bytes or an open ImageBitmap, not ${show(source)}`);
      }
      decoding = decodeFile(host, file);
    }
    const bitmap = (await decoding) as ImageBitmap;
    try {
      checkSize(bitmap);
      if (asset.freed || this.assets.tasks.stopped) throw new Error('the UI was destroyed');
    } catch (error) {
      bitmap.close();
      throw error;
    }
    asset.bitmaps.push(bitmap);
    return bitmap;
  }

  /** Sends a part of one of an asset's bitmaps to the GPU with the next update. */
  cut(asset: Asset, pixels: Pixels, cutout: Cutout): Picture {
    const picture = this.#atlas.add(pixels, cutout);
    asset.pictures.push(picture);
    this.assets.host.wake();
    return picture;
  }

  unload(asset: Asset): void {
    this.#atlas.remove(asset.pictures.splice(0));
    for (const bitmap of asset.bitmaps.splice(0)) bitmap.close();
  }

  #cutGameTexture(asset: Asset, source: object): Picture {
    const { texture, width, height } = source as GameTextureInput;
    const isSized = Number.isInteger(width) && Number.isInteger(height);
    if (typeof texture !== 'string' || !isSized || !hasOnly(source, 'texture', 'width', 'height')) {
      throw new TypeError("a texture of the game's is { texture, width, height }: a name, and whole numbers of pixels");
    }
    checkSize({ width, height });
    return this.cut(asset, texture, plainCutout(0, 0, width, height));
  }

  /** Loads the whole of one image, once. After a failure, another call tries again. */
  #load(asset: Asset, source: unknown): Promise<Sprite> {
    return (asset.loading ??= this.decode(asset, source).then(
      (bitmap) => {
        const picture = this.cut(asset, bitmap, plainCutout(0, 0, bitmap.width, bitmap.height));
        asset.sprite = new Sprite(asset, picture, 1, undefined);
        for (const id of asset.waiting) this.assets.onArrival(id);
        asset.waiting.clear();
        return asset.sprite;
      },
      (error: unknown) => {
        asset.loading = undefined;
        throw error;
      },
    ));
  }
}
