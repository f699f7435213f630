/** Finds the face of a chain that draws each grapheme. */

import type { Choice, FontChain } from '../faces/font-chain.ts';
import { drawnCodePoints, isIdeograph, Mark, SPACE } from './characters.ts';

const EMOJI = /\p{Emoji_Presentation}/uy;

/** Whether a grapheme is shown in colour unless it says otherwise. */
function wantsEmoji(text: string, start: number, end: number): boolean {
  const code = text.charCodeAt(start);
  if (code < 0x231a || (code > 0x2b55 && code < 0xd83c)) return false;
  EMOJI.lastIndex = start;
  return EMOJI.test(text) && text.charCodeAt(end - 1) !== 0xfe0e;
}

/** The first face that has the whole of a grapheme, or `undefined` to use the system's fonts. */
export function choose({ choices, named }: FontChain, text: string, start: number, end: number): Choice | undefined {
  const isEmoji = wantsEmoji(text, start, end);
  // U+FE0F asks for colour outright.
  const needsColor = end - start > 1 && text.charCodeAt(start + 1) === 0xfe0f;
  const code = text.charCodeAt(start);
  for (let i = 0; i < choices.length; i++) {
    const { face } = choices[i];
    // A text font may hold a plain form of an emoji, which nobody expects unless they named that font.
    if ((needsColor || (isEmoji && i >= named)) && !face.color) continue;
    if (end - start === 1 ? face.covers(code) : drawnCodePoints(face, text, start, end)) return choices[i];
  }
  return undefined;
}

/** How far from `start` the ideographs go that come from the same face as the one before them. */
export function endOfIdeographs(
  { choices }: FontChain,
  text: string,
  start: number,
  limit: number,
  marks: Uint8Array,
): number {
  let chosen = -1;
  let end = start - 1;
  for (; end < limit && marks[end + 1] & Mark.Grapheme; end++) {
    const code = text.charCodeAt(end);
    if (!isIdeograph(code)) break;
    let first = 0;
    while (first < choices.length && !choices[first].face.covers(code)) first++;
    if (chosen < 0) chosen = first;
    else if (first !== chosen) break;
  }
  return Math.max(start, end);
}

/** By code: whether a character is printable ASCII that the chain's first face has. */
export function asciiOf(chain: FontChain): readonly boolean[] {
  const { face } = chain.primary;
  return (chain.ascii ??= Array.from({ length: 0x7f }, (_, code) => code >= SPACE && face.covers(code)));
}
