/** `npm run bench -- [suite…] [options]`. README.md lists both. */
import { copyFile, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../test/support/chromium.ts';
import { buildPages, packGpuRun } from './runner/build.ts';
import { profile } from './runner/profile.ts';
import { runSuite } from './runner/report.ts';
import { serve } from './runner/server.ts';
import { withSession, type Site } from './runner/session.ts';
import type { Contender, Suite } from './runner/suite.ts';
import { SUITES } from './suites/index.ts';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean', default: false },
    only: { type: 'string' },
    rounds: { type: 'string' },
    json: { type: 'string' },
    screenshots: { type: 'string' },
    profile: { type: 'string' },
    step: { type: 'string' },
  },
});

function contendersIn(suite: Suite): Contender[] {
  const only = flags.only?.split(',') ?? (flags.profile && ['weft']);
  return suite.contenders.filter(({ name, slow }) => (only ? only.includes(name) : !(slow && flags.quick)));
}

async function takeScreenshots(site: Site, name: string, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const contender of contendersIn(SUITES[name]).filter(({ role }) => role !== 'floor')) {
    await withSession({ ...site, probe: undefined }, contender, async (session) => {
      await session.repeat('build');
      await session.pose();
      await session.page.screenshot({ path: join(folder, `${name}-${contender.name}.png`) });
    });
  }
}

function takeProfile(site: Site, suite: Suite, file: string, step = 'frame'): Promise<void> {
  return withSession(site, contendersIn(suite)[0], async (session) => {
    if (step === 'build') return profile(session.send, file, () => session.repeat(step));
    await session.repeat('build');
    const { intervals } = await session.timeWarm(step, { least: 1, most: step === 'hit' ? 5000 : 100, cpuMs: 1000 });
    return profile(session.send, file, () => session.repeat(step, intervals.length));
  });
}

async function run(site: Site, name: string): Promise<unknown> {
  const suite = SUITES[name];
  if (flags.screenshots) return takeScreenshots(site, name, flags.screenshots);
  if (flags.profile) return takeProfile(site, suite, flags.profile, flags.step);
  return runSuite(site, suite, contendersIn(suite), Number(flags.rounds ?? (flags.quick || suite.slow ? 1 : 3)));
}

async function runInBrowser(names: string[]): Promise<Record<string, unknown>> {
  const folder = await mkdtemp(join(tmpdir(), 'weft-bench-'));
  const browser = await chromium.launch(chromiumOptions());
  try {
    const scenes = names.flatMap((name) => contendersIn(SUITES[name]).map(({ scene }) => scene));
    await buildPages(folder, scenes, flags.profile !== undefined);
    for (const [name, path] of names.flatMap((suite) => Object.entries(SUITES[suite].files?.() ?? {}))) {
      await copyFile(path, join(folder, name));
    }
    const site: Site = { browser, origin: await serve(folder), probe: 'stub-draws' };
    const results: Record<string, unknown> = { chromium: browser.version() };
    for (const name of names) results[name] = await run(site, name);
    return results;
  } finally {
    await browser.close();
    await rm(folder, { recursive: true });
  }
}

const usual = [...Object.keys(SUITES), 'layout', 'operations'];
const known = [...usual, 'gpu'];
const chosen = positionals.length > 0 ? positionals : usual.filter((name) => !(flags.quick && SUITES[name]?.slow));
const unknown = chosen.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". Choose from ${known.join(', ')}.`);

const inBrowser = chosen.filter((name) => name in SUITES && contendersIn(SUITES[name]).length > 0);
const results = inBrowser.length > 0 ? await runInBrowser(inBrowser) : {};
if (chosen.includes('layout') && !flags.screenshots && !flags.profile) {
  const { run } = await import('./layout/index.ts');
  results.layout = await run({ quick: flags.quick });
}
if (chosen.includes('operations') && !flags.screenshots && !flags.profile) {
  const { run } = await import('./operations/index.ts');
  results.operations = run({ quick: flags.quick, only: flags.step });
}
if (chosen.includes('gpu')) {
  const suites = Object.values(SUITES).filter(({ files }) => !files);
  const script = await packGpuRun(suites.flatMap(({ contenders }) => contenders.map(({ scene }) => scene)));
  console.log(`On a machine with a GPU and a copy of this script's folder, run: node ${relative('.', script)}`);
}
if (flags.json) await writeFile(flags.json, `${JSON.stringify(results, undefined, 2)}\n`);
