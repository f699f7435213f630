import { PAGE_SIZE } from '../../../shared/cells.ts';
import { isUrl } from '../../files.ts';
import type { Host } from '../../host.ts';
import { headerOf, notAnImage } from '../../image/header.ts';
import { blaming, showUrl } from '../../image/load-errors.ts';
import type { Size } from '../../screen.ts';
import type { GlyphAtlas } from '../atlas/glyph-atlas.ts';
import { Encoding } from '../atlas/glyph-format.ts';
import type { Spot } from '../atlas/shelves.ts';
import type { BakedFont, BakedGlyph } from '../baked/baked-font.ts';
import { readBakedFont } from '../baked/read.ts';
import { withTabularDigits } from '../baked/tabular-digits.ts';
import { BakedFace } from '../faces/baked-face.ts';
import { hasScreen } from '../faces/face.ts';
import type { FontOptions, FontSource } from '../font.ts';
import { fetchSource, type FontFile } from './font-file.ts';
import type { LoadContext, OpenedFont } from './load-font.ts';

const CHANNELS = { red: 0, green: 1, blue: 2, alpha: 3 };
const ENCODINGS = { mtsdf: Encoding.Mtsdf, msdf: Encoding.Msdf, sdf: Encoding.Sdf, bitmap: Encoding.Mask };

const LARGEST_GLYPH = PAGE_SIZE / 2;

/** With the glyphs that are drawn on demand, this stays within the 256 layers that every GPU allows a texture. */
const MAX_ATLAS_PAGES = 120;

/** How far apart tiles lie, so that each glyph is whole in one. */
function tileStepOf({ glyphs }: BakedFont): number {
  const largest = glyphs.reduce((most, glyph) => Math.max(most, glyph.width, glyph.height), 0);
  if (largest > LARGEST_GLYPH) throw new RangeError(`a glyph is past the limit of ${LARGEST_GLYPH} pixels a side`);
  return PAGE_SIZE - Math.ceil(largest) - 1;
}

/** The atlas pages that an image takes: a share of one, or one for each tile. */
function pagesFor({ width, height }: Size, tileStep: number): number {
  const along = (size: number): number =>
    size > PAGE_SIZE ? Math.ceil((size - PAGE_SIZE) / tileStep) + 1 : 1 / Math.floor(PAGE_SIZE / size);
  return along(width) * along(height);
}

/** A baked font's images. One that is larger than an atlas page is cut into tiles, which overlap by a glyph. */
class Sheets {
  readonly #font: BakedFont;
  /** Whether to enlarge bitmap glyphs without smoothing. */
  readonly #nearest: boolean;
  readonly #images: readonly ImageBitmap[];
  /** By image: whether it has no transparency, so that its brightness is what counts. */
  readonly #opaque: readonly boolean[];
  readonly #atlas: GlyphAtlas;
  readonly #tileStep: number;
  readonly #tiles = new Map<string, Spot>();

  constructor(font: BakedFont, images: readonly ImageBitmap[], tileStep: number, nearest: boolean, atlas: GlyphAtlas) {
    const hasOneChannel = font.field === 'sdf' || font.field === 'bitmap';
    for (const { page, x, y, width, height } of font.glyphs) {
      const image = images[page];
      if (width > 0 && (x + width > image.width + 1 || y + height > image.height + 1)) {
        throw new Error(`its glyphs do not fit its image of ${image.width} × ${image.height} pixels`);
      }
    }
    this.#font = font;
    this.#nearest = nearest;
    this.#images = images;
    this.#opaque = images.map((image) => hasOneChannel && isOpaque(image));
    this.#atlas = atlas;
    this.#tileStep = tileStep;
  }

  /** Puts a glyph's pixels in the atlas, unless they are there, and returns its record. */
  add(glyph: BakedGlyph): number {
    const { field, distanceRange } = this.#font;
    const opaque = this.#opaque[glyph.page];
    const isColored = field === 'bitmap' && glyph.channel === 'auto' && !opaque;
    const image = {
      ...glyph,
      encoding: isColored ? Encoding.Tinted : ENCODINGS[field],
      channel: CHANNELS[glyph.channel !== 'auto' ? glyph.channel : opaque ? 'green' : 'alpha'],
      nearest: this.#nearest,
      range: distanceRange,
      alphaRange: field === 'mtsdf' ? distanceRange : 0,
    };
    return this.#atlas.addBaked(image, this.#place(glyph));
  }

  #place({ page, x, y }: BakedGlyph): Spot {
    const image = this.#images[page];
    const tileStart = (at: number, size: number): number =>
      Math.max(0, Math.min(Math.floor(at / this.#tileStep) * this.#tileStep, size - PAGE_SIZE));
    const left = tileStart(x, image.width);
    const top = tileStart(y, image.height);
    const key = `${page} ${left} ${top}`;
    const tile =
      this.#tiles.get(key) ??
      this.#atlas.addSheet(image, Math.min(image.width, PAGE_SIZE), Math.min(image.height, PAGE_SIZE), left, top);
    this.#tiles.set(key, tile);
    return { page: tile.page, x: tile.x + x - left, y: tile.y + y - top };
  }
}

function isOpaque(image: ImageBitmap): boolean {
  if (!hasScreen()) return false;
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 255) return false;
  return true;
}

function imageSources(font: BakedFont, url: string | undefined, { atlas }: FontOptions): readonly FontSource[] {
  const needed = Math.max(1, font.pages.length);
  if (atlas !== undefined) {
    const given = [atlas].flat();
    if (given.length !== needed) throw new Error(`it has ${needed} images, but the atlas option gives ${given.length}`);
    return given;
  }
  const base = url !== undefined && URL.canParse('.', url) ? url : undefined;
  const names = font.pages.length > 0 ? font.pages : [base ? new URL(base).pathname.replace(/(\.\w+)?$/, '.png') : ''];
  return names.map((name) => {
    if (!URL.canParse(name, base)) throw new Error('it has no folder to find its image in; give the atlas option');
    return new URL(name, base);
  });
}

async function fetchImage(source: FontSource, host: Host): Promise<Size & { file: Blob }> {
  const { file } = await fetchSource(source, host);
  const header = await headerOf(file);
  if (!header?.width || !header.height) throw notAnImage(file);
  return { file, width: header.width, height: header.height };
}

export async function openBaked(
  { url, file }: FontFile,
  options: FontOptions,
  { host, atlas }: LoadContext,
): Promise<OpenedFont> {
  const font = await readBakedFont(file, options.variant);
  const tileStep = tileStepOf(font);
  const sources = imageSources(font, url, options);
  const names = sources.map((source) => (isUrl(source) ? `its image ${showUrl(source)}` : 'its image'));
  const files = await Promise.all(sources.map((source, i) => blaming(names[i], fetchImage(source, host))));
  const pages = files.reduce((sum, size) => sum + pagesFor(size, tileStep), 0);
  if (atlas.bakedPages + pages > MAX_ATLAS_PAGES) {
    throw new RangeError(
      `its images take ${Math.ceil(pages)} atlas pages, and the limit for all baked fonts is ${MAX_ATLAS_PAGES}`,
    );
  }
  atlas.bakedPages += pages;
  try {
    const images = await Promise.all(files.map(({ file }, i) => blaming(names[i], host.decodeImage(file, false))));
    const sheets = new Sheets(font, images, tileStep, options.filter === 'nearest', atlas);
    const face = new BakedFace(withTabularDigits(font), (glyph) => sheets.add(glyph));
    const { family, weight, italic } = font;
    return { family, weight, italic, faceAt: () => face, close: () => images.forEach((image) => image.close()) };
  } catch (error) {
    atlas.bakedPages -= pages;
    throw error;
  }
}
