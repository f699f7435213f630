/**
 * Shapes simple text with one lookup a character. Each pair of neighbours is shaped by the face the first time it
 * occurs, and the table keeps the advance that came of it, or that the pair needs the full shaper.
 */

import { NO_GLYPH, type Face } from '../faces/face.ts';
import type { ShapeOptions } from '../outline/outline-font.ts';
import { LINE_FEED, Mark, NO_BREAK_SPACE, SIMPLE, SPACE, ZERO_WIDTH_SPACE } from './characters.ts';
import type { ShapedText } from './shaped-text.ts';

/** No simple character lies at or above this. */
const CODE_LIMIT = 0x2300;

/** Characters get slots as they first occur. Slot 0 is for those that have none yet. */
const SLOT_BITS = 8;
const END_SLOT = 1;
const NO_SLOT = (1 << SLOT_BITS) - 1;

/** Printable ASCII and the line feed always find room: text is set in them until the itemizer arrives. */
const ASCII_SLOTS = 96;

/** In the table, 0 means unknown, so an advance of nothing is kept as this. */
const NO_WIDTH = 1e-30;
const COMPLEX = -1;

const isBreakOnly = (code: number): boolean => code === LINE_FEED || code === ZERO_WIDTH_SPACE;

export interface SimpleShaper {
  /** Fills in the offsets and glyphs of `out`, and returns true, if it can do so exactly. */
  shape(text: string, size: number, spacing: number, out: ShapedText): boolean;
}

export class PairTable implements SimpleShaper {
  readonly #face: Face;
  readonly #options: ShapeOptions;
  readonly #slots = new Uint8Array(CODE_LIMIT);
  readonly #codes = new Uint16Array(1 << SLOT_BITS);
  /** By two slots: from the first character's pen to the second's, in ems. */
  readonly #advances = new Float32Array(1 << (2 * SLOT_BITS));
  /** By slot: the glyph to draw, and the one that the face gave. They differ for spaces. */
  readonly #drawn = new Int32Array(1 << SLOT_BITS);
  readonly #glyphs = new Int32Array(1 << SLOT_BITS);
  readonly #marks = new Uint8Array(3).fill(Mark.Grapheme);
  readonly #patterns: SimpleShaper | undefined;
  #slotCount = END_SLOT + 1;
  #otherSlots = NO_SLOT - this.#slotCount - ASCII_SLOTS;

  constructor(face: Face, options: ShapeOptions) {
    this.#face = face;
    this.#options = options;
    this.#patterns = face.patternTable?.(options);
  }

  shape(text: string, size: number, spacing: number, out: ShapedText): boolean {
    const slots = this.#slots;
    const advances = this.#advances;
    const drawn = this.#drawn;
    const { offsets, glyphStarts, glyphs, glyphX } = out;
    const { length } = text;
    let x = 0;
    let count = 0;
    let hasNewline = false;
    let slot = length > 0 ? this.#slotOf(text.charCodeAt(0)) : END_SLOT;
    for (let i = 0; i < length; i++) {
      let nextSlot = END_SLOT;
      if (i + 1 < length) {
        const code = text.charCodeAt(i + 1);
        nextSlot = (code < CODE_LIMIT ? slots[code] : NO_SLOT) || this.#slotOf(code);
      }
      let advance = advances[(slot << SLOT_BITS) | nextSlot];
      if (!(advance > 0) && (advance = this.#pair(slot, nextSlot)) < 0) {
        return slot !== NO_SLOT && nextSlot !== NO_SLOT && this.#patterns?.shape(text, size, spacing, out) === true;
      }
      offsets[i] = glyphX[count] = x;
      glyphStarts[i] = count;
      if ((glyphs[count] = drawn[slot]) !== NO_GLYPH) count++;
      if (advance > 2 * NO_WIDTH) x += advance * size + spacing;
      else if (this.#codes[slot] === LINE_FEED) hasNewline = true;
      slot = nextSlot;
    }
    offsets[length] = x;
    glyphStarts[length] = count;
    out.hasNewline = hasNewline;
    out.joined = undefined;
    return true;
  }

  /** Whether every character is simple, so that `shape` is worth trying. */
  mayShape(text: string): boolean {
    for (let i = 0; i < text.length; i++) if (this.#slotOf(text.charCodeAt(i)) === NO_SLOT) return false;
    return true;
  }

  #slotOf(code: number): number {
    if (code >= CODE_LIMIT) return NO_SLOT;
    if (this.#slots[code] !== 0) return this.#slots[code];
    const slot = this.#slotCount;
    const isAscii = code < 0x7f;
    const advance = isAscii || this.#otherSlots > 0 ? this.#measure(code, slot) : COMPLEX;
    if (advance > 0 && !isAscii) this.#otherSlots--;
    if (advance > 0) this.#advances[(this.#slotCount++ << SLOT_BITS) | END_SLOT] = advance;
    return (this.#slots[code] = advance > 0 ? slot : NO_SLOT);
  }

  /** Shapes a character alone, and notes its glyph in the slot. */
  #measure(code: number, slot: number): number {
    this.#codes[slot] = code;
    this.#drawn[slot] = NO_GLYPH;
    if (isBreakOnly(code)) return NO_WIDTH;
    const character = String.fromCharCode(code);
    if (!SIMPLE.test(character) || !this.#face.covers(code)) return COMPLEX;
    const { length, glyphs, advances, offsetsX, offsetsY } = this.#shapeAll(character);
    if (length !== 1 || offsetsX[0] !== 0 || offsetsY[0] !== 0) return COMPLEX;
    this.#glyphs[slot] = glyphs[0];
    if (code !== SPACE && code !== NO_BREAK_SPACE) this.#drawn[slot] = glyphs[0];
    return advances[0];
  }

  #pair(slot: number, nextSlot: number): number {
    const key = (slot << SLOT_BITS) | nextSlot;
    if (slot === NO_SLOT || nextSlot === NO_SLOT || this.#advances[key] === COMPLEX) return COMPLEX;
    const code = this.#codes[slot];
    const nextCode = this.#codes[nextSlot];
    if (isBreakOnly(code) || isBreakOnly(nextCode)) this.#advances[key] = this.#advanceAlone(slot);
    else this.#advances[key] = this.#face.mayInteract(code, nextCode) ? COMPLEX : this.#kern(slot, nextSlot);
    return this.#advances[key];
  }

  #kern(slot: number, nextSlot: number): number {
    const pair = String.fromCharCode(this.#codes[slot], this.#codes[nextSlot]);
    const { length, glyphs, advances, offsetsX, offsetsY } = this.#shapeAll(pair);
    const sameGlyphs = length === 2 && glyphs[0] === this.#glyphs[slot] && glyphs[1] === this.#glyphs[nextSlot];
    // Old `kern` tables move the second glyph by half of the kerning, which comes to the same.
    const onlyKerned = Math.abs(advances[1] - offsetsX[1] - this.#advanceAlone(nextSlot)) < 1e-6;
    const advance = advances[0] + offsetsX[1];
    return sameGlyphs && onlyKerned && !offsetsX[0] && !offsetsY[0] && !offsetsY[1] && advance > 0 ? advance : COMPLEX;
  }

  #advanceAlone(slot: number): number {
    return this.#advances[(slot << SLOT_BITS) | END_SLOT];
  }

  #shapeAll(text: string): ReturnType<Face['shape']> {
    return this.#face.shape(text, 0, text.length, this.#options, this.#marks);
  }
}
