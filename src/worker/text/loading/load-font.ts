import { checkOptions, type Checks } from '../../arguments.ts';
import { isUrl } from '../../files.ts';
import type { Host } from '../../host.ts';
import { causeOf, showUrl } from '../../image/load-errors.ts';
import type { GlyphAtlas } from '../atlas/glyph-atlas.ts';
import { sniffOutlineFormat } from '../outline/sniff.ts';
import type { Face } from '../faces/face.ts';
import type { FontEntry } from '../faces/font-registry.ts';
import type { Font, FontOptions } from '../font.ts';
import type { Modules } from '../modules.ts';
import { fontWeight } from '../prop-kinds.ts';
import { fetchSource, type FontFile } from './font-file.ts';

export interface LoadContext {
  readonly host: Host;
  readonly atlas: GlyphAtlas;
  readonly modules: Modules;
}

/** A font as its file describes it. */
export interface OpenedFont {
  readonly family: string;
  readonly weight: number;
  readonly italic: boolean;
  readonly weightRange?: readonly [number, number] | undefined;
  faceAt(weight: number): Face;
  close(): void;
}

const OPTIONS: Checks<FontOptions> = {
  family: ['a name with no comma', (value) => typeof value === 'string' && /^[^$,][^,]*$/.test(value.trim())],
  weight: [fontWeight.takes, (value) => fontWeight.parse(value) !== undefined],
  style: ["'normal' or 'italic'", (value) => value === 'normal' || value === 'italic'],
  atlas: ['a URL, bytes or a Blob, or an array of those', (value) => isUrl(value) || typeof value === 'object'],
  variant: ['a name or an index', (value) => typeof value === 'string' || Number.isInteger(value)],
  filter: ["'linear' or 'nearest'", (value) => value === 'linear' || value === 'nearest'],
};

async function open(source: FontFile, options: FontOptions, context: LoadContext): Promise<OpenedFont> {
  const head = new Uint8Array(await source.file.slice(0, 4).arrayBuffer());
  if (!sniffOutlineFormat(head)) return (await import('./open-baked.ts')).openBaked(source, options, context);
  // Such a font may well hold any script, and these are small beside the shaper.
  const { unicode, bidi } = context.modules;
  const [{ openOutlines }] = await Promise.all([import('./open-outlines.ts'), unicode.load(), bidi.load()]);
  return openOutlines(source, options, context);
}

/** The file's name without folders and endings, for a font that names no family. */
function nameFromUrl(url: string | undefined): string | undefined {
  return url === undefined || /^(data|blob):/.test(url) ? undefined : /([^/.]+)[^/]*$/.exec(new URL(url).pathname)?.[1];
}

export async function loadFont(
  source: string | URL | Blob,
  options: FontOptions,
  context: LoadContext,
): Promise<{ font: Font; entry: FontEntry }> {
  checkOptions('loadFont', options, OPTIONS);
  let fetched: FontFile;
  let opened: OpenedFont;
  try {
    // Whatever the font lacks falls back on others, which takes the itemizer.
    [fetched] = await Promise.all([fetchSource(source, context.host), context.modules.itemizer.load()]);
    opened = await open(fetched, options, context);
  } catch (cause) {
    const name = isUrl(source) ? showUrl(source) : `of ${source.size} bytes`;
    throw new Error(`Weft: cannot load the font ${name}: ${causeOf(cause)}`, { cause });
  }

  const family = options.family ?? (opened.family.replaceAll(',', ' ') || nameFromUrl(fetched.url) || 'Unnamed');
  const weight = (fontWeight.parse(options.weight) as number | undefined) ?? opened.weight;
  const italic = options.style ? options.style === 'italic' : opened.italic;
  const weights = (options.weight === undefined && opened.weightRange) || ([weight, weight] as const);
  return {
    font: Object.freeze({ family, weight, style: italic ? 'italic' : 'normal' }),
    entry: { family, weights, italic, faceAt: (wanted) => opened.faceAt(wanted), close: () => opened.close() },
  };
}
