/** Loads one contender's scene, on the page or on a worker, and lets the runner drive it through `globalThis.bench`. */
import { watchReservedBuffers } from './reserved-buffers.ts';
import { MARK, nextFrame, type CreateScene, type Scene, type Step } from './scene.ts';

export interface Repeated {
  readonly samples: number[];
  /** The wall time of each repetition, in milliseconds. */
  readonly intervals: number[];
}

export interface Host {
  /** Repeats a step between two trace marks. */
  repeat(step: string, count: number): Promise<Repeated>;
  /** Repeats a step in the background, until `stop`. */
  start(step: string): void;
  stop(): Promise<void>;
  pose(): Promise<number[]>;
  untouchedBytes(): number;
}

declare global {
  var bench: Promise<Host>;
}

const ON_PAGE = 'document' in globalThis;

async function repeatStep(step: Step, count: number): Promise<Repeated> {
  const repeated: Repeated = { samples: [], intervals: [] };
  for (let done = 0, before = performance.now(); done < count; done++) {
    const sample = await step();
    if (sample !== undefined) repeated.samples.push(sample);
    const now = performance.now();
    repeated.intervals.push(now - before);
    before = now;
  }
  return repeated;
}

function hostOf(scene: Scene, untouchedBytes: () => number): Host {
  let running = false;
  let stopped = Promise.resolve();
  return {
    untouchedBytes,
    start(step) {
      running = true;
      stopped = nextFrame().then(async () => {
        while (running) await scene.steps[step]();
      });
    },
    stop() {
      running = false;
      return stopped;
    },
    async repeat(step, count) {
      // A page's steps start where its later frames do, inside an animation frame callback.
      if (ON_PAGE) await nextFrame();
      performance.mark(MARK);
      const repeated = await repeatStep(scene.steps[step], count);
      await scene.stage.finish?.();
      performance.mark(MARK);
      return repeated;
    },
    async pose() {
      const pose = await scene.pose();
      await scene.stage.finish?.();
      return pose;
    },
  };
}

async function load(options: URLSearchParams): Promise<Host> {
  const untouchedBytes = ON_PAGE ? () => 0 : watchReservedBuffers();
  const module: { default: CreateScene } = await import(/* @vite-ignore */ `/${options.get('scene')}.js`);
  const scene = await module.default(options);
  await (scene.stage.finish?.() ?? scene.stage.present());
  return hostOf(scene, untouchedBytes);
}

globalThis.bench = load(new URLSearchParams(location.search));
