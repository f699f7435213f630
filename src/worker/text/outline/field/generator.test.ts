import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { woff2Decode } from 'woff-lib/woff2/decode';
import { fontFile } from '../../../../../test/support/font-files.ts';
import { fill, linesOf, strayPixels } from '../../../../../test/support/outline-raster.ts';
import { FIELD_ALPHA_RANGE, MAX_FIELD_SIZE } from '../field-format.ts';
import { openOutlineFont } from '../open.ts';
import { CUBIC, LINE, MOVE } from '../outline.ts';
import { readTables, viewOf } from '../sfnt.ts';
import { fieldBox } from './box.ts';
import { FieldGenerator } from './generator.ts';

const generator = new FieldGenerator();

const polygons = (...contours) => ({
  commands: contours.flatMap((points) => [MOVE, ...Array(points.length / 2 - 1).fill(LINE)]),
  points: contours.flat(),
});
const rectangle = (x0, y0, x1, y1) => [x0, y0, x1, y0, x1, y1, x0, y1];
const backwards = (x0, y0, x1, y1) => rectangle(x1, y0, x0, y1);
const strays = (outline) => strayPixels(outline, fieldBox(outline), generator.draw(outline)).length;

/** The largest difference, in pixels, between the alpha channel and a search of every line. */
function alphaError(outline, visible = outline) {
  const box = fieldBox(outline);
  const pixels = generator.draw(outline);
  const lines = linesOf(visible, box);
  let worst = 0;
  for (const [i, inside] of fill(lines, box, 1).entries()) {
    const [x, y] = [(i % box.width) + 0.5, Math.floor(i / box.width) + 0.5];
    let least = FIELD_ALPHA_RANGE / 2;
    for (const [x0, y0, x1, y1] of lines) {
      const along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / ((x1 - x0) ** 2 + (y1 - y0) ** 2) || 0;
      const t = Math.max(0, Math.min(1, along));
      least = Math.min(least, Math.hypot(x0 + t * (x1 - x0) - x, y0 + t * (y1 - y0) - y));
    }
    worst = Math.max(worst, Math.abs((pixels[i * 4 + 3] / 255 - 0.5) * FIELD_ALPHA_RANGE - (inside ? least : -least)));
  }
  return worst;
}

describe('shapes', () => {
  const circle = { commands: [MOVE, CUBIC, CUBIC], points: [0, 0, 0, -0.4, 0.6, -0.4, 0.6, 0, 0.6, 0.4, 0, 0.4, 0, 0] };

  test.each([
    ['a square', polygons(rectangle(0.013, -0.507, 0.521, 0.004))],
    ['a square wound the other way', polygons(backwards(0.013, -0.507, 0.521, 0.004))],
    ['a frame', polygons(rectangle(0, -0.7, 0.7, 0), backwards(0.11, -0.59, 0.59, -0.11))],
    ['a triangle', polygons([0, 0, 0.31, -0.7, 0.6, 0])],
    ['a hairline between two rows of pixels', polygons(rectangle(0, -0.011, 0.7, 0.011))],
    ['cubic curves', circle],
    ['a teardrop', { commands: [MOVE, CUBIC], points: [0, 0, 0.8, -0.8, 0.8, 0.8, 0, 0] }],
  ])('%s has exact edges, corners and distances', (_, outline) => {
    expect(strays(outline)).toBe(0);
    expect(alphaError(outline)).toBeLessThan(0.1);
  });

  const ell = polygons([0, 0, 0, -0.7, 0.11, -0.7, 0.11, -0.13, 0.5, -0.13, 0.5, 0]);
  test.each([
    ['share sides', polygons(rectangle(0, -0.7, 0.11, 0), rectangle(0, -0.13, 0.5, 0))],
    ['only touch', polygons(rectangle(0, -0.7, 0.11, 0), rectangle(0.11, -0.13, 0.5, 0))],
    ['touch and wind oppositely', polygons(rectangle(0, -0.7, 0.11, 0), backwards(0.11, -0.13, 0.5, 0))],
    ['are drawn twice', polygons(ell.points, ell.points)],
    ['lie one inside the other', polygons(ell.points, rectangle(0.03, -0.5, 0.08, -0.03))],
  ])('contours that %s leave no seam', (_, outline) => {
    expect(strays(outline)).toBe(0);
    expect(alphaError(outline, ell)).toBeLessThan(0.1);
  });

  test('both halves of a contour that crosses itself are filled', () => {
    const bowTie = polygons([0, 0, 0.6, -0.5, 0.6, 0, 0, -0.5]);
    expect(alphaError(bowTie)).toBeLessThan(0.1);
    // Four wedges meet at the crossing, which is one more than the channels can tell apart.
    expect(strays(bowTie)).toBeLessThanOrEqual(1);
  });

  test('an outline without area is blank', () => {
    expect(generator.draw({ commands: [], points: [] })).toHaveLength(0);
    expect(generator.draw(polygons([0, 0, 1, 0]))).toHaveLength(0);
    expect(generator.draw(polygons([0, 0, 1, Infinity, NaN, 1]))).toHaveLength(0);
  });

  test('a huge glyph is drawn at a lower resolution', () => {
    const outline = polygons([0, 0, 90, 0, 40, -30]);
    expect(fieldBox(outline).width).toBeLessThanOrEqual(MAX_FIELD_SIZE);
    expect(alphaError(outline)).toBeLessThan(0.1);
  });

  test('any scribble has an empty border, and does not depend on the glyph before', () => {
    const contour = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { minLength: 3, maxLength: 12 });
    const property = fc.property(fc.array(contour, { minLength: 1, maxLength: 3 }), (contours) => {
      const outline = polygons(...contours.map((points) => points.flat().map((value) => value / 53)));
      const { width, height } = fieldBox(outline);
      const pixels = generator.draw(outline);
      const onBorder = (i) => i < width || i >= width * (height - 1) || i % width === 0 || i % width === width - 1;
      expect(pixels.some((value, i) => value > 0 && onBorder(i >> 2))).toBe(false);
      expect(Buffer.compare(pixels, new FieldGenerator().draw(outline))).toBe(0);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  const scribble = polygons(Array.from({ length: 40_000 }, (_, i) => 0.5 * Math.sin(i * i)));

  test('a monstrous glyph is drawn in many slices, but not without end', () => {
    generator.begin(scribble);
    let slices = 1;
    while (!generator.advance()) slices++;
    expect(slices).toBeGreaterThan(100);
    expect(slices).toBeLessThan(1000);
  });

  test('an abandoned glyph leaves no trace in the next', () => {
    const square = polygons(rectangle(0, -0.5, 0.5, 0));
    generator.begin(scribble);
    expect(generator.advance()).toBe(false);
    expect(generator.draw(square)).toEqual(new FieldGenerator().draw(square));
  });
});

describe('fonts at 200 px', () => {
  test.each([
    ['interVariable', 400, 0.5],
    ['interVariable', 900, 0.5],
    ['arabic', 400, 0.5],
    ['devanagari', 400, 0.5],
    ['kosugi', 400, 2],
  ])('%s at %i follows its outlines', async (name, weight, meanLimit) => {
    const font = (await openOutlineFont(fontFile(name))).atWeight(weight);
    const sfnt = await woff2Decode(fontFile(name));
    const glyphCount = viewOf(sfnt).getUint16(readTables(sfnt, 0).get('maxp').offset + 4);
    const counts = [];
    for (let glyph = 1; glyph < glyphCount; glyph += Math.ceil(glyphCount / 70)) {
      counts.push(strays(font.outline(glyph)));
    }
    // What remains is in notches and gaps thinner than a pixel of the field.
    expect(counts.length).toBeGreaterThan(50);
    expect(Math.max(...counts)).toBeLessThanOrEqual(20);
    expect(counts.reduce((sum, count) => sum + count) / counts.length).toBeLessThan(meanLimit);
  });
});
