/* The JSON of msdf-atlas-gen (https://github.com/Chlumsky/msdf-atlas-gen). */
import { show } from '../../arguments.ts';
import type { BakedFont, BakedGlyph } from './baked-font.ts';
import type { Entry } from './entry.ts';
import { FIELD_TYPES, GlyphSet } from './glyph-set.ts';

const BLANK = { left: 0, top: 0, right: 0, bottom: 0, x: 0, y: 0, width: 0, height: 0 };

export function readAtlasGenFont(file: Entry, wanted: string | number | undefined): BakedFont {
  const atlas = file.child('atlas');
  const field = atlas.choice('type', FIELD_TYPES);
  const distanceRange = field === 'bitmap' ? 0 : atlas.atLeast(0.01, 'distanceRange');
  if (atlas.number('distanceRangeMiddle', 0) !== 0) {
    throw atlas.fault('has an asymmetric distance range: bake it with -pxrange or -emrange');
  }
  // Versions before 1.2 have no yOrigin, and count from the bottom.
  const down = atlas.has('yOrigin') ? atlas.choice('yOrigin', { top: 1, bottom: -1 }) : -1;
  const topRow = down > 0 ? 0 : atlas.atLeast(1, 'height');

  const variants = variantsOf(file, wanted);
  const metrics = variants[0].child('metrics');
  const em = metrics.atLeast(0.001, 'emSize', 1);
  const glyphs = new GlyphSet();
  for (const variant of variants) {
    const entries = variant.children('glyphs');
    const repeat = entries.find((glyph) => glyph.has('planeBounds') && glyphs.has(codePointOf(glyph)));
    if (repeat) throw variant.fault(`also has character ${codePointOf(repeat)}: ${howToPick(variants)}`);
    for (const glyph of entries) {
      glyphs.add(glyph, {
        codePoint: codePointOf(glyph),
        advance: glyph.number('advance') / em,
        ...readBounds(glyph, em, down, topRow),
        page: 0,
        channel: 'auto',
      });
    }
    for (const pair of variant.children('kerning')) {
      glyphs.kern(pair.number('unicode1'), pair.number('unicode2'), pair.number('advance') / em);
    }
  }
  return {
    family: variants[0].text('name').trim(),
    weight: 400,
    italic: false,
    ascent: Math.abs(metrics.number('ascender')) / em,
    descent: Math.abs(metrics.number('descender')) / em,
    lineHeight: metrics.atLeast(0, 'lineHeight') / em,
    field,
    distanceRange,
    pages: [],
    ...glyphs.finish(),
  };
}

/** Fonts joined with -and are variants. Unless one is picked they make one font, as a text font and its icons do. */
function variantsOf(file: Entry, wanted: string | number | undefined): Entry[] {
  const variants = file.has('variants') ? file.children('variants') : [file];
  if (variants.length === 0) throw file.fault('has no variants');
  if (wanted === undefined) return variants;
  const picked = variants.find((variant, i) => wanted === i || wanted === variant.text('name').trim());
  if (!picked) throw new Error(`Weft: it has no variant ${show(wanted)}: ${howToPick(variants)}`);
  return [picked];
}

function howToPick(variants: readonly Entry[]): string {
  const choices = variants.slice(0, 12).map((variant, i) => show(variant.text('name').trim() || i));
  return `pick one with the option variant (${choices.join(', ')})`;
}

function codePointOf(glyph: Entry): number {
  if (!glyph.has('unicode') && glyph.has('index')) {
    throw glyph.fault('has a glyph index and no character: bake with -charset or -chars, not -glyphset or -allglyphs');
  }
  return glyph.number('unicode');
}

function readBounds(glyph: Entry, em: number, down: number, topRow: number): Pick<BakedGlyph, keyof typeof BLANK> {
  if (!glyph.has('planeBounds') && !glyph.has('atlasBounds')) return BLANK;
  const plane = glyph.child('planeBounds');
  const pixels = glyph.child('atlasBounds');
  const x = pixels.atLeast(0, 'left');
  const y = topRow + down * pixels.number('top');
  const height = down * (pixels.number('bottom') - pixels.number('top'));
  if (height < 0) throw pixels.fault('is upside down for the "yOrigin" of the atlas');
  if (y < 0) throw pixels.fault('lies outside the atlas');
  return {
    left: plane.number('left') / em,
    top: (down * plane.number('top')) / em,
    right: plane.number('right') / em,
    bottom: (down * plane.number('bottom')) / em,
    x,
    y,
    width: pixels.atLeast(x, 'right') - x,
    height,
  };
}
