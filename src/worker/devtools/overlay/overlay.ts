import { checkOptions, FLAG, FUNCTION, show } from '../../arguments.ts';
import type { GameInput } from '../../input/events.ts';
import { isKeyName, KEY_NAMES } from '../../props/key-names.ts';
import type { Widget } from '../../tree/widget.ts';
import { checkNode } from '../checks.ts';
import { Profiler } from '../profiler.ts';
import { Panel } from './panel.ts';
import type { Context, State } from './state.ts';

/** How often the figures are drawn again. Any faster and nobody could read them. */
const REFRESH_MS = 100;

/** What it comes to with every bar in every colour, and everything flashing. */
const MOST_NODES = 3000;

export interface OverlayOptions {
  /** The default is `true`. */
  readonly visible?: boolean;
  /** The `code` or `key` of a key that shows and hides it, such as `'F2'`. The game hears the key too. */
  readonly toggleKey?: string;
  /** Whether what was laid out or repainted flashes from the start. */
  readonly flash?: boolean;
  /** It was shown or hidden, by a key, its close button or code. */
  readonly onToggle?: (visible: boolean) => void;
}

/** A panel over the UI, with graphs of the frames and an inspector. While it is hidden it has no nodes. */
export class Overlay {
  readonly #context: Context;
  readonly #state: State;
  readonly #stopListening: (() => void) | undefined;
  readonly #onToggle: OverlayOptions['onToggle'];
  #unwatch: (() => void) | undefined;
  #panel: Panel | undefined;
  #pausedHere = false;
  #destroyed = false;
  /** Whether there is anything new to show, and when the panel was last drawn by the UI's clock and by the page's. */
  #stale = true;
  #drawnAt = { time: -Infinity, pageTime: -Infinity };

  /** @internal */
  constructor(profiler: Profiler, { visible = true, toggleKey, flash = false, onToggle }: OverlayOptions) {
    const { ui, callbacks } = profiler.session.tools;
    const position = { x: 0, y: 0 };
    const state: State = {
      tab: 'frames',
      flash,
      position,
      frame: 0,
      draw: 0,
      node: null,
      picking: false,
      marks: new Map(),
    };
    const onKey = (input: GameInput): void => {
      if (input.type === 'keydown' && !input.repeat && (input.code === toggleKey || input.key === toggleKey))
        this.toggle();
    };
    this.#state = state;
    this.#context = { ui, profiler, state, change: this.#change, setPaused: this.#setPaused };
    callbacks.add(onKey);
    this.#stopListening = toggleKey === undefined ? undefined : ui.onInput(onKey, { duringModal: true });
    profiler.dependants.add(this.destroy);
    this.visible = visible;
    this.#onToggle = onToggle;
  }

  /** Hiding it resumes a profiler that it has paused. */
  get visible(): boolean {
    return this.#unwatch !== undefined;
  }

  set visible(visible: boolean) {
    if (typeof visible !== 'boolean') throw new TypeError(`Weft: visible is true or false, not ${show(visible)}`);
    if (visible === this.visible || this.#destroyed) return;
    if (visible) this.#show();
    else this.#hide();
    if (this.#onToggle) this.#context.profiler.session.scene.guard(this.#onToggle, visible, 'onToggle');
  }

  readonly toggle = (): void => void (this.visible = !this.visible);

  /** Shows the inspector, with this node chosen. */
  readonly inspect = (node: Widget): void => {
    checkNode(this.#context.ui, node, 'inspect');
    this.visible = true;
    this.#change({ tab: 'inspector', node, picking: false });
  };

  /** Removes the overlay, its key and its outlines. The profiler goes on. */
  readonly destroy = (): void => {
    this.visible = false;
    this.#destroyed = true;
    this.#stopListening?.();
    for (const remove of this.#state.marks.values()) remove();
    this.#context.profiler.dependants.delete(this.destroy);
  };

  #show(): void {
    const { viewers, session } = this.#context.profiler;
    viewers.add(this.#showSoon);
    this.#unwatch = session.watch({
      frame: ({ log }) => (this.#panel?.note(log), this.#showSoon()),
      draw: (sheet) => this.#draw(sheet),
    });
  }

  #hide(): void {
    const { viewers, session } = this.#context.profiler;
    viewers.delete(this.#showSoon);
    if (this.#pausedHere) this.#setPaused(false);
    this.#state.picking = false;
    this.#unwatch?.();
    this.#unwatch = this.#panel = undefined;
    session.scene.clock.cancel(this.#due);
  }

  readonly #change = (changes?: Partial<State>): void => {
    Object.assign(this.#state, changes);
    this.#drawnAt.time = -Infinity;
    this.#stale = true;
    if (this.visible) this.#context.profiler.session.scene.host.wake();
  };

  readonly #setPaused = (paused: boolean): void => {
    const { profiler } = this.#context;
    this.#pausedHere = paused && (this.#pausedHere || !profiler.paused);
    profiler.paused = paused;
    this.#change(paused ? {} : { frame: 0, draw: 0 });
  };

  readonly #showSoon = (): void => {
    const { session } = this.#context.profiler;
    if (!this.#stale) session.scene.clock.schedule(this.#due, this.#drawnAt.time + REFRESH_MS);
    this.#stale = true;
  };

  readonly #due = (): void => void (this.#drawnAt.time = -Infinity);

  #draw(sheet: Widget): void {
    const { clock, host, tree } = this.#context.profiler.session.scene;
    const pageTime = host.now();
    const isNew = this.#panel?.sheet !== sheet;
    // The capacity counts slot 0, which is no room; the size counts the layer and the sheet, which are the overlay's.
    if (isNew && tree.capacity - 1 - (tree.size - 2) < MOST_NODES) {
      this.visible = false;
      throw new RangeError(`Weft: the overlay needs room for ${MOST_NODES} nodes; raise maxNodes`);
    }
    if (isNew || !this.#panel) this.#panel = new Panel(this.#context, sheet, () => (this.visible = false));
    // A paused game's own clock stands still.
    const isDue = clock.time - this.#drawnAt.time >= REFRESH_MS || pageTime - this.#drawnAt.pageTime >= REFRESH_MS;
    if (isNew || (this.#stale && isDue)) {
      this.#stale = false;
      this.#drawnAt = { time: clock.time, pageTime };
      clock.cancel(this.#due);
      this.#panel.show();
    }
    this.#panel.follow();
  }
}

/** Shows a profiler's frames, and an inspector, over its UI. What it draws is left out of the figures. */
export function createOverlay(profiler: Profiler, options: OverlayOptions = {}): Overlay {
  if (!(profiler instanceof Profiler)) {
    throw new TypeError(`Weft: createOverlay takes what createProfiler returns, not ${show(profiler)}`);
  }
  if (profiler.destroyed) throw new Error('Weft: this profiler is destroyed');
  checkOptions('createOverlay', options, {
    visible: FLAG,
    toggleKey: [KEY_NAMES, isKeyName],
    flash: FLAG,
    onToggle: FUNCTION,
  });
  return new Overlay(profiler, options);
}
