import { messageOf } from '../../../shared/errors.ts';
import { sniffOutlineFormat } from './sniff.ts';
import { corrupt, MAX_FONT_BYTES, requireBytes, viewOf } from './sfnt.ts';

const WOFF_HEADER_BYTES = 44;
const WOFF_RECORD_BYTES = 20;

/** Turns any outline font file into a plain TTF, OTF or TTC. */
export async function unpack(bytes: Uint8Array): Promise<Uint8Array> {
  const format = sniffOutlineFormat(bytes);
  if (!format) throw new Error('Weft: the file is not a TTF, OTF, TTC, WOFF or WOFF2 font');
  if (format === 'sfnt') return bytes;

  // Both versions of WOFF give the file's length and its unpacked size in the same places.
  requireBytes(bytes, WOFF_HEADER_BYTES, 'its header');
  requireBytes(bytes, viewOf(bytes).getUint32(8), 'its data');
  const unpackedSize = viewOf(bytes).getUint32(16);
  requireWithinLimit(unpackedSize);
  const decode = format === 'woff' ? decodeWoff : (await import('./woff2.ts')).decodeWoff2;
  try {
    return await decode(bytes, unpackedSize);
  } catch (error) {
    // A read past the end is reported by the JavaScript engine, in words that mean nothing to the caller.
    const detail = error instanceof RangeError ? 'a size or an offset is out of bounds' : messageOf(error);
    throw corrupt(`its ${format.toUpperCase()} data does not unpack (${detail})`);
  }
}

export function requireWithinLimit(size: number): void {
  if (size > MAX_FONT_BYTES) {
    throw new Error(`Weft: the font takes ${size} bytes, over the limit of ${MAX_FONT_BYTES / 2 ** 20} MiB`);
  }
}

/** The decoder inflates without a limit, so the tables are first inflated here, and only counted. */
async function decodeWoff(bytes: Uint8Array, unpackedSize: number): Promise<Uint8Array> {
  const view = viewOf(bytes);
  let room = unpackedSize;
  for (let table = 0; table < view.getUint16(12); table++) {
    const record = WOFF_HEADER_BYTES + table * WOFF_RECORD_BYTES;
    const [offset, packed, size] = [4, 8, 12].map((field) => view.getUint32(record + field));
    if (offset + packed > bytes.length || packed > size) throw new Error('a table is out of bounds');
    room -= size;
    if (room < 0 || (packed < size && (await inflatesBeyond(bytes.subarray(offset, offset + packed), size)))) {
      throw new Error('it is larger than it claims');
    }
  }
  const { woffDecode } = await import('woff-lib/woff/decode');
  return woffDecode(bytes);
}

async function inflatesBeyond(packed: Uint8Array, limit: number): Promise<boolean> {
  // A browser inflates all of a chunk at once, and a byte can become a thousand.
  const chunkBytes = 16_384;
  let offset = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (controller) =>
      offset < packed.length ? controller.enqueue(packed.slice(offset, (offset += chunkBytes))) : controller.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  for (let size = 0; size <= limit;) {
    const { done, value } = await reader.read();
    if (done) return false;
    size += value.length;
  }
  await reader.cancel();
  return true;
}
