/* AngelCode's BMFont (https://www.angelcode.com/products/bmfont/doc/file_format.html), in any of its spellings. */
import { pathOfName } from '../../image/descriptions.ts';
import type { BakedFont, Channel } from './baked-font.ts';
import { Entry, invalid } from './entry.ts';
import { FIELD_TYPES, GlyphSet } from './glyph-set.ts';

/** The most images in one font. */
const MAX_BAKED_PAGES = 256;

const PACKED_CHANNELS: Readonly<Record<number, Channel>> = { 1: 'blue', 2: 'green', 4: 'red', 8: 'alpha' };

/** The entries of a file, by their tag in the text and XML forms. */
export type Sections = Record<'info' | 'common' | 'distanceField' | 'page' | 'chars' | 'char' | 'kerning', Entry[]>;

export function emptySections(): Sections {
  return { info: [], common: [], distanceField: [], page: [], chars: [], char: [], kerning: [] };
}

export function sectionsFromJson(file: Entry): Sections {
  return {
    info: [file.child('info')],
    common: [file.child('common')],
    distanceField: file.has('distanceField') ? [file.child('distanceField')] : [],
    page: file
      .list('pages')
      .map((page, id) => new Entry(`pages[${id}]`, typeof page === 'string' ? { id, file: page } : page)),
    chars: [],
    char: file.children('chars'),
    kerning: file.children('kernings'),
  };
}

export function readBmFont(sections: Sections): BakedFont {
  const info = only(sections, 'info');
  const common = only(sections, 'common');
  const distanceField = sections.distanceField.at(0);
  const lineHeight = common.atLeast(1, 'lineHeight');
  const base = common.atLeast(0, 'base');
  // A negative size is AngelCode's "match char height". Tools for hand-drawn fonts write none, or 0.
  const size = info.number('size', 0) === 0 ? lineHeight : Math.abs(info.number('size'));
  if (size < 1) throw info.fault(`has a "size" of ${size}, which is less than a pixel`);
  const field = distanceField?.choice('fieldType', FIELD_TYPES) ?? 'bitmap';
  const distanceRange = distanceField && field !== 'bitmap' ? distanceField.atLeast(0.01, 'distanceRange') : 0;
  const pageIds = readPageIds(sections.page);
  requireAllChars(sections);

  const glyphs = new GlyphSet();
  for (const char of sections.char) {
    const codePoint = char.number('id');
    // AngelCode's picture for missing characters. Those come from other fonts here.
    if (codePoint === -1) continue;
    const width = char.atLeast(0, 'width');
    const height = char.atLeast(0, 'height');
    const left = char.number('xoffset');
    const top = char.number('yoffset') - base;
    const pageId = char.number('page', sections.page[0].number('id', 0));
    const page = width * height > 0 ? pageIds.indexOf(pageId) : 0;
    if (page < 0) throw char.fault(`is on page ${pageId}, which the file does not list`);
    glyphs.add(char, {
      codePoint,
      advance: char.number('xadvance') / size,
      left: left / size,
      top: top / size,
      right: (left + width) / size,
      bottom: (top + height) / size,
      x: char.atLeast(0, 'x'),
      y: char.atLeast(0, 'y'),
      width,
      height,
      page,
      channel: (common.flag('packed') && PACKED_CHANNELS[char.number('chnl', 15)]) || 'auto',
    });
  }
  for (const pair of sections.kerning) {
    glyphs.kern(pair.number('first'), pair.number('second'), pair.number('amount') / size);
  }
  return {
    family: info.text('face').trim(),
    weight: info.flag('bold') ? 700 : 400,
    italic: info.flag('italic'),
    ascent: base / size,
    descent: Math.max(0, lineHeight - base) / size,
    lineHeight: lineHeight / size,
    field,
    distanceRange,
    pages: sections.page.map(readPageFile),
    ...glyphs.finish(),
  };
}

function only(sections: Sections, tag: 'info' | 'common'): Entry {
  const entries = sections[tag];
  if (entries.length === 0) throw invalid(`"${tag}" is missing`);
  if (entries.length > 1) throw entries[1].fault(`is a second "${tag}": give each font a file of its own`);
  return entries[0];
}

function readPageIds(pages: Entry[]): number[] {
  if (pages.length === 0) throw invalid('it lists no pages');
  if (pages.length > MAX_BAKED_PAGES) throw new Error(`Weft: the font is over the limit of ${MAX_BAKED_PAGES} pages`);
  const ids = pages.map((page, i) => page.number('id', i));
  const repeat = ids.findIndex((id, i) => ids.indexOf(id) !== i);
  if (repeat >= 0) throw pages[repeat].fault(`repeats the page id ${ids[repeat]}`);
  return ids;
}

function readPageFile(page: Entry): string {
  const file = page.text('file').trim();
  if (!file) throw page.fault('names no "file"');
  return pathOfName(file);
}

/** Only the count shows that a text file was cut at the end of a line. Some tools count one too many. */
function requireAllChars({ chars, char }: Sections): void {
  const count = chars.at(0)?.number('count', 0) ?? 0;
  if (char.length < count - 1) {
    throw chars[0].fault(
      `counts ${count} characters and ${char.length} follow: the file is cut short, or the count is wrong`,
    );
  }
}
