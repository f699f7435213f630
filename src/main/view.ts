/** The page's side of a UI, whichever threads build it and draw it. */

import { proxy, transfer, type Remote } from 'comlink';
import type { FrameSource } from '../shared/frames.ts';
import { inputRecord, InputType } from '../shared/input.ts';
import type { PageApi, Setup, WorkerApi } from '../shared/protocol.ts';
import type { PageSink, Transport } from '../shared/transport.ts';
import type { Life } from './handshake.ts';
import { PageInput, REDUCED_MOTION } from './input/page-input.ts';
import type { Display } from './presenter.ts';
import type { Backend } from './renderer/canvas-renderer.ts';
import { SurfaceWatcher } from './surface.ts';

export interface ViewOptions {
  /**
   * The game's own canvas, where that lies under Weft's, or an element around both. Weft then listens there, and the
   * game's listeners on it get the real events that the UI does not take, and no others.
   */
  readonly inputTarget?: HTMLElement;
  /** Draws with this API alone. The default is WebGPU where it works, and otherwise WebGL2. */
  readonly backend?: Backend;
  /**
   * Gets a worker's uncaught errors and rejections, after which the view goes on; and what ends the view, after which
   * `view.alive` is false: a worker that has stopped, or a GPU that does not come back. By default the second kind
   * goes to `reportError`, and the browser logs the first.
   */
  readonly onError?: (error: unknown) => void;
}

/** The page's side of a UI. */
export interface View {
  /** What carries frames and input. */
  readonly transport: Transport;
  /** What Weft draws with; `undefined` if the game draws. */
  readonly backend: Backend | undefined;
  /** False once the UI is destroyed, or has failed. */
  readonly alive: boolean;
  /** Totals since `mount`. A worker that has the canvas sends its own once a second. */
  readonly stats: { readonly submissions: number };
  /** @internal The packets, for a game that draws them on the page. */
  readonly frames: FrameSource | undefined;
  /**
   * Whether a press at a point, in CSS pixels from the canvas's top left, is the UI's and not the game's. It answers at
   * once, even while the worker is busy. Under pointer lock it is always false.
   */
  hitsUi(x: number, y: number): boolean;
  /** Ends the UI on both threads, and frees its listeners and GPU resources. The worker itself goes on. */
  destroy(): void;
}

/** The page's ends of a UI that is ready to start. */
export interface Ends {
  readonly remote: Remote<Pick<WorkerApi, 'start'>>;
  readonly sink: PageSink;
  /** The packets, if they are read on the page. */
  readonly source: FrameSource | undefined;
  /** Missing if the game draws. */
  readonly display: Display | undefined;
  readonly setup: Pick<Setup, 'transport' | 'gameDraws' | 'frames' | 'input'>;
}

/** Makes a view from the ends that `join` finds. If that fails, all that it has tied to the view's life is undone. */
export async function openView(
  canvas: HTMLCanvasElement,
  options: ViewOptions,
  join: (life: Life) => Promise<Ends>,
): Promise<View> {
  const { inputTarget, onError = reportError } = options;
  if (!(canvas instanceof HTMLCanvasElement)) throw new TypeError('Weft: the first argument must be a canvas element');
  if (inputTarget !== undefined && !(inputTarget instanceof HTMLElement)) {
    throw new TypeError('Weft: inputTarget takes an element');
  }
  if (typeof onError !== 'function') throw new TypeError('Weft: onError takes a function');
  const controller = new AbortController();
  const { signal } = controller;
  let refuse: ((error: unknown) => void) | undefined;
  const fail = (error: unknown): void => {
    if (signal.aborted) return;
    controller.abort(error);
    (refuse ?? onError)(error);
  };
  const ends = await new Promise<Ends>((resolve, reject) => {
    refuse = reject;
    join({ signal, fail }).then(resolve, fail);
  });
  refuse = undefined;
  return attach(canvas, ends, controller, options);
}

function attach(canvas: HTMLCanvasElement, ends: Ends, life: AbortController, options: ViewOptions): View {
  const { remote, sink, source, display } = ends;
  const { signal } = life;
  const watcher = new SurfaceWatcher(canvas, signal);
  signal.addEventListener('abort', () => {
    source?.close();
    sink.close();
  });
  display?.resize(watcher.viewport);
  watcher.onChange = () => {
    const { width, height, pixelRatio } = watcher.surface;
    const [x, y, deltaX, deltaY] = watcher.safeArea();
    sink.push(inputRecord(InputType.Resize, { x: width, y: height, deltaX: pixelRatio }));
    sink.push(inputRecord(InputType.SafeArea, { x, y, deltaX, deltaY }));
    display?.resize(watcher.viewport);
  };

  const destroy = (): void => life.abort();
  const page: PageApi = {
    now: () => performance.now(),
    async presented(packets) {
      await (packets === 0 ? sink.arrived?.() : (display?.presented(packets) ?? source?.reached(packets)));
    },
    rejected: (cause) => options.onError?.(new Error(`Weft: the worker threw: ${cause}`)),
    profile(own, draws) {
      void import('./devtools/serve-profiler.ts').then(({ serveProfiler }) => serveProfiler(own));
      if (display) display.profile(draws);
      else draws.close();
    },
    destroy,
  };
  const setup: Setup = {
    ...ends.setup,
    surface: watcher.surface,
    baseUrl: document.baseURI,
    timeOrigin: performance.timeOrigin,
    reducedMotion: matchMedia(REDUCED_MOTION).matches,
  };
  const ports = [setup.frames, setup.input].flatMap((link) => link?.port ?? []);
  void remote.start(transfer(setup, ports), proxy(page));
  const pageInput = new PageInput({ canvas, inputTarget: options.inputTarget, watcher, sink, signal });
  return {
    transport: setup.transport,
    backend: display?.backend,
    frames: display ? undefined : source,
    get alive() {
      return !signal.aborted;
    },
    get stats() {
      return { submissions: display?.submissions ?? 0 };
    },
    hitsUi: (x, y) => pageInput.hitsUi(x, y),
    destroy,
  };
}
