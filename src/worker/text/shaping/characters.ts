/** What the always-loaded part of the text system knows about Unicode. */

/** What is known of a code unit, and of the boundary before it. */
export const enum Mark {
  /** A grapheme starts here. */
  Grapheme = 1,
  /** A grapheme that shares no glyph with the one before starts here, so the text can be cut. */
  Cluster = 2,
  /** A line may start here. */
  Break = 4,
  /** White space, which hangs past the end of a line. */
  Space = 8,
  Newline = 16,
  /** In a right-to-left paragraph. */
  Rtl = 32,
}

export const TAB = 0x09;
export const LINE_FEED = 0x0a;
export const SPACE = 0x20;
export const NO_BREAK_SPACE = 0xa0;
export const SOFT_HYPHEN = 0xad;
export const ZERO_WIDTH_SPACE = 0x200b;
export const ELLIPSIS = 0x2026;
export const FIRST_HANGUL = 0xac00;
/** Stands in the text for an icon. */
export const OBJECT = 0xfffc;

/** Characters that stand alone and run left to right: Latin, Greek, Cyrillic, and common punctuation and symbols. */
export const SIMPLE =
  /[ -~\xa0-\xac\xae-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2030-\u205e\u20a0-\u20bf\u2100-\u22ff]/;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2028\u2029]/u;

export function isNewline(code: number): boolean {
  return (code >= LINE_FEED && code <= 0x0d) || code === 0x85 || code === 0x2028 || code === 0x2029;
}

/** Spaces that a line may end with: not the no-break ones. */
export function isSpace(code: number): boolean {
  if (code < 0x1680) return code === SPACE || code === TAB;
  return code === 0x3000 || code === 0x205f || code === 0x1680 || (code >= 0x2000 && code <= 0x200a && code !== 0x2007);
}

/** Han characters and Hangul syllables, which stand alone, and have one width in each block. */
export function isIdeograph(code: number): boolean {
  return code >= 0x4e00 && (code < 0xa000 || (code >= FIRST_HANGUL && code < 0xd7a4));
}

/** Control and format characters, which take no room. */
export function isInvisible(codePoint: number): boolean {
  const isPrintable = (codePoint >= SPACE && codePoint < 0x7f) || (codePoint > 0x3164 && codePoint < 0xfe00);
  return !isPrintable && INVISIBLE.test(String.fromCodePoint(codePoint));
}

/** The marks have one entry more than the text has code units, and a grapheme starts there. */
export function graphemeEnd(marks: Uint8Array, start: number): number {
  let end = start + 1;
  while ((marks[end] & Mark.Grapheme) === 0) end++;
  return end;
}

/** The characters that a font would draw for a grapheme, composed where it has that form; `undefined` if it lacks one. */
export function drawnCodePoints(
  font: { covers(codePoint: number): boolean },
  text: string,
  start: number,
  end: number,
): number[] | undefined {
  const grapheme = text.slice(start, end);
  for (const form of [grapheme.normalize(), grapheme]) {
    const drawn = Array.from(form, (character) => character.codePointAt(0)!).filter((point) => !isInvisible(point));
    if (drawn.length <= end - start && drawn.every((point) => font.covers(point))) return drawn;
  }
  return undefined;
}
