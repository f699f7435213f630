import { toUrlOrBlob } from '../../files.ts';
import type { Host } from '../../host.ts';
import type { FontSource } from '../font.ts';

export interface FontFile {
  /** Absolute; `undefined` if the contents were given. */
  readonly url: string | undefined;
  readonly file: Blob;
}

export async function fetchSource(source: FontSource, host: Host): Promise<FontFile> {
  const held = toUrlOrBlob(source);
  return held instanceof Blob ? { url: undefined, file: held } : host.fetchFile(held);
}
