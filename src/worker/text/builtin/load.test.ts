import { describe, expect, test } from 'vitest';
import { fontFile } from '../../../../test/support/font-files.ts';
import { kerningBetween } from '../baked/baked-font.ts';
import { FieldGenerator } from '../outline/field/generator.ts';
import { openOutlineFont } from '../outline/open.ts';
import { loadBuiltinFont } from './load.ts';

describe.each([
  [400, 'inter'],
  [700, 'interBold'],
])('weight %i', (weight, file) => {
  test('has the metrics, kerning and shapes of the font file', async () => {
    const builtin = await loadBuiltinFont(weight);
    const { font } = builtin;
    const source = await openOutlineFont(fontFile(file));
    expect(font).toMatchObject({
      weight,
      ascent: source.ascent,
      descent: source.descent,
      lineHeight: source.lineHeight,
    });
    const text = 'AVATAR To, “Wavy” Année 7/4 €1…';
    const glyphs = Array.from(text, (character) => font.byCodePoint.get(character.charCodeAt(0)));
    const advances = glyphs.map(
      (glyph, i) => glyph.advance + (glyphs[i + 1] ? kerningBetween(font, glyph, glyphs[i + 1]) : 0),
    );
    expect(advances).toEqual([
      ...source.shape(text, 0, text.length, { ligatures: false }).advances.subarray(0, text.length),
    ]);

    const generator = new FieldGenerator();
    for (const glyph of glyphs) {
      const expected = generator.draw(source.outline(source.glyphOf(glyph.codePoint)));
      const pixels = builtin.drawGlyph(glyph);
      expect(pixels).toHaveLength(expected.length);
      expect(pixels.every((value, i) => i % 4 < 3 || Math.abs(value - expected[i]) <= 1)).toBe(true);
    }
  });

  test('covers European Latin, with tabular digits', async () => {
    const { font } = await loadBuiltinFont(weight);
    expect(
      Array.from('ŁódźŐřğİșßœ×−–—•').filter((character) => !font.byCodePoint.has(character.charCodeAt(0))),
    ).toEqual([]);
    expect(font.tabular.size).toBe(10);
    expect(new Set([...font.tabular.values()].map((glyph) => glyph.advance)).size).toBe(1);
  });
});
