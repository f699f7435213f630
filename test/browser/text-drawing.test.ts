/** What glyphs look like, against Canvas 2D with the same font file. */

import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Props } from 'weft-ui/worker';
import { blockFontFile, solidPng } from '../support/block-font.ts';
import { fontPath } from '../support/font-files.ts';
import { colorDistance, openApp, Pixels, serve, type App, type Rgba } from './harness.ts';

const WIDTH = 420;
const HEIGHT = 240;
const LEFT = 20;

const FONTS = {
  Inter: fontPath('inter', 'latin-400-normal.woff2'),
  Lato: fontPath('lato', 'latin-400-normal.woff2'),
  Arabic: fontPath('noto-sans-arabic', 'arabic-400-normal.woff2'),
  Devanagari: fontPath('noto-sans-devanagari', 'devanagari-400-normal.woff2'),
  Japanese: fontPath('kosugi', 'japanese-400-normal.woff2'),
};

type Family = keyof typeof FONTS;

async function open(pixelRatio: number, families: Family[]): Promise<App> {
  const app = await openApp({ width: WIDTH, height: HEIGHT, pixelRatio });
  for (const family of families) {
    const font: [string, string] = [family, await serve(FONTS[family])];
    await app.page.evaluate(
      async ([name, url]) => void document.fonts.add(await new FontFace(name, `url(${url})`).load()),
      font,
    );
    // The built-in font stands against the file that it was made from.
    if (family !== 'Inter') await app.game((ui, [name, url]) => ui.loadFont(url, { family: name }), font);
  }
  return app;
}

/** Draws white text with its baseline at three quarters of the height, where the box beside it ends. */
async function draw(app: App, text: NonNullable<Props['text']>, props: Props): Promise<Pixels> {
  await app.game(
    (ui, given) => {
      for (const child of ui.root.children) child.destroy();
      const label = ui.text(given.text, {
        color: 'white',
        lineHeight: 0.5,
        wrap: false,
        textOverflow: 'visible',
        ...given.props,
      });
      ui.root.append(
        ui.row({ alignItems: 'baseline' }, [ui.box({ width: given.left, height: given.baseline }), label]),
      );
    },
    { text, props, left: LEFT, baseline: HEIGHT * 0.75 },
  );
  await app.settle();
  return app.screenshot();
}

interface Reference {
  text: string;
  font: string;
  /** The width of a round stroke outside the letters. */
  outline?: number;
  blur?: number;
}

/** The same by Canvas 2D, drawn at four pixels to the unit and scaled down, so that it has no hinting. */
async function reference(app: App, given: Reference): Promise<Pixels> {
  const png = await app.page.evaluate(
    ({ text, font, outline, blur, size: [width, height], left }) => {
      const scale = 4;
      // On the CPU: a software GPU would first compile shaders for it.
      const settings: CanvasRenderingContext2DSettings = { willReadFrequently: true };
      const large = new OffscreenCanvas(width * scale, height * scale).getContext('2d', settings)!;
      large.scale(scale, scale);
      Object.assign(large, {
        font,
        fillStyle: '#fff',
        strokeStyle: '#fff',
        lineJoin: 'round',
        textRendering: 'geometricPrecision',
      });
      large.fillText(text, left, height * 0.75);
      if (outline) Object.assign(large, { lineWidth: 2 * outline }).strokeText(text, left, height * 0.75);
      const canvas = Object.assign(document.createElement('canvas'), {
        width: width * devicePixelRatio,
        height: height * devicePixelRatio,
      });
      const small = Object.assign(canvas.getContext('2d', settings)!, { imageSmoothingQuality: 'high' });
      if (blur) small.filter = `blur(${blur / 2}px)`;
      small.drawImage(large.canvas, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL().split(',')[1];
    },
    { ...given, size: [WIDTH, HEIGHT], left: LEFT },
  );
  return Pixels.fromPng(Buffer.from(png, 'base64'));
}

/** The difference in coverage as a share of the reference's, and the pixels that are the opposite of it and all around. */
function compare(drawn: Pixels, expected: Pixels): { error: number; strays: number } {
  let [difference, ink, strays] = [0, 0, 0];
  for (let alpha = 3; alpha < drawn.data.length; alpha += 4) {
    const gap = Math.abs(drawn.data[alpha] - expected.data[alpha]);
    difference += gap;
    ink += expected.data[alpha];
    if (gap < 200) continue;
    const neighbours = [-4, 4, -4 * drawn.width, 4 * drawn.width].map((step) => expected.data[alpha + step]);
    if (neighbours.every((value) => Math.abs(drawn.data[alpha] - value) >= 200)) strays++;
  }
  return { error: difference / ink, strays };
}

const near = (expected: Rgba) => (color: Rgba) => colorDistance(color, expected) < 24;
const WHITE: Rgba = [255, 255, 255, 255];
const RED: Rgba = [255, 0, 0, 255];

async function expectBuiltInFont(app: App): Promise<void> {
  for (const [fontSize, text, most] of [
    [10, 'Hamburgefonstiv 0123456789', 0.24],
    [16, 'Hamburgefonstiv 0123456789', 0.16],
    [200, 'Mk4', 0.015],
  ] as const) {
    const { error, strays } = compare(
      await draw(app, text, { fontSize }),
      await reference(app, { text, font: `${fontSize}px Inter` }),
    );
    expect(error, `at ${fontSize} px`).toBeLessThan(most);
    expect(strays, `at ${fontSize} px`).toBe(0);
  }
}

test.each([1.5, 2])('the built-in font matches at pixel ratio %d', async (pixelRatio) => {
  await expectBuiltInFont(await open(pixelRatio, ['Inter']));
});

describe('at pixel ratio 1', () => {
  let app: App;

  beforeAll(async () => {
    app = await open(1, ['Inter', 'Lato', 'Arabic', 'Devanagari', 'Japanese']);
  });

  test('the built-in font matches', () => expectBuiltInFont(app));

  test.each<[Family, string, number]>([
    ['Lato', 'office AV', 80],
    ['Arabic', 'السَّلَامُ عَلَيْكُمْ', 70],
    ['Devanagari', 'क्षत्रिय कृष्ण', 70],
    ['Japanese', '魑鬱', 180],
  ])('%s is shaped and drawn from its outlines', async (fontFamily, text, fontSize) => {
    const drawn = await draw(app, text, { fontFamily, fontSize });
    const { error, strays } = compare(drawn, await reference(app, { text, font: `${fontSize}px ${fontFamily}` }));
    expect(error).toBeLessThan(0.05);
    expect(strays).toBe(0);
  });

  // No font here has these letters. On a machine that has none either, both sides draw the same boxes.
  test('what no font covers comes from the system', async () => {
    const text = 'ЖאԱ한';
    const drawn = await draw(app, text, { fontSize: 80 });
    expect(compare(drawn, await reference(app, { text, font: '80px system-ui, sans-serif' })).error).toBeLessThan(0.08);
  });

  test.each([3, 16])('an outline of %d is a stroke of that width, and covers no fill', async (width) => {
    const [text, props] = ['AVi.W', { fontFamily: 'Lato', fontSize: 60 }];
    const plain = await draw(app, text, props);
    const outlined = await draw(app, text, { ...props, textOutline: { width, color: 'red' } });
    expect(compare(outlined, await reference(app, { text, font: '60px Lato', outline: width })).error).toBeLessThan(
      0.03,
    );
    expect(outlined.count(near(RED))).toBeGreaterThan(1000);
    expect(plain.count((color, x, y) => color[3] === 255 && !near(WHITE)(outlined.at(x, y)))).toBe(0);
  });

  test.each([4, 14])('a shadow with softness %d is a blur of that radius', async (softness) => {
    const textShadow = { color: 'white', offset: [0, 0], softness } as const;
    const drawn = await draw(app, 'Boss', { fontFamily: 'Lato', fontSize: 60, color: 'transparent', textShadow });
    expect(
      compare(drawn, await reference(app, { text: 'Boss', font: '60px Lato', blur: softness })).error,
    ).toBeLessThan(0.2);
  });

  test('spread grows a shadow as an outline would', async () => {
    const textShadow = { color: 'white', offset: [0, 0], spread: 4 } as const;
    const drawn = await draw(app, 'Boss', { fontFamily: 'Lato', fontSize: 60, color: 'transparent', textShadow });
    expect(compare(drawn, await reference(app, { text: 'Boss', font: '60px Lato', outline: 4 })).error).toBeLessThan(
      0.03,
    );
  });

  test('a gradient spans all lines, and leaves the outline alone', async () => {
    const textOutline = { width: 3, color: 'lime' };
    const drawn = await draw(app, 'I\nI', {
      fontSize: 60,
      fontWeight: 700,
      lineHeight: 0.9,
      textGradient: ['red', 'blue'],
      textOutline,
    });
    // From the top of the first capital to the second baseline.
    const [top, bottom] = [180 - 0.72 * 60, 180 + 54];
    for (const y of [140, 175, 195, 230]) {
      const share = (y + 0.5 - top) / (bottom - top);
      expect(colorDistance(drawn.at(LEFT + 8, y), [255 * (1 - share), 0, 255 * share, 255])).toBeLessThan(4);
    }
    expect(drawn.at(LEFT + 8, 181)).toEqual([0, 255, 0, 255]);
  });

  test('a bitmap font is drawn from any part of a large image, in the colour of the text', async () => {
    // Only the glyph's own square is filled, far past the first atlas page.
    const png = new PNG({ width: 2048, height: 1200 });
    PNG.bitblt(PNG.sync.read(Buffer.from(solidPng(10))), png, 0, 0, 10, 10, 1500, 1100);
    const file = blockFontFile(12, 'a')
      .replace('x=0 y=0', 'x=1500 y=1100')
      .replace('scaleW=128 scaleH=128', 'scaleW=2048 scaleH=1200');
    const folder = await serve({ 'block.fnt': file, 'block.png': PNG.sync.write(png) });
    await app.game((ui, url) => ui.loadFont(url, { filter: 'nearest' }), `${folder}block.fnt`);
    const drawn = await draw(app, 'aa', { fontFamily: 'Block', fontSize: 40, color: 'red' });
    expect([drawn.count(near(RED)), drawn.count((color) => color[3] > 0)]).toEqual([3200, 3200]);
    expect([drawn.at(LEFT, 148), drawn.at(LEFT + 87, 187)]).toEqual([RED, RED]);
  });

  test('an icon stands in the line, as tall as the font size', async () => {
    const icon = `${await serve({ 'icon.png': solidPng(16, 8) })}icon.png`;
    const drawn = await draw(app, [{ icon, color: 'red' }, 'I'], { fontSize: 50, textShadow: {} });
    expect(drawn.count(near(RED))).toBe(100 * 50);
    expect(drawn.at(LEFT + 1, 138)).toEqual(RED);
    expect(drawn.count((color, x) => near(WHITE)(color) && x < LEFT + 100)).toBe(0);
    expect(drawn.count(near(WHITE))).toBeGreaterThan(100);
  });
});

test('Latin text in the built-in or a baked font fetches no shaper and no Unicode tables', async () => {
  const app = await openApp({ width: 100, height: 50 });
  const folder = await serve({ 'block.fnt': blockFontFile(), 'block.png': solidPng(128) });
  const fetched = await app.game(async (ui, url) => {
    const requests: string[] = [];
    const observer = new PerformanceObserver((list) => requests.push(...list.getEntries().map(({ name }) => name)));
    observer.observe({ type: 'resource' });
    const text = 'Connecting… “Café” isn’t open, so wait (a well-earned rest).';
    const fontFamily = await ui.loadFont(url);
    ui.root.append(
      ui.text(text, { width: 90 }),
      ui.text([text, { text, color: 'red' }], { width: 90, maxLines: 2, fontFamily }),
    );
    await ui.presented();
    return [...requests, ...observer.takeRecords().map(({ name }) => name)].join('\n');
  }, `${folder}block.fnt`);
  expect(fetched).toMatch(/open-baked/);
  expect(fetched).not.toMatch(/harfbuzz|open-outlines|unicode|bidi|system-face/);
});

test('a misspelt family is reported, and one that the browser knows is not', async () => {
  const app = await openApp({ width: 100, height: 50, connect: { autoUpdate: false } });
  const url = await serve(FONTS.Lato);
  await app.game(async (ui, source) => {
    // It stands for an installed font, of which a machine need have none by any given name.
    const scope = 'document' in globalThis ? document : (globalThis as unknown as Document);
    scope.fonts.add(await new FontFace('Known', `url(${source})`).load());
    ui.root.append(ui.text('a', { fontFamily: 'Intre, Known, system-ui' }));
    ui.update(0);
    ui.update(5);
    await ui.presented();
  }, url);
  expect(app.takeErrors()).toEqual([expect.stringContaining("fontFamily names 'Intre'")]);
});
