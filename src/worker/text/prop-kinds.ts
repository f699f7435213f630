/** The values that text properties take, and the forms they are stored in. */

import { MAX_LENGTH, MAX_TEXT_LENGTH } from '../../shared/limits.ts';
import { parseImageSource, type ImageSource, type StoredImage } from '../image/source.ts';
import type { PointerEvent } from '../input/events.ts';
import { color, type Color } from '../props/color.ts';
import { callback, fromFloat32, number, object, oneOf, optionalNumber, string, type Pair } from '../props/kinds.ts';
import type { Kind, PropChecker } from '../props/property.ts';
import { OBJECT } from './shaping/characters.ts';

/** A family name or several with commas between, a loaded font, an array of those, or a theme token. */
export type FontFamily = string | { readonly family: string } | readonly (string | { readonly family: string })[];

export type FontWeight = number | 'normal' | 'bold';

/** A stretch of rich text. What it leaves out comes from its node. */
export interface Span {
  readonly text?: string | number;
  /** An image in place of text, as tall as `fontSize`. It is tinted only by a `color` of the span's own. */
  readonly icon?: ImageSource;
  readonly color?: Color;
  readonly fontFamily?: FontFamily;
  readonly fontWeight?: FontWeight;
  readonly fontStyle?: 'normal' | 'italic';
  readonly fontSize?: number;
  /** A press and a release on this span. */
  readonly onClick?: (event: PointerEvent) => unknown;
}

/** What a text node says. */
export type TextContent = string | number | readonly (string | number | Span)[];

/** A line around the letters. The width is in the same units as `fontSize`. */
export interface TextOutline {
  /** 1 by default. */
  readonly width?: number;
  /** Black by default. */
  readonly color?: Color;
}

/** A shadow under the letters. Lengths are in the same units as `fontSize`. */
export interface TextShadow {
  /** Black by default. */
  readonly color?: Color;
  /** `[0, 1]` by default. */
  readonly offset?: Pair;
  /** How far the shadow reaches beyond the letters before it is softened. */
  readonly spread?: number;
  /** The distance over which the edge fades, on either side of it: CSS's blur radius. */
  readonly softness?: number;
}

/** A packed colour, or a theme token that is looked up when the text is painted. */
export type LateColor = number | string;

/** The stored form of a record: its fields, parsed, and a frozen copy of what was given, for `get`. */
export type Stored<Fields, Given> = Readonly<Fields> & { readonly given: Given };

export type StoredOutline = Stored<{ width?: number; color?: LateColor }, TextOutline>;

export type StoredShadow = Stored<{ color?: LateColor; offset?: Pair; spread?: number; softness?: number }, TextShadow>;

export type StoredGradient = Stored<{ top: LateColor; bottom: LateColor }, Pair<Color>>;

export type StoredSpan = Stored<
  {
    text?: string;
    icon?: StoredImage;
    color?: LateColor;
    fontFamily?: string;
    fontWeight?: number;
    fontStyle?: Slope;
    fontSize?: number;
    onClick?: (event: PointerEvent) => unknown;
  },
  Span
>;

/** The stored form of an array of spans. */
export class RichText {
  readonly spans: readonly StoredSpan[];
  readonly plain: string;
  readonly isClickable: boolean;
  readonly icons: readonly StoredImage[];
  readonly given: TextContent;

  constructor(spans: readonly StoredSpan[], given: TextContent) {
    this.spans = spans;
    this.plain = spans.map((span) => span.text ?? '').join('');
    this.isClickable = spans.some((span) => span.onClick);
    this.icons = spans.flatMap((span) => span.icon ?? []);
    this.given = given;
  }
}

/** Whether a value of the `text` column has a span with `onClick`. */
export function hasClickableSpans(text: unknown): boolean {
  return text instanceof RichText && text.isClickable;
}

/** The stored form of `fontStyle`. */
export const enum Slope {
  Unset,
  Upright,
  Italic,
}

/** The stored form of `textDirection`, and of `direction`, which has no `Auto`. */
export const enum Direction {
  Unset,
  Ltr,
  Rtl,
  Auto,
}

/** The stored form of `lineHeight: 'normal'`. */
export const NORMAL_LINE_HEIGHT = -1;

const MAX_SPANS = 65_536;
const MAX_FONT_SIZE = 4096;

type Parser = Pick<Kind, 'takes' | 'parse' | 'tokens'>;

/** A token is checked now and kept as it is, to be looked up when the text is painted. */
function parsePart({ parse, tokens }: Parser, value: unknown, checker: PropChecker | undefined): unknown {
  if (!tokens || typeof value !== 'string' || !value.startsWith('$')) return parse(value);
  const known = checker?.theme[tokens] ?? {};
  if (Object.hasOwn(known, value.slice(1))) return value;
  throw new RangeError(`'${value}' is not among the theme's ${tokens}, which are ${Object.keys(known).join(', ')}`);
}

function frozenCopy(value: unknown): unknown {
  return Array.isArray(value) ? Object.freeze([...(value as unknown[])]) : value;
}

/** Parses a plain object field by field. The cause of a refusal is thrown, since `takes` cannot list every field. */
function parseRecord(
  value: unknown,
  fields: Readonly<Record<string, Parser>>,
  checker?: PropChecker,
): object | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  const stored: Record<string, unknown> = {};
  const given: Record<string, unknown> = {};
  for (const [name, field] of Object.entries(value)) {
    if (!Object.hasOwn(fields, name)) throw new RangeError(`'${name}' is not one of ${Object.keys(fields).join(', ')}`);
    if (field === undefined || field === null) continue;
    stored[name] = parsePart(fields[name], field, checker);
    given[name] = frozenCopy(field);
    if (stored[name] === undefined) throw new RangeError(`'${name}' takes ${fields[name].takes}`);
  }
  stored.given = Object.freeze(given);
  return stored;
}

function record<Given>(fields: Readonly<Record<string, Parser>>): Kind<Given, Given | undefined, 'object'> {
  return object<Given>(
    `{ ${Object.keys(fields).join(', ')} }`,
    (value, checker) => parseRecord(value, fields, checker),
    (stored: Stored<object, Given> | undefined) => stored?.given,
  );
}

/** A number in a range that leaves 0 free to mean "not set", or one of some keywords. */
function inheritedNumber<In, Out>(
  min: number,
  max: number,
  keywords: Readonly<Record<string, number>> = {},
): Kind<In, Out | undefined, 'f32'> {
  const numbers = number({ min, max });
  const names = new Map(Object.entries(keywords));
  return {
    storage: 'f32',
    takes: [numbers.takes, ...[...names.keys()].map((name) => `'${name}'`)].join(', or '),
    initial: 0,
    range: numbers.range,
    parse: (value) => (typeof value === 'string' ? names.get(value) : numbers.parse(value)),
    format: (stored: number) => (stored === NORMAL_LINE_HEIGHT ? 'normal' : fromFloat32(stored) || undefined) as Out,
  };
}

export const fontSize = inheritedNumber<number, number>(0.01, MAX_FONT_SIZE);

export const fontWeight = inheritedNumber<FontWeight, number>(1, 1000, { normal: 400, bold: 700 });

export const fontStyle = oneOf(undefined, 'normal', 'italic');

export const lineHeight = inheritedNumber<number | 'normal', number | 'normal'>(0.1, 10, {
  normal: NORMAL_LINE_HEIGHT,
});

export const letterSpacing = optionalNumber({ min: -MAX_FONT_SIZE, max: MAX_FONT_SIZE }, undefined);

export const language = object<string>("a language tag such as 'ja'", (value) =>
  typeof value === 'string' && /^[a-z]{2,8}(-[a-z\d]{1,8}){0,6}$/i.test(value) ? value : undefined,
);

export const fontFamily: Kind<FontFamily, string | undefined, 'object'> = {
  ...object<FontFamily, string>('a family name, a loaded font, an array of those, or a theme token', (value) => {
    const names = [value].flat().map((item) => (item as { family?: unknown } | null)?.family ?? item);
    return names.length > 0 && names.every((name) => typeof name === 'string' && name) ? names.join(', ') : undefined;
  }),
  tokens: 'fonts',
};

const reach = number({ min: 0, max: MAX_FONT_SIZE });

export const outline = record<TextOutline>({ width: reach, color });

export const shadow = record<TextShadow>({
  color,
  offset: {
    takes: '[x, y]',
    parse(value) {
      const isLength = (part: unknown): boolean => typeof part === 'number' && Math.abs(part) <= MAX_LENGTH;
      return Array.isArray(value) && value.length === 2 && value.every(isLength) ? frozenCopy(value) : undefined;
    },
  },
  spread: number({ min: -MAX_FONT_SIZE, max: MAX_FONT_SIZE }),
  softness: reach,
});

export const gradient = object<Pair<Color>>(
  '[top colour, bottom colour]',
  (value, checker) => {
    if (!Array.isArray(value) || value.length !== 2) return undefined;
    const [top, bottom] = value.map((stop) => parsePart(color, stop, checker));
    return top && bottom ? { top, bottom, given: Object.freeze(value.map(frozenCopy)) } : undefined;
  },
  (stored: StoredGradient | undefined) => stored?.given,
);

function checkLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) throw new RangeError(`the limit is ${MAX_TEXT_LENGTH} characters`);
}

const SPAN_FIELDS: Readonly<Record<string, Parser>> = {
  text: {
    takes: 'a string or a number',
    parse: (value) => (typeof value === 'number' ? `${value}` : string().parse(value)),
  },
  icon: { takes: 'a URL, a loaded image or a sprite', parse: parseImageSource },
  color,
  fontFamily,
  fontWeight,
  fontStyle,
  fontSize,
  onClick: callback(),
};

function parseSpans(items: readonly unknown[], checker: PropChecker | undefined): RichText | undefined {
  if (items.length > MAX_SPANS) throw new RangeError(`the limit is ${MAX_SPANS} spans`);
  const spans: StoredSpan[] = [];
  const given: unknown[] = [];
  let length = 0;
  for (const item of items) {
    const isPlain = typeof item === 'string' || typeof item === 'number';
    let span = parseRecord(isPlain ? { text: item } : item, SPAN_FIELDS, checker) as StoredSpan | undefined;
    if (!span) return undefined;
    if (span.icon && span.text) throw new RangeError('a span has either text or an icon');
    if (span.icon) span = { ...span, text: String.fromCharCode(OBJECT) };
    checkLength((length += span.text?.length ?? 0));
    spans.push(span);
    given.push(isPlain ? item : span.given);
  }
  return new RichText(spans, Object.freeze(given) as TextContent);
}

export const text = object<TextContent, Exclude<TextContent, number>>(
  'a string, a number or an array of spans',
  (value, checker) => {
    if (typeof value === 'number') return `${value}`;
    if (typeof value !== 'string') return Array.isArray(value) ? parseSpans(value, checker) : undefined;
    checkLength(value.length);
    return value;
  },
  (stored: string | RichText | undefined) => (stored instanceof RichText ? (stored.given as Span[]) : stored),
);
