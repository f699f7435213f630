import { parseJson, readDescription } from '../../image/descriptions.ts';
import { readAtlasGenFont } from './atlas-gen.ts';
import type { BakedFont } from './baked-font.ts';
import { sectionsFromText } from './bmfont-text.ts';
import { sectionsFromXml } from './bmfont-xml.ts';
import { readBmFont, sectionsFromJson } from './bmfont.ts';
import { Entry, invalid } from './entry.ts';

/** Reads msdf-atlas-gen's JSON, or BMFont as JSON, XML or text. It rejects with what is wrong with the file. */
export async function readBakedFont(file: Blob, variant?: string | number): Promise<BakedFont> {
  const text = await readDescription(file);
  const content = text.trimStart();
  if (content.slice(0, 64).includes('\0')) throw unreadable(content);
  if (content.startsWith('{') || /^(?:\/[/*]|```|\[\s*\{)/.test(content)) return readJson(content, variant);
  if (content.startsWith('<')) return readBmFont(sectionsFromXml(content));
  if (/^[ \t]*(?:info|common)[ \t]+\w+=/m.test(content)) return readBmFont(sectionsFromText(text));
  throw unreadable(content);
}

function readJson(text: string, variant: string | number | undefined): BakedFont {
  const file = new Entry('the file', parseJson(text));
  if (file.has('atlas')) return readAtlasGenFont(file, variant);
  if (file.has('chars')) return readBmFont(sectionsFromJson(file));
  throw invalid('its JSON has neither the "atlas" of msdf-atlas-gen nor the "chars" of BMFont');
}

/** Names the files that are commonly given in place of a font. */
function unreadable(content: string): Error {
  const causes: [RegExp, string][] = [
    [/^$/, 'is empty'],
    [/^BMF/, 'is a binary BMFont: export it as text or XML'],
    [/^\uFFFDPNG/, 'is an image: load the .json or .fnt file that describes it'],
    [/^\uFFFD{0,2}\0?(?:[\s!-~]\0){4}/, 'is UTF-16 text: save it as UTF-8'],
    [/^version https:\/\/git-lfs/, 'is a Git LFS pointer: fetch the file that it stands for'],
  ];
  const cause = causes.find(([pattern]) => pattern.test(content))?.[1];
  return new Error(`Weft: the file ${cause ?? 'is not a TTF, OTF, TTC, WOFF, WOFF2, BMFont or msdf-atlas-gen font'}`);
}
