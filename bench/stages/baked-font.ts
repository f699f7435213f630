import { times } from '../page/scene.ts';
import { FONT_FAMILY } from '../page/style.ts';
import { loadBrowserFont } from './font.ts';

const ATLAS = { side: 512, cell: 40, fontSize: 32, baseline: 31, across: 12 } as const;

/** Bakes an atlas, with the BMFont JSON that msdf-bmfont-xml writes. Coverage stands in for distance, at the same cost. */
export async function bakeFont(): Promise<{ atlasUrl: string; atlasDataUrl: string }> {
  await loadBrowserFont();
  const { side, cell, fontSize, baseline, across } = ATLAS;
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d')!;
  context.fillRect(0, 0, side, side);
  Object.assign(context, { font: `${fontSize}px ${FONT_FAMILY}`, fillStyle: '#fff' });
  const chars = times(95, (index) => {
    const id = 32 + index;
    const char = String.fromCharCode(id);
    const [x, y] = [(index % across) * cell, Math.floor(index / across) * cell];
    context.fillText(char, x, y + baseline);
    const xadvance = context.measureText(char).width;
    return { id, char, x, y, width: Math.ceil(xadvance), height: cell, xoffset: 0, yoffset: 0, xadvance };
  });
  const data = {
    pages: ['atlas.png'],
    chars,
    kernings: [],
    info: { size: fontSize },
    common: { lineHeight: cell, base: baseline, scaleW: side, scaleH: side },
    distanceField: { fieldType: 'msdf', distanceRange: 4 },
    lightningMetrics: { ascender: 969, descender: -241, lineGap: 0, unitsPerEm: 1000 },
  };
  return {
    atlasUrl: URL.createObjectURL(await canvas.convertToBlob()),
    atlasDataUrl: URL.createObjectURL(new Blob([JSON.stringify(data)])),
  };
}
