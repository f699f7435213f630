import { setTimeout } from 'node:timers/promises';
import type { Latency } from '../page/click-probe.ts';
import type { Repeated } from '../page/host.ts';
import { median, percentile } from '../runner/rounds.ts';
import type { Session } from '../runner/session.ts';
import type { Contender, Figures, Row, Suite } from '../runner/suite.ts';
import { CLICK_POINT } from './widgets/scene.ts';
import { LIBRARIES } from './widgets/suite.ts';

const MOST_CLICKS = 30;

/** It answers a click on arrival, where `weft` hears of it in the game's next frame. */
const SELF_UPDATING: Contender = { name: 'weft-auto', scene: 'widgets/weft', options: { auto: 1 }, role: 'weft' };

/** Its multiples spread evenly over 0..1, however few are taken. */
const GOLDEN = 0.618034;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** How many frames fill some time, at the pace of earlier ones. */
function framesIn(milliseconds: number, { intervals }: Repeated): number {
  return Math.max(3, Math.round(milliseconds / Math.max(1000 / 60, mean(intervals))));
}

/** Weft's worker does not wait for the page, so its frames are counted where they are drawn. */
async function takeDrawIntervals({ page }: Session): Promise<number[]> {
  const times = await page.evaluate(() => submitTimes.splice(0));
  return times.slice(1).map((time, index) => time - times[index]);
}

async function measureFrames(session: Session, { role }: Contender): Promise<Figures> {
  const { page } = session;
  const warmUp = await session.repeat('tenth', framesIn(2000, await session.repeat('tenth', 3)));
  if (role === 'weft') await takeDrawIntervals(session);
  const { main, worker, ...timed } = await session.time('tenth', framesIn(5000, warmUp));
  const intervals = role === 'weft' ? await takeDrawIntervals(session) : timed.intervals;
  // Apart from the pacing, which the queries would disturb.
  await page.evaluate('void (globalThis.stopGpuTimer = startGpuTimer())');
  const count = framesIn(1000, warmUp);
  await session.repeat('tenth', count);
  const nanoseconds = await page.evaluate<number | undefined>('stopGpuTimer()');
  return {
    fps: 1000 / mean(intervals),
    p50: median(intervals),
    p99: percentile(intervals, 0.99),
    main,
    ...(worker > 0 && { worker }),
    ...(nanoseconds !== undefined && { gpu: nanoseconds / 1e6 / count }),
  };
}

/** Clicks while a step repeats, for at most about `limitMs`, at moments that fall all over a frame's interval. */
async function timeClicks(session: Session, step: string, intervalMs: number, limitMs: number): Promise<Figures> {
  const { page } = session;
  const clicks: Latency[] = [];
  const end = performance.now() + limitMs;
  await session.during(step, async () => {
    do {
      await setTimeout(50 + intervalMs * ((0.5 + clicks.length * GOLDEN) % 1));
      // The release must not wait until a busy page has answered the press.
      await Promise.all([page.mouse.down(), page.mouse.up()]);
      clicks.push(await page.evaluate(() => takeLatency()));
    } while (clicks.length < MOST_CLICKS && performance.now() < end);
  });
  const times = clicks.map(({ milliseconds }) => milliseconds);
  return {
    [`${step}Median`]: median(times),
    [`${step}Most`]: Math.max(...times),
    [`${step}Frames`]: mean(clicks.map(({ frames }) => frames)),
    [`${step}Clicks`]: clicks.length,
  };
}

async function measure(
  session: Session,
  contender: Contender,
  earlier: ReadonlyMap<string, Figures>,
): Promise<Figures> {
  const { page } = session;
  await session.repeat('build');
  const frames = await measureFrames(session, contender);
  await page.evaluate(
    `import("/page/click-probe.js").then((probe) => probe.watchClicks(${contender.role === 'weft'}))`,
  );
  await page.mouse.move(CLICK_POINT.x, CLICK_POINT.y);
  const still = await timeClicks(session, 'still', 1000 / 60, 5000);
  const busy = await timeClicks(session, 'tenth', frames.p50, 14_000);
  const dom = earlier.get('dom');
  return { ...frames, ...still, ...busy, ...(dom && { later: still.stillFrames - dom.stillFrames }) };
}

function clickRows(step: string, name: string): Row[] {
  return [
    { key: `${step}Median`, label: `A click, ${name}: median ms` },
    { key: `${step}Most`, label: '  slowest, ms' },
    { key: `${step}Clicks`, label: '  clicks timed' },
    { key: `${step}Frames`, label: '  frames, mean (1 is the next)' },
  ];
}

/** The scene of `widgets`, really drawn. */
export function gpuSuite(widgets: number): Suite {
  return {
    title: `${widgets.toLocaleString('en')} widgets at 1920 × 1080, a tenth changing in each frame`,
    contenders: [...LIBRARIES, SELF_UPDATING].map((contender) => ({
      ...contender,
      options: { ...contender.options, widgets, paced: 1 },
    })),
    rows: [
      // A display's 60 Hz is a little under 60.
      { key: 'fps', label: 'Frames a second', target: { atLeast: 59 } },
      { key: 'p50', label: 'Frame interval, median ms' },
      { key: 'p99', label: 'Frame interval, 99th percentile ms' },
      { key: 'main', label: 'Main thread, CPU ms' },
      { key: 'worker', label: 'Worker, CPU ms' },
      { key: 'gpu', label: 'GPU, ms' },
      ...clickRows('tenth', 'meanwhile'),
      ...clickRows('still', 'with all still'),
      { key: 'later', label: '  frames later than the DOM', target: { atMost: 1 } },
    ],
    measure,
    // At this size @pixi/layout lies just over a pixel from the DOM. The others are within 0.2.
    tolerance: 2,
  };
}
