/** Tells apart the writing systems that must be shaped apart. */

/** Finds what may make a grapheme of several code units: anything but alphabets, symbols, kana, Han and Hangul. */
export const MAY_COMBINE =
  /[\r\p{M}\u0530-\u200a\u200c-\u200d\ua000-\uabff\ud7a4-\ud7ff\uf900-\uff00\uff9e\uff9f\u{10000}-\u{10ffff}]/u;

export const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Where the blocks of scripts start, up to the Indic ones, which then come every 128 code points. */
const SCRIPT_STARTS = [0x41, 0x370, 0x400, 0x530, 0x590, 0x600, 0x700, 0x750, 0x780, 0x7c0, 0x800, 0x870];
export const LATIN = 0x41;
const ARABIC = 0x600;
export const HAN = 0x2e80;

/** Arabic, Syriac, N'Ko and Mongolian, whose letters would come apart if spaced. */
export const JOINED_SCRIPTS: ReadonlySet<number> = new Set([ARABIC, 0x700, 0x7c0, 0x1800]);

/** Tells scripts apart by the start of their first block; 0 for what they share, such as digits and punctuation. */
export function scriptOf(codePoint: number): number {
  if (codePoint < 0x80) return (codePoint | 0x20) >= 0x61 && (codePoint | 0x20) <= 0x7a ? LATIN : 0;
  if (codePoint >= 0x3040 && codePoint < 0xa000) return HAN;
  if (!/\p{L}/u.test(String.fromCodePoint(codePoint))) return 0;
  if (codePoint < 0x900) {
    const start = SCRIPT_STARTS.findLast((first) => first <= codePoint)!;
    return start === 0x750 || start === 0x870 ? ARABIC : start;
  }
  if (codePoint >> 8 === 0x1e) return LATIN;
  if (codePoint >= 0xfb50 && codePoint < 0xff00) return ARABIC;
  return codePoint < HAN ? codePoint & -128 : HAN;
}
