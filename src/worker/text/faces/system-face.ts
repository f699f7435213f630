/**
 * What no loaded font covers is measured and drawn by a 2D canvas, in the system's fonts. A canvas gives no glyphs, so
 * a "glyph" here is a grapheme, or a word of a script whose letters change with their neighbours.
 */

import { drawnGlyphsOf, type Drawer, type DrawnGlyph } from '../atlas/drawn-glyphs.ts';
import type { GlyphAtlas } from '../atlas/glyph-atlas.ts';
import type { ShapedRun, ShapeOptions } from '../outline/outline-font.ts';
import { FIRST_HANGUL, graphemeEnd, isIdeograph, Mark } from '../shaping/characters.ts';
import type { FontStyle } from '../styles.ts';
import { createRecords, GlyphList, type Face } from './face.ts';
import type { Choice } from './font-chain.ts';
import { SystemCanvas } from './system-canvas.ts';

/** Arabic to Sinhala, Tibetan, Burmese, Khmer and Mongolian. Thai and Lao graphemes stand alone. */
const CONTEXTUAL = /[\u0600-\u0dff\u0f00-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]/y;

/** An ideograph's glyph is its code. Other pieces are numbered from here on. */
const FIRST_PIECE = 0xd800;

const LONGEST_WORD = 24;
const JOINER = '\u200d';

/** Marks a piece as right to left in its key. It is invisible, and so never starts a piece. */
const RTL_MARK = '\u200f';

/** After this many pieces a face is replaced, and is freed along with the last text that uses it. */
const MOST_PIECES = 16_384;

/** Text above this size is drawn at a higher resolution, since a plain distance field rounds corners. */
const LARGE_SIZE = 28;
const PIXELS_PER_EM = 48;
export const LARGE_PIXELS_PER_EM = 112;

/** What a face says of itself, where the canvas draws a loaded font. */
type Description = Pick<Face, 'ascent' | 'descent' | 'lineHeight' | 'covers'>;

/** The system's fonts come last, and never set the height of a line. */
const FALLBACK: Description = { ascent: 0, descent: 0, lineHeight: 0, covers: () => true };

export class SystemFace implements Face, Drawer {
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  readonly color = true;
  records = createRecords(FIRST_PIECE + 64);
  readonly #description: Description;
  readonly #canvas: SystemCanvas;
  readonly #atlas: GlyphAtlas;
  readonly #list = new GlyphList();
  readonly #glyphs = new Map<string, number>();
  readonly #pieces: string[] = [];
  readonly #advances: number[] = [];
  /** Of all Han characters and of all Hangul, so that a page of them need not be measured one by one. */
  #hanAdvance = 0;
  #hangulAdvance = 0;

  constructor(canvas: SystemCanvas, atlas: GlyphAtlas, description = FALLBACK) {
    this.ascent = description.ascent;
    this.descent = description.descent;
    this.lineHeight = description.lineHeight;
    this.#description = description;
    this.#canvas = canvas;
    this.#atlas = atlas;
  }

  get isFull(): boolean {
    return this.#pieces.length > MOST_PIECES;
  }

  covers(codePoint: number): boolean {
    return this.#description.covers(codePoint);
  }

  mayInteract(): boolean {
    return true;
  }

  shape(text: string, start: number, end: number, { rtl }: ShapeOptions, marks: Uint8Array): ShapedRun {
    const list = this.#list;
    const isContextual = (at: number): boolean => {
      CONTEXTUAL.lastIndex = at;
      return text.charCodeAt(at) < 0xff00 && CONTEXTUAL.test(text);
    };
    const continuesWord = (at: number): boolean => at < end && (marks[at] & Mark.Break) === 0 && isContextual(at);
    list.clear(end - start);
    let wasCut = false;
    for (let at = start, next = 0; at < end; at = next) {
      const code = text.charCodeAt(at);
      if (marks[(next = at + 1)] & Mark.Grapheme && isIdeograph(code)) {
        list.push(code, at, this.#advanceOfIdeograph(code));
        continue;
      }
      const isWord = isContextual(at);
      next = graphemeEnd(marks, at);
      while (isWord && continuesWord(next) && next - at < LONGEST_WORD) next = graphemeEnd(marks, next);
      const piece = text.slice(at, Math.min(next, end));
      const isCut = isWord && continuesWord(next);
      const glyph = this.#glyphOf((rtl ? RTL_MARK : '') + (wasCut ? JOINER : '') + piece + (isCut ? JOINER : ''));
      list.push(glyph, at, this.#advances[glyph - FIRST_PIECE]);
      wasCut = isCut;
    }
    return list.finish(rtl);
  }

  addRecord(glyph: number): number {
    return (this.records[glyph] = drawnGlyphsOf(this.#atlas).add(this, glyph));
  }

  forget(glyph: number): void {
    this.records[glyph] = 0;
  }

  draw(glyph: number): Generator<void, DrawnGlyph | undefined> {
    const piece = glyph < FIRST_PIECE ? String.fromCharCode(glyph) : this.#pieces[glyph - FIRST_PIECE];
    return this.#canvas.draw(piece, piece.startsWith(RTL_MARK));
  }

  #glyphOf(piece: string): number {
    let glyph = this.#glyphs.get(piece);
    if (glyph !== undefined) return glyph;
    this.#advances.push(this.#canvas.measure(piece));
    glyph = FIRST_PIECE + this.#pieces.push(piece) - 1;
    this.#glyphs.set(piece, glyph);
    if (glyph === this.records.length) {
      const { records } = this;
      (this.records = new Int32Array(glyph + this.#pieces.length)).set(records);
    }
    return glyph;
  }

  #advanceOfIdeograph(code: number): number {
    if (code < FIRST_HANGUL) return (this.#hanAdvance ||= this.#canvas.measure('水'));
    return (this.#hangulAdvance ||= this.#canvas.measure('한'));
  }
}

/** The system's fonts, as one face for each weight, slope, language and resolution. */
export class SystemFonts {
  readonly #atlas: GlyphAtlas;
  readonly #choices = new Map<string, Choice & { face: SystemFace }>();
  #latest: { font: FontStyle; size: number; choice: Choice & { face: SystemFace } } | undefined;

  constructor(atlas: GlyphAtlas) {
    this.#atlas = atlas;
  }

  choose(font: FontStyle, size: number): Choice {
    const latest = this.#latest;
    if (latest?.font === font && latest.size === size && !latest.choice.face.isFull) return latest.choice;
    const weight = Math.max(100, Math.round(font.weight / 100) * 100);
    const resolution = size > LARGE_SIZE ? LARGE_PIXELS_PER_EM : PIXELS_PER_EM;
    const key = `${weight} ${font.italic} ${resolution} ${font.language}`;
    let choice = this.#choices.get(key);
    if (!choice || choice.face.isFull) {
      const style = `${font.italic ? 'italic ' : ''}${weight}`;
      const canvas = new SystemCanvas(style, 'system-ui, sans-serif', resolution, font.language);
      choice = { face: new SystemFace(canvas, this.#atlas), thicken: 0, slant: false };
      this.#choices.set(key, choice);
    }
    this.#latest = { font, size, choice };
    return choice;
  }
}
