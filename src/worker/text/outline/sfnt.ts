/** Where a table lies in the file. */
interface TableRange {
  readonly offset: number;
  readonly length: number;
}

export type Tables = ReadonlyMap<string, TableRange>;

/** The largest outline font, before and after decompression. */
export const MAX_FONT_BYTES = 128 * 2 ** 20;

const MAX_FACES = 256;
const MAX_TABLES = 256;

/** The tables that every font needs, with the least size of each. */
const REQUIRED = { cmap: 4, head: 54, hhea: 36, hmtx: 4, maxp: 6 };

export function corrupt(cause: string): Error {
  return new Error(`Weft: the font file is corrupt: ${cause}`);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Throws unless the file holds `end` bytes. */
export function requireBytes(bytes: Uint8Array, end: number, what: string): void {
  if (end > bytes.length) {
    throw new Error(`Weft: the font file is cut short: it has ${bytes.length} bytes, and ${what} ends at ${end}`);
  }
}

function tagAt(bytes: Uint8Array, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + 4));
}

/** Where each face's table directory starts. Only a collection has more than one. */
export function faceOffsets(bytes: Uint8Array): number[] {
  if (tagAt(bytes, 0) !== 'ttcf') return [0];
  const view = viewOf(bytes);
  requireBytes(bytes, 12, 'its header');
  const count = view.getUint32(8);
  if (count === 0 || count > MAX_FACES)
    throw corrupt(`its collection claims ${count} faces, and the limit is ${MAX_FACES}`);
  requireBytes(bytes, 12 + 4 * count, 'its list of faces');
  return Array.from({ length: count }, (_, face) => view.getUint32(12 + 4 * face));
}

/** Reads and checks a table directory. HarfBuzz would take a broken one for an empty font, without a word. */
export function readTables(bytes: Uint8Array, start: number): Tables {
  const view = viewOf(bytes);
  requireBytes(bytes, start + 12, 'its header');
  const count = view.getUint16(start + 4);
  if (count > MAX_TABLES) throw corrupt(`it claims ${count} tables, and the limit is ${MAX_TABLES}`);
  requireBytes(bytes, start + 12 + 16 * count, 'its list of tables');
  const tables = new Map<string, TableRange>();
  for (let record = start + 12; record < start + 12 + 16 * count; record += 16) {
    const name = tagAt(bytes, record);
    const range = { offset: view.getUint32(record + 8), length: view.getUint32(record + 12) };
    requireBytes(bytes, range.offset + range.length, `its ${JSON.stringify(name)} table`);
    tables.set(name, range);
  }
  for (const [name, least] of Object.entries(REQUIRED)) {
    if ((tables.get(name)?.length ?? 0) < least) throw corrupt(`its "${name}" table is missing or too short`);
  }
  return tables;
}
