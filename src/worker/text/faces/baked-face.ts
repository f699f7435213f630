import { kerningBetween, type BakedFont, type BakedGlyph } from '../baked/baked-font.ts';
import type { ShapedRun, ShapeOptions } from '../outline/outline-font.ts';
import { drawnCodePoints, graphemeEnd } from '../shaping/characters.ts';
import { BLANK, createRecords, GlyphList, type Face } from './face.ts';

/** Pairs of characters that swap in right-to-left text. */
const MIRRORED = '()[]{}<>«»‹›';

/** A font drawn beforehand. Its glyph ids are one above the font's indices. */
export class BakedFace implements Face {
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  records: Int32Array;
  readonly #font: BakedFont;
  readonly #addGlyph: (glyph: BakedGlyph) => number;
  readonly #list = new GlyphList();

  /** @param addGlyph Puts a glyph in the atlas, and returns its record. */
  constructor(font: BakedFont, addGlyph: (glyph: BakedGlyph) => number) {
    this.ascent = font.ascent;
    this.descent = font.descent;
    this.lineHeight = font.lineHeight;
    this.#font = font;
    this.#addGlyph = addGlyph;
    this.records = createRecords(font.glyphs.length + 1);
  }

  covers(codePoint: number): boolean {
    return this.#font.byCodePoint.has(codePoint);
  }

  mayInteract(): boolean {
    return false;
  }

  shape(text: string, start: number, end: number, options: ShapeOptions, marks: Uint8Array): ShapedRun {
    const list = this.#list;
    list.clear(end - start);
    let previous: BakedGlyph | undefined;
    const add = (codePoint: number, at: number): void => {
      const glyph = this.#glyphFor(codePoint, options);
      if (!glyph) return;
      if (previous && !options.rtl) list.advances[list.length - 1] += kerningBetween(this.#font, previous, glyph);
      list.push(glyph.index + 1, at, glyph.advance);
      previous = glyph;
    };
    for (let at = start, next = 0; at < end; at = next) {
      next = Math.min(end, graphemeEnd(marks, at));
      if (next - at === 1) add(text.charCodeAt(at), at);
      else for (const codePoint of drawnCodePoints(this, text, at, next) ?? []) add(codePoint, at);
    }
    return list.finish(options.rtl);
  }

  addRecord(id: number): number {
    const glyph = this.#font.glyphs[id - 1];
    return (this.records[id] = glyph.width === 0 ? BLANK : this.#addGlyph(glyph));
  }

  #glyphFor(codePoint: number, { rtl, tabular }: ShapeOptions): BakedGlyph | undefined {
    const { byCodePoint } = this.#font;
    const mirror = rtl ? MIRRORED.indexOf(String.fromCodePoint(codePoint)) : -1;
    if (mirror >= 0 && this.covers(MIRRORED.charCodeAt(mirror ^ 1))) codePoint = MIRRORED.charCodeAt(mirror ^ 1);
    return (tabular ? this.#font.tabular.get(codePoint) : undefined) ?? byCodePoint.get(codePoint);
  }
}
