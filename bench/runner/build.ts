import { cp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { BUILT_ENTRIES } from '../../scripts/project.ts';
import { runsOnWorker } from './session.ts';

const BENCH = fileURLToPath(new URL('..', import.meta.url));

const PAGE_MODULES = ['page/host', 'page/stub-draws', 'page/gpu-timer', 'page/click-probe'];

const PAGE = '<!doctype html><body style="margin: 0; overflow: hidden; background: #0d1017">';

/**
 * Makes a production bundle of the scenes, with Weft taken from `dist` as a user would get it.
 * @param readable Keeps names, for a profile.
 */
export async function buildPages(folder: string, scenes: readonly string[], readable = false): Promise<void> {
  const modules = [...PAGE_MODULES, ...scenes.map((scene) => `suites/${scene}`)];
  if (scenes.some(runsOnWorker)) modules.push('page/weft-page');
  await build({
    configFile: false,
    root: BENCH,
    logLevel: 'error',
    // This folder is a package of its own, so the library's name does not resolve from it.
    resolve: { alias: BUILT_ENTRIES },
    worker: { format: 'es' },
    build: {
      outDir: folder,
      emptyOutDir: true,
      target: 'esnext',
      minify: !readable,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: Object.fromEntries(modules.map((name) => [name, join(BENCH, `${name}.ts`)])),
        preserveEntrySignatures: 'exports-only',
        output: { entryFileNames: '[name].js' },
      },
    },
  });
  await writeFile(join(folder, 'index.html'), PAGE);
}

/** Makes a folder that runs the GPU benchmarks with only Node.js and Chromium. Gives the path of its script. */
export async function packGpuRun(scenes: readonly string[]): Promise<string> {
  const folder = join(BENCH, 'dist');
  await build({
    configFile: false,
    root: BENCH,
    logLevel: 'error',
    ssr: { external: ['playwright-core'] },
    build: {
      ssr: 'gpu.ts',
      outDir: folder,
      target: 'esnext',
      rolldownOptions: { output: { entryFileNames: 'gpu.mjs' } },
    },
  });
  await buildPages(join(folder, 'pages'), scenes);
  const playwright = 'node_modules/playwright-core';
  await cp(join(BENCH, '..', playwright), join(folder, playwright), { recursive: true, dereference: true });
  return join(folder, 'gpu.mjs');
}
