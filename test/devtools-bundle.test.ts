import { join, relative } from 'node:path';
import type { Rolldown } from 'vite';
import { expect, test } from 'vitest';
import { splitBundle } from '../scripts/split-bundle.ts';
import { ENTRIES, ROOT } from '../scripts/project.ts';

/** The source files of the tools that a bundle of all of some entries has: at first, and on demand. */
async function toolsIn(...entries: string[]) {
  const input = entries.map((name) => ENTRIES[name]);
  const { atFirst, onDemand } = await splitBundle({
    resolve: { alias: ENTRIES },
    build: { minify: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  const filesOf = (some: Rolldown.OutputChunk[]) =>
    some
      .flatMap(({ moduleIds }) => moduleIds.map((id) => relative(join(ROOT, 'src'), id).replaceAll('\\', '/')))
      .filter((file) => /\/devtools\/|^shared\/profile/.test(file))
      .sort();
  return { atFirst: filesOf(atFirst), onDemand: filesOf(onDemand) };
}

test('a game that does not import weft-ui/devtools has none of it on its worker', async () => {
  expect(await toolsIn('weft-ui/worker', 'weft-ui/widgets')).toEqual({ atFirst: [], onDemand: [] });
  expect((await toolsIn('weft-ui/devtools')).atFirst).toContain('worker/devtools/timeline.ts');
});

test('a page fetches its half only when a profiler asks', async () => {
  expect(await toolsIn('weft-ui/main')).toEqual({
    atFirst: [],
    onDemand: ['main/devtools/record-draws.ts', 'main/devtools/serve-profiler.ts', 'shared/profile.ts'],
  });
});
