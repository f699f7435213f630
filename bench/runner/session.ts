import type { Browser, Page } from 'playwright-core';
import type { Host, Repeated } from '../page/host.ts';
import { MARK, SCREEN } from '../page/scene.ts';
import { attachToWorker, type Send } from './devtools.ts';
import type { Contender } from './suite.ts';
import { CATEGORIES, cpuBetweenMarks, type Cpu, type Detail } from './trace.ts';

/** Enough repetitions to fill `cpuMs` of CPU time, within bounds. */
export interface Plan {
  readonly least: number;
  readonly most: number;
  readonly cpuMs: number;
}

export const FRAMES: Plan = { least: 4, most: 40, cpuMs: 400 };

const STUCK_MS = 10 * 60_000;

/** CPU times are for one repetition. */
export type Timed = Repeated & Cpu;

/** One contender's scene, on a fresh page in a process of its own. */
export interface Session {
  readonly page: Page;
  /** Where the scene runs. */
  readonly send: Send;
  repeat(step: string, count?: number): Promise<Repeated>;
  /** Repeats a step for as long as `work` takes. */
  during<Result>(step: string, work: () => Promise<Result>): Promise<Result>;
  time(step: string, count?: number, detail?: Detail): Promise<Timed>;
  /** Times a step after a warm-up of about the same length. */
  timeWarm(step: string, plan?: Plan, detail?: Detail): Promise<Timed>;
  /** The live JavaScript and DOM heaps of all threads, and their buffers, less the pages never written to. */
  bytesInUse(): Promise<number>;
  /** Totals so far, where draws are stubbed. */
  gpuCounts(): Promise<typeof gpuCounts>;
  pose(): Promise<number[]>;
}

export interface Site {
  readonly browser: Browser;
  readonly origin: string;
  /** The module of `page/` that is loaded before any library. */
  readonly probe?: 'stub-draws' | 'gpu-timer';
}

/** A page or a worker. */
interface Thread {
  evaluate<Result>(code: string): Promise<Result>;
  url(): string;
}

export function runsOnWorker(scene: string): boolean {
  return scene.endsWith('/weft');
}

async function load(page: Page, { origin, probe }: Site, { scene, options }: Contender): Promise<Thread> {
  const query = new URLSearchParams({ scene: `suites/${scene}`, ...options });
  await page.goto(`${origin}/index.html?${query}`);
  if (probe) await page.evaluate(`import("/page/${probe}.js")`);
  const onWorker = runsOnWorker(scene);
  const [worker] = await Promise.all([
    onWorker && page.waitForEvent('worker'),
    page.evaluate(`import("/page/${onWorker ? 'weft-page' : 'host'}.js")`),
  ]);
  const thread: Thread = worker || page;
  await thread.evaluate('bench.then(() => {})');
  if (probe && options?.canvas) await thread.evaluate(`import("/page/${probe}.js")`);
  return thread;
}

async function open(page: Page, site: Site, contender: Contender): Promise<Session> {
  const thread = await load(page, site, contender);
  const devtools = await page.context().newCDPSession(page);
  const threads: Send[] = [devtools.send.bind(devtools)];
  if (thread !== page) threads.unshift(await attachToWorker(devtools, thread.url()));
  const call = <Result>(method: keyof Host, ...args: unknown[]): Promise<Result> =>
    thread.evaluate(`bench.then((host) => host.${method}(...${JSON.stringify(args)}))`);
  const repeat = (step: string, count = 1): Promise<Repeated> => call('repeat', step, count);
  // A scene marks the thread that it runs on.
  const markMainThread = async (): Promise<void> => {
    if (thread !== page) await devtools.send('Runtime.evaluate', { expression: `void performance.mark('${MARK}')` });
  };

  async function time(step: string, count = 1, detail: Detail = 'marks'): Promise<Timed> {
    await site.browser.startTracing(page, { categories: CATEGORIES[detail] });
    await markMainThread();
    const repeated = await repeat(step, count);
    await markMainThread();
    const cpu = cpuBetweenMarks(JSON.parse(String(await site.browser.stopTracing())).traceEvents);
    for (const key of ['main', 'worker', 'compositor', 'total'] as const) cpu[key] /= count;
    return { ...repeated, ...cpu };
  }

  return {
    page,
    send: threads[0],
    repeat,
    async during(step, work) {
      await call('start', step);
      const result = await work();
      await call('stop');
      return result;
    },
    time,
    async timeWarm(step, plan = FRAMES, detail = 'marks') {
      // Counts follow CPU time and not the clock, so that a busy machine changes neither warm-up nor sample.
      const countAfter = ({ total }: Cpu): number =>
        Math.max(plan.least, Math.min(plan.most, Math.round(plan.cpuMs / total)));
      const warmUp = await time(step, countAfter(await time(step, 2)));
      return time(step, countAfter(warmUp), detail);
    },
    async bytesInUse() {
      let bytes = 0;
      for (const send of threads) {
        await send('HeapProfiler.collectGarbage');
        const { usedSize, embedderHeapUsedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
        bytes += usedSize + embedderHeapUsedSize + backingStorageSize;
      }
      return bytes - (await call<number>('untouchedBytes'));
    },
    gpuCounts: () => page.evaluate('gpuCounts'),
    pose: () => call('pose'),
  };
}

/** Opens a contender's page for the length of `use`. An error that the page reports fails it. */
export async function withSession<Result>(
  site: Site,
  contender: Contender,
  use: (session: Session) => Promise<Result>,
): Promise<Result> {
  const page = await site.browser.newPage({ viewport: SCREEN });
  const failed = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('The page is stuck.')), STUCK_MS).unref();
    page.on('pageerror', reject);
    page.on('crash', () => reject(new Error('The page crashed.')));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.location().url.endsWith('favicon.ico'))
        reject(new Error(message.text()));
    });
  });
  try {
    return await Promise.race([open(page, site, contender).then(use), failed]);
  } catch (cause) {
    throw new Error(`${contender.scene} failed.`, { cause });
  } finally {
    await page.close();
  }
}
