import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import * as esbuild from 'esbuild';
import { chromium, type Browser } from 'playwright-core';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ENTRIES, ROOT } from '../../scripts/project.ts';
import { chromiumOptions } from '../support/chromium.ts';
import { Pixels } from '../support/pixels.ts';
import { run, typeErrors, USER_ENV } from '../support/run.ts';
import { collectErrors } from '../support/tabs.ts';
import { createGame, CURRENT_VITE, pack, snapshot } from './install.ts';

const VITE = 'node_modules/vite/bin/vite.js';

const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'weft-package-')));
const fromTarball = join(folder, 'from-tarball');
const fromGit = join(folder, 'from-git');
let tarball: string;
let browser: Browser;

beforeAll(async () => {
  browser = await chromium.launch(chromiumOptions());
  const source = join(folder, 'source');
  const gitUrl = await snapshot(source);
  await Promise.all([
    createGame(fromGit, gitUrl, 'vite@7'),
    pack(source).then((path) => createGame(fromTarball, (tarball = path), `vite@${CURRENT_VITE}`, '@types/node@20')),
  ]);
});

afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** Starts a game's own Vite for the rest of the test, and gives the address that it prints. */
function startVite(game: string, ...args: string[]): Promise<string> {
  const server = spawn(process.execPath, [VITE, ...args, '--host', '127.0.0.1', '--port', '0'], {
    cwd: game,
    env: USER_ENV,
  });
  const closed = once(server, 'close');
  onTestFinished(async () => {
    server.kill();
    await closed;
  });
  return new Promise((resolve, reject) => {
    let output = '';
    server.stderr.on('data', (chunk) => (output += chunk));
    server.stdout.on('data', (chunk) => {
      const url = /http:\S+\d\//.exec(stripVTControlCharacters((output += chunk)));
      if (url) resolve(url[0]);
    });
    server.on('close', () => reject(new Error(output)));
  });
}

const PANEL_ALPHA = 0x88;

/** Whether there are glyphs in the panel's first line, where nothing else is opaque. */
function showsStatus(pixels: Pixels): boolean {
  const top = 280 - pixels.count(([, , , alpha], x) => x === 30 && alpha === PANEL_ALPHA);
  return pixels.count(([, , , alpha], _, y) => alpha > 240 && y < top + 34) > 100;
}

/** Clicks the example's button and sees the longer status widen the panel. Gives how often the page loaded. */
async function play(url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 400, height: 300 } });
  onTestFinished(() => page.close());
  const errors = collectErrors(page);
  let loads = 0;
  page.on('request', (request) => (loads += Number(request.isNavigationRequest())));
  await page.goto(url);

  // A screenshot that a reload interrupts never comes, so it is given up early and taken again.
  const look = async () => Pixels.fromPng(await page.screenshot({ omitBackground: true, timeout: 10_000 }));
  const sees = (check: (pixels: Pixels) => boolean) =>
    expect
      .poll(async () => ({ errors, seen: check(await look()) }), { timeout: 60_000 })
      .toEqual({ errors: [], seen: true });
  await sees((pixels) => showsStatus(pixels) && pixels.at(270, 274)[3] === 0);
  await page.mouse.click(60, 258);
  await sees((pixels) => showsStatus(pixels) && pixels.at(270, 274)[3] === PANEL_ALPHA);
  return loads;
}

describe.each([
  { name: 'from a tarball, with the plugin', game: fromTarball, config: 'with-plugin.config.ts', maxLoads: 1 },
  // Without the plugin Vite learns of the worker's imports late, and reloads once to bundle them.
  { name: 'from a git URL, in Vite 7 set up by hand', game: fromGit, config: 'by-hand.config.ts', maxLoads: 2 },
])('installed $name', ({ game, config, maxLoads }) => {
  test('runs on the dev server', async () => {
    expect(await play(await startVite(game, '--config', config))).toBeLessThanOrEqual(maxLoads);
  });

  test('runs as a production build', async () => {
    await run(game, process.execPath, VITE, 'build', '--config', config);
    expect(await play(await startVite(game, 'preview', '--config', config))).toBe(1);
  });

  test('runs weft-ui/testing in plain Node.js', async () => {
    expect(await run(game, process.execPath, 'headless.js')).toBe('Clicked\n');
  });
});

test('has no script that npm would warn of when a game installs it', () => {
  const { scripts } = JSON.parse(readFileSync(join(fromTarball, 'node_modules/weft-ui/package.json'), 'utf8'));
  // `preprepare` builds a git URL's clone just as `prepare` would.
  expect(Object.keys(scripts).filter((name) => /^(?:prepare|(?:pre|post)?install)$/.test(name))).toEqual([]);
});

test('starts a page from one script, though it awaits mount at its top level', async () => {
  await run(fromTarball, process.execPath, VITE, 'build', '--config', 'with-plugin.config.ts');
  expect(readFileSync(join(fromTarball, 'dist/index.html'), 'utf8').match(/\.js\b/g)).toHaveLength(1);
});

test('runs when bundled by esbuild', async () => {
  const outdir = join(fromTarball, 'bundled');
  const entryPoints = ['page.ts', 'game.ts'].map((file) => join(fromTarball, file));
  await esbuild.build({ entryPoints, outdir, bundle: true, splitting: true, minify: true, format: 'esm' });
  // esbuild leaves static files, and the addresses of scripts and workers, to the user.
  cpSync(join(fromTarball, 'public'), outdir, { recursive: true });
  for (const [from, to] of [
    ['index.html', 'bundled/index.html'],
    ['bundled/page.js', 'bundled/page.js'],
  ]) {
    writeFileSync(
      join(fromTarball, to),
      readFileSync(join(fromTarball, from), 'utf8').replace(/(page|game)\.ts/, '$1.js'),
    );
  }
  expect(await play(await startVite(fromTarball, 'preview', '--config', 'by-hand.config.ts', '--outDir', outdir))).toBe(
    1,
  );
});

test.each([
  ['bundler', 'preserve'],
  ['nodenext', 'nodenext'],
])('has sound types under moduleResolution %s', async (resolution, module) => {
  const imports = Object.keys(ENTRIES).map((name) => `import '${name}';`);
  // If the declarations failed to resolve, everything would be `any`, and this would pass for right.
  const mistake = "declare const ui: import('weft-ui/worker').Ui;\n// @ts-expect-error\nui.box({ width: true });";
  writeFileSync(join(fromTarball, 'entries.ts'), [...imports, mistake].join('\n'));
  const options = ['--noEmit', '--strict', '--target', 'es2022', '--moduleResolution', resolution, '--module', module];
  expect(await typeErrors(fromTarball, ...options, 'entries.ts', 'page.ts', 'game.ts')).toBe('');
  expect(await typeErrors(fromTarball, ...options, '--skipLibCheck', 'with-plugin.config.ts')).toBe('');
});

test('passes publint', async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
    level: 'warning',
  });
  expect(messages).toEqual([]);
});

test('passes are-the-types-wrong', async () => {
  const attw = 'node_modules/@arethetypeswrong/cli/dist/index.js';
  await expect(run(ROOT, process.execPath, attw, tarball, '--profile', 'esm-only')).resolves.toContain(
    'weft-ui/worker',
  );
});
