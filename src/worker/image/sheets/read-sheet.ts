/** Reads the JSON of TexturePacker (hash, array, and Phaser's several textures) and of Aseprite. */

import { MAX_TEXTURE_SIZE } from '../../../shared/limits.ts';
import { isRecord, show } from '../../arguments.ts';
import type { Rect } from '../../props/appearance.ts';
import type { Cutout } from '../atlas.ts';
import { checkScale } from '../library.ts';
import { parseSlice, type Slice } from '../source.ts';

export const MAX_SPRITES = 16_384;

/** The most frames in all of a sheet's tags together. A few bytes name a range of any length. */
const MAX_TAGGED_FRAMES = 1 << 20;

export interface FrameData {
  readonly name: string;
  readonly cutout: Cutout;
  readonly slice?: Slice | undefined;
  readonly duration?: number | undefined;
}

/** One image of a sheet, and what lies in it. */
export interface PageData {
  readonly image: string | undefined;
  readonly scale: number;
  readonly frames: readonly FrameData[];
  /** Aseprite's named parts of frames. */
  readonly slices: readonly FrameData[];
}

interface SequenceData {
  readonly name: string;
  /** Names from any file of a multipack, or indices among this file's frames. */
  readonly frames: readonly (string | number)[];
  readonly loops: number;
}

export interface SheetData {
  readonly pages: readonly PageData[];
  readonly sequences: readonly SequenceData[];
  /** The other files of a multipack. */
  readonly related: readonly string[];
}

function refuse(where: string, wanted: string, value: unknown): never {
  throw new TypeError(`${where} must be ${wanted}, not ${show(value)}`);
}

function record(value: unknown, where: string): Record<string, unknown> {
  return isRecord(value) ? value : refuse(where, 'an object', value);
}

function list(value: unknown, where: string): unknown[] {
  return Array.isArray(value) ? value : value === undefined || value === null ? [] : refuse(where, 'an array', value);
}

function text(value: unknown, where: string): string {
  return typeof value === 'string' ? value : refuse(where, 'a string', value);
}

/** Both tools write some numbers as strings. */
function numeric(value: unknown): unknown {
  return typeof value === 'string' && value.trim() !== '' && Number.isFinite(Number(value)) ? Number(value) : value;
}

export function whole(value: unknown, where: string, min: number, max = MAX_TEXTURE_SIZE): number {
  const number = numeric(value) as number;
  if (Number.isInteger(number) && number >= min && number <= max) return number;
  return refuse(where, `a whole number from ${min} to ${max}`, value);
}

function readRect(value: unknown, where: string, lowest = 0): Rect {
  const { x, y, w, h } = record(value, where);
  return {
    x: whole(x, `${where}.x`, lowest),
    y: whole(y, `${where}.y`, lowest),
    width: whole(w, `${where}.w`, 0),
    height: whole(h, `${where}.h`, 0),
  };
}

function readCutout(entry: Record<string, unknown>, where: string): Cutout {
  const { x, y, width, height } = readRect(entry.frame, `${where}: frame`);
  const rotated = entry.rotated ?? false;
  if (typeof rotated !== 'boolean') refuse(`${where}: rotated`, 'true or false', rotated);
  const trim = record(entry.spriteSourceSize ?? {}, `${where}: spriteSourceSize`);
  const left = whole(trim.x ?? 0, `${where}: spriteSourceSize.x`, -MAX_TEXTURE_SIZE);
  const top = whole(trim.y ?? 0, `${where}: spriteSourceSize.y`, -MAX_TEXTURE_SIZE);
  const full = record(entry.sourceSize ?? { w: left + width, h: top + height }, `${where}: sourceSize`);
  return {
    sourceX: x,
    sourceY: y,
    // The file gives the size of the upright sprite.
    width: rotated ? height : width,
    height: rotated ? width : height,
    rotated,
    fullWidth: whole(full.w, `${where}: sourceSize.w`, 1, 2 * MAX_TEXTURE_SIZE),
    fullHeight: whole(full.h, `${where}: sourceSize.h`, 1, 2 * MAX_TEXTURE_SIZE),
    left,
    top,
  };
}

/** The borders around the middle slice of a picture. */
function bordersAround(middle: unknown, where: string, { fullWidth, fullHeight }: Cutout): Slice | undefined {
  if (middle === undefined) return undefined;
  const { x, y, width, height } = readRect(middle, where);
  return (
    parseSlice([x, fullWidth - x - width, y, fullHeight - y - height]) ?? refuse(where, 'inside the sprite', middle)
  );
}

function readFrame(name: string, value: unknown): FrameData {
  const where = `frame ${show(name)}`;
  const entry = record(value, where);
  const cutout = readCutout(entry, where);
  const duration = entry.duration === undefined ? undefined : whole(entry.duration, `${where}: duration`, 1, 2 ** 31);
  const slice = entry.borders
    ? (parseSlice(entry.borders) ?? refuse(`${where}: borders`, '{ left, top, right, bottom }', entry.borders))
    : bordersAround(entry.scale9Borders, `${where}: scale9Borders`, cutout);
  return { name, cutout, slice, duration };
}

/**
 * Aseprite's tags count frames, but a tool may have sorted the keys of the hash, which puts 10 before 2. Timed frames
 * whose names differ only in a last number go by that number.
 */
function inPlayOrder(frames: FrameData[]): FrameData[] {
  const LAST_NUMBER = /(?<!\d)\d+(?=\D*$)/;
  const numberOf = ({ name }: FrameData): number => Number(LAST_NUMBER.exec(name)?.[0]);
  const patterns = new Set(frames.map(({ name, duration }) => (duration ? name.replace(LAST_NUMBER, '#') : name)));
  return patterns.size === 1 ? frames.sort((a, b) => numberOf(a) - numberOf(b)) : frames;
}

function readFrames(frames: unknown): FrameData[] {
  if (!Array.isArray(frames)) {
    return inPlayOrder(Object.entries(record(frames, 'frames')).map((pair) => readFrame(...pair)));
  }
  return frames.map((entry, i) => {
    return readFrame(text(record(entry, `frame ${i}`).filename ?? String(i), `frame ${i}: filename`), entry);
  });
}

/** An Aseprite slice is a rectangle of a frame as it was before trimming. Its first key stands for it. */
function readSlice(value: unknown, frames: readonly FrameData[]): FrameData {
  const entry = record(value, 'a slice');
  const name = text(entry.name, "a slice's name");
  const where = `slice ${show(name)}`;
  const key = record(list(entry.keys, `${where}: keys`)[0], `${where}: the first key`);
  const frame = frames[whole(key.frame ?? 0, `${where}: frame`, 0, frames.length - 1)].cutout;
  const bounds = readRect(key.bounds, `${where}: bounds`, -MAX_TEXTURE_SIZE);
  if (frame.rotated || bounds.width * bounds.height === 0) refuse(where, 'some part of an upright frame', value);
  const left = Math.min(Math.max(bounds.x, frame.left), frame.left + frame.width);
  const top = Math.min(Math.max(bounds.y, frame.top), frame.top + frame.height);
  const cutout = {
    sourceX: frame.sourceX + left - frame.left,
    sourceY: frame.sourceY + top - frame.top,
    width: Math.max(0, Math.min(bounds.x + bounds.width, frame.left + frame.width) - left),
    height: Math.max(0, Math.min(bounds.y + bounds.height, frame.top + frame.height) - top),
    rotated: false,
    fullWidth: bounds.width,
    fullHeight: bounds.height,
    left: left - bounds.x,
    top: top - bounds.y,
  };
  return { name, cutout, slice: bordersAround(key.center, `${where}: center`, cutout) };
}

function readPage(frameList: unknown, { image, scale, slices }: Record<string, unknown>): PageData {
  const frames = readFrames(frameList);
  return {
    image: image === undefined ? undefined : text(image, 'the name of the image'),
    scale: checkScale(numeric(scale ?? 1)),
    frames,
    slices: list(slices, 'meta.slices').map((slice) => readSlice(slice, frames)),
  };
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];

function readTag(value: unknown, frameCount: number): SequenceData {
  const tag = record(value, 'a tag');
  const name = text(tag.name, "a tag's name");
  const where = `tag ${show(name)}`;
  const from = whole(tag.from, `${where}: from`, 0, frameCount - 1);
  const to = whole(tag.to, `${where}: to`, from, frameCount - 1);
  const direction = text(tag.direction ?? 'forward', `${where}: direction`)
    .trim()
    .toLowerCase();
  if (!DIRECTIONS.includes(direction)) refuse(`${where}: direction`, DIRECTIONS.join(' or '), direction);
  const repeat = whole(tag.repeat ?? 0, `${where}: repeat`, 0, 65_535) || Infinity;
  const pass = Array.from({ length: to - from + 1 }, (_, i) => (direction.endsWith('reverse') ? to - i : from + i));
  if (!direction.startsWith('pingpong') || pass.length === 1) return { name, frames: pass, loops: repeat };
  const cycle = [...pass, ...pass.slice(1, -1).reverse()];
  if (repeat === Infinity) return { name, frames: cycle, loops: repeat };
  // Aseprite counts each way as one repeat, and shows a frame where it turns only once.
  const length = whole(1 + repeat * (pass.length - 1), `${where}: the number of frames`, 1, MAX_TAGGED_FRAMES);
  return { name, frames: Array.from({ length }, (_, i) => cycle[i % cycle.length]), loops: 1 };
}

function readTags(tags: unknown, frameCount: number): SequenceData[] {
  let total = 0;
  return list(tags, 'meta.frameTags').map((value) => {
    const tag = readTag(value, frameCount);
    whole((total += tag.frames.length), 'the number of frames in all tags', 0, MAX_TAGGED_FRAMES);
    return tag;
  });
}

function readAnimations(animations: unknown): SequenceData[] {
  return Object.entries(record(animations ?? {}, 'animations')).map(([name, frames]) => {
    const where = `animation ${show(name)}`;
    return { name, frames: list(frames, where).map((frame) => text(frame, `a frame of ${where}`)), loops: Infinity };
  });
}

/** Throws an error that names what is wrong, and where. */
export function readSheet(json: unknown): SheetData {
  if (!isRecord(json) || (json.frames === undefined && !Array.isArray(json.textures))) {
    throw new TypeError('it has no frames: it is not the JSON of TexturePacker or Aseprite');
  }
  const meta = record(json.meta ?? {}, 'meta');
  const textures =
    json.frames === undefined && list(json.textures, 'textures').map((each) => record(each, 'a texture'));
  const pages = textures ? textures.map((texture) => readPage(texture.frames, texture)) : [readPage(json.frames, meta)];
  return {
    pages,
    sequences: [...readAnimations(json.animations), ...readTags(meta.frameTags, pages[0]?.frames.length ?? 0)],
    related: list(meta.related_multi_packs, 'meta.related_multi_packs').map((name) => text(name, 'a related pack')),
  };
}
