import type { Surface } from '../shared/protocol.ts';
import { checkOptions, isRecord, type Check, type Checks } from './arguments.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

const SCALE_MODES = {
  fit: Math.min,
  fill: Math.max,
  'match-width': (across: number) => across,
  'match-height': (_across: number, down: number) => down,
};

/** How UI units map to the canvas. `null` clears a setting, and one left out stays as it is. */
export interface ScreenOptions {
  /** The size that the UI was designed for. Units scale so that it meets the canvas; the root still covers all of it. */
  readonly designSize?: Size | null;
  /** Gives the root exactly this size, scaled to meet the canvas and centred on it. It overrides `designSize`. */
  readonly fixedSize?: Size | null;
  /** How either size meets the canvas. The default is `'fit'`. */
  readonly scaleMode?: keyof typeof SCALE_MODES | null;
  /** Enlarges everything, for players who need it. The root has fewer units in return. The default is 1. */
  readonly uiScale?: number | null;
  /** Insets in CSS pixels to use in place of the device's: a television's margins, or a notch to test with. */
  readonly safeArea?: Partial<Insets> | null;
}

/** The result of the screen settings. The size is the root's. */
export interface ScreenInfo extends Size {
  /** CSS pixels for each UI unit. */
  readonly scale: number;
  /** Device pixels for each CSS pixel. */
  readonly pixelRatio: number;
  /** How far notches and rounded corners reach into the root, in UI units. */
  readonly safeArea: Insets;
}

const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

function isBetween(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && value >= min && value <= max;
}

const SIZE: Check = [
  '{ width, height }, each from 1 to 1,000,000',
  (value) => isRecord(value) && isBetween(value.width, 1, 1e6) && isBetween(value.height, 1, 1e6),
];

const SETTINGS: Checks<ScreenOptions> = {
  designSize: SIZE,
  fixedSize: SIZE,
  scaleMode: [`one of ${Object.keys(SCALE_MODES).join(', ')}`, (value) => Object.hasOwn(SCALE_MODES, value as string)],
  uiScale: ['a number from 0.1 to 10', (value) => isBetween(value, 0.1, 10)],
  safeArea: [
    '{ top, right, bottom, left }, each from 0 up',
    (value) => isRecord(value) && Object.entries(value).every(([side, n]) => side in NO_INSETS && isBetween(n, 0, 1e6)),
  ],
};

/** `null` clears any of them. */
const OPTIONS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, [takes, passes]]): [string, Check] => [
    name,
    [takes, (value) => value === null || passes(value)],
  ]),
);

/** Maps between the canvas, in CSS pixels, and the root, in UI units. */
export class Screen implements ScreenInfo {
  width = 0;
  height = 0;
  scale = 1;
  pixelRatio = 1;
  safeArea = NO_INSETS;
  /** Where the root's top left lies on the canvas. */
  offsetX = 0;
  offsetY = 0;
  /** Set by every change, and cleared by the update that applies it. */
  changed = true;
  #surface: Surface;
  #deviceInsets = NO_INSETS;
  #options: ScreenOptions = {};

  constructor(surface: Surface) {
    this.#surface = surface;
    this.#compute();
  }

  resize(surface: Surface): void {
    this.#surface = surface;
    this.#compute();
  }

  setDeviceInsets(insets: Insets): void {
    this.#deviceInsets = insets;
    this.#compute();
  }

  configure(options: ScreenOptions): void {
    checkOptions('setScreen', options, OPTIONS);
    this.#options = { ...this.#options, ...structuredClone(options) };
    this.#compute();
  }

  toUiX(canvasX: number): number {
    return (canvasX - this.offsetX) / this.scale;
  }

  toUiY(canvasY: number): number {
    return (canvasY - this.offsetY) / this.scale;
  }

  /** Whether a point, in UI units, lies on the canvas. */
  shows(x: number, y: number): boolean {
    const canvasX = x * this.scale + this.offsetX;
    const canvasY = y * this.scale + this.offsetY;
    return canvasX >= 0 && canvasY >= 0 && canvasX < this.#surface.width && canvasY < this.#surface.height;
  }

  #compute(): void {
    const { width, height, pixelRatio } = this.#surface;
    const { designSize, fixedSize, scaleMode, uiScale, safeArea } = this.#options;
    const reference = fixedSize ?? designSize;
    const zoom = uiScale ?? 1;
    // A canvas with no area, as under `display: none`, has nothing to scale to.
    const meet =
      (reference && SCALE_MODES[scaleMode ?? 'fit'](width / reference.width, height / reference.height)) || 1;
    this.pixelRatio = pixelRatio;
    this.scale = meet * zoom;
    this.width = fixedSize ? fixedSize.width / zoom : width / this.scale;
    this.height = fixedSize ? fixedSize.height / zoom : height / this.scale;
    this.offsetX = fixedSize ? (width - fixedSize.width * meet) / 2 : 0;
    this.offsetY = fixedSize ? (height - fixedSize.height * meet) / 2 : 0;

    const insets = safeArea ? { ...NO_INSETS, ...safeArea } : this.#deviceInsets;
    const reach = (inset: number, margin: number): number => Math.max(0, inset - margin) / this.scale;
    this.safeArea = {
      top: reach(insets.top, this.offsetY),
      right: reach(insets.right, this.offsetX),
      bottom: reach(insets.bottom, this.offsetY),
      left: reach(insets.left, this.offsetX),
    };
    this.changed = true;
  }
}
