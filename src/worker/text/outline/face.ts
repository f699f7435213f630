import { HarfBuzz, tag } from './harfbuzz.ts';
import { Interactions } from './interactions.ts';
import type { OpenOptions, OutlineFont, ShapedRun, ShapeOptions } from './outline-font.ts';
import type { Outline } from './outline.ts';
import { corrupt, faceOffsets, readTables, viewOf, type Tables } from './sfnt.ts';
import { Shaper } from './shaper.ts';

/** HarfBuzz rounds to whole units, which would coarsen the instances of a variable font. */
const SUBUNITS = 16;
const WRITABLE = 2;
const FAMILY_NAME = 1;
const TYPOGRAPHIC_FAMILY_NAME = 16;
const MAX_NAME_UNITS = 256;
const MAX_AXES = 32;
const AXIS_WORDS = 8;
/** How many characters are tried in the search for one with an outline. */
const PROBED_CHARACTERS = 256;
const COLOR_TABLES = ['COLR', 'CBDT', 'sbix', 'SVG '];
const NO_OPTIONS: ShapeOptions = {};

/** Opens an uncompressed font file. */
export async function openSfnt(
  wasm: WebAssembly.Module,
  bytes: Uint8Array,
  options: OpenOptions,
): Promise<OutlineFont> {
  const offsets = faceOffsets(bytes);
  const hb = await HarfBuzz.start(wasm);
  const address = hb.allocate(bytes.length);
  hb.bytes.set(bytes, address);
  const blob = hb.api.hb_blob_create(address, bytes.length, WRITABLE, 0, 0);
  const handles = offsets.map((_, index) => hb.api.hb_face_create(blob, index));
  const wanted = options.family?.toLowerCase();
  const index = Math.max(
    0,
    handles.findIndex((handle) => familyOf(hb, handle).toLowerCase() === wanted),
  );
  const face = new Face(hb, handles[index], address, readTables(bytes, offsets[index]));
  const font = face.atWeight(face.weight);
  requireGlyphs(face, font);
  // Reading the rules takes milliseconds, which are better spent now than in an update.
  font.mayInteract(0, 0);
  return font;
}

function familyOf(hb: HarfBuzz, face: number): string {
  const read = (id: number): string => {
    const text = hb.scratch + 4;
    hb.ints[hb.scratch >> 2] = MAX_NAME_UNITS;
    hb.api.hb_ot_name_get_utf16(face, id, 0, hb.scratch, text);
    return String.fromCharCode(...hb.units.subarray(text >> 1, (text >> 1) + hb.ints[hb.scratch >> 2]));
  };
  return read(TYPOGRAPHIC_FAMILY_NAME) || read(FAMILY_NAME);
}

/** HarfBuzz ignores a table that fails its checks, so damage shows only as a font with nothing in it. */
function requireGlyphs(face: Face, font: OutlineFont): void {
  const { hb } = face;
  const set = hb.api.hb_set_create();
  hb.api.hb_face_collect_unicodes(face.handle, set);
  const count = hb.api.hb_set_next_many(set, -1, hb.scratch, PROBED_CHARACTERS);
  const codePoints = hb.ints.slice(hb.scratch >> 2, (hb.scratch >> 2) + count);
  hb.api.hb_set_destroy(set);
  if (count === 0) throw corrupt('its "cmap" table maps no Unicode characters');
  if (!font.color && !codePoints.some((codePoint) => font.outline(font.glyphOf(codePoint)).commands.length > 0)) {
    throw corrupt('none of its glyphs has a readable outline');
  }
}

/** What all the weights of a font share. */
class Face {
  readonly handle: number;
  readonly tables: Tables;
  readonly weightRange: readonly [number, number] | undefined;
  readonly weight: number;
  readonly #address: number;
  #interactions: Interactions | undefined;
  readonly #fonts = new Map<number, Font>();
  #engine: { readonly hb: HarfBuzz; readonly shaper: Shaper } | undefined;

  constructor(hb: HarfBuzz, handle: number, address: number, tables: Tables) {
    this.#engine = { hb, shaper: new Shaper(hb) };
    this.handle = handle;
    this.#address = address;
    this.tables = tables;
    const axis = this.#weightAxis();
    this.weightRange = axis && [axis[0], axis[2]];
    const weightClass = this.word('OS/2', 4);
    // Some old fonts count weights from 1 to 9.
    const fixed = weightClass < 10 ? weightClass * 100 : Math.min(weightClass, 1000);
    this.weight = axis?.[1] ?? (fixed > 0 ? fixed : this.word('head', 44) & 1 ? 700 : 400);
  }

  get engine(): { readonly hb: HarfBuzz; readonly shaper: Shaper } {
    if (!this.#engine) throw new Error('Weft: the font is closed');
    return this.#engine;
  }

  get hb(): HarfBuzz {
    return this.engine.hb;
  }

  /** Empty if the font has no such table. It is valid until the next call into HarfBuzz. */
  table(name: string): DataView {
    const { offset = 0, length = 0 } = this.tables.get(name) ?? {};
    return viewOf(this.hb.bytes.subarray(this.#address + offset, this.#address + offset + length));
  }

  /** A signed 16-bit field, or 0 if it is absent. */
  word(name: string, offset: number): number {
    const table = this.table(name);
    return offset + 2 <= table.byteLength ? table.getInt16(offset) : 0;
  }

  atWeight(wanted: number): Font {
    const range = this.weightRange;
    const weight = range ? Math.max(range[0], Math.min(range[1], Math.round(wanted))) : this.weight;
    let font = this.#fonts.get(weight);
    if (!font) this.#fonts.set(weight, (font = new Font(this, weight)));
    return font;
  }

  get interactions(): Interactions {
    const font = this.atWeight(this.weight);
    return (this.#interactions ??= new Interactions(
      (codePoint) => font.glyphOf(codePoint),
      (name) => this.table(name),
    ));
  }

  close(): void {
    this.#engine = undefined;
  }

  /** The least, default and greatest weight. */
  #weightAxis(): Float32Array | undefined {
    const { hb } = this;
    const axes = (hb.scratch >> 2) + 1;
    hb.ints[hb.scratch >> 2] = MAX_AXES;
    hb.api.hb_ot_var_get_axis_infos(this.handle, 0, hb.scratch, axes << 2);
    for (let axis = axes; axis < axes + hb.ints[hb.scratch >> 2] * AXIS_WORDS; axis += AXIS_WORDS) {
      if (hb.ints[axis + 1] === tag('wght')) return hb.floats.slice(axis + 4, axis + 7);
    }
    return undefined;
  }
}

class Font implements OutlineFont {
  readonly family: string;
  readonly weight: number;
  readonly italic: boolean;
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  readonly weightRange: readonly [number, number] | undefined;
  readonly color: boolean;
  readonly #face: Face;
  readonly #handle: number;
  readonly #emsPerUnit: number;

  constructor(face: Face, weight: number) {
    const { hb } = face;
    const scale = hb.api.hb_face_get_upem(face.handle) * SUBUNITS;
    this.#face = face;
    this.#emsPerUnit = 1 / scale;
    this.#handle = hb.api.hb_font_create(face.handle);
    hb.api.hb_font_set_scale(this.#handle, scale, scale);
    if (face.weightRange) {
      hb.ints[hb.scratch >> 2] = tag('wght');
      hb.floats[(hb.scratch >> 2) + 1] = weight;
      hb.api.hb_font_set_variations(this.#handle, hb.scratch, 1);
    }
    this.family = familyOf(hb, face.handle);
    this.weight = weight;
    this.weightRange = face.weightRange;
    // Italic or oblique in fsSelection, or italic in macStyle.
    this.italic = (face.word('OS/2', 62) & 0x201) !== 0 || (face.word('head', 44) & 2) !== 0;
    this.color = COLOR_TABLES.some((name) => face.tables.has(name));
    const [ascender, descender, lineGap] = this.#verticalMetrics();
    this.ascent = Math.abs(ascender) / scale;
    this.descent = Math.abs(descender) / scale;
    this.lineHeight = this.ascent + this.descent + Math.max(0, lineGap) / scale;
  }

  /**
   * As Chromium on Linux and Android chooses: the typographic metrics if the font asks for them, else those of
   * `hhea`. If these are zero, the typographic ones after all, and last those for Windows.
   */
  #verticalMetrics(): number[] {
    const face = this.#face;
    const { hb } = face;
    hb.api.hb_font_get_h_extents(this.#handle, hb.scratch);
    const preferred = [...hb.ints.subarray(hb.scratch >> 2, (hb.scratch >> 2) + 3)];
    const read = (offset: number): number => face.word('OS/2', offset) * SUBUNITS;
    const choices = [preferred, [read(68), read(70), read(72)], [read(74), read(76), 0]];
    const metrics = choices.find(([ascender, descender]) => ascender !== 0 || descender !== 0);
    if (!metrics) throw corrupt('its ascent and descent are zero');
    return metrics;
  }

  glyphOf(codePoint: number): number {
    const { hb } = this.#face;
    return hb.api.hb_font_get_nominal_glyph(this.#handle, codePoint, hb.scratch) ? hb.ints[hb.scratch >> 2] : 0;
  }

  covers(codePoint: number): boolean {
    return this.glyphOf(codePoint) !== 0;
  }

  get digitKinds(): readonly number[] {
    return this.#face.interactions.digitKinds;
  }

  mayInteract(first: number, second: number): boolean {
    return this.#face.interactions.between(first, second);
  }

  shape(text: string, start: number, end: number, options = NO_OPTIONS): ShapedRun {
    return this.#face.engine.shaper.shape(this.#handle, this.#emsPerUnit, text, start, end, options);
  }

  outline(glyph: number): Outline {
    return this.#face.hb.draw(this.#handle, glyph, this.#emsPerUnit);
  }

  atWeight(weight: number): OutlineFont {
    return this.#face.atWeight(weight);
  }

  close(): void {
    this.#face.close();
  }
}
