import * as culori from 'culori/fn';
import type { Kind } from './property.ts';

/** A CSS colour, a theme token such as `'$accent'`, a number `0xRRGGBB`, or `[r, g, b, a]` with each from 0 to 1. */
export type Color = string | number | readonly [number, number, number, number] | readonly [number, number, number];

// Whole culori modes would bring interpolation and every conversion along, at twice the size.
const PARSERS = [
  culori.parseHex,
  culori.parseNamed,
  culori.parseTransparent,
  culori.parseRgb,
  culori.parseRgbLegacy,
  culori.parseHsl,
  culori.parseHslLegacy,
  culori.parseHwb,
  culori.parseLab,
  culori.parseLch,
  culori.parseOklab,
  culori.parseOklch,
];
for (const parser of PARSERS) culori.useParser(parser as Parameters<typeof culori.useParser>[0]);

function toRgb(parsed: culori.Color | undefined): Partial<culori.Rgb> | undefined {
  switch (parsed?.mode) {
    case 'rgb':
      return parsed;
    case 'hsl':
      return culori.convertHslToRgb(parsed);
    case 'hwb':
      return culori.convertHwbToRgb(parsed);
    case 'lab':
      return culori.convertLabToRgb(parsed);
    case 'lch':
      return culori.convertLabToRgb(culori.convertLchToLab(parsed));
    case 'oklab':
      return culori.convertOklabToRgb(parsed);
    case 'oklch':
      return culori.convertOklabToRgb(culori.convertLchToLab(parsed));
    default:
      return undefined;
  }
}

/** Transparent black is stored with a trace of red, since 0 means "not set". */
const TRANSPARENT = 1;

const LONGEST_COLOR = 128;

const WHITE = 0xffffff;

function toByte(channel: number): number {
  return Math.round(Math.min(1, Math.max(0, channel)) * 255);
}

/** Packs channels from 0 to 1 as the colour columns and the GPU hold them: red in the low byte. Never 0. */
function pack(red: number, green: number, blue: number, alpha: number): number {
  return (toByte(red) | (toByte(green) << 8) | (toByte(blue) << 16) | (toByte(alpha) << 24)) >>> 0 || TRANSPARENT;
}

/** Packs any colour but a token; `undefined` if the value is none. */
export function parseColor(value: unknown): number | undefined {
  if (typeof value === 'number') {
    if ((value & WHITE) !== value) return undefined;
    return pack((value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255, 1);
  }
  if (typeof value === 'string') {
    const rgb = value.length <= LONGEST_COLOR ? toRgb(culori.parse(value.trim().toLowerCase())) : undefined;
    return rgb && pack(rgb.r ?? 0, rgb.g ?? 0, rgb.b ?? 0, rgb.alpha ?? 1);
  }
  if (!Array.isArray(value) || value.length < 3 || value.length > 4) return undefined;
  for (const channel of value) if (!(typeof channel === 'number' && channel >= 0 && channel <= 1)) return undefined;
  const [red, green, blue, alpha = 1] = value as number[];
  return pack(red, green, blue, alpha);
}

/**
 * Packs a colour, or its channels from 0 to 1, for writing straight into a column. The result is for columns alone: it
 * is never a `0xRRGGBB`, so a prop refuses it.
 */
export function packColor(
  ...given: [color: Color] | [red: number, green: number, blue: number, alpha: number]
): number {
  const packed = given.length === 1 ? parseColor(given[0]) : pack(...given);
  if (packed === undefined)
    throw new TypeError(`Weft: packColor takes a colour that is no token, not ${String(given[0])}`);
  // With no alpha it would read as a `0xRRGGBB`. A column drops the bit that is added.
  return packed > WHITE ? packed : packed + 2 ** 32;
}

/** Writes a packed colour as `#rrggbb` or `#rrggbbaa`; `undefined` if it is not set. */
function formatColor(packed: number): string | undefined {
  if (packed === 0) return undefined;
  if (packed === TRANSPARENT) return '#00000000';
  const shifts = packed >>> 24 === 255 ? [0, 8, 16] : [0, 8, 16, 24];
  return `#${shifts.map((shift) => ((packed >>> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
}

export const color: Kind<Color, string | undefined, 'u32'> = {
  storage: 'u32',
  takes: 'a CSS colour, a theme token, 0xRRGGBB, or [r, g, b, a] with each from 0 to 1',
  initial: 0,
  tokens: 'colors',
  parse: parseColor,
  format: formatColor,
};
