/** Times a click, from the release's own timestamp until the page has finished the frame that draws its result. */
import { after } from './gpu-hooks.ts';
import { nextFrame } from './scene.ts';
import { CLICK_COLORS } from './style.ts';

export interface Latency {
  /** Those that began after the page heard of the release. */
  readonly frames: number;
  readonly milliseconds: number;
}

declare global {
  /** Gives the next click's latency, or that of one since the last call. */
  var takeLatency: () => Promise<Latency>;
}

/** As Weft stores them: red first, and opaque. */
const CLICK_WORDS = CLICK_COLORS.map((color) => {
  const bytes = [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
  return new Int32Array(Uint8Array.of(...bytes, 255).buffer)[0];
});

let onUpload: (() => void) | undefined;

after(GPUQueue.prototype, 'writeBuffer', (_buffer, _offset, data, start = 0, size?: number) => {
  if (!onUpload || !(data instanceof Int32Array)) return;
  const words = data.subarray(start, size === undefined ? undefined : start + size);
  if (CLICK_WORDS.some((word) => words.includes(word))) onUpload();
});

/** Resolves after the browser's own work on the frame under way. A busy page may start the next before any task. */
function endOfFrame(): Promise<void> {
  return Promise.race([scheduler.postTask(() => {}, { priority: 'user-blocking' }), nextFrame()]);
}

/** @param onWorker Whether the click goes to a worker, so that only its upload tells which frame has it. */
export function watchClicks(onWorker: boolean): void {
  let frames = 0;
  let next = Promise.withResolvers<Latency>();
  // Frames run all the while, as in a game. Asked for from here on, this callback is first in each of them.
  requestAnimationFrame(function count() {
    frames++;
    requestAnimationFrame(count);
  });
  const time = async ({ timeStamp }: PointerEvent): Promise<Latency> => {
    const released = frames;
    await (onWorker ? new Promise<void>((resolve) => (onUpload = resolve)) : nextFrame());
    const drawn = frames;
    onUpload = undefined;
    await endOfFrame();
    return { frames: drawn - released, milliseconds: performance.now() - timeStamp };
  };
  addEventListener('pointerup', (event) => next.resolve(time(event)), { capture: true });
  globalThis.takeLatency = () => next.promise.finally(() => (next = Promise.withResolvers()));
}
