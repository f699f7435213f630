import type { Widget } from '../tree/widget.ts';
import type { Gesture, InputContext } from './context.ts';
import { isDisabled } from './disabled.ts';
import type { Path } from './dispatcher.ts';
import type { PointerInput } from './events.ts';
import { isDraggable } from './interactive.ts';
import { shows } from './navigation.ts';

const LONG_PRESS_MS = 500;

/** How far, in CSS pixels, a press may stray and still click: a mouse's on something draggable, and any other. */
const MOUSE_SLOP = 4;
const SLOP = 8;

/** One press of the primary button, a finger or an activating key, from its start to its end. */
export class Press {
  readonly path: Path;
  readonly #context: InputContext;
  readonly #start: PointerInput;
  readonly #views: Path;
  /** The nodes in the `pressed` state: the target, and the ancestor that would get its click. */
  #held: Widget[] = [];
  #gesture: Gesture | void = undefined;
  #clicks = false;
  /** Whether holding on would make it a long press. */
  #waits = false;

  constructor(context: InputContext, path: Path, start: PointerInput) {
    const { scene, dispatcher, extras, pressed } = context;
    const [target] = path;
    this.path = path;
    this.#context = context;
    this.#start = start;
    this.#views = (start.pointerId >= 0 && extras?.scrolling.viewsOn(path)) || [];
    const caught = extras?.catches(this.#views);
    this.#gesture = extras?.grabThumb(this.#views, target, start);
    this.#gesture?.move(start);
    if (this.#gesture || caught || !target.alive || isDisabled(scene.tree, target.id)) return;
    this.#clicks = true;
    this.#held = [target, dispatcher.nearest(path, 'onClick') ?? target];
    for (const node of this.#held) pressed.hold(node, true);
    this.#waits = dispatcher.nearest(path, 'onLongPress') !== undefined;
    if (this.#waits) scene.clock.schedule(this.#longPress, scene.clock.now + LONG_PRESS_MS);
    dispatcher.fire(path, 'onPress', start);
  }

  /** Whether the pointer is scrolling or dragging, and so hovers over nothing new. */
  get captured(): boolean {
    return this.#gesture !== undefined;
  }

  move(input: PointerInput): void {
    if (this.#held.length > 0) this.#context.dispatcher.fire(this.path, 'onMove', input);
    this.#gesture ??= this.#recognize(input);
    this.#gesture?.move(input);
  }

  /** Returns whether the press is still one that clicks. */
  end(input: PointerInput, cancelled: boolean): boolean {
    if (!cancelled) this.#gesture ??= this.#recognize(input);
    // After a stall, the press and the release come together.
    if (this.#waits && !cancelled && input.time - this.#start.time >= LONG_PRESS_MS) this.#longPress();
    const gesture = this.#gesture;
    this.#gesture = undefined;
    gesture?.end(input, cancelled);
    this.#release(input, cancelled);
    return this.#clicks && !cancelled;
  }

  /** Cancels what the tree no longer allows. A view can still be scrolled after the pressed row has gone. */
  refresh(input: PointerInput): void {
    const { tree } = this.#context.scene;
    const [target] = this.path;
    const gesture = this.#gesture;
    if (gesture?.refresh?.(input) === false) {
      this.#gesture = { move: () => {}, end: () => {} };
      gesture.end(input, true);
    }
    if (!shows(tree, target) || isDisabled(tree, target.id)) this.#release(input, true);
  }

  readonly #longPress = (): void => {
    const { dispatcher } = this.#context;
    this.#clicks = false;
    this.#stopWaiting();
    dispatcher.fire(this.path, 'onLongPress', { ...this.#start, time: this.#start.time + LONG_PRESS_MS });
  };

  #stopWaiting(): void {
    this.#waits = false;
    this.#context.scene.clock.cancel(this.#longPress);
  }

  #release(input: PointerInput, cancelled: boolean): void {
    const { dispatcher, pressed } = this.#context;
    const held = this.#held.splice(0);
    if (held.length === 0) return;
    if (cancelled) this.#clicks = false;
    this.#stopWaiting();
    for (const node of held) pressed.hold(node, false);
    dispatcher.fire(this.path, 'onRelease', { ...input, cancelled });
  }

  /** Decides, once the pointer has gone far enough, between a node's drag and a view's. */
  #recognize(input: PointerInput): Gesture | void {
    const { scene, extras } = this.#context;
    const { tree, screen } = scene;
    const { path } = this;
    const start = this.#start;
    const touch = start.pointerType === 'touch';
    const node = this.#held.length > 0 ? path.find((each) => each.alive && isDraggable(tree, each.id)) : undefined;
    if (Math.hypot(input.x - start.x, input.y - start.y) * screen.scale <= (node && !touch ? MOUSE_SLOP : SLOP)) return;
    this.#stopWaiting();
    const pan = extras?.pan(path, this.#views, node, start, input);
    if (pan) this.#release(input, true);
    if (pan || !node) return pan;
    this.#clicks = false;
    return extras?.drag(node, path[0], start);
  }
}
