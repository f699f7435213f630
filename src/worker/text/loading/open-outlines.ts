import { OutlineFace } from '../faces/outline-face.ts';
import type { FontOptions } from '../font.ts';
import { FieldGenerator } from '../outline/field/generator.ts';
import { openOutlineFont } from '../outline/open.ts';
import { requireWithinLimit } from '../outline/unpack.ts';
import type { FontFile } from './font-file.ts';
import type { LoadContext, OpenedFont } from './load-font.ts';

/** Each weight of a variable font has glyphs of its own, so an animated weight moves in steps. */
const WEIGHT_STEP = 10;

export async function openOutlines(
  { file }: FontFile,
  options: FontOptions,
  { atlas }: LoadContext,
): Promise<OpenedFont> {
  requireWithinLimit(file.size);
  const font = await openOutlineFont(new Uint8Array(await file.arrayBuffer()), { family: options.family });
  if (font.color) return (await import('./open-color.ts')).openColor(font, file, atlas);
  const generator = new FieldGenerator();
  const faces = new Map<number, OutlineFace>();
  const faceAt = (wanted: number): OutlineFace => {
    const weight = font.weightRange ? Math.round(wanted / WEIGHT_STEP) * WEIGHT_STEP : font.weight;
    const face =
      faces.get(weight) ?? new OutlineFace(font.weightRange ? font.atWeight(weight) : font, generator, atlas);
    faces.set(weight, face);
    return face;
  };
  const { family, weight, italic, weightRange } = font;
  await faceAt(weightRange ? 400 : weight).drawAscii();
  return { family, weight, italic, weightRange, faceAt, close: () => font.close() };
}
