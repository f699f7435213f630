import { brotliCompressSync, constants, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { woff2Decode } from 'woff-lib/woff2/decode';
import { fontFile } from '../../../../test/support/font-files.ts';
import { FieldGenerator } from './field/generator.ts';
import { openOutlineFont } from './open.ts';
import { readTables, viewOf } from './sfnt.ts';
import { unpack } from './unpack.ts';

const ttf = (name) => woff2Decode(fontFile(name));
const open = (name) => openOutlineFont(fontFile(name));

function shape(font, text, options, start = 0, end = text.length) {
  const { length, ...arrays } = font.shape(text, start, end, options);
  return Object.fromEntries(Object.entries(arrays).map(([name, array]) => [name, [...array.subarray(0, length)]]));
}

async function editedInter(edit) {
  const bytes = await ttf('inter');
  const tables = readTables(bytes, 0);
  edit((name) => bytes.subarray(tables.get(name).offset, tables.get(name).offset + tables.get(name).length));
  return bytes;
}

function collection(files) {
  const header = new Uint8Array(12 + 4 * files.length);
  header.set(Buffer.from('ttcf\0\x01\0\0'));
  viewOf(header).setUint32(8, files.length);
  let offset = header.length;
  for (const [index, file] of files.entries()) {
    const view = viewOf(file);
    viewOf(header).setUint32(12 + 4 * index, offset);
    for (let i = 0; i < view.getUint16(4); i++) view.setUint32(20 + 16 * i, view.getUint32(20 + 16 * i) + offset);
    offset += file.length;
  }
  return Buffer.concat([header, ...files]);
}

describe('opening', () => {
  test('TTF, WOFF and WOFF2 give the same font', async () => {
    const fonts = await Promise.all(
      [await ttf('inter'), fontFile('interWoff'), fontFile('inter')].map((bytes) => openOutlineFont(bytes)),
    );
    for (const font of fonts) {
      expect(font).toMatchObject({ family: 'Inter', weight: 400, italic: false, color: false, weightRange: undefined });
      expect([font.ascent, font.descent, font.lineHeight]).toEqual([1984 / 2048, 494 / 2048, 2478 / 2048]);
      expect([font.covers(0x41), font.covers(0x4e00)]).toEqual([true, false]);
      expect(shape(font, 'Wave 12')).toEqual(shape(fonts[0], 'Wave 12'));
    }
  });

  test('bounding the decompression changes no byte', async () => {
    expect(Buffer.compare(await unpack(fontFile('arabic')), await ttf('arabic'))).toBe(0);
  });

  test('reads weight and slant', async () => {
    expect(await open('interBoldItalic')).toMatchObject({ family: 'Inter', weight: 700, italic: true });
  });

  test('a collection gives the family asked for, or its first', async () => {
    const file = collection([await ttf('inter'), await ttf('arabic')]);
    expect((await openOutlineFont(file, { family: 'noto sans arabic' })).covers(0x628)).toBe(true);
    expect((await openOutlineFont(file, { family: 'Body' })).family).toBe('Inter');
  });

  test.each([
    ['the typographic ones on request', true, 1000, 1984],
    ["hhea's otherwise", false, 1000, 1000],
    ["the typographic ones if hhea's are zero", false, 0, 1984],
  ])('vertical metrics are %s', async (_, useTypo, ascent, expected) => {
    const bytes = await editedInter((table) => {
      viewOf(table('OS/2')).setUint16(62, useTypo ? 0x80 : 0);
      viewOf(table('hhea')).setUint32(4, ascent << 16);
    });
    expect((await openOutlineFont(bytes)).ascent * 2048).toBe(expected);
  });

  test('a variable font matches the static one of its weight', async () => {
    const variable = await open('interVariable');
    const bold = shape(await open('interBold'), 'Hamburg').advances;
    expect(variable.weightRange).toEqual([100, 900]);
    expect(shape(variable.atWeight(700), 'Hamburg').advances).toEqual(bold.map((ems) => expect.closeTo(ems, 2.5)));
    expect(variable.atWeight(5000)).toBe(variable.atWeight(900));
  });

  test('closing a font closes its weights and no other font', async () => {
    const [font, other] = await Promise.all([open('interVariable'), open('interVariable')]);
    const bold = font.atWeight(700);
    font.close();
    expect(() => bold.covers(65)).toThrow('closed');
    expect(other.covers(65)).toBe(true);
  });
});

describe('shaping', () => {
  test('applies kerning, ligatures and tabular digits as asked', async () => {
    const font = await open('inter');
    expect(shape(font, 'AV').advances[0]).toBeLessThan(shape(font, 'A').advances[0]);
    expect(new Set(shape(font, '148').advances).size).toBe(3);
    expect(new Set(shape(font, '148', { tabular: true }).advances).size).toBe(1);
    const lato = await open('lato');
    expect(shape(lato, 'fin').clusters).toEqual([0, 2]);
    expect(shape(lato, 'fin', { ligatures: false }).clusters).toEqual([0, 1, 2]);
  });

  test('joins Arabic across the ends of a run', async () => {
    const font = await open('arabic');
    const text = `${' '.repeat(30)}سسس`;
    const whole = shape(font, text, { rtl: true }, 30);
    expect(whole.clusters).toEqual([32, 31, 30]);
    expect(new Set(whole.glyphs).size).toBe(3);
    expect(shape(font, text, { rtl: true }, 31, 32)).toMatchObject({
      glyphs: [whole.glyphs[1]],
      clusters: [31],
    });
  });

  test('reorders a Devanagari vowel sign, and picks forms by language', async () => {
    const font = await open('devanagari');
    expect(shape(font, 'कि')).toMatchObject({ glyphs: [expect.any(Number), font.glyphOf(0x915)], clusters: [0, 0] });
    expect(shape(font, 'ल', { language: 'mr' }).glyphs).not.toEqual(shape(font, 'ल', { language: 'hi' }).glyphs);
  });

  test('takes empty, long and ill-formed text', async () => {
    const font = await open('inter');
    expect(font.shape('', 0, 0).length).toBe(0);
    expect(font.shape('a'.repeat(500_000), 0, 500_000).clusters[499_999]).toBe(499_999);
    expect(shape(font, '\ud800a\0').clusters).toEqual([0, 1, 2]);
    expect(font.shape(`x${'\u0301'.repeat(5000)}`, 0, 5001).length).toBe(5001);
  });

  test.each(['inter', 'interVariable', 'lato'])(
    'in %s, text with no interacting pair shapes as its pairs do',
    async (name) => {
      const font = await open(name);
      const character = fc.constantFrom(...Array.from('AHTVWaffilxx01234 :.,-->=<()[]*+/@é×'));
      let checked = 0;
      const property = fc.property(
        fc.array(character, { minLength: 3, maxLength: 6 }),
        fc.boolean(),
        (characters, tabular) => {
          const pairs = characters.slice(1).map((second, i) => characters[i] + second);
          if (pairs.some((pair) => font.mayInteract(pair.charCodeAt(0), pair.charCodeAt(1)))) return;
          const whole = shape(font, characters.join(''), { tabular });
          expect(whole.glyphs).toEqual(characters.map((alone) => shape(font, alone, { tabular }).glyphs[0]));
          expect(whole.advances.slice(0, -1)).toEqual(pairs.map((pair) => shape(font, pair, { tabular }).advances[0]));
          checked++;
        },
      );
      fc.assert(property, { seed: 1, numRuns: 3000 });
      expect(checked).toBeGreaterThan(500);
    },
  );
});

test('digits are of one kind unless a rule tells them apart', async () => {
  expect(new Set((await open('lato')).digitKinds).size).toBe(1);
  const inter = await open('inter');
  expect(shape(inter, '0x1').glyphs[1]).not.toBe(shape(inter, '1x1').glyphs[1]);
  expect(inter.digitKinds[0]).not.toBe(inter.digitKinds[1]);
});

test('rules that cannot be read leave everything to the shaper', async () => {
  const font = await openOutlineFont(await editedInter((table) => table('GSUB').fill(255, 4)));
  expect(font.mayInteract(65, 66)).toBe(true);
  expect(new Set(font.digitKinds).size).toBe(10);
});

describe('bad files', () => {
  test.each([
    ['an unknown file', () => Buffer.from('GIF89a'), 'not a TTF'],
    ['a bare signature', () => Buffer.from('OTTO'), 'cut short'],
    ['half a TTF', async () => (await ttf('inter')).subarray(0, 30_000), 'cut short'],
    ['half a WOFF', () => fontFile('interWoff').subarray(0, 9000), 'cut short'],
    ['half a WOFF2', () => fontFile('inter').subarray(0, 9000), 'cut short'],
    ['a damaged WOFF', () => fontFile('interWoff').fill(7, 2000, 3000), 'does not unpack'],
    ['a damaged WOFF2', () => fontFile('inter').fill(255, 100, 3000), 'does not unpack'],
    ['no characters', () => editedInter((table) => table('cmap').fill(0)), 'maps no Unicode characters'],
    ['no outlines', () => editedInter((table) => table('loca').fill(0)), 'readable outline'],
    ['a claim over the limit', () => fontFile('inter').fill(0x7f, 16, 20), 'limit of 128 MiB'],
  ])('%s is refused by name', async (_, make, cause) => {
    await expect(openOutlineFont(await make())).rejects.toThrow(new RegExp(`^Weft: .*${cause}`));
  });

  test('a WOFF table that inflates past its stated size is refused', async () => {
    const bomb = deflateSync(Buffer.alloc(2 ** 24));
    const file = Buffer.concat([fontFile('interWoff'), bomb]);
    file.writeUint32BE(file.length - bomb.length, 48);
    file.writeUint32BE(bomb.length, 52);
    file.writeUint32BE(bomb.length + 1, 56);
    await expect(openOutlineFont(file)).rejects.toThrow('larger than it claims');
  });

  test('a WOFF2 stream that runs past its tables is refused', async () => {
    const bomb = brotliCompressSync(Buffer.alloc(2 ** 25, 7), { params: { [constants.BROTLI_PARAM_QUALITY]: 2 } });
    const file = Buffer.concat([Buffer.from('wOF2\0\x01\0\0'), Buffer.alloc(40), Buffer.from([0, 100]), bomb]);
    file.writeUint32BE(file.length, 8);
    file.writeUint16BE(1, 12);
    file.writeUint32BE(bomb.length, 20);
    await expect(openOutlineFont(file)).rejects.toThrow('larger than it claims');
  });

  test.each(['ttf', 'interWoff', 'inter'])('a mutated file (%s) works or is refused clearly', async (name) => {
    const original = name === 'ttf' ? await ttf('inter') : fontFile(name);
    const generator = new FieldGenerator();
    const place = fc.oneof(fc.nat(400), fc.nat(original.length - 1));
    const property = fc.asyncProperty(
      fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 60, size: 'max' }),
      async (edits) => {
        const bytes = original.slice();
        for (const [at, value] of edits) bytes[at] = value;
        const outcome = await openOutlineFont(bytes).then(
          (font) => {
            for (const glyph of shape(font, 'Fig -> 3x4 é').glyphs) generator.draw(font.outline(glyph));
            return 'works';
          },
          (error) => error.message,
        );
        expect(outcome).toMatch(/^(?:works|Weft: the f)/);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  });
});
