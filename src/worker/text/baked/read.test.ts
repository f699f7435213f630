import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { kerningBetween } from './baked-font.ts';
import { readBakedFont } from './read.ts';

const read = (content) => readBakedFont(new Blob([content]));

const TEXT = `info face="Pixel Sans" size=32 bold=1 italic=0 charset="" padding=1,1,1,1
common lineHeight=40 base=28 scaleW=64 scaleH=64 pages=2 packed=0
distanceField fieldType=msdf distanceRange=4
page id=0 file="pixel 0.png"
page id=1 file="pixel 1.png"
chars count=3
char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=8 page=0 chnl=15
char id=65 x=2 y=3 width=20 height=24 xoffset=-2 yoffset=4 xadvance=16 page=0 chnl=15
char id=128512 x=5 y=6 width=16 height=16 xoffset=0 yoffset=12 xadvance=24 page=1 chnl=15
kernings count=2
kerning first=65 second=128512 amount=-4
kerning first=65 second=90 amount=-1
`;

const XML = `<?xml version="1.0"?>
<font>
  <info face="Pixel Sans" size="32" bold="1" italic="0"/>
  <common lineHeight="40" base="28"/>
  <pages><page id="0" file="pixel 0.png"/><page id="1" file="pixel 1.png"/></pages>
  <distanceField fieldType="msdf" distanceRange="4"/>
  <chars count="3">
    <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="8" page="0"/>
    <char id="65" char="&quot;" x="2" y="3" width="20" height="24" xoffset="-2" yoffset="4" xadvance="16" page="0"/>
    <char id="128512" x="5" y="6" width="16" height="16" xoffset="0" yoffset="12" xadvance="24" page="1"/>
  </chars>
  <kernings><kerning first="65" second="128512" amount="-4"/></kernings>
</font>`;

const BMFONT_JSON = JSON.stringify({
  info: { face: 'Pixel Sans', size: 32, bold: 1, italic: 0 },
  common: { lineHeight: 40, base: 28 },
  pages: ['pixel 0.png', 'pixel 1.png'],
  distanceField: { fieldType: 'msdf', distanceRange: 4 },
  chars: [
    { id: 32, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance: 8, page: 0 },
    { id: 65, x: 2, y: 3, width: 20, height: 24, xoffset: -2, yoffset: 4, xadvance: 16, page: 0 },
    { id: 128512, x: 5, y: 6, width: 16, height: 16, xoffset: 0, yoffset: 12, xadvance: 24, page: 1 },
  ],
  kernings: [{ first: 65, second: 128512, amount: -4 }],
});

function atlasGen(yOrigin, em = 1) {
  const up = yOrigin === 'top' ? -em : em;
  const row = (fromTop) => (yOrigin === 'top' ? fromTop : 100 - fromTop);
  const planeBounds = { left: -0.125 * em, bottom: -0.25 * up, right: 0.5 * em, top: 0.75 * up };
  return {
    atlas: { type: 'mtsdf', distanceRange: 4, distanceRangeMiddle: 0, size: 32 / em, width: 64, height: 100, yOrigin },
    metrics: { emSize: em, lineHeight: 1.25 * em, ascender: 0.875 * up, descender: -0.25 * up },
    glyphs: [
      { unicode: 32, advance: 0.25 * em },
      {
        unicode: 65,
        advance: 0.5 * em,
        planeBounds,
        atlasBounds: { left: 0.5, bottom: row(42.5), right: 20.5, top: row(10.5) },
      },
    ],
    kerning: [{ unicode1: 65, unicode2: 32, advance: -0.125 * em }],
  };
}
const ATLAS_GEN = JSON.stringify(atlasGen('bottom'));

describe('BMFont', () => {
  test('is read into ems from the baseline', async () => {
    const font = await read(TEXT);
    expect(font).toMatchObject({
      family: 'Pixel Sans',
      weight: 700,
      italic: false,
      pages: ['pixel 0.png', 'pixel 1.png'],
    });
    expect(font).toMatchObject({ ascent: 0.875, descent: 0.375, lineHeight: 1.25, field: 'msdf', distanceRange: 4 });
    const [a, face] = [font.byCodePoint.get(65), font.byCodePoint.get(128512)];
    expect(a).toMatchObject({
      advance: 0.5,
      left: -0.0625,
      top: -0.75,
      right: 0.5625,
      bottom: 0,
      x: 2,
      y: 3,
      width: 20,
    });
    expect(face.page).toBe(1);
    expect([kerningBetween(font, a, face), kerningBetween(font, face, a)]).toEqual([-0.125, 0]);
  });

  test.each([
    ['XML', XML],
    ['JSON', BMFONT_JSON],
    ['a byte order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
    ['XML after a blank line', `\ufeff\n${XML}`],
    ['padded columns', TEXT.replaceAll(/ (?=\w+=)/g, ' \t  ')],
    ['no quotes', TEXT.replaceAll('"', '')],
    ['quoted numbers', TEXT.replaceAll(/=(-?\d+)(?=\s)/g, '="$1"')],
    ['a negative size', TEXT.replace('size=32', 'size=-32')],
    ['an unescaped letter', TEXT.replace('id=65', 'id=65 letter="""').replace('id=32', 'id=32 char=" "')],
    ['a count that is one too high', TEXT.replace('count=3', 'count=4')],
    ['a repeated character', TEXT + TEXT.match(/char id=65.*/)[0]],
    ['a picture for missing characters', TEXT + TEXT.match(/char id=65.*/)[0].replace('65', '-1')],
    ['pages counted from 1', TEXT.replaceAll(/(page id=|page=)(\d)/g, (_, key, id) => key + (Number(id) + 1))],
  ])('reads the same as %s', async (_, content) => {
    expect(await read(content)).toEqual(await read(TEXT));
  });

  test('keeps data URLs, and turns Windows paths round', async () => {
    const content = TEXT.replace('pixel 0.png', 'data:image/png;base64,AAA=').replace('pixel 1', 'art\\a b=1');
    expect((await read(content)).pages).toEqual(['data:image/png;base64,AAA=', 'art/a b=1.png']);
  });

  test('an image that is named with a drive is looked for beside the file', async () => {
    expect((await read(TEXT.replace('pixel 0', 'C:\\art\\pixel 0'))).pages[0]).toBe('pixel 0.png');
  });

  test('a plain bitmap may be packed into channels', async () => {
    const plain = TEXT.replace(/distanceField.*/, '').replaceAll('chnl=15', 'chnl=4');
    expect(await read(plain)).toMatchObject({ field: 'bitmap', distanceRange: 0 });
    expect((await read(plain)).glyphs[1].channel).toBe('auto');
    expect((await read(plain.replace('packed=0', 'packed=1'))).glyphs[1].channel).toBe('red');
  });
});

describe('msdf-atlas-gen', () => {
  const { atlas, glyphs, ...rest } = atlasGen('top');

  test.each([
    ['y up', atlasGen('bottom')],
    ['y down', atlasGen('top')],
    ['no yOrigin', atlasGen(undefined)],
    ['another em size', atlasGen('bottom', 32)],
    [
      'joined fonts',
      {
        atlas,
        variants: [
          { ...rest, glyphs: glyphs.slice(0, 1), kerning: [] },
          { ...rest, glyphs },
        ],
      },
    ],
  ])('is read with %s', async (_, json) => {
    const font = await read(JSON.stringify(json));
    expect(font).toMatchObject({
      ascent: 0.875,
      descent: 0.25,
      lineHeight: 1.25,
      pages: [],
    });
    const [space, a] = font.glyphs;
    expect(space).toMatchObject({ advance: 0.25, width: 0 });
    expect(a).toMatchObject({
      left: -0.125,
      top: -0.75,
      right: 0.5,
      bottom: 0.25,
      x: 0.5,
      y: 10.5,
      width: 20,
      height: 32,
    });
    expect(kerningBetween(font, a, space)).toBe(-0.125);
  });

  test('of several styles in one atlas, one must be picked, by its name or its place', async () => {
    const wide = glyphs.map((glyph) => ({ ...glyph, advance: 2 }));
    const file = new Blob([
      JSON.stringify({
        atlas,
        variants: [
          { ...rest, glyphs },
          { ...rest, name: 'Wide', glyphs: wide },
        ],
      }),
    ]);
    const advanceIn = async (variant) => (await readBakedFont(file, variant)).byCodePoint.get(65).advance;
    expect(await Promise.all([0, 1, 'Wide'].map(advanceIn))).toEqual([0.5, 2, 2]);
    await expect(readBakedFont(file)).rejects.toThrow(/also has character 65: .*option variant \(0, .Wide.\)/);
    await expect(readBakedFont(file, 2)).rejects.toThrow('no variant 2');
  });
});

describe('bad files', () => {
  test.each([
    ['is empty', ' \n'],
    ['binary BMFont', 'BMF\x03\x01\x14\0\0\0'],
    ['is an image', new Uint8Array([0x89, 0x50, 0x4e, 0x47, 13, 10])],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['HTML page', '<!DOCTYPE html><html><meta charset=utf-8>'],
    ['is not a TTF', 'hello'],
    ['not well-formed JSON', BMFONT_JSON.slice(0, 99)],
    ['not well-formed XML', XML.slice(0, 300)],
    ['not well-formed XML', '<a>'.repeat(100_000)],
    ['neither the "atlas"', '{"frames":{}}'],
    ['cut short', TEXT.slice(0, TEXT.indexOf('char id=65'))],
    ['line 8 has "1,5" for "xadvance"', TEXT.replace('xadvance=16', 'xadvance=1,5')],
    ['line 8 has no "x"', TEXT.replace('x=2 ', '')],
    ['on page 7', TEXT.replace('page=1', 'page=7')],
    ['a second "info"', TEXT + TEXT],
    ['-charset', ATLAS_GEN.replaceAll('"unicode"', '"index"')],
    ['upside down', ATLAS_GEN.replace('"yOrigin":"bottom"', '"yOrigin":"top"')],
    ['asymmetric', ATLAS_GEN.replace('Middle":0', 'Middle":-2')],
  ])('say: %s', async (cause, content) => {
    await expect(read(content)).rejects.toThrow(cause);
  });

  test('a line of megabytes is read', async () => {
    const junk = `${' '.repeat(500_000)}${' file="a'.repeat(100_000)}${' a='.repeat(200_000)}`;
    expect(await read(TEXT.replace('padding', `${junk} padding`))).toEqual(await read(TEXT));
  });

  test.each([
    ['text', TEXT],
    ['XML', XML],
    ['BMFont JSON', BMFONT_JSON],
    ['msdf-atlas-gen JSON', ATLAS_GEN],
  ])('mutated %s gives a sound font or a clear error', async (_, original) => {
    const tokens = original.match(/"[^"]*"|[\w.-]+|[^]/g);
    const junk = fc.constantFrom(
      '',
      '0',
      '-1',
      '0.5',
      '1e999',
      '1e-300',
      '"1e99"',
      '"x"',
      'null',
      '[]',
      '{}',
      '"',
      '\n',
      '\0',
      '"__proto__"',
      'constructor',
    );
    const edit = fc.tuple(fc.nat(tokens.length - 1), fc.oneof(junk, fc.constantFrom(...tokens)));
    const outcomes = new Set();
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const mutated = edits.reduce((list, [at, token]) => list.with(at, token), tokens).join('');
      const outcome = await read(mutated).then(
        (font) => (isSound(font) ? 'sound' : 'unsound'),
        (error) => error.message,
      );
      expect(outcome).toMatch(/^(?:sound|(?:Weft: |it is not well-formed JSON).{10,300})$/);
      outcomes.add(outcome);
    });
    await fc.assert(property, { seed: 1, numRuns: 1500 });
    expect(outcomes).toContain('sound');
  });
});

function isSound(font) {
  const numbers = [font, ...font.glyphs].flatMap(Object.values).filter((value) => typeof value === 'number');
  return (
    [...numbers, ...font.kerning.values()].every((number) => Math.abs(number) < 1e12) &&
    font.glyphs.every(
      ({ x, y, width, height, page }) => Math.min(x, y, width, height) >= 0 && page < (font.pages.length || 1),
    )
  );
}
