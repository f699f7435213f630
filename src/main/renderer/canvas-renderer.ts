import { Feature } from '../../shared/cells.ts';
import { Header, type Attachment } from '../../shared/packet.ts';
import type { Viewport } from './frame-state.ts';
import { GpuScene } from './gpu-scene.ts';
import type { Gpu } from './gpu.ts';
import { openWebGpu } from './webgpu/canvas.ts';

/** A graphics API that Weft draws with. */
export type Backend = 'webgpu' | 'webgl2';

/** Told how long the GPU took over a frame, and the time that the frame was drawn for. */
export type GpuTimeListener = (milliseconds: number, pageTime: number) => void;

/** A canvas with a device or a context, for as long as that lasts. */
export interface CanvasGpu {
  readonly gpu: Gpu;
  /** Resolves when it has been lost. */
  readonly lost: Promise<unknown>;
  draw(scene: GpuScene, viewport: Viewport, pageTime: number, onTime: GpuTimeListener | undefined): void;
  finished(): Promise<unknown>;
  /** Leaves the canvas transparent. */
  close(): void;
}

/** Gives nothing if the browser cannot, after trying once more after each of the waits, in milliseconds. */
export type Opener = (canvas: OffscreenCanvas, waits: readonly number[]) => Promise<CanvasGpu | undefined>;

export interface CanvasRendererOptions {
  /** The default is WebGPU where the browser has it, and otherwise WebGL2. */
  readonly backend?: Backend | undefined;
  /** The GPU has lost the scene. Packets are passed over until a whole one comes. */
  readonly onReset: () => void;
  /** Nothing more can be drawn. */
  readonly onError: (error: unknown) => void;
}

/** While the GPU process starts, the browser answers that there is no adapter. After a crash that takes longer. */
const FIRST_WAITS = [0, 100, 200, 400];
const LATER_WAITS = [...FIRST_WAITS, 1000, 2000, 4000, 8000];

const OPENERS: Record<Backend, Opener> = {
  webgpu: openWebGpu,
  webgl2: async (canvas) => (await import('./webgl/canvas.ts')).openWebGl(canvas),
};

/** Makes a renderer with a device of its own. It touches no DOM, and so runs on any thread. */
export async function createCanvasRenderer(
  canvas: OffscreenCanvas,
  options: CanvasRendererOptions,
): Promise<CanvasRenderer> {
  const { backend: wanted } = options;
  const backends = (Object.keys(OPENERS) as Backend[]).filter((backend) => backend === (wanted ?? backend));
  if (backends.length === 0) throw new TypeError("Weft: backend takes 'webgpu' or 'webgl2'");
  for (const backend of backends) {
    const opened = await OPENERS[backend](canvas, FIRST_WAITS);
    if (opened) return new CanvasRenderer(canvas, backend, opened, options);
  }
  const lack = wanted ? `no ${wanted} for this canvas` : 'neither WebGPU nor WebGL2';
  throw new Error(`Weft: this browser offers ${lack}; graphics acceleration may be turned off`);
}

/** Draws a scene onto a canvas, and gets a new device when one is lost. */
export class CanvasRenderer {
  readonly backend: Backend;
  /** While it is set, frames are timed if the GPU can do so. Results come a frame or two late. */
  onGpuTime: GpuTimeListener | undefined;
  readonly #canvas: OffscreenCanvas;
  readonly #options: CanvasRendererOptions;
  /** There is none while a lost device is being replaced. */
  #live: { opened: CanvasGpu; scene: GpuScene } | undefined;
  /** False from a loss until the scene has been sent again. */
  #whole = true;
  /** From a loss until the picture is back. */
  #recovery: Promise<void> | undefined;
  #endRecovery: (() => void) | undefined;
  #destroyed = false;

  /** @internal */
  constructor(canvas: OffscreenCanvas, backend: Backend, opened: CanvasGpu, options: CanvasRendererOptions) {
    this.backend = backend;
    this.#canvas = canvas;
    this.#options = options;
    this.#adopt(opened);
  }

  /** Takes a packet, or returns false if it must be offered again later. */
  apply(packet: Int32Array, attachment: Attachment | undefined): boolean {
    if (!this.#whole && !packet[Header.Whole]) return true;
    if (!this.#live?.scene.apply(packet, attachment)) return false;
    return (this.#whole = true);
  }

  get animating(): boolean {
    return this.#live?.scene.frame.animating ?? false;
  }

  draw(viewport: Viewport, pageTime: number): void {
    if (!this.#live || !this.#whole) return;
    const { opened, scene } = this.#live;
    const canvas = this.#canvas;
    // A canvas past the GPU's limit is drawn smaller and stretched by the browser.
    const width = Math.min(viewport.width, opened.gpu.largest);
    const height = Math.min(viewport.height, opened.gpu.largest);
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    opened.draw(scene, viewport, pageTime, this.onGpuTime);
    this.#endRecovery?.();
  }

  /** Resolves when the GPU has finished all that was drawn, and what it lost is back. */
  async finished(): Promise<void> {
    do {
      await this.#recovery;
      await this.#live?.opened.finished();
    } while (this.#recovery);
  }

  /** Leaves the canvas transparent. */
  destroy(): void {
    this.#destroyed = true;
    this.#endRecovery?.();
    this.#release();
  }

  #adopt(opened: CanvasGpu): void {
    const scene = new GpuScene(opened.gpu, (error) => this.#live?.scene === scene && this.#fail(error));
    this.#live = { opened, scene };
    if (!opened.gpu.isSoftware) scene.covers(Feature.Plain);
    opened.lost.then(() => this.#restore()).catch((error: unknown) => this.#fail(error));
  }

  async #restore(): Promise<void> {
    if (this.#destroyed) return;
    this.#release();
    this.#whole = false;
    this.#recovery ??= new Promise((resolve) => {
      this.#endRecovery = () => resolve((this.#recovery = this.#endRecovery = undefined));
    });
    const opened = await OPENERS[this.backend](this.#canvas, LATER_WAITS);
    if (this.#destroyed) return opened?.close();
    if (!opened) throw new Error('Weft: the GPU device was lost, and the browser offers no other');
    this.#adopt(opened);
    this.#options.onReset();
  }

  #release(): void {
    this.#live?.scene.destroy();
    this.#live?.opened.close();
    this.#live = undefined;
  }

  #fail(error: unknown): void {
    this.#endRecovery?.();
    if (!this.#destroyed) this.#options.onError(error);
  }
}
