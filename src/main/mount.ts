import { proxy, transfer } from 'comlink';
import { FRAME_CONTROL_WORDS } from '../shared/frame-ring.ts';
import { INPUT_CONTROL_WORDS } from '../shared/input-ring.ts';
import { canShareMemory } from '../shared/memory.ts';
import type { WorkerApi } from '../shared/protocol.ts';
import { createLinks, openFrameSource, openInputSink } from '../shared/transport.ts';
import { claimWorker, describeError } from './handshake.ts';
import { present } from './presenter.ts';
import { claimCanvas } from './surface.ts';
import { openView, type View, type ViewOptions } from './view.ts';

export interface MountOptions extends ViewOptions {
  /** How long a worker may take to call `connect` or `acceptCanvas`. The default is 30,000. */
  readonly timeoutMs?: number;
  /** With `false`, Weft uses transferred buffers even where the page could share memory. */
  readonly sharedMemory?: boolean;
  /**
   * Who draws the UI.
   * - `'page'`, the default: Weft, on the main thread.
   * - A worker, the game's or another: Weft, on that worker, which calls `acceptCanvas` of `weft-ui/canvas-worker`.
   * - `'game-worker'` or `'game-page'`: the game, in its own pass on that thread, with `weft-ui/renderer`. The canvas
   *   stays the game's; Weft only measures it and listens on it.
   */
  readonly draw?: 'page' | 'game-worker' | 'game-page' | Worker;
}

/**
 * Shows on `canvas` the UI that `worker` builds, and sends the worker its input. It resolves once the worker has called
 * `connect`, and rejects with the cause if the worker fails first or the browser cannot draw.
 */
export async function mount(canvas: HTMLCanvasElement, worker: Worker, options: MountOptions = {}): Promise<View> {
  const { draw = 'page', timeoutMs, backend } = options;
  if (!(worker instanceof Worker)) throw new TypeError('Weft: mount takes a canvas and then a Worker');
  if (!(draw instanceof Worker || ['page', 'game-worker', 'game-page'].includes(draw))) {
    throw new TypeError("Weft: draw takes 'page', 'game-worker', 'game-page' or a Worker");
  }
  return openView(canvas, options, async (life) => {
    const shared = canShareMemory() && options.sharedMemory !== false;
    const [reader, frames] = draw === 'game-worker' ? [] : createLinks(shared && FRAME_CONTROL_WORDS);
    const [writer, input] = createLinks(shared && INPUT_CONTROL_WORDS);
    const claiming = claimWorker<WorkerApi>(worker, 'connect', life, timeoutMs);
    const opening = typeof draw === 'string' && reader ? openFrameSource(reader) : undefined;
    // Listening starts at once, since the error of a worker that fails to load comes only once.
    const drawer = draw instanceof Worker ? claimWorker<never>(draw, 'acceptCanvas', life, timeoutMs) : undefined;
    const drawing = drawer
      ? Promise.all([import('./canvas-worker/hand-over.ts'), drawer, claiming]).then(([{ handOver }, remote]) =>
          handOver({ proxy, transfer }, claimCanvas(canvas, life.signal, true), remote, reader!, backend, life),
        )
      : draw === 'page'
        ? opening?.then((source) => present(claimCanvas(canvas, life.signal), source, backend, life))
        : undefined;
    const [remote, sink, source, display] = await Promise.all([claiming, openInputSink(writer), opening, drawing]);
    for (const each of new Set([worker, draw])) {
      if (typeof each === 'string') continue;
      const onError = (event: ErrorEvent): void =>
        options.onError?.(new Error(`Weft: the worker threw: ${describeError(event)}`));
      each.addEventListener('error', onError, { signal: life.signal });
    }
    const transport = shared ? 'shared' : 'transferred';
    return { remote, sink, source, display, setup: { transport, gameDraws: !reader, frames, input } };
  });
}
