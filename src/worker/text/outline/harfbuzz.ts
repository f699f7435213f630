/*
 * Runs HarfBuzz's WebAssembly without the loader of harfbuzzjs, whose top-level await a worker bundle cannot hold.
 * Each font file has an instance of its own. WebAssembly memory never shrinks, so that is the only way to give a
 * closed font's memory back.
 */
import { CUBIC, LINE, MOVE, QUADRATIC, pointCount, type Outline } from './outline.ts';

type FunctionName =
  | '__wasm_call_ctors'
  | 'malloc'
  | 'free'
  | 'hb_blob_create'
  | 'hb_buffer_add_utf16'
  | 'hb_buffer_clear_contents'
  | 'hb_buffer_create'
  | 'hb_buffer_get_glyph_infos'
  | 'hb_buffer_get_glyph_positions'
  | 'hb_buffer_get_length'
  | 'hb_buffer_guess_segment_properties'
  | 'hb_buffer_set_direction'
  | 'hb_buffer_set_language'
  | 'hb_draw_funcs_create'
  | `hb_draw_funcs_set_${'move' | 'line' | 'quadratic' | 'cubic'}_to_func`
  | 'hb_face_collect_unicodes'
  | 'hb_face_create'
  | 'hb_face_get_upem'
  | 'hb_font_create'
  | 'hb_font_draw_glyph'
  | 'hb_font_get_h_extents'
  | 'hb_font_get_nominal_glyph'
  | 'hb_font_set_scale'
  | 'hb_font_set_variations'
  | 'hb_language_from_string'
  | 'hb_ot_name_get_utf16'
  | 'hb_ot_var_get_axis_infos'
  | 'hb_set_create'
  | 'hb_set_destroy'
  | 'hb_set_next_many'
  | 'hb_shape';

type Exports = Readonly<Record<FunctionName, (...args: number[]) => number>> & {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
};

const PAGE_BYTES = 65_536;
const SCRATCH_BYTES = 2048;
const DRAW_CALLBACKS = [
  ['move', MOVE],
  ['line', LINE],
  ['quadratic', QUADRATIC],
  ['cubic', CUBIC],
] as const;

/** Packs four letters as OpenType does. */
export function tag(name: string): number {
  return (name.charCodeAt(0) << 24) | (name.charCodeAt(1) << 16) | (name.charCodeAt(2) << 8) | name.charCodeAt(3);
}

export class HarfBuzz {
  api!: Exports;
  /** Views of the memory. Any call into `api` may replace them. */
  bytes = new Uint8Array(0);
  units = new Uint16Array(0);
  ints = new Int32Array(0);
  floats = new Float32Array(0);
  /** The address of a little room for arguments and results. */
  scratch = 0;
  readonly #outline: Outline = { commands: [], points: [] };
  #drawFunctions = 0;
  #drawScale = 1;

  static async start(wasm: WebAssembly.Module): Promise<HarfBuzz> {
    const hb = new HarfBuzz();
    const { exports } = await WebAssembly.instantiate(wasm, {
      wasi_snapshot_preview1: { proc_exit: abort },
      env: {
        _abort_js: abort,
        _emscripten_runtime_keepalive_clear: () => {},
        _setitimer_js: () => 0,
        emscripten_resize_heap: (size: number) => hb.#grow(size >>> 0),
      },
    });
    hb.api = exports as Exports;
    hb.#viewMemory();
    hb.api['__wasm_call_ctors']();
    hb.scratch = hb.allocate(SCRATCH_BYTES);
    await hb.#listenToDrawing();
    return hb;
  }

  allocate(size: number): number {
    const address = this.api.malloc(size);
    if (address === 0) throw new Error('Weft: the text shaper is out of memory');
    return address;
  }

  /** HarfBuzz's handle for a BCP 47 tag. */
  language(text: string): number {
    const { written } = new TextEncoder().encodeInto(text, this.bytes.subarray(this.scratch, this.scratch + 64));
    return this.api.hb_language_from_string(this.scratch, written);
  }

  /** The next call overwrites the result. */
  draw(font: number, glyph: number, emsPerUnit: number): Outline {
    this.#outline.commands.length = 0;
    this.#outline.points.length = 0;
    this.#drawScale = emsPerUnit;
    this.api.hb_font_draw_glyph(font, glyph, this.#drawFunctions, 0);
    return this.#outline;
  }

  #grow(size: number): boolean {
    try {
      this.api.memory.grow(Math.ceil((size - this.bytes.length) / PAGE_BYTES) + 1);
    } catch {
      return false;
    }
    this.#viewMemory();
    return true;
  }

  #viewMemory(): void {
    const { buffer } = this.api.memory;
    this.bytes = new Uint8Array(buffer);
    this.units = new Uint16Array(buffer);
    this.ints = new Int32Array(buffer);
    this.floats = new Float32Array(buffer);
  }

  async #listenToDrawing(): Promise<void> {
    const { commands, points } = this.#outline;
    const table = this.api['__indirect_function_table'];
    this.#drawFunctions = this.api.hb_draw_funcs_create();
    for (const [name, command] of DRAW_CALLBACKS) {
      const end = 3 + 2 * pointCount(command);
      const callback = await drawCallback(2 * pointCount(command), (...args) => {
        commands.push(command);
        for (let i = 3; i < end; i += 2) points.push(args[i] * this.#drawScale, -args[i + 1] * this.#drawScale);
      });
      const slot = table.grow(1);
      table.set(slot, callback);
      this.api[`hb_draw_funcs_set_${name}_to_func`](this.#drawFunctions, slot, 0, 0);
    }
  }
}

function abort(): never {
  throw new Error('Weft: the text shaper gave up on this font');
}

/**
 * A function table holds only WebAssembly functions, so this passes a JavaScript one through a module that does
 * nothing but export its import. It takes three pointers, the coordinates, and one more pointer.
 */
async function drawCallback(coordinates: number, callback: (...args: number[]) => void): Promise<unknown> {
  const [i32, f32, functionType, name] = [0x7f, 0x7d, 0x60, 'f'.charCodeAt(0)];
  const parameters = [i32, i32, i32, ...Array.from({ length: coordinates }, () => f32), i32];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = section(1, [functionType, parameters.length, ...parameters, 0]);
  const imports = section(2, [1, name, 1, name, 0, 0]);
  const exports = section(7, [1, name, 0, 0]);
  const bytes = new Uint8Array([...header, ...types, ...imports, ...exports]);
  return (await WebAssembly.instantiate(bytes, { f: { f: callback } })).instance.exports.f;
}

function section(id: number, onlyEntry: number[]): number[] {
  return [id, onlyEntry.length + 1, 1, ...onlyEntry];
}
