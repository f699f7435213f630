import type * as Comlink from 'comlink';
import type { Link } from '../../shared/frames.ts';
import type { Life } from '../handshake.ts';
import type { Display } from '../presenter.ts';
import type { Backend } from '../renderer/canvas-renderer.ts';
import type { CanvasApi, CanvasPageApi, CanvasSetup } from './api.ts';

/** Gives a worker the canvas, and the end of the link at which the packets arrive. */
export async function handOver(
  { proxy, transfer }: Pick<typeof Comlink, 'proxy' | 'transfer'>,
  canvas: OffscreenCanvas,
  remote: Comlink.Remote<CanvasApi>,
  frames: Link,
  backend: Backend | undefined,
  { signal, fail }: Life,
): Promise<Display> {
  const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
  let submissions = 0;
  const count = (drawn: number): void => void (submissions = Math.max(submissions, drawn));
  const page: CanvasPageApi = { now: () => performance.now(), count, fail };
  const setup: CanvasSetup = { canvas, frames, backend, timeOrigin: performance.timeOrigin };
  return {
    backend: await remote.start(transfer(setup, [canvas, frames.port]), proxy(page)),
    get submissions() {
      return submissions;
    },
    resize: (viewport) => void remote.resize(viewport),
    profile: (port) => void remote.profile(transfer(port, [port])),
    async presented(packets) {
      // A worker that has stopped never answers.
      if (!signal.aborted) await Promise.race([remote.presented(packets).then(count), ended]);
    },
  };
}
