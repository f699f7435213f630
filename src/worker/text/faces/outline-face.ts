import { drawnGlyphsOf, type Drawer, type DrawnGlyph } from '../atlas/drawn-glyphs.ts';
import type { GlyphAtlas } from '../atlas/glyph-atlas.ts';
import { FIELD_FORMAT } from '../outline/field-format.ts';
import type { FieldGenerator } from '../outline/field/generator.ts';
import type { OutlineFont, ShapedRun, ShapeOptions } from '../outline/outline-font.ts';
import { PatternTable } from '../shaping/pattern-table.ts';
import { createRecords, type Face } from './face.ts';

const ENLARGED_DETAIL = 2.5;

/** A TTF or OTF font, whose distance fields are made as its glyphs are first painted. */
export class OutlineFace implements Face, Drawer {
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  records: Int32Array;
  readonly #font: OutlineFont;
  readonly #generator: FieldGenerator;
  readonly #atlas: GlyphAtlas;
  readonly #detail: number;
  #enlarged: OutlineFace | undefined;

  /** @param detail How many times the usual resolution to draw at. */
  constructor(font: OutlineFont, generator: FieldGenerator, atlas: GlyphAtlas, detail = 1) {
    this.#detail = detail;
    this.ascent = font.ascent;
    this.descent = font.descent;
    this.lineHeight = font.lineHeight;
    // A damaged font may name any glyph, whatever count it states. Unused entries cost no memory.
    this.records = createRecords(1 << 16);
    this.#font = font;
    this.#generator = generator;
    this.#atlas = atlas;
  }

  covers(codePoint: number): boolean {
    return this.#font.covers(codePoint);
  }

  shape(text: string, start: number, end: number, options: ShapeOptions): ShapedRun {
    return this.#font.shape(text, start, end, options);
  }

  mayInteract(first: number, second: number): boolean {
    return this.#font.mayInteract(first, second);
  }

  patternTable(options: ShapeOptions): PatternTable {
    return new PatternTable(this.#font, options);
  }

  enlarged(): Face {
    return (this.#enlarged ??= new OutlineFace(this.#font, this.#generator, this.#atlas, ENLARGED_DETAIL));
  }

  addRecord(glyph: number): number {
    return (this.records[glyph] = drawnGlyphsOf(this.#atlas).add(this, glyph));
  }

  forget(glyph: number): void {
    this.records[glyph] = 0;
  }

  *draw(glyph: number): Generator<void, DrawnGlyph | undefined> {
    const generator = this.#generator;
    const detail = this.#detail;
    const { commands, points } = this.#font.outline(glyph);
    const box = generator.begin({ commands, points: points.map((coordinate) => coordinate * detail) });
    if (box.width === 0) return undefined;
    while (!generator.advance()) yield;
    const [left, top, right, bottom] = [box.left, box.top, box.right, box.bottom].map((edge) => edge / detail);
    return {
      left,
      top,
      right,
      bottom,
      width: box.width,
      height: box.height,
      pixels: generator.pixels,
      ...FIELD_FORMAT,
    };
  }

  /** Draws the commonest glyphs ahead of time, so that they show in the very update that first uses them. */
  async drawAscii(): Promise<void> {
    for (let code = 0x21; code < 0x7f; code++) {
      if (!this.covers(code)) continue;
      const { length, glyphs } = this.shape(String.fromCharCode(code), 0, 1, {});
      if (length > 0 && this.records[glyphs[0]] === 0) this.addRecord(glyphs[0]);
    }
    await drawnGlyphsOf(this.#atlas).whenDrawn();
  }
}
