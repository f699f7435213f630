/** Damages fonts where their structure lies, and takes each as far as glyphs on screen. */

import { expect, it } from 'vitest';
import { woff2Decode } from 'woff-lib/woff2/decode';
import { Interactions } from '../../src/worker/text/outline/interactions.ts';
import { readTables, viewOf } from '../../src/worker/text/outline/sfnt.ts';
import { createDrawnUi } from '../support/drawn.ts';
import { asCollection, fontFile } from '../support/font-files.ts';
import { Dice } from '../support/layout/trees.ts';
import { seeds } from './seeds.ts';

const EXTREMES = [0, 1, 2, 0xff, 0x100, 0x7fff, 0x8000, 0xfffe, 0xffff];

/** Overwrites a few 16-bit words, most of them near the start, where the counts and offsets are. */
function damage(dice: Dice, bytes: Uint8Array): void {
  const view = viewOf(bytes);
  for (let edits = dice.pick([1, 1, 2, 6]); edits > 0 && bytes.length > 1; edits--) {
    const at = Math.floor((bytes.length >> 1) ** dice.next() - 1 + dice.next()) * 2;
    view.setUint16(Math.min(at, bytes.length - 2), dice.chance(0.6) ? dice.pick(EXTREMES) : dice.between(0, 0xffff));
  }
}

function tableOf(bytes: Uint8Array, name: string): Uint8Array {
  const { offset = 0, length = 0 } = readTables(bytes, 0).get(name) ?? {};
  return bytes.subarray(offset, offset + length);
}

const SOURCES: Record<string, (dice: Dice) => Promise<Uint8Array>> = {
  async 'a table'(dice) {
    const bytes = await woff2Decode(fontFile(dice.pick(['lato', 'interVariable'] as const)));
    damage(dice, tableOf(bytes, dice.pick([...readTables(bytes, 0).keys(), 'head', 'hhea', 'maxp', 'OS/2', 'fvar'])));
    return bytes;
  },
  async 'a directory'(dice) {
    const font = await woff2Decode(fontFile('lato'));
    const bytes = dice.chance(0.5) ? font : asCollection(font, 1);
    damage(dice, bytes.subarray(4, 300));
    return dice.chance(0.2) ? bytes.subarray(0, dice.between(4, 400)) : bytes;
  },
  async 'a WOFF or WOFF2 header'(dice) {
    const bytes = fontFile(dice.pick(['lato', 'interWoff'] as const));
    damage(dice, bytes.subarray(4 + dice.between(0, 1), 400));
    return bytes;
  },
};

it.each(Object.keys(SOURCES))('a font with damage in %s draws, or is refused in our own words', async (source) => {
  for (const seed of seeds(12)) {
    const { ui, drawn } = await createDrawnUi({ maxNodes: 16 });
    const font = await ui
      .loadFont((await SOURCES[source](new Dice(seed))) as Uint8Array<ArrayBuffer>)
      .catch((error: Error) => {
        expect(error.message, `seed ${seed}`).toMatch(/^Weft: cannot load the font of \d+ bytes: the f/);
        expect(error.message, `seed ${seed}`).not.toMatch(/DataView|Cannot |Invalid |is not a f|undefined|NaN/);
      });
    if (font) {
      const text = ui.text('Official 3x4 -> é', { fontFamily: font, fontWeight: 650, width: 70 });
      ui.root.append(text);
      await ui.presented();
      expect([Number.isFinite(text.rect.height), font.weight], `seed ${seed}`).toEqual([
        true,
        expect.toSatisfy((weight: number) => weight >= 1 && weight <= 1000),
      ]);
      expect(drawn.quads().length, `seed ${seed}`).toBeLessThan(1000);
    }
    ui.destroy();
  }
});

it('reads damaged GSUB and GPOS tables within a bounded number of reads', async () => {
  const fonts = await Promise.all((['inter', 'lato'] as const).map((name) => woff2Decode(fontFile(name))));
  let trusted = 0;
  for (const seed of seeds(120)) {
    const dice = new Dice(seed);
    const bytes = dice.pick(fonts).slice();
    const damaged = dice.pick(['GSUB', 'GPOS']);
    let reads = 0;
    class CountingView extends DataView<ArrayBufferLike> {
      override getUint16(at: number): number {
        reads++;
        return super.getUint16(at);
      }
    }
    const rules = new Interactions(
      (codePoint) => (codePoint < 500 ? codePoint - 30 : 0),
      (name) => {
        const table = tableOf(bytes, name);
        if (name === damaged) damage(dice, table);
        return new CountingView(table.buffer, table.byteOffset, table.length);
      },
    );
    expect(reads, `seed ${seed}`).toBeLessThanOrEqual(4_000_000);
    if (!rules.between(0x23, 0x23)) trusted++;
  }
  expect(trusted).toBeGreaterThan(0);
});
