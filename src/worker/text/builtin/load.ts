import { kerningKey, type BakedFont, type BakedGlyph } from '../baked/baked-font.ts';
import { FIELD_RANGE } from '../outline/field-format.ts';
import { fieldBox } from '../outline/field/box.ts';
import { FieldGenerator } from '../outline/field/generator.ts';
import { MOVE, type Outline } from '../outline/outline.ts';
import type { BuiltinData } from './data.ts';

/** Inter, whose glyphs have no places in an image: each is drawn by itself. */
interface BuiltinFont {
  readonly font: BakedFont;
  /** Makes a glyph's RGBA pixels. */
  drawGlyph(glyph: BakedGlyph): Uint8Array;
}

/** A font and its pictures depend on the data alone, so all UIs of a thread use the same. */
const unpacked = new WeakMap<BuiltinData, BuiltinFont>();

export async function loadBuiltinFont(weight: 400 | 700): Promise<BuiltinFont> {
  const { data } = await (weight === 700 ? import('./inter-700.generated.ts') : import('./inter-400.generated.ts'));
  if (!unpacked.has(data)) unpacked.set(data, unpack(data, weight));
  return unpacked.get(data)!;
}

function unpack(data: BuiltinData, weight: number): BuiltinFont {
  const { unitsPerEm, characters, tabularCharacters } = data;
  const glyphs = measureGlyphs(data);
  const generator = new FieldGenerator();
  const pictures: Uint8Array[] = [];
  const byCharacter = (text: string, first: number): Map<number, BakedGlyph> =>
    new Map(Array.from(text, (character, i) => [character.charCodeAt(0), glyphs[first + i]]));
  return {
    font: {
      family: 'Inter',
      weight,
      italic: false,
      ascent: data.ascent / unitsPerEm,
      descent: data.descent / unitsPerEm,
      lineHeight: data.lineHeight / unitsPerEm,
      field: 'mtsdf',
      distanceRange: FIELD_RANGE,
      pages: [],
      glyphs,
      byCodePoint: byCharacter(characters, 0),
      tabular: byCharacter(tabularCharacters, characters.length),
      kerning: expandKerning(data),
    },
    drawGlyph: ({ index }) => (pictures[index] ??= generator.draw(outlineOf(data, index))),
  };
}

function outlineOf({ contours, shapes, unitsPerEm }: BuiltinData, index: number): Outline {
  const outline: Outline = { commands: [], points: [] };
  const shape = shapes[index];
  for (let part = 0; part < shape.length; part += 3) {
    const [commands, ...steps] = contours[shape[part]];
    let x = shape[part + 1];
    let y = shape[part + 2];
    outline.commands.push(MOVE);
    for (const command of commands) outline.commands.push(Number(command));
    outline.points.push(x / unitsPerEm, y / unitsPerEm);
    for (let i = 0; i < steps.length; i += 2) {
      x += steps[i];
      y += steps[i + 1];
      outline.points.push(x / unitsPerEm, y / unitsPerEm);
    }
  }
  return outline;
}

function measureGlyphs(data: BuiltinData): BakedGlyph[] {
  return data.advances.map((advance, index) => ({
    ...fieldBox(outlineOf(data, index)),
    index,
    codePoint: data.characters.codePointAt(index) ?? -1,
    advance: advance / data.unitsPerEm,
    x: 0,
    y: 0,
    page: 0,
    channel: 'auto',
  }));
}

function expandKerning({ kerning, kerningRows, kerningColumns, unitsPerEm }: BuiltinData): Map<number, number> {
  const pairs = new Map<number, number>();
  for (let first = 0; first < kerningRows.length; first++) {
    const row = kerning[kerningRows[first]];
    for (let second = 0; second < kerningColumns.length; second++) {
      const amount = row[kerningColumns[second]];
      if (amount !== 0) pairs.set(kerningKey(first, second), amount / unitsPerEm);
    }
  }
  return pairs;
}
