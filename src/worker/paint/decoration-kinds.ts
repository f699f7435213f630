/** The values of `gradient` and `shadow`. Both are shorthands, so their parts animate and follow the theme. */

import { MAX_GRADIENT_COLORS } from '../../shared/cells.ts';
import { hasOnly } from '../arguments.ts';
import { parseColor, type Color } from '../props/color.ts';
import { object, type Pair } from '../props/kinds.ts';
import type { Kind, Shorthand } from '../props/property.ts';

/** A linear gradient. */
export interface Gradient {
  /** From 2 to 16 colours. */
  readonly colors: readonly Color[];
  /** Where it heads, in degrees clockwise from straight up. The default is 180: downward. */
  readonly angle?: number;
  /** Where each colour lies, rising from 0 to 1. They are spaced evenly by default. */
  readonly stops?: readonly number[];
}

/** The shadow of a box. */
export interface Shadow {
  /** The theme's `shadow` by default. */
  readonly color?: Color;
  /** `[0, 0]` by default. */
  readonly offset?: Pair;
  /** The distance over which the edge fades, on either side of it: CSS's blur radius. */
  readonly softness?: number;
  /** How far the shadow reaches beyond the box before it is softened. */
  readonly spread?: number;
  /** Casts it inside the box. */
  readonly inset?: boolean;
}

/** What a gradient has besides its ends and its angle. */
export interface GradientStops {
  readonly between: readonly Color[];
  readonly stops?: readonly number[] | undefined;
}

function areStops(stops: unknown, count: number): stops is number[] {
  if (!Array.isArray(stops) || stops.length !== count) return false;
  return Array.from(stops as unknown[]).every(
    (stop, i) => typeof stop === 'number' && stop >= (i > 0 ? (stops[i - 1] as number) : 0) && stop <= 1,
  );
}

export const gradientStops: Kind<GradientStops, GradientStops | undefined, 'object'> = object(
  '{ between, stops? }: colours, and a position for each of those and for both ends',
  (value, parser) => {
    if (!hasOnly(value, 'between', 'stops')) return undefined;
    const { between, stops } = value;
    if (!Array.isArray(between) || between.length + 2 > MAX_GRADIENT_COLORS) return undefined;
    for (const color of between as Color[]) {
      const isToken = typeof color === 'string' && color[0] === '$';
      if (parseColor(isToken ? parser?.theme.colors[color.slice(1)] : color) === undefined) return undefined;
    }
    if (stops !== undefined && !areStops(stops, between.length + 2)) return undefined;
    return structuredClone({ between, stops });
  },
  (stored: GradientStops | undefined) => structuredClone(stored),
);

export const gradient: Shorthand<Gradient, Gradient | undefined> = {
  parts: ['gradientFrom', 'gradientTo', 'gradientAngle', 'gradientStops'],
  takes: `{ colors, angle?, stops? }, with 2 to ${MAX_GRADIENT_COLORS} colours, and stops rising from 0 to 1`,
  split(value) {
    if (!hasOnly(value, 'colors', 'angle', 'stops')) return undefined;
    const { colors, angle, stops } = value as Partial<Gradient>;
    if (!Array.isArray(colors) || colors.length < 2 || colors[0] == null || colors.at(-1) == null) return undefined;
    const middle = colors.length > 2 || stops !== undefined ? { between: colors.slice(1, -1), stops } : undefined;
    return [colors[0] as unknown, colors.at(-1) as unknown, angle, middle];
  },
  join(values) {
    const [from, to, angle, middle] = values as [Color?, Color?, number?, GradientStops?];
    if (!from && !to) return undefined;
    const colors = [from ?? '#00000000', ...(middle?.between ?? []), to ?? '#00000000'];
    return { colors, angle, ...(middle?.stops && { stops: middle.stops }) };
  },
};

export const shadow: Shorthand<Shadow, Shadow | undefined> = {
  parts: ['shadowColor', 'shadowX', 'shadowY', 'shadowSoftness', 'shadowSpread', 'shadowInset'],
  takes: '{ color?, offset?: [x, y], softness?, spread?, inset? }',
  split(value) {
    if (!hasOnly(value, 'color', 'offset', 'softness', 'spread', 'inset')) return undefined;
    const { color, offset = [0, 0], softness, spread, inset } = value;
    if (!Array.isArray(offset) || offset.length !== 2) return undefined;
    return [color ?? '$shadow', offset[0] as unknown, offset[1] as unknown, softness, spread, inset];
  },
  join(values) {
    const [color, x, y, softness, spread, inset] = values as [
      Color | undefined,
      number,
      number,
      number,
      number,
      boolean,
    ];
    return color === undefined ? undefined : { color, offset: [x, y], softness, spread, inset };
  },
};
