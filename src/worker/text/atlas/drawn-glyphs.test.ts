import { expect, test } from 'vitest';
import { CELL_WORDS, PAGE_SIZE } from '../../../shared/cells.ts';
import { fontBytes } from '../../../../test/support/font-files.ts';
import { openTextRig } from '../../../../test/support/text.ts';
import { CellHeap } from '../../paint/cell-heap.ts';
import { Pages } from '../../paint/pages.ts';
import { createTestHost } from '../../testing/test-host.ts';
import { Tasks } from '../tasks.ts';
import { DrawnGlyphs, PAGES_BEFORE_EVICTION, type Drawer } from './drawn-glyphs.ts';
import { Encoding } from './glyph-format.ts';

/** An atlas of glyphs whose first pixel holds their number. */
function createAtlas(sideOf: (glyph: number) => number) {
  const heap = new CellHeap();
  const pages = new Pages();
  const errors: unknown[] = [];
  const tasks = new Tasks(createTestHost((error) => errors.push(error)));
  const records = new Map<number, number>();
  const shown = new Set<number>();
  const drawn: number[] = [];
  const drawer: Drawer = {
    *draw(glyph) {
      const width = sideOf(glyph);
      drawn.push(glyph);
      yield;
      const pixels = new Uint8Array(Uint32Array.of(glyph).buffer);
      const format = { encoding: Encoding.Mtsdf, channel: 0, nearest: false, range: 6, alphaRange: 16 };
      return { left: 0, top: 0, right: 1, bottom: 1, width, height: width, pixels, ...format };
    },
    forget: (glyph) => void records.delete(glyph),
  };
  const recordsInUse = () => {
    const inUse = new Uint8Array(heap.top);
    for (const glyph of shown) inUse[records.get(glyph)!] = 1;
    return inUse;
  };
  const atlas = new DrawnGlyphs(heap, pages, tasks, { recordsInUse, dropRecords() {} });
  return {
    heap,
    errors,
    drawn,
    settled: () => tasks.settled(),
    show(glyphs: number[]) {
      shown.clear();
      for (const glyph of glyphs) {
        shown.add(glyph);
        if (!records.has(glyph)) records.set(glyph, atlas.add(drawer, glyph));
      }
    },
    uploads() {
      pages.resendAll();
      return pages.takeUnsent()?.pages ?? [];
    },
    spotOf(glyph: number) {
      const [xy, , format] = heap.words.subarray((records.get(glyph)! + 1) * CELL_WORDS);
      return `${format & 0xffff} ${(xy & 0xffff) / 8} ${(xy >>> 16) / 8}`;
    },
  };
}

const range = (start: number, count: number, step = 1) => Array.from({ length: count }, (_, i) => start + i * step);

test('memory stays bounded through 20,000 glyphs, and those on screen keep their pictures', async () => {
  const atlas = createAtlas((glyph) => 48 + (glyph % 11));
  const lasting: number[] = [];
  for (let start = 0; start < 20_000; start += 500) {
    lasting.push(start, start + 250);
    atlas.show([...lasting, ...range(start, 500)]);
    await atlas.settled();
    const uploads = atlas.uploads();
    const glyphAt = new Map(
      uploads.map(({ page, x, y, source }) => [`${page} ${x} ${y}`, new Uint32Array((source as Uint8Array).buffer)[0]]),
    );
    expect(lasting.map((glyph) => glyphAt.get(atlas.spotOf(glyph)))).toEqual(lasting);
    expect(Math.max(...uploads.map(({ page }) => page))).toBeLessThanOrEqual(PAGES_BEFORE_EVICTION + 1);
  }
  expect(atlas.drawn).toHaveLength(20_000);
  expect(atlas.heap.top).toBeLessThan(8000);
});

test('the atlas grows for what is on screen, with no two glyphs overlapping', async () => {
  const atlas = createAtlas((glyph) => 30 + ((glyph * 37) % 170));
  atlas.show(range(0, 800));
  await atlas.settled();
  const uploads = atlas.uploads();
  expect(uploads).toHaveLength(800);
  const overlaps = uploads.filter(
    (a, i) =>
      Math.max(a.x + a.width, a.y + a.height) > PAGE_SIZE ||
      uploads.some(
        (b, j) =>
          j < i &&
          a.page === b.page &&
          a.x < b.x + b.width &&
          b.x < a.x + a.width &&
          a.y < b.y + b.height &&
          b.y < a.y + a.height,
      ),
  );
  expect(overlaps).toEqual([]);
});

test('glyphs that leave the screen before their turn are not drawn', async () => {
  const atlas = createAtlas(() => 50);
  for (let start = 0; start < 20_000; start += 100) atlas.show(range(start, 100));
  await atlas.settled();
  expect(atlas.drawn).toEqual(range(19_900, 100));
});

test('a glyph that fails is reported, and the rest are drawn', async () => {
  const atlas = createAtlas((glyph) => {
    if (glyph === 1) throw new Error('damaged');
    return 50;
  });
  atlas.show([0, 1, 2]);
  await atlas.settled();
  expect([atlas.uploads().length, atlas.errors.length]).toEqual([2, 1]);
});

test('an update draws no glyph, and a picture that arrives repaints no node', async () => {
  const { ui, add, step, text, pages, quads, heap } = await openTextRig();
  await ui.loadFont(fontBytes('kosugi', 'japanese-400-normal.woff2'));
  const sizeOf = (record: number) => heap.words[(record + 1) * CELL_WORDS + 1];
  step();
  const node = add('魑魅魍魎');
  expect(quads(node).map(({ record }) => sizeOf(record))).toEqual([0, 0, 0, 0]);
  await text.settled();
  expect(pages.hasUnsent).toBe(true);
  step();
  expect(ui.stats).toMatchObject({ layoutNodes: 0, paintedNodes: 0 });
  expect(quads(node).map(({ record }) => sizeOf(record))).not.toContain(0);
  ui.destroy();
});

test('hidden text whose glyphs were freed is painted again when shown', async () => {
  const { ui, add, step, text, quads } = await openTextRig();
  const hidden = add('שלום');
  hidden.set({ visible: false });
  step();
  add(String.fromCharCode(...range(0x4e00, 5000)), { width: 1000 });
  await text.settled();
  const others = add(String.fromCharCode(...range(0xac00, 100)));
  hidden.set({ visible: true });
  step();
  const records = (node: typeof hidden) => quads(node).map(({ record }) => record);
  expect(records(hidden)).toEqual(records(add('שלום')));
  expect(records(others).filter((record) => records(hidden).includes(record))).toEqual([]);
  ui.destroy();
});

test('past the limit of pages it says so, and draws the rest once others have left', async () => {
  const atlas = createAtlas(() => PAGE_SIZE);
  const { settled, errors, drawn } = atlas;
  const glyphs = Array.from({ length: 140 }, (_, i) => i + 1);
  atlas.show(glyphs.slice(0, 128));
  await settled();
  expect([errors, drawn.length]).toEqual([[], 128]);
  atlas.show(glyphs.slice(0, 129));
  await settled();
  expect(String(errors)).toContain('past the limit of 128 atlas pages');
  expect(atlas.uploads()).toHaveLength(128);
  atlas.show(glyphs);
  await settled();
  expect(drawn).not.toContain(140);
  atlas.show([140, 141]);
  await settled();
  expect(drawn.slice(-2)).toEqual([140, 141]);
});
