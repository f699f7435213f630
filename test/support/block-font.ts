/** Baked fonts whose glyphs are plain squares, so that a test can work out every width. */

import type { FontOptions, Ui } from 'weft-ui/worker';
import { makePng } from './png.ts';

export function solidPng(width: number, height = width): Uint8Array {
  return makePng(width, height, () => [255, 255, 255]);
}

/** A BMFont of size 10, with lines 10 high and the baseline at 8. Each glyph has a rectangle of its own. */
export function blockFontFile(advance = 10, characters?: string): string {
  const codes = characters
    ? Array.from(characters, (c) => c.codePointAt(0)!)
    : Array.from({ length: 95 }, (_, i) => i + 32);
  const chars = codes.map(
    (id, i) =>
      `char id=${id} x=${(i % 12) * 10} y=${Math.floor(i / 12) * 10} width=10 height=10 xoffset=0 yoffset=0 ` +
      `xadvance=${advance} page=0 chnl=15`,
  );
  return [
    'info face="Block" size=10',
    'common lineHeight=10 base=8 scaleW=128 scaleH=128 pages=1',
    'page id=0 file="block.png"',
    `chars count=${chars.length}`,
    ...chars,
  ].join('\n');
}

export function loadBlockFont(ui: Ui, options: FontOptions = {}, ...file: Parameters<typeof blockFontFile>) {
  return ui.loadFont(new Blob([blockFontFile(...file)]), { atlas: solidPng(128), ...options });
}
