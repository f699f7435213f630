/** Runs benchmarks on a machine with a real GPU. `npm run bench -- gpu` bundles this beside its pages. */
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../test/support/chromium.ts';
import { runSuite } from './runner/report.ts';
import { serve } from './runner/server.ts';
import type { Site } from './runner/session.ts';
import type { Suite } from './runner/suite.ts';
import { gpuSuite } from './suites/gpu.ts';
import { SUITES } from './suites/index.ts';

/** What headless Chromium on Linux needs to use the card. */
const CARD = [
  '--enable-unsafe-webgpu',
  '--enable-webgpu-developer-features',
  '--ignore-gpu-blocklist',
  '--use-angle=vulkan',
  '--enable-features=Vulkan',
  '--disable-vulkan-surface',
];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    widgets: { type: 'string', default: '100000' },
    rounds: { type: 'string', default: '1' },
    only: { type: 'string' },
    json: { type: 'string' },
    software: { type: 'boolean', default: false },
  },
});

/** Also waits for the GPU process, which gives no adapter while it starts. */
async function describeAdapter({ browser, origin }: Site): Promise<string> {
  const page = await browser.newPage();
  await page.goto(`${origin}/index.html`);
  for (let attempt = 0; attempt < 25; attempt++) {
    const info = await page.evaluate(async () => {
      const { vendor, architecture, description, isFallbackAdapter } =
        (await navigator.gpu.requestAdapter())?.info ?? {};
      return vendor === undefined
        ? undefined
        : { name: `${vendor} ${architecture} ${description}`.trim(), isFallbackAdapter };
    });
    if (info && (flags.software || !info.isFallbackAdapter)) return page.close().then(() => info.name);
    await page.waitForTimeout(200);
  }
  throw new Error('Chromium found no GPU. `--software` tries the run without one, for figures that mean nothing.');
}

const options = chromiumOptions();
const browser = await chromium.launch(
  flags.software || process.platform !== 'linux' ? options : { ...options, args: CARD },
);
try {
  const site: Site = { browser, origin: await serve(fileURLToPath(new URL('pages', import.meta.url))) };
  const results: Record<string, unknown> = { chromium: browser.version(), adapter: await describeAdapter(site) };
  console.log(results);
  const suites: Record<string, Suite> = { ...SUITES, gpu: gpuSuite(Number(flags.widgets)) };
  for (const name of positionals.length > 0 ? positionals : ['gpu']) {
    const suite = suites[name];
    if (!suite || suite.files) throw new Error(`There is no suite "${name}" in this folder.`);
    const contenders = suite.contenders.filter((contender) => flags.only?.split(',').includes(contender.name) ?? true);
    const probe = name === 'gpu' ? 'gpu-timer' : 'stub-draws';
    if (contenders.length > 0)
      results[name] = await runSuite({ ...site, probe }, suite, contenders, Number(flags.rounds));
    if (flags.json) await writeFile(flags.json, `${JSON.stringify(results, undefined, 2)}\n`);
  }
} finally {
  await browser.close();
}
