import { Bridge, type Message, type WorkerBridge } from '../../shared/bridge.ts';
import { enqueue, InputType, type InputRecord, type InputSource } from '../../shared/input.ts';
import { State } from '../props/states.ts';
import type { Scene } from '../scene.ts';
import { ROOT } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import type { InputContext } from './context.ts';
import { Controls } from './controls.ts';
import { DisabledState } from './disabled.ts';
import { Dispatcher } from './dispatcher.ts';
import { Focus } from './focus.ts';
import { HeldState } from './held-state.ts';
import { Listeners } from './listeners.ts';
import { Pointers } from './pointers.ts';
import { ReaderSettings } from './reader-settings.ts';

/** Reads the page's input, and gives each record to what it concerns. */
export class InputSystem {
  readonly bridge: WorkerBridge;
  readonly focus: Focus;
  readonly controls: Controls;
  readonly reader: ReaderSettings;
  readonly context: InputContext;
  /** The nodes that have been given a `textField`. The mirror drops those that have none any more. */
  readonly fields = new Set<Widget>();
  readonly #scene: Scene;
  readonly #source: InputSource;
  readonly #pointers: Pointers;
  readonly #disabled: DisabledState;
  /** Records that wait, in order, behind one that needs the extras. */
  readonly #waiting: InputRecord[] = [];
  #loading: Promise<void> | undefined;
  #loaded = false;
  /** The scene's revision at the last `refresh`. */
  #seen = 0;
  /** What the page was last told. */
  #cursor = '';
  #claims = '';

  constructor(scene: Scene, source: InputSource) {
    const dispatcher = new Dispatcher(scene);
    const focus = new Focus(scene, dispatcher);
    const pressed = new HeldState(scene.store, State.Pressed);
    const context = { scene, dispatcher, listeners: new Listeners(scene), focus, pressed };
    this.#scene = scene;
    this.#source = source;
    this.context = context;
    this.#pointers = new Pointers(context);
    this.#disabled = new DisabledState(scene);
    this.focus = focus;
    this.controls = new Controls(context, () => this.#pointers.cancelDrags());
    this.bridge = new Bridge((message) => source.post(message));
    this.reader = new ReaderSettings(this.bridge);
    this.bridge.on('reducedMotion', (reduced) => (scene.animator.reducedMotion = reduced));
    scene.widgets.input = context;
    scene.store.parser.fieldsOf('textField')[0].onChange = (id) => this.fields.add(scene.widgets.of(id));
    for (const name of ['scroll', 'onDragStart', 'onDrag', 'onDragEnd', 'dragData', 'onEdit']) {
      scene.store.parser.fieldsOf(name)[0].onChange = () => void this.loadExtras();
    }
  }

  /** Whether a pointer is on the canvas, so that a moving node may pass under it. */
  get hasPointers(): boolean {
    return this.#pointers.count > 0;
  }

  /** Handles all input that has arrived, in order. */
  interact(): void {
    const { screen } = this.#scene;
    for (const record of [...this.#waiting.splice(0), ...this.#source.take()]) {
      const { type, x, y, deltaX, deltaY } = record;
      this.#scene.tree.probe?.input(record);
      if (type === InputType.Resize) screen.resize({ width: x, height: y, pixelRatio: deltaX });
      else if (type === InputType.SafeArea) screen.setDeviceInsets({ left: x, top: y, right: deltaX, bottom: deltaY });
      else if (this.#waiting.length > 0 || !this.#handle(record)) enqueue(this.#waiting, record);
    }
    this.controls.refresh();
    this.tellPage();
  }

  /** Never rejects: if they cannot be loaded, that is reported, and input goes on without them. */
  loadExtras(): Promise<void> {
    const { host } = this.#scene;
    return (this.#loading ??= import('./extras/index.ts')
      .then(({ Extras }) => void (this.context.extras = new Extras(this.context, this.reader)))
      .catch((cause: unknown) =>
        host.report(new Error('Weft: could not load the code for scrolling and navigation', { cause })),
      )
      .then(() => {
        this.#loaded = true;
        host.wake();
      }));
  }

  /** Resolves once no input waits for code to load. */
  async settled(): Promise<void> {
    await this.#loading;
  }

  /** Brings hovering, pressing and the focus up to date with a tree that has changed under them. */
  refresh(): void {
    this.#refreshFocus();
    this.#pointers.refresh();
    this.tellPage();
  }

  /** Sends the page the cursor and the keys that the UI takes, if they have changed. */
  tellPage(): void {
    if (!this.#scene.tree.isAlive(ROOT)) return;
    const { cursor } = this.#pointers;
    const { claims } = this.controls;
    if (this.focus.engaged) void this.loadExtras();
    if (cursor !== this.#cursor) this.bridge.send('cursor', (this.#cursor = cursor));
    if (claims.join() !== this.#claims) this.bridge.send('keys', claims);
    this.#claims = claims.join();
  }

  /** Returns false if the record has to wait. */
  #handle(record: InputRecord): boolean {
    const scene = this.#scene;
    if (!scene.tree.isAlive(ROOT)) return true;
    // What the game, or the last event's handlers, changed decides where this one goes.
    scene.settle();
    if (scene.notifier.pending) {
      scene.notifier.deliver(scene.guard);
      scene.settle();
    }
    if (this.#seen !== scene.revision) {
      this.#refreshFocus();
      scene.settle();
    }
    if (!this.#loaded && this.#needsExtras(record)) return (void this.loadExtras(), false);
    if (record.type === InputType.Message) this.bridge.receive(JSON.parse(record.text) as Message);
    else if (record.type >= InputType.KeyDown) this.controls.handle(record);
    else this.#pointers.handle(record);
    return true;
  }

  #needsExtras({ type, text, x, y }: InputRecord): boolean {
    const { screen } = this.#scene;
    if (type === InputType.Down || type === InputType.Wheel) {
      return this.#loading !== undefined && this.#scene.hitTest(screen.toUiX(x), screen.toUiY(y)) !== 0;
    }
    return type >= InputType.KeyDown && type !== InputType.Message && (this.focus.engaged || text.endsWith(' Tab'));
  }

  #refreshFocus(): void {
    this.#seen = this.#scene.revision;
    this.#disabled.update();
    this.focus.refresh();
    this.context.extras?.carry.refresh();
    this.controls.refresh();
  }
}
