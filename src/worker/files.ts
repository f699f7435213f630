import { messageOf } from '../shared/errors.ts';

/** Fetches a whole file. It rejects with the cause alone; the caller knows what it was loading. */
export async function fetchFile(source: string | URL, base: string): Promise<{ url: string; file: Blob }> {
  const url = new URL(source, base).href;
  const response = await fetch(url).catch((error: unknown) => {
    throw new Error(`the request failed (${messageOf(error)})`, { cause: error });
  });
  if (!response.ok) throw new Error(`HTTP ${response.status} ${response.statusText}`.trim());
  return { url: response.url || url, file: await response.blob() };
}

/** Many servers answer a path that they do not have with the app's own page. */
export function isWebPage(file: Blob): boolean {
  return file.type.startsWith('text/html');
}

export const NO_SUCH_PATH = 'the server sent a web page, so the path may not exist';

export const isUrl = (source: unknown): source is string | URL => typeof source === 'string' || source instanceof URL;

/** Bytes are copied at once, so that the caller may reuse them. */
export function toUrlOrBlob(source: string | URL | ArrayBuffer | ArrayBufferView | Blob): string | URL | Blob {
  if (isUrl(source) || source instanceof Blob) return source;
  if (source instanceof ArrayBuffer) return new Blob([source]);
  if (!ArrayBuffer.isView(source)) throw new TypeError('Weft: loadFont takes each file as a URL, bytes or a Blob');
  // A Blob takes no view of shared memory.
  return new Blob([new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice()]);
}
