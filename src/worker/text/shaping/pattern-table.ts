/**
 * Shapes simple text that has ligatures or contextual forms, such as "HP: 120" in a font that raises the colon,
 * without calling the shaper for every new number.
 *
 * Texts that differ only in their digits go through the same substitutions, so those are kept once for each pattern.
 * Advances are kept by pair of glyphs. Both are learned from the shaper, and a text that needs what is not yet known
 * teaches it.
 */

import { NO_GLYPH } from '../faces/face.ts';
import type { OutlineFont, ShapeOptions } from '../outline/outline-font.ts';
import { NO_BREAK_SPACE, SIMPLE, SPACE } from './characters.ts';
import type { SimpleShaper } from './pair-table.ts';
import { scriptOf } from './scripts.ts';
import type { ShapedText } from './shaped-text.ts';

const ZERO = 0x30;
const LONGEST_TEXT = 256;
const MOST_PATTERNS = 8192;
const MOST_PAIRS = 65_536;

/** What a pattern holds for a code unit in place of a glyph. */
const DIGIT = -1;
const JOINED = -2;

interface Pattern {
  /** With the lowest of its kind for each digit. */
  readonly text: string;
  /** By code unit; `undefined` if the text takes the full shaper. */
  glyphs: number[] | undefined;
  readonly joined: number[];
}

const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;

/** Stays within the 31 bits that a Map hashes without allocating, for fonts of up to 16,384 glyphs. */
const pairKey = (glyph: number, next: number): number => glyph * 0x10000 + next;

function isOneSimpleScript(text: string): boolean {
  if (/^[ -~]*$/.test(text)) return true;
  const characters = text.split('');
  const scripts = new Set(characters.map((character) => scriptOf(character.charCodeAt(0))));
  return scripts.add(0).size <= 2 && characters.every((character) => SIMPLE.test(character));
}

export class PatternTable implements SimpleShaper {
  readonly #font: OutlineFont;
  readonly #options: ShapeOptions;
  /** By hash. Of two patterns with the same one, the later stays. */
  readonly #patterns = new Map<number, Pattern>();
  readonly #advances = new Map<number, number>();
  readonly #digits: number[];
  readonly #digitKinds: readonly number[];

  constructor(font: OutlineFont, options: ShapeOptions) {
    this.#font = font;
    this.#options = options;
    this.#digitKinds = font.digitKinds;
    this.#digits = Array.from('0123456789', (digit) => font.shape(digit, 0, 1, options).glyphs[0]);
  }

  shape(text: string, size: number, spacing: number, out: ShapedText): boolean {
    if (text.length > LONGEST_TEXT) return false;
    let hash = 0;
    for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + this.#patternCode(text, i)) & 0x3fffffff;
    let pattern = this.#patterns.get(hash);
    if (pattern && this.#matches(pattern, text)) {
      if (!pattern.glyphs) return false;
      if (this.#apply(pattern, text, size, spacing, out)) return true;
    }
    if (this.#patterns.size >= MOST_PATTERNS) this.#patterns.clear();
    if (this.#advances.size >= MOST_PAIRS) this.#advances.clear();
    this.#patterns.set(hash, (pattern = this.#learn(text)));
    return pattern.glyphs !== undefined && this.#apply(pattern, text, size, spacing, out);
  }

  #patternCode(text: string, index: number): number {
    const code = text.charCodeAt(index);
    return isDigit(code) ? ZERO + this.#digitKinds[code - ZERO] : code;
  }

  #matches(pattern: Pattern, text: string): boolean {
    if (pattern.text.length !== text.length) return false;
    for (let i = 0; i < text.length; i++) if (pattern.text.charCodeAt(i) !== this.#patternCode(text, i)) return false;
    return true;
  }

  /** Returns false if an advance is not yet known. */
  #apply(pattern: Pattern, text: string, size: number, spacing: number, out: ShapedText): boolean {
    const { offsets, glyphStarts, glyphs, glyphX } = out;
    const { length } = text;
    const known = pattern.glyphs!;
    let x = 0;
    let count = 0;
    let glyph = this.#glyphAt(known, text, 0);
    for (let start = 0, end = 1; start < length; start = end++) {
      while (end < length && known[end] === JOINED) end++;
      const next = end < length ? this.#glyphAt(known, text, end) : NO_GLYPH;
      const advance = this.#advances.get(pairKey(glyph, next));
      if (advance === undefined) return false;
      const code = text.charCodeAt(start);
      const width = advance * size + spacing * (end - start);
      glyphStarts[start] = count;
      offsets[start] = glyphX[count] = x;
      if (end - start > 1 || (code !== SPACE && code !== NO_BREAK_SPACE)) glyphs[count++] = glyph;
      for (let i = start + 1; i < end; i++) {
        glyphStarts[i] = count;
        offsets[i] = x + (width * (i - start)) / (end - start);
      }
      x += width;
      glyph = next;
    }
    offsets[length] = x;
    glyphStarts[length] = count;
    out.hasNewline = false;
    out.joined = pattern.joined;
    return true;
  }

  #glyphAt(known: number[], text: string, index: number): number {
    return known[index] === DIGIT ? this.#digits[text.charCodeAt(index) - ZERO] : known[index];
  }

  #learn(text: string): Pattern {
    const codes: number[] = [];
    for (let i = 0; i < text.length; i++) codes.push(this.#patternCode(text, i));
    const pattern: Pattern = { text: String.fromCharCode(...codes), glyphs: undefined, joined: [] };
    if (!isOneSimpleScript(text)) return pattern;

    const { length, glyphs, clusters, advances, offsetsX, offsetsY } = this.#font.shape(
      text,
      0,
      text.length,
      this.#options,
    );
    const known = codes.map(() => JOINED);
    for (let i = 0; i < length; i++) {
      const at = clusters[i];
      if (glyphs[i] === NO_GLYPH || offsetsX[i] !== 0 || offsetsY[i] !== 0 || known[at] !== JOINED) return pattern;
      const key = pairKey(glyphs[i], i + 1 < length ? glyphs[i + 1] : NO_GLYPH);
      // A pair that is spaced in two ways is positioned by its context.
      if ((this.#advances.get(key) ?? advances[i]) !== advances[i]) return pattern;
      this.#advances.set(key, advances[i]);
      known[at] = isDigit(codes[at]) && glyphs[i] === this.#digits[text.charCodeAt(at) - ZERO] ? DIGIT : glyphs[i];
    }
    if (codes.some((code, i) => isDigit(code) && known[i] !== DIGIT)) return pattern;
    for (let i = 0; i < known.length; i++) if (known[i] === JOINED) pattern.joined.push(i);
    pattern.glyphs = known;
    return pattern;
  }
}
