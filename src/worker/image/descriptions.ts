/** What the files that describe sprite sheets and baked fonts have in common. */

import { messageOf } from '../../shared/errors.ts';
import { MAX_DESCRIPTION_BYTES, MAX_DESCRIPTION_PARTS } from '../../shared/limits.ts';

export function readDescription(file: Blob): Promise<string> {
  if (file.size <= MAX_DESCRIPTION_BYTES) return file.text();
  throw new RangeError(`it has ${file.size} bytes, over the limit of ${MAX_DESCRIPTION_BYTES / 2 ** 20} MiB`);
}

/** Parsing makes hundreds of bytes of each part, which may take two in the file. So they are counted first. */
export function splitParts(text: string, separator: RegExp, parts: string): string[] {
  const pieces = text.split(separator, MAX_DESCRIPTION_PARTS + 1);
  if (pieces.length <= MAX_DESCRIPTION_PARTS) return pieces;
  throw new RangeError(`it is over the limit of ${MAX_DESCRIPTION_PARTS} ${parts}`);
}

export function parseJson(text: string): unknown {
  splitParts(text, /(?=[{[])/, 'objects and arrays');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not well-formed JSON in UTF-8 (${messageOf(cause).replaceAll(/\s+/g, ' ')})`, { cause });
  }
}

/** A name in a file is a path, perhaps as Windows writes it, and has no fragment. With a drive, it is sought beside the file. */
export function pathOfName(name: string): string {
  return name
    .replaceAll('\\', '/')
    .replace(/^[a-z]:\/(.*\/)?/i, '')
    .replaceAll('#', '%23');
}
