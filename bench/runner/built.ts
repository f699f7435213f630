import { pathToFileURL } from 'node:url';
import type * as Remote from 'weft-ui/remote';
import type * as Testing from 'weft-ui/testing';
import type * as Widgets from 'weft-ui/widgets';
import { BUILT_ENTRIES } from '../../scripts/project.ts';

interface Entries {
  remote: typeof Remote;
  testing: typeof Testing;
  widgets: typeof Widgets;
}

/** Imports an entry from `dist`, as a user's Node.js would. `npm run build` comes first. */
export function importBuilt<Name extends keyof Entries>(name: Name): Promise<Entries[Name]> {
  return import(pathToFileURL(BUILT_ENTRIES[`weft-ui/${name}`]).href);
}
