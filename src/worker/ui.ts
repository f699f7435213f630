import type { World } from 'bitecs';
import type { FrameSource } from '../shared/frames.ts';
import type { Transport } from '../shared/transport.ts';
import { checkOptions, FLAG, show } from './arguments.ts';
import type { Engine, Stats } from './engine.ts';
import type {
  ImageInput,
  ImageOptions,
  ImageSource,
  LoadedImage,
  SheetOptions,
  SheetSource,
  SpriteSheet,
} from './image/index.ts';
import type { GameInput } from './input/events.ts';
import type { ScreenReaderOptions } from './input/reader-settings.ts';
import { PropError } from './props/parser.ts';
import type { PropName, Props } from './props/table.ts';
import type { Theme, ThemeChanges } from './props/theme.ts';
import { RECIPES, buttonProps } from './recipes.ts';
import type { Scene } from './scene.ts';
import type { ScreenInfo, ScreenOptions } from './screen.ts';
import type { TextGeometry } from './text/geometry.ts';
import type { TextSystem } from './text/text-system.ts';
import type { Components } from './tree/entities.ts';
import { ROOT } from './tree/tree.ts';
import type { Widget } from './tree/widget.ts';
import type { Children, Widgets } from './tree/widgets.ts';

/** The other end of a UI: a page, or a test. */
export interface Remote {
  readonly transport?: Transport;
  /** The packets, for a game that draws them on this thread. */
  readonly frames?: FrameSource | undefined;
  /** Resolves once this many packets are on screen, and all input sent before the call has arrived. */
  presented(packets: number): Promise<void>;
  destroy(): void;
}

function refuseChildren(factory: string): never {
  throw new TypeError(`Weft: ui.${factory} takes no children; append them to the node, or use ui.box(props, children)`);
}

function checkListener(caller: string, listener: unknown): void {
  if (typeof listener !== 'function') throw new TypeError(`Weft: ${caller} takes a function, not ${show(listener)}`);
}

/** A user interface. `connect` and `createTestUi` make one. */
export class Ui {
  /** The node that covers the whole UI. It stacks its unanchored children from the top left, each at its own size. */
  readonly root: Widget;
  readonly #engine: Engine;
  readonly #scene: Scene;
  readonly #widgets: Widgets;
  readonly #remote: Remote;

  /** @internal */
  constructor(engine: Engine, remote: Remote) {
    this.#engine = engine;
    this.#scene = engine.scene;
    this.#widgets = engine.scene.widgets;
    this.#remote = remote;
    this.root = this.#widgets.of(ROOT);
  }

  /** A node with default props: a flex row that draws nothing until given a `background` or a border. */
  box(props?: Props, children?: Children): Widget {
    return this.#widgets.create(RECIPES.box, undefined, props, children);
  }

  /** Lays its children out side by side. */
  row(props?: Props, children?: Children): Widget {
    return this.#widgets.create(RECIPES.row, undefined, props, children);
  }

  /** Lays its children out from top to bottom. */
  column(props?: Props, children?: Children): Widget {
    return this.#widgets.create(RECIPES.column, undefined, props, children);
  }

  /** Lays its children out in cells. */
  grid(props?: Props, children?: Children): Widget {
    return this.#widgets.create(RECIPES.grid, undefined, props, children);
  }

  /** A column that clips its children and scrolls them, vertically unless `scroll` says otherwise. Give it a size. */
  scrollView(props?: Props, children?: Children): Widget {
    const recipe = props?.scroll === 'horizontal' ? RECIPES.scrollRow : RECIPES.scrollView;
    return this.#widgets.create(recipe, undefined, props, children);
  }

  /** A label or a paragraph. Change it with `set({ text })`. */
  text(text: NonNullable<Props['text']>, props?: Props, children?: never): Widget {
    if (children !== undefined) refuseChildren('text');
    return this.#widgets.create(RECIPES.text, text ?? '', props);
  }

  /** A text that takes clicks, with the theme's look in each state. */
  button(text: NonNullable<Props['text']>, props?: Props, children?: never): Widget {
    if (children !== undefined) refuseChildren('button');
    return this.#widgets.create(RECIPES.button, text ?? '', buttonProps(text ?? '', props));
  }

  /** A picture at its own size, unless given another. One named by a URL takes its size when it arrives. */
  image(source: ImageSource, props?: Props, children?: never): Widget {
    if (children !== undefined) refuseChildren('image');
    return this.#widgets.create(RECIPES.image, source, props);
  }

  /** A bar filled to `value`, from 0 to 1, in `fillColor` over its `background`. One made with `text` is as tall as that. */
  progress(props?: Props, children?: never): Widget {
    if (children !== undefined) refuseChildren('progress');
    return this.#widgets.create(
      props?.text === undefined ? RECIPES.progress : RECIPES.labelledProgress,
      undefined,
      props,
    );
  }

  /** The first node under the root with this name, in tree order. */
  find(name: string): Widget | null {
    return this.root.find(name);
  }

  /** The handle for an entity id, such as a query gives; `null` if it is no live node. */
  node(id: number): Widget | null {
    return this.#widgets.orNull(id);
  }

  /** The topmost node that takes the pointer at a point, in UI units, as of the last update. */
  hitTest(x: number, y: number): Widget | null {
    return this.#widgets.orNull(this.#scene.hitTest(x, y));
  }

  /** The node that has the focus. */
  get focused(): Widget | null {
    const { node } = this.#engine.input.focus;
    return node?.alive ? node : null;
  }

  /** The dialog, or other node with `focusTrap`, that the focus is kept in now. */
  get focusTrap(): Widget | null {
    const { scope } = this.#engine.input.focus;
    return scope === ROOT ? null : this.node(scope);
  }

  /** Has screen readers say something that no node shows. `'assertive'` interrupts what they are saying. */
  announce(text: string, urgency: 'polite' | 'assertive' = 'polite'): void {
    this.#engine.input.reader.announce(text, urgency);
  }

  /** Sets how much of a large UI screen readers are given unasked. */
  setScreenReader(options: ScreenReaderOptions): void {
    this.#engine.input.reader.configure(options);
  }

  /** Lays out, and gives the places of carets and selections in a text node. It does not follow later changes. */
  textGeometry(node: Widget): TextGeometry {
    if (this.node(node?.id) !== node || node.get('text') === undefined) {
      throw new TypeError('Weft: textGeometry takes a live text node of this UI');
    }
    this.layout();
    return this.#scene.text.geometry(node.id);
  }

  /** Whether the player wants less motion. It follows the system's setting, and a game's own option may set it. */
  get reducedMotion(): boolean {
    return this.#scene.animator.reducedMotion;
  }

  set reducedMotion(reduced: boolean) {
    if (typeof reduced !== 'boolean') throw new TypeError(`Weft: reducedMotion is true or false, not ${show(reduced)}`);
    this.#scene.animator.reducedMotion = reduced;
  }

  /**
   * Listens to the input that no node takes, in order. A dialog, or other `focusTrap`, holds all keys and gamepad input.
   * @param options With `duringModal`, the listener still gets the keys and buttons that a modal has no use for.
   * @returns A function that removes the listener.
   */
  onInput(listener: (input: GameInput) => void, options: { readonly duringModal?: boolean } = {}): () => void {
    checkListener('onInput', listener);
    checkOptions('onInput', options, { duringModal: FLAG });
    const listeners = this.#engine.input.context.dispatcher.gameListeners;
    listeners.set(listener, options.duringModal === true);
    return () => void listeners.delete(listener);
  }

  /**
   * Handles input, advances animations, lays out, paints, and sends the result to the screen as one frame. Weft calls it
   * by itself unless connected with `autoUpdate: false`, and only then is `dtSeconds` used.
   */
  update(dtSeconds = 0): void {
    if (!(Number.isFinite(dtSeconds) && dtSeconds >= 0)) {
      throw new RangeError(`Weft: update takes seconds, from 0 up, not ${show(dtSeconds)}`);
    }
    this.#engine.update(dtSeconds);
  }

  /** Brings `rect` and `hitTest` up to date with the changes so far, and shows nothing yet. Callbacks may call it. */
  layout(): void {
    if (!this.#engine.destroyed) this.#scene.settle();
  }

  /**
   * Calls back after layout in the update under way or the next, and then whenever something has changed. Changes made
   * in it show in the same frame. It keeps no update coming, so it suits a node that follows another.
   * @returns A function that removes the listener.
   */
  onLayout(listener: () => void): () => void {
    checkListener('onLayout', listener);
    this.#scene.host.wake();
    return this.#scene.notifier.watch(() => this.#scene.guard(listener, undefined, 'onLayout'));
  }

  /** The UI's clock, in milliseconds: the page's, or with `autoUpdate: false` the sum of what `update` was given. */
  get time(): number {
    return this.#scene.clock.now;
  }

  /**
   * Calls back once, in the first update at least this many milliseconds from now on the UI's clock. With 0, and when
   * called from such a callback, that is the next frame.
   * @returns A function that cancels it.
   */
  after(milliseconds: number, callback: () => void): () => void {
    if (!(milliseconds >= 0) || typeof callback !== 'function') {
      throw new TypeError(
        `Weft: after takes milliseconds and a function, not ${show(milliseconds)} and ${show(callback)}`,
      );
    }
    const { clock } = this.#scene;
    const task = (): void => this.#scene.guard(callback, undefined, 'after');
    clock.schedule(task, milliseconds > 0 ? clock.now + milliseconds : undefined);
    return () => clock.cancel(task);
  }

  /**
   * Calls back in each update from the next on, with the seconds since the last. A UI that updates itself then does so
   * in every frame.
   * @returns A function that stops it.
   */
  onFrame(listener: (dtSeconds: number) => void): () => void {
    checkListener('onFrame', listener);
    const { clock, guard } = this.#scene;
    let last = clock.now;
    const task = (): void => {
      const dt = (clock.now - last) / 1000;
      last = clock.now;
      clock.schedule(task);
      guard(listener, dt, 'onFrame');
    };
    clock.schedule(task);
    return () => clock.cancel(task);
  }

  /** Updates, and resolves once all changes so far are on screen, with the glyphs and images that they need. */
  async presented(): Promise<void> {
    const engine = this.#engine;
    if (!engine.destroyed) await this.#remote.presented(0);
    while (!engine.destroyed) {
      // A font's arrival can ask for a module, and that one's for glyph pictures.
      for (let round = 0; round < 3; round++) {
        engine.update(0);
        await engine.loaded();
      }
      engine.update(0);
      if (engine.destroyed) return;
      const complete = !engine.publisher.hasUnsent;
      await this.#remote.presented(engine.publisher.packets);
      if (complete) return;
    }
  }

  /** Loads a font from a URL or from bytes. Text that names its family changes as it arrives. */
  loadFont(...args: Parameters<TextSystem['loadFont']>): ReturnType<TextSystem['loadFont']> {
    return this.#scene.text.loadFont(...args);
  }

  /** Loads an image, and keeps it until it is released. It rejects with the URL and the cause. */
  loadImage(source: ImageInput, options?: ImageOptions): Promise<LoadedImage> {
    return this.#scene.images.loadImage(source, options);
  }

  /** Loads a sheet from TexturePacker or Aseprite, or cuts an image into a grid, and keeps it until it is released. */
  loadSpriteSheet(source: SheetSource, options?: SheetOptions): Promise<SpriteSheet> {
    return this.#scene.images.loadSpriteSheet(source, options);
  }

  /** What carries frames and input between this UI and its page. */
  get transport(): Transport {
    return this.#remote.transport ?? 'direct';
  }

  /** @internal */
  get frames(): FrameSource | undefined {
    return this.#remote.frames;
  }

  /** @internal */
  get engine(): Engine {
    return this.#engine;
  }

  /** What the last update did. */
  get stats(): Stats {
    return { ...this.#engine.stats };
  }

  /** The root's size, and how its units map to the canvas. */
  get screen(): ScreenInfo {
    const { width, height, scale, pixelRatio, safeArea } = this.#scene.screen;
    return { width, height, scale, pixelRatio, safeArea };
  }

  /** Sets a design resolution, a fixed size, a UI scale or safe-area insets. */
  setScreen(options: ScreenOptions): void {
    this.#scene.screen.configure(options);
    this.#scene.host.wake();
  }

  /** The values of the tokens. */
  get theme(): Theme {
    return this.#scene.store.parser.theme;
  }

  /** Adds or replaces tokens, and restyles every node that uses them. */
  setTheme(theme: ThemeChanges): void {
    this.#scene.setTheme(theme);
  }

  /** The bitecs world in which each node is an entity. */
  get world(): World {
    return this.#scene.tree.entities.world;
  }

  /** The bitecs components. Their fields are the columns that hold the props. */
  get components(): Components {
    return this.#scene.tree.entities.components;
  }

  /**
   * Says that a node's columns were written directly.
   * @param prop The property written, if only one was: Weft then does only the work that it calls for.
   */
  markDirty(id: number, prop?: PropName): void {
    try {
      this.#scene.markDirty(id, prop);
    } catch (error) {
      throw PropError.blame(error, this.#scene.tree.describe(id));
    }
  }

  /** Ends the UI on both threads, and frees its listeners and GPU resources. Every handle goes dead. */
  destroy(): void {
    if (this.#engine.destroyed) return;
    this.#engine.destroy();
    this.#remote.destroy();
  }
}
