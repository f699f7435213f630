/** Gives baked fonts absurd numbers, and takes each as far as glyphs on screen. Their syntax is fuzzed beside the readers. */

import { expect, it } from 'vitest';
import { blockFontFile } from '../support/block-font.ts';
import { pngOfSize } from '../support/drawn-images.ts';
import { createDrawnUi } from '../support/drawn.ts';
import { Dice } from '../support/layout/trees.ts';
import { seeds } from './seeds.ts';

const EXTREMES = [0, 1, -1, 0.001, 0.5, 32, 97, 127, 511, 513, 1024, 65_536, 1e7, -1e7];
const BOUNDS = { left: 0.5, bottom: 0.5, right: 10.5, top: 12.5 };

const FILES = {
  BMFont: `${blockFontFile(10, 'ab ')}\ndistanceField fieldType=msdf distanceRange=4\nkerning first=97 second=98 amount=-1`,
  'msdf-atlas-gen': JSON.stringify({
    atlas: { type: 'mtsdf', distanceRange: 4, size: 32, width: 128, height: 128 },
    metrics: { emSize: 1, lineHeight: 1.2, ascender: 0.9, descender: -0.2 },
    glyphs: [97, 98].map((unicode) => ({ unicode, advance: 0.5, planeBounds: BOUNDS, atlasBounds: BOUNDS })),
    kerning: [{ unicode1: 97, unicode2: 98, advance: -0.1 }],
  }),
};

it.each(Object.entries(FILES))('a damaged %s font draws, or is refused in our own words', async (_, file) => {
  let loaded = 0;
  for (const seed of seeds(100)) {
    const dice = new Dice(seed);
    const damaged = file.replaceAll(/-?\d[\d.]*/g, (number) => (dice.chance(0.07) ? `${dice.pick(EXTREMES)}` : number));
    const atlas = pngOfSize(dice.pick([128, 128, 1025, 3000]), dice.pick([128, 128, 0, 2000]));
    const { ui, step, drawn } = await createDrawnUi({ maxNodes: 16 });
    const font = await ui.loadFont(new Blob([damaged]), { atlas }).catch((error: Error) => {
      expect(error.message, damaged).toMatch(/^Weft: cannot load the font of \d+ bytes: (the font|its? |a glyph)/);
    });
    if (font) {
      loaded++;
      const look = { fontFamily: font, width: 40, maxLines: 3, textOutline: { width: 1 } };
      const text = ui.text('ab ba abab, bb', look);
      ui.root.append(text);
      step();
      const numbers = Object.values({ ...text.rect, ...ui.textGeometry(text).caretAt(4) });
      expect([text.rect.height, ...numbers].every(Number.isFinite), damaged).toBe(true);
      expect(drawn.cells().length, damaged).toBeLessThan(100);
    }
    ui.destroy();
  }
  expect(loaded).toBeGreaterThan(20);
});
