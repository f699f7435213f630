import type { BakedFont, BakedGlyph } from './baked-font.ts';

/** No baked format has equal-width digits, so they are made by centring each in the width of the widest. */
export function withTabularDigits(font: BakedFont): BakedFont {
  const digits = Array.from('0123456789').flatMap((digit) => font.byCodePoint.get(digit.charCodeAt(0)) ?? []);
  const advance = Math.max(...digits.map((digit) => digit.advance));
  const padded = digits.map((digit, i): BakedGlyph => {
    const shift = (advance - digit.advance) / 2;
    return { ...digit, index: font.glyphs.length + i, advance, left: digit.left + shift, right: digit.right + shift };
  });
  const tabular = new Map(padded.map((glyph) => [glyph.codePoint, glyph]));
  return { ...font, glyphs: [...font.glyphs, ...padded], tabular };
}
