import { Bridge, type PageBridge } from '../../shared/bridge.ts';
import { HitMap } from '../../shared/hit-map.ts';
import { inputRecord, messageRecord, type InputRecord, type InputSink, type InputType } from '../../shared/input.ts';
import type { SurfaceWatcher } from '../surface.ts';
import { forwardKeys, type KeyFilter } from './forward-keys.ts';
import { forwardPointers } from './forward-pointers.ts';

/** A pointer event, or a touch. */
export interface ClientPoint {
  readonly clientX: number;
  readonly clientY: number;
}

export interface PageInputOptions {
  readonly canvas: HTMLCanvasElement;
  /** The element to listen on, if not the canvas. */
  readonly inputTarget: HTMLElement | undefined;
  readonly watcher: SurfaceWatcher;
  readonly sink: InputSink;
  readonly signal: AbortSignal;
}

/** Forwards the page's input to the worker. What it must decide at once, it decides by what the worker has told it. */
export class PageInput {
  readonly bridge: PageBridge;
  readonly canvas: HTMLCanvasElement;
  /** What gets the pointer events. */
  readonly element: HTMLElement;
  readonly sink: InputSink;
  readonly watcher: SurfaceWatcher;
  readonly signal: AbortSignal;
  /** Elements of Weft's own whose keys may be the UI's. */
  readonly adopted = new WeakMap<EventTarget, KeyFilter>();
  readonly #map = new HitMap();
  #watching = false;

  constructor({ canvas, inputTarget, watcher, sink, signal }: PageInputOptions) {
    const element = inputTarget ?? canvas;
    const bridge: PageBridge = new Bridge((message) => sink.push(messageRecord(message, performance.now())));
    this.bridge = bridge;
    this.canvas = canvas;
    this.element = element;
    this.sink = sink;
    this.watcher = watcher;
    this.signal = signal;
    sink.onMessage = (message) => bridge.receive(message);
    bridge.on('hitMap', (update) => this.#map.apply(update));
    bridge.on('loadMirror', () => {
      void import('../access/mirror.ts').then(({ PageMirror }) => signal.aborted || new PageMirror(this));
    });

    let restoreCursor = (): void => {};
    bridge.on('cursor', (cursor) => {
      restoreCursor();
      restoreCursor = cursor ? overrideStyle(element, 'cursor', cursor) : () => {};
    });
    const undo = [() => restoreCursor(), overrideStyle(canvas, 'outline', 'none')];
    if (!canvas.hasAttribute('tabindex')) {
      canvas.tabIndex = 0;
      undo.push(() => canvas.removeAttribute('tabindex'));
    }
    if (element !== canvas) {
      undo.push(overrideStyle(canvas, 'pointerEvents', 'none'));
      this.#watch();
    }
    signal.addEventListener('abort', () => undo.forEach((step) => step()));

    const motion = matchMedia(REDUCED_MOTION);
    motion.addEventListener('change', () => bridge.send('reducedMotion', motion.matches), { signal });
    forwardPointers(this);
    forwardKeys(this);
    this.#awaitGamepad();
  }

  /** Forwards something that happens now. */
  readonly send = (type: InputType, fields: Partial<InputRecord>): void =>
    this.sink.push(inputRecord(type, { time: performance.now(), ...fields }));

  /** Whether the UI would keep input at a point of the canvas from the game. */
  hitsUi(x: number, y: number): boolean {
    this.#watch();
    return !this.signal.aborted && !document.pointerLockElement && this.#map.at(x, y) > 0;
  }

  /** The id of the node under a point, negated if it does not block; 0 for none. */
  hitAt(point: ClientPoint): number {
    return document.pointerLockElement ? 0 : this.#map.at(...this.locate(point));
  }

  nodeAt(point: ClientPoint): number {
    return Math.abs(this.hitAt(point));
  }

  /** Where a point is on the canvas. */
  locate(point: ClientPoint): [x: number, y: number] {
    const { canvas } = this;
    const { paddingX, paddingY } = this.watcher;
    // Offsets go through any CSS transform, but only for the event's own target.
    if (point instanceof MouseEvent && point.target === canvas) {
      return [point.offsetX - paddingX, point.offsetY - paddingY];
    }
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const scale = (drawn: number, laidOut: number): number => (Math.abs(drawn - laidOut) > 1 ? laidOut / drawn : 1);
    return [
      (point.clientX - left) * scale(width, canvas.offsetWidth) - canvas.clientLeft - paddingX,
      (point.clientY - top) * scale(height, canvas.offsetHeight) - canvas.clientTop - paddingY,
    ];
  }

  /** Forwards the keys pressed in an element, or inside it, that pass a test. Their releases always follow. */
  adopt(element: Element, forwards: KeyFilter): void {
    this.adopted.set(element, forwards);
  }

  #watch(): void {
    if (!this.#watching) this.bridge.send('watchHits', null);
    this.#watching = true;
  }

  #awaitGamepad(): void {
    let started = false;
    const start = (): void => {
      if (!started) void import('./forward-gamepads.ts').then(({ forwardGamepads }) => forwardGamepads(this));
      started = true;
    };
    addEventListener('gamepadconnected', start, { signal: this.signal });
    try {
      if (navigator.getGamepads().some(Boolean)) start();
    } catch {
      // An insecure page has no such call, and a frame's permissions may forbid it. No pad will connect then.
    }
  }
}

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** Sets an inline style, and gives the function that puts the page's own back, unless the page has set another. */
function overrideStyle(
  { style }: HTMLElement,
  name: 'cursor' | 'outline' | 'pointerEvents',
  value: string,
): () => void {
  const before = style[name];
  style[name] = value;
  const ours = style[name];
  return () => {
    if (style[name] === ours) style[name] = before;
  };
}
