/** Each limit in docs/limits.md, from both sides. Those of the tree, text fields and the mirror are tested beside them. */

import { deflateSync } from 'node:zlib';
import { addEntity } from 'bitecs';
import { describe, expect, it } from 'vitest';
import { createOverlay, createProfiler } from 'weft-ui/devtools';
import { openWriter, shareNodes } from 'weft-ui/remote';
import { virtualGrid, virtualList } from 'weft-ui/widgets';
import type { Ui } from 'weft-ui/worker';
import { woff2Decode } from 'woff-lib/woff2/decode';
import { viewOf } from '../../src/worker/text/outline/sfnt.ts';
import { blockFontFile } from '../support/block-font.ts';
import { createImageUi, pngOfSize, urlOfSize } from '../support/drawn-images.ts';
import { createDrawnUi } from '../support/drawn.ts';
import { asCollection, fontFile } from '../support/font-files.ts';
import { dataUrl } from '../support/png.ts';

/** `past` is the first amount that is refused, where that is not one more than the limit. */
type Limit = [what: string, limit: number, attempt: (ui: Ui, amount: number) => unknown, says: RegExp, past?: number];

const MIB = 2 ** 20;
const times = <Item>(length: number, make: (i: number) => Item) => Array.from({ length }, (_, i) => make(i));
const show = (ui: Ui, props: object) => ui.root.append(ui.text('a', props));

function prop(name: string, limit: number, past?: number): Limit {
  return [name, limit, (ui, n) => show(ui, { [name]: n }), new RegExp(`${name} takes.*${Math.abs(limit)}`), past];
}

function write(ui: Ui, props: object): void {
  const writer = openWriter(shareNodes(ui, ui.text('')).ticket);
  try {
    writer.nodes.set(props);
  } finally {
    writer.close();
  }
}

const NODES: Limit[] = [
  prop('width', 1e9),
  prop('x', -1e9, -1e9 - 1),
  prop('zIndex', 2 ** 24),
  prop('zIndex', -(2 ** 24), -(2 ** 24) - 1),
  prop('layer', 1e6),
  prop('tabIndex', 32_767),
  prop('fontSize', 4096),
  ['grid columns', 1e6, (ui, columns) => ui.root.append(ui.grid({ columns }, [ui.box()])), /columns takes.*1000000/],
  ['a colour', 128, (ui, n) => show(ui, { color: 'red'.padEnd(n) }), /color takes/],
  ['a gradient', 16, (ui, n) => show(ui, { gradient: { colors: times(n, () => 'red') } }), /2 to 16 colours/],
  ['a duration', 3.6e6, (ui, duration) => ui.root.animate({ opacity: 0 }, { duration }).running, /duration.*3600000/],
  ['a delay', 3.6e6, (ui, delay) => ui.root.animate({ opacity: 0 }, { delay }).running, /delay.*3600000/],
  ['designSize', 1e6, (ui, width) => ui.setScreen({ designSize: { width, height: 1 } }), /1,000,000/],
  ['fixedSize', 1e6, (ui, height) => ui.setScreen({ fixedSize: { width: 1, height } }), /1,000,000/],
  ['text', 2 ** 21, (ui, n) => show(ui, { text: 'a'.repeat(n), wrap: false }), /limit is 2097152/],
  ['spans', 65_536, (ui, n) => ui.text(times(n, () => 'a')), /limit is 65536 spans/],
  ["a writer's text", 2 ** 21, (ui, n) => write(ui, { text: 'a'.repeat(n) }), /limit is 2097152/],
  ["a writer's length", 1e9, (ui, width) => write(ui, { width }), /limit is ±1000000000/],
];

const lato = await woff2Decode(fontFile('lato'));
const padded = (content: string | Uint8Array, size: number, filler: number) =>
  new Blob([Buffer.from(content), Buffer.alloc(size - content.length, filler)]);

/** Lato, with its last table listed again and again. */
function withTables(count: number): Uint8Array {
  const font = Buffer.concat([asCollection(lato, 1), Buffer.alloc(16 * count)]);
  const directory = viewOf(font).getUint32(12);
  const end = font.length - 16 * count;
  font.fill(font.subarray(end - 16, end), end);
  font.writeUint16BE(count, directory + 4);
  return font;
}

/** Inter as a WOFF, with one more table, of zeros, that brings it to a size once decompressed. */
function inflatingTo(size: number): Uint8Array {
  const woff = Buffer.from(fontFile('interWoff'));
  const count = woff.readUint16BE(12);
  const end = 44 + 20 * count;
  const zeros = size - woff.readUint32BE(16) - 16;
  const packed = deflateSync(Buffer.alloc(zeros), { level: 1 });
  const file = Buffer.concat([woff.subarray(0, end), Buffer.alloc(20), woff.subarray(end), packed]);
  for (let at = 48; at < end; at += 20) file.writeUint32BE(file.readUint32BE(at) + 20, at);
  file.write('zero', end);
  [woff.length + 20, packed.length, zeros].forEach((value, i) => file.writeUint32BE(value, end + 4 + 4 * i));
  file.writeUint32BE(file.length, 8);
  file.writeUint16BE(count + 1, 12);
  file.writeUint32BE(size, 16);
  return file;
}

const ONE_GLYPH = blockFontFile(10, 'a');
const baked = (ui: Ui, file: string | Blob, images = [pngOfSize(512, 512)]) =>
  ui.loadFont(new Blob([file]), { atlas: images });
const withPages = (count: number) => ONE_GLYPH + times(count - 1, (i) => `\npage id=${i + 1} file=x`).join('');
const withGlyphs = (count: number) =>
  times(count, (id) => `\nchar id=${id} x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1`).join('');
const XML = `<font><info/><common lineHeight="9" base="7"/><page file="x"/>
  <char id="97" x="0" y="0" width="1" height="1" xoffset="0" yoffset="0" xadvance="1"/>`;

const FONTS: Limit[] = [
  ['a font file', 128 * MIB, (ui, n) => ui.loadFont(padded(lato, n, 0)), /limit of 128 MiB/],
  ['a decompressed font', 128 * MIB, (ui, n) => ui.loadFont(inflatingTo(n)), /limit of 128 MiB/],
  ['faces', 256, (ui, n) => ui.loadFont(asCollection(lato, n)), /257 faces.*limit is 256/],
  ['tables', 256, (ui, n) => ui.loadFont(withTables(n)), /257 tables.*limit is 256/],
  ['baked glyphs', 65_536, (ui, n) => baked(ui, ONE_GLYPH + withGlyphs(n)), /limit of 65536 glyphs/],
  ['a baked glyph', 512, (ui, n) => baked(ui, ONE_GLYPH.replace('width=10', `width=${n}`)), /limit of 512 pixels/],
  ['a number', 1e7, (ui, n) => baked(ui, blockFontFile(n, 'a')), /"xadvance".*limit of ±10000000/],
  [
    'images',
    256,
    (ui, n) =>
      baked(
        ui,
        withPages(n),
        times(n, () => pngOfSize(16, 16)),
      ),
    /limit of 256 pages/,
  ],
  [
    'atlas pages',
    120,
    (ui, n) =>
      baked(
        ui,
        withPages(n),
        times(n, () => pngOfSize(1024, 600)),
      ),
    /take 121.*is 120/,
  ],
  ['a description', 32 * MIB, (ui, n) => baked(ui, padded(`${ONE_GLYPH}\n`, n, 32)), /limit of 32 MiB/],
  ['lines', 2 ** 20, (ui, n) => baked(ui, ONE_GLYPH + '\n'.repeat(n - 5)), /limit of 1048576 lines/],
  ['tags', 2 ** 20, (ui, n) => baked(ui, `${XML}${'<?a?>'.repeat(n - 6)}</font>`), /limit of 1048576 tags/],
];

const frame = (x = 0, w = 1, more = {}) => ({ frame: { x, y: 0, w, h: 1 }, ...more });
const sheet = (ui: Ui, json: object | string, width = 1) =>
  ui.loadSpriteSheet(json, { image: () => urlOfSize(width, 1) });
const jsonUrl = (text: string) => URL.createObjectURL(new Blob([text]));
const ONE_FRAME = JSON.stringify({ frames: [frame()] });
const tagged = (frames: number) => ({
  frames: [frame(), frame()],
  meta: {
    frameTags: times(17, (i) => {
      return {
        name: `${i}`,
        from: 0,
        to: 1,
        direction: 'pingpong',
        repeat: i < 16 ? 65_000 : frames - 16 * 65_001 - 1,
      };
    }),
  },
});
const multipack = (files: number) => ({
  frames: [frame()],
  meta: { related_multi_packs: times(files - 1, () => jsonUrl(ONE_FRAME)) },
});

const IMAGES: Limit[] = [
  ['an image', 4096, (ui, n) => ui.loadImage(pngOfSize(4096, n)), /limit of 4096/],
  ["a game's texture", 4096, (ui, width) => ui.loadImage({ texture: 'a', width, height: 1 }), /limit of 4096/],
  ['a large scale', 1024, (ui, scale) => ui.loadImage(pngOfSize(1, 1), { scale }), /1\/1024 to 1024/],
  ['a small scale', 1 / 1024, (ui, scale) => ui.loadImage(pngOfSize(1, 1), { scale }), /1\/1024 to 1024/, 1 / 1025],
  ['sprites', 16_384, (ui, n) => sheet(ui, { frames: times(n, () => frame()) }), /sprites.*16384/],
  [
    "a grid's rows of 128",
    128,
    (ui, n) => ui.loadSpriteSheet(dataUrl(pngOfSize(128, n)), { grid: { width: 1, height: 1 } }),
    /sprites.*16384/,
  ],
  ['images', 256, (ui, n) => sheet(ui, { textures: times(n, () => ({ frames: [frame()] })) }), /images.*256/],
  ['files', 256, (ui, n) => sheet(ui, multipack(n)), /files.*256/],
  ['an untrimmed sprite', 8192, (ui, w) => sheet(ui, { frames: [frame(0, 1, { sourceSize: { w, h: 1 } })] }), /8192/],
  ['overlap', 16, (ui, n) => sheet(ui, { frames: times(n, (x) => frame(x, 16)) }, 32), /limit of 8 times/],
  ['tagged frames', 2 ** 20, (ui, n) => sheet(ui, tagged(n)), /frames in all tags.*1048576/],
  ['a description', 32 * MIB, (ui, n) => sheet(ui, jsonUrl(ONE_FRAME.padEnd(n))), /limit of 32 MiB/],
  [
    'JSON objects',
    2 ** 20,
    (ui, n) => sheet(ui, jsonUrl(`{"a":[${'{},'.repeat(n - 5)}0],${ONE_FRAME.slice(1)}`)),
    /limit of 1048576 objects/,
  ],
  ['a high fps', 1000, async (ui, fps) => (await sheet(ui, { frames: [frame()] })).animation([0], { fps }), /1000/],
  [
    'a low fps',
    0.001,
    async (ui, fps) => (await sheet(ui, { frames: [frame()] })).animation([0], { fps }),
    /0\.001/,
    0.000_999,
  ],
];

const rows = (ui: Ui) => ({ width: 100, height: 100, count: 3, createItem: () => ui.box(), updateItem: () => {} });
const list = (ui: Ui, props: object) => ui.root.append(virtualList(ui, { ...rows(ui), ...props }));
const grid = (ui: Ui, props: object) => ui.root.append(virtualGrid(ui, { ...rows(ui), itemHeight: 50, ...props }));

const WIDGETS: Limit[] = [
  ['items', 1e9, (ui, count) => list(ui, { count, itemHeight: 1 }), /count takes.*1000000000/],
  ['rows of 100 units', 1e7, (ui, count) => list(ui, { count, itemHeight: 100 }), /limit of 1000000000 units/],
  ['itemHeight', 1e6, (ui, itemHeight) => list(ui, { itemHeight }), /itemHeight takes.*1000000/],
  ['itemWidth', 1e6, (ui, itemWidth) => grid(ui, { itemWidth }), /itemWidth takes.*1000000/],
  ['gap', 1e6, (ui, gap) => list(ui, { gap }), /gap takes.*1000000/],
  ['overscan', 10_000, (ui, overscan) => list(ui, { overscan }), /overscan takes.*10000/],
  ['columns', 1000, (ui, columns) => grid(ui, { columns }), /columns takes.*1000/],
  ['maxFrames', 100_000, (ui, maxFrames) => createProfiler(ui, { maxFrames }), /maxFrames takes.*100000/],
];

describe.each(Object.entries({ NODES, FONTS, IMAGES, WIDGETS }))('%s', (_, limits) => {
  it.for(limits)('%s: %d works, and more is refused', async ([, limit, attempt, says, past = limit + 1]) => {
    const { ui, step } = await createDrawnUi({ maxNodes: 1024, onPacket: undefined });
    await expect((async () => attempt(ui, past))()).rejects.toThrow(says);
    step();
    expect(ui.stats.instances).toBe(0);
    await attempt(ui, limit);
    step();
    expect(ui.root.children.every(({ rect }) => Object.values(rect).every(Number.isFinite))).toBe(true);
    ui.destroy();
  });
});

it("holds 131,072 nodes by default, the game's own entities among them", async () => {
  const { ui } = await createDrawnUi();
  addEntity(ui.world);
  for (let i = 1; i < 131_072; i++) ui.box();
  expect(() => ui.box()).toThrow('limit of 131072 nodes');
});

it.each([
  [3000, true],
  [2999, false],
])('with %d nodes free, the overlay shows: %s', async (free, shows) => {
  const { ui, step } = await createDrawnUi({ maxNodes: free + 1 });
  ui.root.append(ui.box());
  const overlay = createOverlay(createProfiler(ui));
  if (shows) step();
  else expect(step).toThrow('needs room for 3000 nodes');
  expect(overlay.visible).toBe(shows);
});

it('counts the atlas pages of all baked fonts together, but not those of one that failed', async () => {
  const { ui } = await createDrawnUi();
  const load = (file = ONE_GLYPH) => baked(ui, file, [pngOfSize(4096, 4096)]);
  await expect(load(ONE_GLYPH.replace('x=0', 'x=5000'))).rejects.toThrow('do not fit');
  await Promise.all(times(4, () => load()));
  await expect(load()).rejects.toThrow('its images take 25 atlas pages');
});

it('gives images a texture each once 128 pages are full', async () => {
  const { ui, step, gpu } = await createImageUi();
  const counts = async (images: number) => {
    await Promise.all(times(images, () => ui.loadImage(pngOfSize(512, 512))));
    step();
    return [gpu.pages, gpu.textures.size];
  };
  expect([await counts(512), await counts(1)]).toEqual([
    [128, 0],
    [128, 1],
  ]);
});
