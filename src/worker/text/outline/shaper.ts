import { tag, type HarfBuzz } from './harfbuzz.ts';
import type { ShapedRun, ShapeOptions } from './outline-font.ts';

/** HarfBuzz looks at five characters on either side of a run. */
const CONTEXT_UNITS = 10;
const LEFT_TO_RIGHT = 4;
const RIGHT_TO_LEFT = 5;
/** 32-bit words in `hb_glyph_info_t`, and in `hb_glyph_position_t`. */
const GLYPH_WORDS = 5;

/** In this order, so that each choice of options is one stretch of the list. */
const FEATURES = [
  ['tnum', 1],
  ['liga', 0],
  ['clig', 0],
  ['calt', 0],
] as const;
const FEATURE_BYTES = 16;

class Run implements ShapedRun {
  length = 0;
  readonly glyphs: Uint32Array;
  readonly clusters: Uint32Array;
  readonly advances: Float32Array;
  readonly offsetsX: Float32Array;
  readonly offsetsY: Float32Array;

  constructor(capacity: number) {
    this.glyphs = new Uint32Array(capacity);
    this.clusters = new Uint32Array(capacity);
    this.advances = new Float32Array(capacity);
    this.offsetsX = new Float32Array(capacity);
    this.offsetsY = new Float32Array(capacity);
  }
}

/** Carries text into HarfBuzz and glyphs out, allocating only when a run is longer than any before. */
export class Shaper {
  readonly #hb: HarfBuzz;
  readonly #buffer: number;
  readonly #features: number;
  readonly #languages = new Map<string, number>();
  #text = 0;
  #textCapacity = 0;
  #run = new Run(64);

  constructor(hb: HarfBuzz) {
    this.#hb = hb;
    this.#buffer = hb.api.hb_buffer_create();
    this.#features = hb.allocate(FEATURES.length * FEATURE_BYTES);
    hb.ints.set(
      FEATURES.flatMap(([name, value]) => [tag(name), value, 0, -1]),
      this.#features >> 2,
    );
  }

  shape(font: number, emsPerUnit: number, text: string, start: number, end: number, options: ShapeOptions): ShapedRun {
    const { api } = this.#hb;
    const buffer = this.#buffer;
    const from = Math.max(0, start - CONTEXT_UNITS);
    const to = Math.min(text.length, end + CONTEXT_UNITS);
    this.#copyText(text, from, to);
    api.hb_buffer_clear_contents(buffer);
    api.hb_buffer_add_utf16(buffer, this.#text, to - from, start - from, end - start);
    api.hb_buffer_set_direction(buffer, options.rtl ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    if (options.language) api.hb_buffer_set_language(buffer, this.#languageOf(options.language));
    api.hb_buffer_guess_segment_properties(buffer);
    const firstFeature = options.tabular ? 0 : 1;
    const endFeature = options.ligatures === false ? FEATURES.length : 1;
    api.hb_shape(font, buffer, this.#features + firstFeature * FEATURE_BYTES, endFeature - firstFeature);
    return this.#readGlyphs(from, emsPerUnit);
  }

  #languageOf(name: string): number {
    if (!this.#languages.has(name)) this.#languages.set(name, this.#hb.language(name));
    return this.#languages.get(name)!;
  }

  #copyText(text: string, from: number, to: number): void {
    const hb = this.#hb;
    if (to - from > this.#textCapacity) {
      const larger = hb.allocate(4 * (to - from));
      hb.api.free(this.#text);
      this.#text = larger;
      this.#textCapacity = 2 * (to - from);
    }
    const { units } = hb;
    for (let i = from, unit = this.#text >> 1; i < to; i++) units[unit++] = text.charCodeAt(i);
  }

  #readGlyphs(firstUnit: number, emsPerUnit: number): ShapedRun {
    const { api } = this.#hb;
    const length = api.hb_buffer_get_length(this.#buffer);
    let info = api.hb_buffer_get_glyph_infos(this.#buffer, 0) >> 2;
    let position = api.hb_buffer_get_glyph_positions(this.#buffer, 0) >> 2;
    if (length > this.#run.glyphs.length) this.#run = new Run(2 * length);
    const run = this.#run;
    const { ints } = this.#hb;
    run.length = length;
    for (let i = 0; i < length; i++, info += GLYPH_WORDS, position += GLYPH_WORDS) {
      run.glyphs[i] = ints[info];
      run.clusters[i] = ints[info + 2] + firstUnit;
      run.advances[i] = ints[position] * emsPerUnit;
      run.offsetsX[i] = ints[position + 2] * emsPerUnit;
      run.offsetsY[i] = (0 - ints[position + 3]) * emsPerUnit;
    }
    return run;
  }
}
