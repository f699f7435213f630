import { InputType, Modifier, type InputRecord } from '../../shared/input.ts';
import { State } from '../props/states.ts';
import type { Widget } from '../tree/widget.ts';
import type { InputContext } from './context.ts';
import { isDisabled } from './disabled.ts';
import type { Path } from './dispatcher.ts';
import type { GamePointerInput, PointerEvent, PointerInput } from './events.ts';
import { HeldState } from './held-state.ts';
import { blocksInput, takesPointer } from './interactive.ts';
import { Press } from './press.ts';

const DOUBLE_CLICK_MS = 300;
const DOUBLE_CLICK_PX = 4;

interface Pointer {
  /** The latest record, for where the pointer is. */
  record: InputRecord;
  /** The node under it, and the ancestors that take the pointer too. */
  hovered: Path;
  press: Press | undefined;
  /** The node that each other button went down on. */
  readonly secondary: (Widget | undefined)[];
  /** The buttons whose press went to the game, as bits. Their release follows, wherever it happens. */
  gameButtons: number;
}

/** Turns pointer records into hovering, pressing and clicking, and gives the game what the UI does not take. */
export class Pointers {
  readonly #context: InputContext;
  readonly #pointers = new Map<number, Pointer>();
  readonly #hovered: HeldState;
  #lastClick: { target: Widget; record: InputRecord } | undefined;

  constructor(context: InputContext) {
    this.#context = context;
    this.#hovered = new HeldState(context.scene.store, State.Hover);
  }

  get count(): number {
    return this.#pointers.size;
  }

  /** The CSS cursor for the mouse; empty where the UI has no say. */
  get cursor(): string {
    const { tree } = this.#context.scene;
    for (const { record, press, hovered } of this.#pointers.values()) {
      const [node] = press?.path ?? hovered;
      if (record.pointerType !== 0 || !node?.alive) continue;
      let id = isDisabled(tree, node.id) ? 0 : node.id;
      while (id !== 0 && !tree.props.cursor[id]) id = tree.links.parent[id];
      return (tree.props.cursor[id] as string | undefined) ?? '';
    }
    return '';
  }

  handle(record: InputRecord): void {
    const { scene, dispatcher, extras } = this.#context;
    const { type, pointerId } = record;
    const pointer = this.#pointers.get(pointerId) ?? {
      record,
      hovered: [],
      press: undefined,
      secondary: [],
      gameButtons: 0,
    };
    this.#pointers.set(pointerId, pointer);
    if (type === InputType.Cancel) return this.#end(pointer);
    pointer.record = record;
    if (type === InputType.Leave) {
      // A press keeps its pointer off the canvas too.
      if (!pointer.press && pointer.gameButtons === 0) return this.#end(pointer);
      pointer.record = { ...record, modifiers: record.modifiers | Modifier.ForGame };
      return this.#hover(pointer, []);
    }
    const input = dispatcher.describePointer(record);
    const { press } = pointer;
    press?.refresh(input);
    if (type === InputType.Move) press?.move(input);
    const path = this.#pathUnder(record);
    const blocked = path.length > 0 && blocksInput(scene.tree, path[0].id);
    this.#hover(pointer, path);
    if (type === InputType.Down) {
      this.#down(pointer, input, path, blocked);
    } else if (type === InputType.Up) {
      this.#up(pointer, input, path);
    } else if (type === InputType.Wheel) {
      const { deltaX, deltaY } = record;
      const stopped = dispatcher.fire(path, 'onWheel', { ...input, deltaX, deltaY });
      // With Ctrl, the wheel zooms the page.
      if (!stopped && !input.ctrlKey) extras?.scrolling.wheel(path, deltaX, deltaY, input.shiftKey);
      if (!blocked) this.#toGame('wheel', record);
    } else {
      if (!press) dispatcher.fire(path, 'onMove', input);
      if (pointer.gameButtons !== 0 || (!blocked && !press)) this.#toGame('pointermove', record);
    }
  }

  /** Makes hovering and pressing describe the tree as it now is. */
  refresh(): void {
    for (const pointer of this.#pointers.values()) {
      pointer.press?.refresh(this.#context.dispatcher.describePointer(pointer.record));
      this.#hover(pointer, this.#pathUnder(pointer.record));
    }
  }

  /** Cancels the presses that have become drags. Returns whether there was one. */
  cancelDrags(): boolean {
    const dragging = [...this.#pointers.values()].filter(({ press }) => press?.captured);
    for (const pointer of dragging) this.#cancelPress(pointer);
    return dragging.length > 0;
  }

  #down(pointer: Pointer, input: PointerInput, path: Path, blocked: boolean): void {
    const { focus, extras } = this.#context;
    const { record } = pointer;
    extras?.carry.end(true);
    focus.setByPointer(true);
    if (record.button === 0) {
      this.#cancelPress(pointer);
      // A finger on the UI may be about to scroll, so only its tap moves the focus.
      if (input.pointerType !== 'touch' || path.length === 0) focus.press(path);
      if (path.length > 0) pointer.press = new Press(this.#context, path, input);
    } else {
      pointer.secondary[record.button] = path[0];
    }
    if (blocked) return;
    pointer.gameButtons |= 1 << record.button;
    this.#toGame('pointerdown', record);
  }

  #up(pointer: Pointer, input: PointerInput, path: Path): void {
    const { record, press, secondary } = pointer;
    const { button } = record;
    if (button === 0) {
      pointer.press = undefined;
      if (press?.end(input, false) && press.path[0] === path[0]) this.#click(path, input, record);
    } else {
      if (secondary[button] === path[0]) this.#context.dispatcher.fire(path, 'onSecondaryClick', input);
      secondary[button] = undefined;
    }
    if (pointer.gameButtons & (1 << button)) this.#toGame('pointerup', record);
    pointer.gameButtons &= ~(1 << button);
    if (input.pointerType === 'touch') this.#end(pointer);
    else if (press) this.#hover(pointer, path);
  }

  #click(path: Path, input: PointerInput, record: InputRecord): void {
    const { dispatcher, focus } = this.#context;
    const [target] = path;
    const last = this.#lastClick;
    const double =
      last?.target === target &&
      record.time - last.record.time <= DOUBLE_CLICK_MS &&
      Math.hypot(record.x - last.record.x, record.y - last.record.y) <= DOUBLE_CLICK_PX;
    this.#lastClick = double ? undefined : { target, record };
    if (input.pointerType === 'touch') focus.press(path);
    if (!this.#clickSpan(target, input)) dispatcher.fire(path, 'onClick', input);
    if (double) dispatcher.fire(path, 'onDoubleClick', input);
  }

  /** Calls the `onClick` of the span under a click. Returns whether that stopped the event. */
  #clickSpan(node: Widget, input: PointerInput): boolean {
    const { scene, dispatcher } = this.#context;
    const { insetLeft, insetTop } = scene.tree.computed;
    const { x, y } = node.toLocal(input.x, input.y);
    const handler = node.alive && scene.text.spanAt(node.id, x - insetLeft[node.id], y - insetTop[node.id]);
    let stopped = false;
    if (handler)
      scene.guard(handler, dispatcher.eventFor(node, node, input, () => (stopped = true)) as PointerEvent, 'onClick');
    return stopped;
  }

  #end(pointer: Pointer): void {
    this.#cancelPress(pointer);
    this.#hover(pointer, []);
    this.#pointers.delete(pointer.record.pointerId);
    if (pointer.gameButtons !== 0) this.#toGame('pointercancel', pointer.record);
  }

  #cancelPress(pointer: Pointer): void {
    const { press } = pointer;
    pointer.press = undefined;
    press?.end(this.#context.dispatcher.describePointer(pointer.record), true);
  }

  #hover(pointer: Pointer, path: Path): void {
    const { scene, dispatcher } = this.#context;
    const { press, hovered: before } = pointer;
    const after = path.filter(
      (node) => node.alive && takesPointer(scene.tree, node.id) && (!press?.captured || press.path.includes(node)),
    );
    pointer.hovered = after;
    const change = (nodes: Path, others: Path, hovered: boolean): void => {
      for (const node of nodes) {
        if (others.includes(node) || !this.#hovered.hold(node, hovered)) continue;
        dispatcher.fire([node], 'onHover', { ...dispatcher.describePointer(pointer.record), hovered });
      }
    };
    change(before, after, false);
    change(after.toReversed(), before, true);
  }

  #pathUnder({ x, y, modifiers }: InputRecord): Path {
    const { scene, dispatcher } = this.#context;
    const { screen } = scene;
    return dispatcher.pathOf(modifiers & Modifier.ForGame ? 0 : scene.hitTest(screen.toUiX(x), screen.toUiY(y)));
  }

  #toGame(type: GamePointerInput['type'], record: InputRecord): void {
    const { dispatcher } = this.#context;
    dispatcher.toGame({ type, ...dispatcher.describePointer(record), deltaX: record.deltaX, deltaY: record.deltaY });
  }
}
