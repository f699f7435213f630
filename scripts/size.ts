/** Prints what a game downloads before its first frame, for a HUD of boxes, Latin text and buttons. Reads `dist`. */

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';
import { ROOT } from './project.ts';
import { splitBundle } from './split-bundle.ts';

const THREADS = [
  { name: 'main', entry: 'page.ts', targetKb: 15 },
  { name: 'worker', entry: 'game.ts', targetKb: 60 },
];

function gzippedKb({ code }: Rolldown.OutputChunk): number {
  return gzipSync(code, { level: 9 }).length / 1000;
}

for (const { name, entry, targetKb } of THREADS) {
  const build = { modulePreload: false, rolldownOptions: { input: join(ROOT, 'test/package/app', entry) } };
  const { atFirst, onDemand } = await splitBundle({ worker: { format: 'es' }, build });
  const size = atFirst.reduce((sum, chunk) => sum + gzippedKb(chunk), 0);
  console.log(`${name}: ${size.toFixed(1)} KB gzipped (target ${targetKb} KB)`);
  for (const chunk of onDemand) console.log(`  on demand: ${chunk.name}, ${gzippedKb(chunk).toFixed(1)} KB`);
  if (size > targetKb) process.exitCode = 1;
}
