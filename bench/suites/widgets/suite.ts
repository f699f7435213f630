import { median } from '../../runner/rounds.ts';
import { type Session } from '../../runner/session.ts';
import { contendersOf, type Contender, type Figures, type Suite } from '../../runner/suite.ts';
import { HITS_PER_STEP } from './scene.ts';

const WIDGETS = 10_000;

/** Time for a library to fetch what it loads in the background, which is no part of a scene's first frame. */
const START_UP_MS = 600;

export const LIBRARIES: readonly Contender[] = [
  ...contendersOf('widgets', ['dom', 'pixi', 'pixi-layout', 'babylon', 'lightning']),
  { name: 'dom-contain', scene: 'widgets/dom', options: { contain: 1 }, role: 'peer', slow: true },
];

export const BARE: Contender = { name: 'bare', scene: 'widgets/bare', role: 'floor' };

/** Weft with the canvas handed to its worker. */
export function drawnOnWorker(folder: string): Contender {
  return { name: 'weft-canvas', scene: `${folder}/weft`, options: { canvas: 1 }, role: 'weft', slow: true };
}

async function timeLabels(session: Session): Promise<Figures> {
  const all = await session.timeWarm('allLabels');
  const some = await session.timeWarm('someLabels');
  return { allLabels: all.total, allLabelsMain: all.main, someLabels: some.total };
}

async function countGpuWork(session: Session): Promise<Figures> {
  const before = await session.gpuCounts();
  await session.repeat('allLabels');
  const changed = await session.gpuCounts();
  await session.repeat('idle', 30);
  await session.page.waitForTimeout(250);
  const idle = await session.gpuCounts();
  return { uploadKb: (changed.bytes - before.bytes) / 1024, idleSubmissions: idle.submissions - changed.submissions };
}

/** The frame that Weft's main thread is held to: the bytes that Weft uploaded in this round, and one draw. */
async function timeBareFrame(session: Session, uploadKb = 0): Promise<Figures> {
  const some = await session.timeWarm('frame');
  await session.page.evaluate(`globalThis.bareBytes = ${uploadKb * 1024}`);
  const all = await session.timeWarm('frame');
  return { someLabels: some.total, allLabels: all.total, allLabelsMain: all.main };
}

async function measure(
  session: Session,
  { name, role, options }: Contender,
  earlier: ReadonlyMap<string, Figures>,
): Promise<Figures> {
  if (name === BARE.name) return timeBareFrame(session, earlier.get('weft')?.uploadKb);
  const emptyBytes = await session.bytesInUse();
  await session.repeat('build');
  const labels = await timeLabels(session);
  const resize = await session.timeWarm('resize');
  const hits = await session.timeWarm('hit', { least: 2, most: 500, cpuMs: 200 });
  const afterMove = await session.repeat('hitAfterMove', resize.intervals.length);
  return {
    ...labels,
    resize: resize.total,
    hit: (hits.total * 1000) / HITS_PER_STEP,
    hitAfterMove: median(afterMove.samples),
    memory: ((await session.bytesInUse()) - emptyBytes) / 1024 / WIDGETS,
    ...(role === 'weft' && !options?.canvas && (await countGpuWork(session))),
  };
}

export const widgets: Suite = {
  title: '10,000 widgets: CPU time a frame',
  contenders: [
    ...LIBRARIES,
    { name: 'weft-woff2', scene: 'widgets/weft', options: { font: 'woff2' }, role: 'weft', slow: true },
    { name: 'weft-baked', scene: 'widgets/weft', options: { font: 'baked' }, role: 'weft', slow: true },
    drawnOnWorker('widgets'),
    BARE,
    { name: 'empty', scene: 'widgets/empty', role: 'floor' },
  ],
  rows: [
    { key: 'firstFrame', label: 'First frame, ms', target: { times: 4 } },
    { key: 'someLabels', label: '1% of labels, ms', target: { times: 20 } },
    { key: 'allLabels', label: 'All labels, ms', target: { times: 5 } },
    { key: 'allLabelsMain', label: '  main thread, ms', target: { times: 40 } },
    { key: 'allLabelsMain', label: '  main thread, ms', target: { within: 1.5, of: 'bare' } },
    { key: 'uploadKb', label: '  upload, KB' },
    {
      key: 'resize',
      label: 'Resize, ms',
      target: { times: 10, among: ['dom', 'dom-contain', 'pixi-layout', 'babylon'] },
    },
    { key: 'hit', label: 'Hit test, µs', target: { times: 5 } },
    { key: 'hitAfterMove', label: '  after all moved, µs', target: { times: 5, among: ['dom'] } },
    { key: 'memory', label: 'Memory a widget, KB', target: { atMost: 1 } },
    { key: 'idleSubmissions', label: 'Submissions when idle', target: { atMost: 0 } },
  ],
  measure,
  async measureCold(session) {
    await session.page.waitForTimeout(START_UP_MS);
    return { firstFrame: (await session.time('build')).total };
  },
  tolerance: 1,
};
