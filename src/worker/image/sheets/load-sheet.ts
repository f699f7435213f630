import { hasOnly, isRecord, show } from '../../arguments.ts';
import { isUrl, isWebPage, NO_SUCH_PATH } from '../../files.ts';
import type { Host } from '../../host.ts';
import type { Asset } from '../assets.ts';
import { plainCutout, type Cutout, type Picture } from '../atlas.ts';
import { parseJson, pathOfName, readDescription } from '../descriptions.ts';
import { checkScale, loadError, type Library } from '../library.ts';
import { blaming, showUrl } from '../load-errors.ts';
import { Sprite } from '../sprite.ts';
import { MAX_SPRITES, readSheet, whole, type FrameData, type PageData, type SheetData } from './read-sheet.ts';
import { indexByName, SpriteSheet, type Entry, type Sequence } from './sprite-sheet.ts';

/** The URL of a sheet's JSON, or that JSON, parsed. With the option `grid`, the URL of an image, or a Blob of it. */
export type SheetSource = string | URL | object;

/** Equal cells, in pixels. They are numbered from 0, row by row. */
export interface SheetGrid {
  readonly width: number;
  readonly height: number;
  /** The space around all the cells. */
  readonly margin?: number;
  /** The space between two cells. */
  readonly spacing?: number;
}

export interface SheetOptions {
  /** Where the image is, if not where the JSON says: its URL, or a function from the name in the JSON to a URL. */
  readonly image?: string | URL | ((name: string) => string | URL);
  /** Source pixels for each UI unit, in place of the sheet's own scale. */
  readonly scale?: number;
  /** Cuts a plain image into sprites. */
  readonly grid?: SheetGrid;
}

const MAX_IMAGES = 256;

/** Each sprite is stored by itself, so sprites that overlap may cover their image only this many times. */
const MAX_OVERLAP = 8;

interface SheetFile extends SheetData {
  /** Absolute; `undefined` if the JSON was given. */
  readonly url: string | undefined;
}

function resolve(name: string, base: string | undefined): string {
  const path = pathOfName(name);
  return base !== undefined && URL.canParse(path, base) ? new URL(path, base).href : path;
}

async function fetchSheet(host: Host, source: string | URL): Promise<SheetFile> {
  const { url, file } = await host.fetchFile(source);
  if (file.type.startsWith('image/') || /\.(png|jpe?g|webp)$/i.test(url))
    throw new TypeError('an image needs the option grid');
  const text = await readDescription(file);
  if (isWebPage(file) && text.trimStart().startsWith('<')) throw new Error(NO_SUCH_PATH);
  return { url, ...readSheet(parseJson(text)) };
}

/** Each file of a multipack names the others. */
async function fetchFiles(host: Host, source: SheetSource): Promise<SheetFile[]> {
  const files = [isUrl(source) ? await fetchSheet(host, source) : { url: undefined, ...readSheet(source) }];
  const pathOf = (url: string): string => url.split(/[?#]/)[0];
  const seen = new Set([pathOf(files[0].url ?? '')]);
  for (const file of files) {
    const fresh = file.related
      .map((name) => resolve(name, file.url))
      .filter((url) => !seen.has(pathOf(url)) && seen.add(pathOf(url)));
    whole(seen.size, 'the number of files', 1, MAX_IMAGES);
    files.push(...(await Promise.all(fresh.map((url) => blaming(showUrl(url), fetchSheet(host, url))))));
  }
  return files;
}

function imageOf(page: PageData, { url }: SheetFile, { image }: SheetOptions): string | URL {
  const name = page.image ?? url?.replace(/(\.\w+)?([?#].*)?$/, '.png');
  if (image !== undefined) return typeof image === 'function' ? image(name ?? '') : image;
  if (name === undefined) throw new TypeError('it names no image; pass the option image');
  return resolve(name, url);
}

function gridFrames(grid: SheetGrid, image: ImageBitmap): FrameData[] {
  if (!hasOnly(grid, 'width', 'height', 'margin', 'spacing')) {
    throw new TypeError('grid takes { width, height, margin?, spacing? }');
  }
  const margin = whole(grid.margin ?? 0, 'grid.margin', 0);
  const spacing = whole(grid.spacing ?? 0, 'grid.spacing', 0);
  const width = whole(grid.width, 'grid.width', 1, image.width - margin);
  const height = whole(grid.height, 'grid.height', 1, image.height - margin);
  const columns = Math.floor((image.width - margin + spacing) / (width + spacing));
  const rows = Math.floor((image.height - margin + spacing) / (height + spacing));
  return Array.from({ length: whole(columns * rows, 'the number of sprites', 1, MAX_SPRITES) }, (_, i) => {
    const x = margin + (i % columns) * (width + spacing);
    const y = margin + Math.floor(i / columns) * (height + spacing);
    return { name: String(i), cutout: plainCutout(x, y, width, height) };
  });
}

/** Gives a function that makes the sprites of one image. Those that are the same share their pixels. */
function spriteCutter(library: Library, asset: Asset, image: ImageBitmap, scale: number): (frame: FrameData) => Entry {
  const pictures = new Map<string, Picture>();
  let spareArea = image.width * image.height * MAX_OVERLAP;
  const cut = (name: string, cutout: Cutout): Picture => {
    const { sourceX, sourceY, width, height } = cutout;
    if (sourceX + width > image.width || sourceY + height > image.height) {
      throw new RangeError(
        `frame ${show(name)} lies outside the image, which is ${image.width} × ${image.height} pixels`,
      );
    }
    if ((spareArea -= width * height) < 0) {
      throw new RangeError(`the frames overlap past the limit of ${MAX_OVERLAP} times the area of their image`);
    }
    // A frame that was trimmed to nothing keeps one pixel, out of its own sight.
    const blank = { sourceX: 0, sourceY: 0, width: 1, height: 1, left: -1 };
    return library.cut(asset, image, width * height > 0 ? cutout : { ...cutout, ...blank });
  };
  return ({ name, cutout, slice, duration }) => {
    const key = Object.values(cutout).join();
    if (!pictures.has(key)) pictures.set(key, cut(name, cutout));
    return { name, sprite: new Sprite(asset, pictures.get(key)!, scale, slice), duration };
  };
}

function sequencesOf(files: readonly SheetFile[], framesOfFiles: readonly Entry[][]): Map<string, Sequence> {
  const byName = indexByName(framesOfFiles.flat());
  const sequences = new Map<string, Sequence>();
  files.forEach((file, i) => {
    for (const { name, frames, loops } of file.sequences) {
      if (frames.length === 0 || sequences.has(name)) continue;
      const entries = frames.map((frame) => {
        const entry = typeof frame === 'number' ? framesOfFiles[i][frame] : byName.get(frame);
        if (entry) return entry;
        throw new TypeError(`animation ${show(name)} has the frame ${show(frame)}, but the sheet does not`);
      });
      sequences.set(name, { frames: entries, loops });
    }
  });
  return sequences;
}

async function loadPacked(
  library: Library,
  asset: Asset,
  source: SheetSource,
  options: SheetOptions,
): Promise<SpriteSheet> {
  const files = await fetchFiles(library.assets.host, source);
  const pages = files.flatMap((file) => file.pages.map((page) => ({ ...page, file })));
  const count = (list: 'frames' | 'slices'): number => pages.reduce((sum, page) => sum + page[list].length, 0);
  if (count('frames') === 0) throw new TypeError('it has no frames');
  whole(count('frames') + count('slices'), 'the number of sprites', 1, MAX_SPRITES);
  whole(pages.length, 'the number of images', 1, MAX_IMAGES);
  if (pages.length > 1 && isUrl(options.image)) {
    throw new TypeError('it has several images, so the option image must be a function');
  }
  const urls = pages.map((page) => imageOf(page, page.file, options));
  const images = await Promise.all(urls.map((url) => blaming(showUrl(url), library.decode(asset, url))));

  const framesOfFiles = files.map((): Entry[] => []);
  const slices = pages.flatMap((page, i) => {
    const cut = spriteCutter(library, asset, images[i], options.scale ?? page.scale);
    framesOfFiles[files.indexOf(page.file)].push(...page.frames.map(cut));
    return page.slices.map(cut);
  });
  return new SpriteSheet(asset, framesOfFiles.flat(), slices, sequencesOf(files, framesOfFiles));
}

export async function loadSheet(library: Library, source: SheetSource, options: SheetOptions): Promise<SpriteSheet> {
  const asset = library.assets.acquire();
  try {
    if (!isRecord(options) || !hasOnly({ ...options }, 'image', 'scale', 'grid')) {
      throw new TypeError('the options are { image, scale, grid }');
    }
    const { grid, scale } = options as SheetOptions;
    checkScale(scale ?? 1);
    if (grid === undefined) return await loadPacked(library, asset, source, options);
    const image = await library.decode(asset, source);
    const frames = gridFrames(grid, image).map(spriteCutter(library, asset, image, scale ?? 1));
    return new SpriteSheet(asset, frames, [], new Map());
  } catch (error) {
    library.assets.release(asset);
    throw loadError('sprite sheet', source, error);
  }
}
