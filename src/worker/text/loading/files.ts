import type { FontSource } from '../font.ts';

export const isUrl = (source: unknown): source is string | URL => typeof source === 'string' || source instanceof URL;

/** Bytes are copied at once, so that the caller may reuse them. */
export function toUrlOrBlob(source: FontSource): string | URL | Blob {
  if (isUrl(source) || source instanceof Blob) return source;
  if (source instanceof ArrayBuffer) return new Blob([source]);
  if (!ArrayBuffer.isView(source)) throw new TypeError('Weft: loadFont takes each file as a URL, bytes or a Blob');
  // A Blob takes no view of shared memory.
  return new Blob([new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice()]);
}
