import type { Surface } from '../shared/protocol.ts';
import type { Viewport } from './renderer/frame-state.ts';

/** A canvas gives up control only once, so a later `mount` on it needs the same OffscreenCanvas. */
const OFFSCREEN = Symbol.for('weft.offscreen');

type Claimed = HTMLCanvasElement & {
  [OFFSCREEN]?: { readonly canvas: OffscreenCanvas; readonly forWorker: boolean; inUse: boolean };
};

/** Takes control of a canvas until `signal` aborts. */
export function claimCanvas(canvas: Claimed, signal: AbortSignal, forWorker = false): OffscreenCanvas {
  signal.throwIfAborted();
  if (canvas[OFFSCREEN]?.inUse) throw new Error('Weft: this canvas is already mounted; destroy that view first');
  // A canvas that has been drawn on cannot go to another thread.
  if (canvas[OFFSCREEN] && (forWorker || canvas[OFFSCREEN].forWorker)) {
    throw new Error('Weft: a canvas that a worker draws on is mounted only once; use a new element');
  }
  if (!canvas[OFFSCREEN]) {
    const { width, height } = canvas;
    try {
      canvas[OFFSCREEN] = { canvas: canvas.transferControlToOffscreen(), forWorker, inUse: false };
    } catch (cause) {
      throw new Error("Weft: this canvas already has a context; give Weft one of its own, over the game's", { cause });
    }
    // A canvas with no CSS size takes that of its buffer, and would grow by the pixel ratio on every resize.
    canvas.style.contain = 'size';
    canvas.style.containIntrinsicSize = `${width}px ${height}px`;
  }
  const claim = canvas[OFFSCREEN];
  claim.inUse = true;
  canvas.style.contentVisibility = '';
  signal.addEventListener('abort', () => {
    claim.inUse = false;
    // The page keeps showing an OffscreenCanvas's last frame after its device has gone.
    canvas.style.contentVisibility = 'hidden';
  });
  return claim.canvas;
}

/** Follows a canvas's content box, in CSS pixels and in device pixels. */
export class SurfaceWatcher {
  surface: Surface;
  viewport: Viewport;
  /** From the padding box, which pointer events are measured in, to the content box. */
  paddingX = 0;
  paddingY = 0;
  onChange = (): void => {};
  readonly #canvas: HTMLCanvasElement;

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.#canvas = canvas;
    this.surface = { width: canvas.clientWidth, height: canvas.clientHeight, pixelRatio: devicePixelRatio };
    this.viewport = this.#estimateViewport();
    const observer = new ResizeObserver((entries) => this.#measure(entries[entries.length - 1]));
    const observe = (): void => {
      observer.unobserve(canvas);
      // Safari has no device-pixel box, and tells of a new pixel ratio only through a media query.
      const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
      observer.observe(canvas, { box: exact ? 'device-pixel-content-box' : 'content-box' });
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', observe, { once: true, signal });
    };
    observe();
    signal.addEventListener('abort', () => observer.disconnect());
  }

  /** How far the device's notches and bars reach into the canvas: left, top, right and bottom. */
  safeArea(): number[] {
    const probe = document.createElement('div');
    const sides = ['top', 'right', 'bottom', 'left'].map((side) => `env(safe-area-inset-${side})`);
    probe.style.cssText = `position:fixed;visibility:hidden;inset:${sides.join(' ')}`;
    document.documentElement.append(probe);
    const { top, right, bottom, left } = getComputedStyle(probe);
    const box = this.#canvas.getBoundingClientRect();
    const margins = [box.left, box.top, innerWidth - box.right, innerHeight - box.bottom];
    probe.remove();
    return [left, top, right, bottom].map((inset, i) =>
      Math.max(0, (parseFloat(inset) || 0) - Math.max(0, margins[i])),
    );
  }

  #measure({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    this.surface = { width: contentRect.width, height: contentRect.height, pixelRatio: devicePixelRatio };
    this.paddingX = contentRect.x;
    this.paddingY = contentRect.y;
    const estimate = this.#estimateViewport();
    const exact = devicePixelContentBoxSize?.[0];
    // Under an emulated pixel ratio, as in DevTools, the box is still in the real device's pixels.
    const agrees =
      exact && Math.abs(exact.inlineSize - estimate.width) <= 1 && Math.abs(exact.blockSize - estimate.height) <= 1;
    this.viewport = agrees ? { ...estimate, width: exact.inlineSize || 1, height: exact.blockSize || 1 } : estimate;
    this.onChange();
  }

  #estimateViewport(): Viewport {
    const { width, height, pixelRatio } = this.surface;
    return { width: Math.round(width * pixelRatio) || 1, height: Math.round(height * pixelRatio) || 1, pixelRatio };
  }
}
