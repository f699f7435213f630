/** The checkout's layout, as package.json states it. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function entriesAt(pathOf: (built: string) => string): Readonly<Record<string, string>> {
  return Object.fromEntries(
    Object.entries(manifest.exports).flatMap(([subpath, target]) =>
      typeof target === 'string' ? [] : [[manifest.name + subpath.slice(1), join(ROOT, pathOf(target.default))]],
    ),
  );
}

/** The source file of each public entry, by its import name. `dist` mirrors `src`, so `exports` is the only list. */
export const ENTRIES = entriesAt((built) => built.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts'));

/** The same in `dist`. */
export const BUILT_ENTRIES = entriesAt((built) => built);

/** The packages that the source imports. A dev server that bundles them all at its start reloads no page for one. */
export function importedPackages(): string[] {
  const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file))
    .map((file) => readFileSync(join(ROOT, 'src', file), 'utf8'));
  const imports = sources.join('\n').matchAll(/(?:^(?:import (?!type )|\} ).*from |\bimport\()'([@\w][\w@/.-]*)'/gm);
  return [...new Set(Array.from(imports, ([, name]) => name))].filter((name) => !(name in ENTRIES));
}
