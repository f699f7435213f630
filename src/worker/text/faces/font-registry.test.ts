import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Props } from '../../props/table.ts';
import { blockFontFile, loadBlockFont, solidPng } from '../../../../test/support/block-font.ts';
import { fontBytes, fontPath } from '../../../../test/support/font-files.ts';
import { openTextRig, type TextRig } from '../../../../test/support/text.ts';
import { RunFlag } from '../atlas/glyph-format.ts';

let rig: TextRig;

beforeEach(async () => {
  rig = await openTextRig();
  rig.ui.root.set({ fontSize: 10 });
  return () => rig.ui.destroy();
});

const widthOf = (text: string, props: Props) => rig.add(text, props).rect.width;

function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(tmpdir(), 'weft-fonts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}

describe('choosing a face', () => {
  test('weights match as in CSS', async () => {
    // Each face is as wide as a hundredth of its weight.
    for (const weight of [200, 500, 800]) await loadBlockFont(rig.ui, { weight }, weight / 100);
    const widths = [100, 300, 400, 500, 550, 900].map((fontWeight) =>
      widthOf('a', { fontFamily: 'Block', fontWeight }),
    );
    expect(widths.map(Math.round)).toEqual([2, 2, 5, 5, 8, 8]);
  });

  test('a real italic is preferred, and only what is missing is faked', async () => {
    await loadBlockFont(rig.ui, {}, 5);
    await loadBlockFont(rig.ui, { style: 'italic' }, 7);
    const italic = rig.add('a', { fontFamily: 'block', fontStyle: 'italic' });
    const bold = rig.add('a', { fontFamily: '"Block"', fontWeight: 'bold' });
    expect([Math.round(italic.rect.width), rig.quads(italic)[0].flags]).toEqual([7, 0]);
    expect([Math.round(bold.rect.width), rig.quads(bold)[0].flags]).toEqual([5, RunFlag.Detailed]);
  });

  test('each character comes from the first family that has it, named or not', async () => {
    const first = await loadBlockFont(rig.ui, { family: 'First' }, 100, 'a');
    await loadBlockFont(rig.ui, { family: 'Second' }, 200, 'ab');
    await loadBlockFont(rig.ui, { family: 'Unnamed' }, 400, 'cж');
    expect(widthOf('ab', { fontFamily: 'Missing, First, Second' })).toBe(300);
    expect(widthOf('abж', { fontFamily: [first, 'Second'] })).toBe(700);
    expect(widthOf('c', { fontFamily: first })).toBe(widthOf('c', {}));
  });

  test('a letter and its accent find the composed glyph', () => {
    expect(rig.quads(rig.add('e\u0301'))).toEqual(rig.quads(rig.add('é')));
  });

  test('a variable font gives every weight', async () => {
    await rig.ui.loadFont(fontBytes('inter', 'latin-wght-normal.woff2', '@fontsource-variable'), { family: 'V' });
    const widths = [200, 450, 900].map((fontWeight) => widthOf('Weight', { fontFamily: 'V', fontWeight }));
    expect(widths[0]).toBeLessThan(widths[1]);
    expect(widths[1]).toBeLessThan(widths[2]);
  });

  test('text on screen changes when its font arrives', async () => {
    const nodes = [rig.add('abc', { fontFamily: 'Block' }), rig.add([{ text: 'abc', fontFamily: 'Block' }])];
    expect(nodes[0].rect.width).toBe(widthOf('abc', {}));
    await loadBlockFont(rig.ui);
    rig.step();
    expect(nodes.map(({ rect }) => rect.width)).toEqual([30, 30]);
  });
});

describe('loadFont', () => {
  test('reads the family, weight and style from the file', async () => {
    expect(await rig.ui.loadFont(fontPath('inter', 'latin-700-italic.woff'))).toEqual({
      family: 'Inter',
      weight: 700,
      style: 'italic',
    });
  });

  test("finds a baked font's image beside it", async () => {
    const atlasGen = {
      atlas: { type: 'msdf', distanceRange: 4, size: 32, width: 64, height: 64, yOrigin: 'bottom' },
      metrics: { emSize: 1, lineHeight: 1, ascender: 0.8, descender: -0.2 },
      glyphs: [{ unicode: 97, advance: 3 }],
    };
    const folder = folderWith({
      'a.fnt': blockFontFile(),
      'block.png': solidPng(128),
      'title.json': JSON.stringify(atlasGen),
      'title.png': solidPng(64),
    });
    expect(widthOf('a', { fontFamily: await rig.ui.loadFont(join(folder, 'a.fnt')) })).toBe(10);
    await rig.ui.loadFont(join(folder, 'title.json'));
    expect(widthOf('a', { fontFamily: 'title' })).toBe(30);
  });

  test('lets the caller reuse its bytes at once', async () => {
    const bytes = new TextEncoder().encode(blockFontFile());
    const atlas = new Uint8Array(solidPng(128));
    const loading = rig.ui.loadFont(bytes, { atlas });
    bytes.fill(0);
    atlas.fill(0);
    expect(widthOf('a', { fontFamily: await loading })).toBe(10);
  });

  test('finds an image with a # in its name', async () => {
    const folder = folderWith({ 'a.fnt': blockFontFile().replace('block.png', 'a #2.png'), 'a #2.png': solidPng(128) });
    await expect(rig.ui.loadFont(join(folder, 'a.fnt'))).resolves.toMatchObject({ family: 'Block' });
  });

  test('takes one variant of a shared atlas, under its own name', async () => {
    const variants = ['Thin', 'Wide'].map((name, i) => ({
      name,
      metrics: { lineHeight: 1, ascender: 0.8, descender: -0.2 },
      glyphs: [{ unicode: 97, advance: i + 1 }],
    }));
    const file = JSON.stringify({ atlas: { type: 'hardmask', size: 10, width: 8, height: 8 }, variants });
    await rig.ui.loadFont(new Blob([file]), { atlas: solidPng(8), variant: 1 });
    expect(widthOf('a', { fontFamily: 'Wide' })).toBe(20);
  });

  test('rejects with the URL and the cause', async () => {
    const folder = folderWith({
      'cut.woff2': fontBytes('inter', 'latin-400-normal.woff2').subarray(0, 2000),
      'page.ttf': '<!doctype html><p>Not found',
      'alone.fnt': blockFontFile(),
    });
    const load = (name: string) => rig.ui.loadFont(join(folder, name));
    await expect(load('missing.ttf')).rejects.toThrow(/^Weft: cannot load the font .*missing\.ttf: ENOENT/);
    await expect(load('cut.woff2')).rejects.toThrow(/^Weft: cannot load the font .*cut\.woff2: \w/);
    await expect(load('page.ttf')).rejects.toThrow(/^Weft: cannot load the font .*page\.ttf: \w/);
    await expect(load('alone.fnt')).rejects.toThrow(/alone\.fnt: its image .*block\.png/);
    await expect(rig.ui.loadFont(new Blob([blockFontFile()]))).rejects.toThrow(/give the atlas option/);
    await expect(loadBlockFont(rig.ui, { atlas: solidPng(16) })).rejects.toThrow(/do not fit its image of 16 × 16/);
    await expect(rig.ui.loadFont(7 as never)).rejects.toThrow(
      'Weft: loadFont takes each file as a URL, bytes or a Blob',
    );
    await expect(loadBlockFont(rig.ui, { weight: 0 })).rejects.toThrow(/weight takes a number from 1 to 1000/);
    await expect(loadBlockFont(rig.ui, { name: 'A' } as never)).rejects.toThrow(/there is no option "name"/);
  });

  test('settles when the UI is destroyed meanwhile', async () => {
    const loading = rig.ui.loadFont(fontBytes('inter', 'latin-400-normal.woff2'));
    rig.ui.destroy();
    await expect(loading).resolves.toMatchObject({ family: 'Inter' });
  });
});

describe('a family that is not loaded', () => {
  let warnings: string[];

  beforeEach(() => {
    warnings = [];
    const spy = vi.spyOn(console, 'warn').mockImplementation((message: string) => warnings.push(message));
    return () => spy.mockRestore();
  });

  async function pass(seconds: number): Promise<void> {
    rig.ui.update(seconds);
    await rig.text.settled();
  }

  test('is reported once, by its name, in a node or a span', async () => {
    await loadBlockFont(rig.ui);
    rig.add('a', { fontFamily: '"Blokc", block, sans-serif' });
    rig.add([{ text: 'a', fontFamily: 'Titel' }], { fontFamily: 'BLOKC', fontWeight: 300 });
    await pass(4);
    expect(warnings).toEqual([]);
    await pass(1);
    rig.add('b', { fontFamily: 'Blokc', fontStyle: 'italic' });
    await pass(60);
    expect(warnings).toEqual(
      ['Blokc', 'Titel'].map(
        (name) =>
          `Weft: fontFamily names '${name}', which is not loaded, so it is skipped. The families are Inter, Block.`,
      ),
    );
  });

  test('is not reported if it is loaded soon after, however long that takes', async () => {
    rig.add('a', { fontFamily: 'Block' });
    await pass(4);
    const loading = loadBlockFont(rig.ui);
    rig.ui.update(60);
    await loading;
    await pass(60);
    expect(warnings).toEqual([]);
  });

  test('is reported after its load has failed', async () => {
    rig.add('a', { fontFamily: 'Block' });
    await expect(rig.ui.loadFont(new Blob([]), { family: 'Block' })).rejects.toThrow('is empty');
    await pass(5);
    expect(warnings).toHaveLength(1);
  });
});
