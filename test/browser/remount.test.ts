/** `ALL_DRAWN=1` draws in every round, which takes a software GPU minutes. */

import type { CDPSession } from 'playwright-core';
import { expect, it } from 'vitest';
import type * as Main from 'weft-ui/main';
import { dataUrl, makePng } from '../support/png.ts';
import { ENTRY_URLS, openPage, serve } from './harness.ts';

const ROUNDS = 100;
const WARM_ROUNDS = 20;

const GAME = `
import { connect } from '${ENTRY_URLS['weft-ui/worker']}';
const engines = [];
onmessage = async ({ data }) => {
  if (data === 'count') postMessage({ reply: engines.filter((each) => each.deref()).length });
  if (!data.round) return;
  const ui = await connect({ maxNodes: 1024 });
  const image = await ui.loadImage('${dataUrl(makePng(8, 8, () => [255, 0, 0]))}');
  const button = ui.button('Round ' + data.round, { onClick: () => ui });
  ui.root.append(button, ui.image(image));
  button.animate({ opacity: 0.5, width: 200 }, { delay: 1e6 });
  ui.after(1e6, () => ui);
  engines.push(new WeakRef(ui.engine));
  if (data.drawn) await ui.presented();
  else ui.update(0);
  if (data.round % 2) ui.destroy();
  postMessage({ reply: 0 });
};`;

/** What the page's functions share. */
interface Held {
  mount: typeof Main.mount;
  worker: Worker;
  ask: (message: unknown) => Promise<number>;
  /** Each view, canvas and GPU device so far. */
  made: WeakRef<object>[];
  openDevices: number;
}
declare const held: Held;

function setUp(mount: Held['mount'], url: string): Held {
  const worker = new Worker(url, { type: 'module' });
  const ask: Held['ask'] = (message) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => 'reply' in data && resolve(data.reply);
      worker.postMessage(message);
    });
  const state: Held = { mount, worker, ask, made: [], openDevices: 0 };
  const { requestDevice } = Object.getOwnPropertyDescriptors(GPUAdapter.prototype);
  GPUAdapter.prototype.requestDevice = async function (...args) {
    const device = await requestDevice.value!.apply(this, args);
    state.made.push(new WeakRef(device));
    state.openDevices++;
    return device;
  };
  // `lost` cannot be counted on: a device may be collected before the GPU process has answered.
  const { destroy } = Object.getOwnPropertyDescriptors(GPUDevice.prototype);
  GPUDevice.prototype.destroy = function () {
    state.openDevices--;
    return destroy.value!.call(this);
  };
  return state;
}

/** Odd rounds are ended by the worker, and even ones by the page. */
async function playRounds([first, last, drawEvery]: number[]): Promise<void> {
  for (let round = first; round <= last; round++) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const drawn = round % drawEvery === 0;
    const options: Main.MountOptions = drawn ? { backend: round % 3 ? 'webgpu' : 'webgl2' } : { draw: 'game-page' };
    const [view] = await Promise.all([
      held.mount(canvas, held.worker, { ...options, sharedMemory: round % 4 < 2 }),
      held.ask({ round, drawn }),
    ]);
    if (round % 2 === 0) view.destroy();
    while (view.alive) await new Promise((done) => setTimeout(done));
    canvas.remove();
    held.made.push(new WeakRef(view), new WeakRef(canvas));
  }
}

type Send = (method: 'HeapProfiler.collectGarbage' | 'Runtime.getHeapUsage') => Promise<unknown>;

/** Playwright has no session for a worker, so its commands go through the page's. */
async function reachWorker(session: CDPSession, url: string): Promise<Send> {
  const { targetInfos } = await session.send('Target.getTargets');
  const { targetId } = targetInfos.find((target) => target.url === url)!;
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  return (method) =>
    new Promise((resolve, reject) => {
      session.once('Target.receivedMessageFromTarget', ({ message }) => resolve(JSON.parse(message).result));
      session
        .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) })
        .catch(reject);
    });
}

it('holds no more memory after a hundred mounts and destroys than after twenty', async () => {
  const { page } = await openPage();
  const url = `${await serve({ 'game.js': GAME })}game.js`;
  await page.evaluate(`import('${ENTRY_URLS['weft-ui/main']}').then(({ mount }) => {
    globalThis.held = (${setUp.toString()})(mount, '${url}');
  })`);
  const drawEvery = process.env.ALL_DRAWN ? 1 : 17;
  await page.evaluate(playRounds, [1, WARM_ROUNDS, drawEvery]);
  const session = await page.context().newCDPSession(page);
  const threads: Send[] = [(method) => session.send(method), await reachWorker(session, url)];
  const measure = async () => {
    const bytes = [];
    for (const send of threads) {
      await send('HeapProfiler.collectGarbage');
      const usage = (await send('Runtime.getHeapUsage')) as { usedSize: number; backingStorageSize: number };
      bytes.push(usage.usedSize + usage.backingStorageSize);
    }
    const alive = await page.evaluate(async () => ({
      onPage: held.made.flatMap((each) => each.deref()?.constructor.name ?? []),
      onWorker: await held.ask('count'),
      devices: held.openDevices,
    }));
    return { bytes, alive };
  };
  const settled = async () => {
    await expect
      .poll(async () => (await measure()).alive, { timeout: 20_000 })
      .toEqual({ onPage: [], onWorker: 0, devices: 0 });
    return (await measure()).bytes;
  };

  const before = await settled();
  await page.evaluate(playRounds, [WARM_ROUNDS + 1, ROUNDS, drawEvery]);
  const after = await settled();
  // Compiled code and the second back end account for some. One UI that stayed would be several megabytes.
  expect(Math.max(after[0] - before[0], after[1] - before[1])).toBeLessThan(1.5 * 2 ** 20);
}, 600_000);
