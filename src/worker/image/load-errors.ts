/** How a failed load of an image, a sheet or a font says which file is at fault. */

import { messageOf } from '../../shared/errors.ts';

/** A data URL can be megabytes long. */
export function showUrl(url: string | URL): string {
  return String(url).replace(/^(data:.{40}).+/s, '$1…');
}

/** An error's message, to stand inside another's. */
export function causeOf(error: unknown): string {
  return messageOf(error).replace(/^Weft: /, '');
}

/** Puts the name of a further file before the cause of its failure. */
export function blaming<Result>(name: string, work: Promise<Result>): Promise<Result> {
  return work.catch((cause: unknown) => {
    throw new Error(`${name}: ${causeOf(cause)}`, { cause });
  });
}
