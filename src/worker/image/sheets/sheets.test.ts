import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createImageUi, pngOfSize, urlOfSize } from '../../../../test/support/drawn-images.ts';

const image = urlOfSize(64, 16);
const frame = (x: number, extra = {}) => ({ frame: { x, y: 0, w: 16, h: 16 }, ...extra });

const PACKED = {
  frames: {
    'a.png': frame(0, { borders: { left: 1, top: 2, right: 3, bottom: 4 } }),
    'b.png': frame(16, { rotated: true, spriteSourceSize: { x: 2, y: 4 }, sourceSize: { w: 20, h: 24 } }),
    'same.png': frame(0, { scale9Borders: { x: 5, y: 6, w: 7, h: 8 } }),
  },
  animations: { blink: ['b.png', 'a.png'] },
  meta: { image: 'sheet.png', scale: '0.5' },
};

const ASEPRITE = {
  frames: [100, 200, 300, 400].map((duration, i) => frame(i * 16, { filename: `hero ${i}.aseprite`, duration })),
  meta: {
    image: 'C:\\art\\sheet.png',
    frameTags: [
      { name: 'back', from: 1, to: 3, direction: 'Reverse' },
      { name: 'sway', from: 0, to: 3, direction: 'pingpong' },
      { name: 'nod', from: 0, to: 2, direction: 'pingpong_reverse', repeat: '2' },
      { name: 'once', from: 0, to: 1, direction: 'forward', repeat: '1' },
    ],
    slices: [
      { name: 'panel', keys: [{ frame: 1, bounds: { x: 2, y: 3, w: 10, h: 9 }, center: { x: 3, y: 3, w: 4, h: 2 } }] },
    ],
  },
};

/** Writes files into a new folder, and gives the path of the first. */
function folderWith(files: Record<string, object | string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'weft-sheet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries({ 'sheet.png': pngOfSize(64, 16), ...files })) {
    const isData = typeof contents === 'string' || contents instanceof Uint8Array;
    writeFileSync(join(folder, name), isData ? contents : JSON.stringify(contents));
  }
  return join(folder, Object.keys(files)[0]);
}

describe('formats', () => {
  test('TexturePacker: scale, trimming, borders, and sprites that share pixels', async () => {
    const { ui, step, gpu } = await createImageUi();
    const sheet = await ui.loadSpriteSheet(folderWith({ 'sheet.json': `\ufeff${JSON.stringify(PACKED)}` }));
    step();
    expect([sheet.names, sheet.animations, gpu.uploads]).toEqual([['a.png', 'b.png', 'same.png'], ['blink'], 2]);
    expect(sheet.sprite('b')).toMatchObject({ width: 40, height: 48 });
    expect(sheet.sprite('a.png').slice).toEqual({ left: 1, top: 2, right: 3, bottom: 4 });
    expect(sheet.sprite(2).slice).toEqual({ left: 5, top: 6, right: 4, bottom: 2 });
    expect(() => sheet.sprite('constructor')).toThrow('no sprite "constructor"; it has "a.png", "b.png", "same.png"');
    sheet.release();
    step();
    expect(gpu.pages).toBe(0);
  });

  test('Aseprite: tags in every direction, durations and slices', async () => {
    const { ui, step, gpu } = await createImageUi();
    const sheet = await ui.loadSpriteSheet(folderWith({ 'hero.json': ASEPRITE }));
    const played = sheet.animations.map((name) => {
      const { frames, duration } = sheet.animation(name);
      return [frames.map((sprite) => [0, 1, 2, 3].find((i) => sheet.sprite(i) === sprite)).join(''), duration];
    });
    expect(played).toEqual([
      ['321', Infinity],
      ['012321', Infinity],
      ['21012', 1100],
      ['01', 300],
    ]);
    ui.root.append(ui.image(sheet.sprite('panel')));
    step();
    expect(gpu.quads()).toMatchObject([{ sourceX: 18, sourceY: 3, width: 10, height: 9 }]);
    expect(sheet.sprite('panel').slice).toEqual({ left: 3, top: 3, right: 3, bottom: 4 });
  });

  test('Aseprite frames keep their order after the keys of the hash were sorted', async () => {
    const { ui } = await createImageUi();
    const names = Array.from({ length: 12 }, (_, i) => `hero2 ${i}.aseprite`);
    const frames = Object.fromEntries(names.toSorted().map((name) => [name, frame(0, { duration: 50 })]));
    expect((await ui.loadSpriteSheet({ frames }, { image })).names).toEqual(names);
  });

  test('a multipack is loaded whole from any of its files, and so is a list of textures', async () => {
    const { ui } = await createImageUi();
    const pack = (name: string, related: string[], animations = {}) => {
      return { frames: { [name]: frame(0) }, animations, meta: { image: 'sheet.png', related_multi_packs: related } };
    };
    const first = folderWith({
      '0.json': pack('a', ['1.json'], { all: ['c', 'a'] }),
      '1.json': pack('b', ['0.json', '2.json']),
      '2.json': pack('c', ['0.json', '1.json']),
    });
    const sheet = await ui.loadSpriteSheet(first);
    expect([sheet.names, sheet.animation('all').frames[0]]).toEqual([['a', 'b', 'c'], sheet.sprite('c')]);
    const textures = ['x', 'y'].map((filename) => ({ image: filename, scale: 1, frames: [frame(0, { filename })] }));
    const imageOf = vi.fn(() => image);
    expect((await ui.loadSpriteSheet({ textures }, { image: imageOf })).names).toEqual(['x', 'y']);
    expect(imageOf.mock.calls).toEqual([['x'], ['y']]);
  });

  test('a grid', async () => {
    const { ui, step, gpu } = await createImageUi();
    const grid = { width: 10, height: 8, margin: 1, spacing: 2 };
    const sheet = await ui.loadSpriteSheet(urlOfSize(36, 20), { grid });
    ui.root.append(ui.image(sheet.sprite(5)));
    step();
    expect([sheet.names.length, gpu.quads()]).toMatchObject([6, [{ sourceX: 25, sourceY: 11, width: 10 }]]);
  });
});

describe('bad sheets', () => {
  const crowded = Array.from({ length: 40 }, (_, x) => frame(x));
  test.for([
    ['{ "frames": ', /bad\.json could not be loaded: it is not well-formed JSON/],
    [{ glyphs: [] }, /it has no frames/],
    [{ frames: { a: frame(60) }, meta: PACKED.meta }, /frame "a" lies outside the image, which is 64 × 16/],
    [{ frames: { a: frame(-1) } }, /frame "a": frame.x must be a whole number from 0 to 4096, not -1/],
    [{ frames: { a: frame(0) }, meta: { image: 'gone.png' } }, /gone\.png: ENOENT/],
    [{ ...PACKED, animations: { run: ['z'] } }, /animation "run" has the frame "z", but the sheet does not/],
    [{ ...PACKED, meta: { related_multi_packs: ['more.json'] } }, /more\.json: ENOENT/],
    [{ frames: crowded, meta: PACKED.meta }, /overlap past the limit/],
  ] as [object | string, RegExp][])('case %# rejects with its cause, and keeps nothing', async ([json, message]) => {
    const { ui, step, gpu } = await createImageUi();
    await expect(ui.loadSpriteSheet(folderWith({ 'bad.json': json }))).rejects.toThrow(message);
    step();
    expect(gpu.uploads).toBe(0);
  });

  test('a damaged sheet either works or is refused in our own words', async () => {
    const { ui, step, gpu } = await createImageUi();
    const odd = fc.constantFrom(null, undefined, -1, 0, 0.5, 17, 1e99, '', '3', 'x', true, [], {}, [null], [[]]);
    const holders = (value: object): [object, string][] =>
      Object.entries(value).flatMap(([key, inner]) => {
        return [[value, key], ...(typeof inner === 'object' && inner ? holders(inner) : [])] as [object, string][];
      });
    let loaded = 0;
    const check = async (original: object, damage: [number, unknown][]) => {
      const json = structuredClone(original);
      const places = holders(json);
      for (const [at, value] of damage) Reflect.set(...places[at % places.length], structuredClone(value));
      const sheet = await ui.loadSpriteSheet(json, { image }).catch((error: Error) => {
        expect(error.message).toMatch(/^Weft: the sprite sheet could not be loaded: /);
        expect(error.message).not.toMatch(/Cannot |is not a function|not iterable|Invalid /);
      });
      if (sheet) {
        loaded++;
        const graphics = [
          ...sheet.names.map((n) => sheet.sprite(n)),
          ...sheet.animations.map((n) => sheet.animation(n)),
        ];
        ui.root.append(...graphics.map((graphic) => ui.image(graphic)));
        sheet.release();
        step();
        for (const { rect } of ui.root.children) expect(rect.width).toBeGreaterThan(0);
        for (const { sourceX = NaN, sourceY = NaN, width = NaN, height = NaN } of gpu.quads()) {
          expect(
            Math.min(sourceX, sourceY, width - 1, height - 1, 64 - sourceX - width, 16 - sourceY - height),
          ).toBeGreaterThanOrEqual(0);
        }
        for (const node of ui.root.children) node.destroy();
      }
      step();
      expect(gpu.pages).toBe(0);
    };
    const damage = fc.array(fc.tuple(fc.nat(), odd), { minLength: 1, maxLength: 2 });
    await fc.assert(fc.asyncProperty(fc.constantFrom<object>(PACKED, ASEPRITE), damage, check), {
      seed: 11,
      numRuns: 700,
    });
    expect(loaded).toBeGreaterThan(50);
  });
});

describe('animation', () => {
  async function play(name: string | undefined, options = {}) {
    const rig = await createImageUi();
    const sheet = await rig.ui.loadSpriteSheet(ASEPRITE, { image });
    const onImageEnd = vi.fn();
    const node = rig.ui.image(sheet.animation(name, options), { onImageEnd });
    rig.ui.root.append(node);
    const frameAfter = (seconds: number) => {
      rig.step(seconds);
      return rig.gpu.quads()[0].sourceX! / 16;
    };
    return { ...rig, sheet, node, onImageEnd, frameAfter };
  }

  test('frames last as long as the sheet says, and nothing is done between them', async () => {
    const { ui, frameAfter } = await play(undefined);
    expect([0, 0.099, 0.001, 0.1].map(frameAfter)).toEqual([0, 0, 1, 1]);
    expect(ui.stats).toMatchObject({ paintedNodes: 0, uploadBytes: 0 });
    expect([0.1, 0.3, 0.4, 10.35].map(frameAfter)).toEqual([2, 3, 0, 2]);
    expect(ui.stats).toMatchObject({ paintedNodes: 1, layoutNodes: 0 });
  });

  test('at 60 frames a second, each update shows the next frame', async () => {
    const { frameAfter } = await play(undefined, { fps: 60 });
    frameAfter(0);
    for (let i = 1; i < 500; i++) expect(frameAfter(1 / 60)).toBe(i % 4);
  });

  test('a hidden one costs nothing, and comes back at the right frame', async () => {
    const { ui, node, step, frameAfter } = await play(undefined, { fps: 10 });
    step(0);
    node.set({ visible: false });
    step(0.1);
    step(0.1);
    expect(ui.stats).toMatchObject({ paintedNodes: 0, uploadBytes: 0 });
    node.set({ visible: true });
    expect([0.1, 0.1].map(frameAfter)).toEqual([3, 0]);
  });

  test('one that ends rests on its last frame and says so once; a new one starts over', async () => {
    const { ui, node, sheet, onImageEnd, frameAfter } = await play('back', { fps: 10, loops: 2 });
    expect([0, 0.35].map(frameAfter)).toEqual([3, 3]);
    ui.markDirty(node.id);
    expect([frameAfter(0.2), onImageEnd.mock.calls.length]).toEqual([1, 0]);
    expect([frameAfter(0.1), frameAfter(9.1), onImageEnd.mock.calls.length]).toEqual([1, 1, 1]);
    node.set({ image: sheet.animation('once') });
    expect(frameAfter(1)).toBe(0);
    node.set({ image: sheet.sprite(2) });
    expect([frameAfter(0), frameAfter(5), onImageEnd.mock.calls.length]).toEqual([2, 2, 1]);
  });
});
