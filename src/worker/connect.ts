import { releaseProxy, transfer } from 'comlink';
import type { DirectFrames } from '../shared/direct.ts';
import { messageOf } from '../shared/errors.ts';
import type { FrameSink } from '../shared/frames.ts';
import type { InputSource } from '../shared/input.ts';
import { measureSkew, offer } from '../shared/offer.ts';
import { openFrameSink, openInputSource } from '../shared/transport.ts';
import { checkOptions, FLAG, FUNCTION, NUMBER } from './arguments.ts';
import { checkMaxNodes, Engine } from './engine.ts';
import { fetchFile } from './files.ts';
import { awaitPage, type Connection } from './handshake.ts';
import type { Host } from './host.ts';
import { PageBriefing } from './input/page-briefing.ts';
import { Scheduler } from './scheduler.ts';
import { Ui } from './ui.ts';

export interface ConnectOptions {
  /** With `false`, nothing happens until the game calls `ui.update(dt)`. The default is `true`. */
  readonly autoUpdate?: boolean;
  /** The most nodes alive at once. The default is 131,072. Room that is not used costs no memory. */
  readonly maxNodes?: number;
  /** Gets what callbacks throw, and what fails to load in the background. The default is `reportError`. */
  readonly onError?: (error: unknown) => void;
}

/** The UI's ends of the transport. */
interface Ends {
  readonly frames: FrameSink;
  readonly input: InputSource;
  /** The same as `frames`, if they are read on this thread. */
  readonly queue: DirectFrames | undefined;
  /** What to add to this thread's `performance.now()` to get the page's. */
  readonly skew: number;
}

/** Joins the page's `mount` call for this worker, and resolves to the UI that draws on its canvas. */
export async function connect(options: ConnectOptions = {}): Promise<Ui> {
  checkOptions('connect', options, { autoUpdate: FLAG, maxNodes: NUMBER, onError: FUNCTION });
  checkMaxNodes(options.maxNodes);
  const connection = await awaitPage((api) => offer('connect', api));
  const { setup, page, signal } = connection;
  addEventListener('unhandledrejection', ({ reason }) => void page.rejected(messageOf(reason)), { signal });
  const queue = setup.frames ? undefined : new (await import('../shared/direct.ts')).DirectFrames();
  const [frames, input, skew] = await Promise.all([
    queue ?? openFrameSink(setup.frames!),
    openInputSource(setup.input!),
    measureSkew(page, setup.timeOrigin),
  ]);
  if (queue) queue.skew = skew;
  return openUi(connection, { frames, input, queue, skew }, options);
}

/** Makes the UI for a page that has started it. */
export async function openUi(connection: Connection, ends: Ends, options: ConnectOptions): Promise<Ui> {
  const { setup, page, signal } = connection;
  const { frames, input, queue, skew } = ends;
  const autoUpdate = options.autoUpdate ?? true;
  let scheduler: Scheduler | undefined;
  const host: Host = {
    decodeImage: (file, premultiply) =>
      createImageBitmap(
        file,
        premultiply ? { premultiplyAlpha: 'premultiply' } : { premultiplyAlpha: 'none', colorSpaceConversion: 'none' },
      ),
    fetchFile: (url) => fetchFile(url, setup.baseUrl),
    report: options.onError ?? ((error) => reportError(error)),
    now: () => performance.now() + skew,
    wake: () => scheduler?.wake(),
    profile: (own, draws) => void page.profile(transfer(own, [own]), transfer(draws, [draws])),
  };
  const ports = { host, surface: setup.surface, frames, input };
  const engine = new Engine(ports, checkMaxNodes(options.maxNodes), autoUpdate);
  const briefing = new PageBriefing(engine.scene, engine.input);
  engine.scene.animator.reducedMotion = setup.reducedMotion;
  const ui = new Ui(engine, {
    transport: setup.transport,
    frames: setup.gameDraws ? queue : undefined,
    async presented(packets) {
      if (packets > 0) briefing.hurry();
      await Promise.all([queue?.reached(packets), page.presented(packets)]);
    },
    destroy() {
      scheduler?.destroy();
      briefing.destroy();
      void page.destroy().then(() => page[releaseProxy]());
    },
  });
  frames.onResend = () => {
    engine.publisher.resendAll();
    frames.onRoom();
  };
  await engine.scene.text.ready;

  if (autoUpdate) scheduler = new Scheduler(engine, frames, input);
  else frames.onRoom = () => engine.publisher.publish();
  scheduler?.wake();
  signal.addEventListener('abort', () => ui.destroy());
  if (signal.aborted) ui.destroy();
  return ui;
}
