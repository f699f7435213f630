/** Graphemes and words. Indices count UTF-16 code units. */

export type Span = readonly [start: number, end: number];

/** Characters that never join each other: Latin, Greek, Cyrillic, kana, Han and Hangul syllables. */
const PLAIN_RUN = /[\n -\u02ff\u0370-\u0482\u3041-\u3096\u30a1-\u30ff\u4e00-\u9fff\uac00-\ud7a3]+/y;

/** V8 copies the whole text for each segment that it gives, so a long text is segmented this much at a time. */
const PIECE = 128;

export class Segments {
  readonly #graphemes = new Intl.Segmenter(undefined, { granularity: 'grapheme' });
  readonly #words = new Intl.Segmenter(undefined, { granularity: 'word' });

  /** The grapheme that holds an index. Outside the text it is empty, at the nearer end. */
  graphemeAt(text: string, index: number): Span {
    const found = this.#graphemes.segment(text).containing(index);
    const start = found?.index ?? (index < 0 ? 0 : text.length);
    return [start, start + (found?.segment.length ?? 0)];
  }

  /** Where each grapheme starts, and then where the last one ends, for the first `most` of them. */
  boundaries(text: string, most = Infinity): number[] {
    const found = [0];
    const plain = new RegExp(PLAIN_RUN);
    for (let at = 0; at < text.length && found.length <= most;) {
      plain.lastIndex = at;
      // The last of a run may have marks after it.
      if (plain.test(text)) while (at < plain.lastIndex - 1) found.push(++at);
      at = this.#addBoundaries(text, at, found);
    }
    found.length = Math.min(found.length, Math.max(0, most) + 1);
    return found;
  }

  /** The word, or the space or the mark between words, that holds an index. */
  wordAt(text: string, index: number): Span {
    const found = this.#words.segment(text).containing(Math.min(index, text.length - 1));
    return found ? [found.index, found.index + found.segment.length] : [0, 0];
  }

  /** The start of the word before an index, or with `step` 1 the end of the one after it. */
  pastWord(text: string, index: number, step: number): number {
    const words = this.#words.segment(text);
    for (let found; (found = words.containing(step < 0 ? index - 1 : index));) {
      index = found.index + (step < 0 ? 0 : found.segment.length);
      if (found.isWordLike) break;
    }
    return index;
  }

  /** Adds the ends of some graphemes from a boundary on, and returns the last. */
  #addBoundaries(text: string, start: number, found: number[]): number {
    const { length } = found;
    for (let size = PIECE; found.length === length; size *= 2) {
      const splitsPair = (text.codePointAt(start + size - 1) ?? 0) > 0xffff;
      const end = start + size + Number(splitsPair);
      for (const { index } of this.#graphemes.segment(text.slice(start, end))) if (index > 0) found.push(start + index);
      if (end >= text.length) found.push(text.length);
    }
    return found.at(-1)!;
  }
}
