import { Group } from '../../props/property.ts';
import { State } from '../../props/states.ts';
import type { Scene } from '../../scene.ts';
import { Dirty } from '../../tree/dirty.ts';
import { ROOT } from '../../tree/tree.ts';
import type { Widget } from '../../tree/widget.ts';
import type { Gesture, InputContext } from '../context.ts';
import { isDisabled } from '../disabled.ts';
import type { Path } from '../dispatcher.ts';
import type { PointerInput } from '../events.ts';
import type { HandlerName } from '../listeners.ts';
import { boxInRoot, isShown } from '../navigation.ts';

/** What a copy of a node leaves out: all that would make it act, or be found or read out, in the original's place. */
const BEHAVIOUR = Group.Input | Group.Identity | Group.Lifecycle | Group.Motion | Group.Access;

/** What places a node in its parent. */
const PLACEMENT = Group.Anchor | Group.Position | Group.Margin | Group.Limits | Group.Stack;

const TOP_LAYER = 1_000_000;

/** How far up and to the right a preview that no pointer holds is drawn, so that it shows as lifted. */
const LIFT = 10;

/** A detached copy of how a subtree looks. */
function copyOf(scene: Scene, id: number, leftOut: number): number {
  const { tree, store } = scene;
  const copy = tree.create();
  for (const field of tree.fields) {
    if ((field.group & tree.groups[id] & ~leftOut) === 0 || field.kind.takes === 'a function') continue;
    if (field.read(id) !== field.read(copy)) store.write(copy, field, field.read(id));
  }
  for (const child of tree.childrenOf(id)) tree.insert(copy, copyOf(scene, child, BEHAVIOUR), 0);
  return copy;
}

/** Gives a copy the text styles that its original inherits, which it would lose under the root. */
function inherit({ tree, store }: Scene, copy: number, original: number): void {
  for (const field of tree.fields) {
    if ((field.dirty & Dirty.Inherit) === 0) continue;
    for (let id = original; id !== 0 && field.read(copy) === field.read(0); id = tree.links.parent[id]) {
      if (field.read(id) !== field.read(0)) store.write(copy, field, field.read(id));
    }
  }
}

/** A node's drag, with the preview and the drop if it has `dragData`. */
export class Drag implements Gesture {
  readonly #context: InputContext;
  readonly #node: Widget;
  /** The node that was pressed. */
  readonly #target: Widget;
  readonly #data: unknown;
  readonly #start: PointerInput;
  readonly #under: (() => number) | undefined;
  #last: PointerInput;
  #preview: Widget | undefined;
  #over: Widget | undefined;

  /** @param under Gives the node that the drag is over, where no pointer says so. */
  constructor(context: InputContext, node: Widget, target: Widget, start: PointerInput, under?: () => number) {
    this.#under = under;
    this.#context = context;
    this.#node = node;
    this.#target = target;
    this.#data = node.get('dragData');
    this.#start = this.#last = start;
    if (this.#data !== undefined) context.scene.guard(() => this.#makePreview(), undefined, 'dragPreview');
    this.#fire('onDragStart', start);
  }

  move(input: PointerInput): void {
    const lift = this.#under ? LIFT : 0;
    this.#preview?.set({ translate: [input.x - this.#start.x + lift, input.y - this.#start.y - lift] });
    this.#fire('onDrag', input);
    this.refresh(input);
  }

  end(input: PointerInput, cancelled: boolean): void {
    if (!cancelled && (input.x !== this.#last.x || input.y !== this.#last.y)) this.move(input);
    const dropTarget = (!cancelled && this.#over) || null;
    this.#preview?.destroy();
    if (this.#node.alive) this.#context.scene.store.setState(this.#node.id, State.Carried, false);
    this.#hover(undefined, input);
    if (dropTarget) this.#tell([dropTarget], 'onDrop', input);
    this.#fire('onDragEnd', input, { cancelled, dropTarget });
  }

  refresh(input: PointerInput): boolean {
    const { scene, dispatcher } = this.#context;
    const node = this.#node;
    if (this.#data !== undefined) {
      const path = dispatcher.pathOf(this.#under?.() ?? scene.hitTest(input.x, input.y));
      this.#hover(path.find(this.accepts), input);
    }
    // What is being carried may be hidden meanwhile, as an item that has left its slot.
    return node.alive && !isDisabled(scene.tree, node.id) && (this.#data !== undefined || isShown(scene.tree, node.id));
  }

  readonly accepts = (node: Widget): boolean => {
    const { tree, guard } = this.#context.scene;
    if (node === this.#node || !node.alive || !tree.props.onDrop[node.id] || isDisabled(tree, node.id)) return false;
    const ask = node.get('acceptsDrop') as ((data: unknown) => boolean) | undefined;
    let accepts = !ask;
    if (ask) guard((data) => (accepts = ask(data)), this.#data, 'acceptsDrop');
    return accepts;
  };

  #hover(over: Widget | undefined, input: PointerInput): void {
    const before = this.#over;
    if (over === before) return;
    this.#over = over;
    if (before) this.#tell([before], 'onDragOver', input, { over: false });
    if (over) this.#tell([over], 'onDragOver', input, { over: true });
  }

  #tell(path: Path, name: HandlerName, input: PointerInput, extra?: object): void {
    this.#context.dispatcher.fire(path, name, { ...input, source: this.#node, data: this.#data, ...extra });
  }

  #describe(input: PointerInput): PointerInput & Record<'deltaX' | 'deltaY' | 'totalX' | 'totalY', number> {
    const { x, y } = input;
    const last = this.#last;
    this.#last = input;
    return { ...input, deltaX: x - last.x, deltaY: y - last.y, totalX: x - this.#start.x, totalY: y - this.#start.y };
  }

  #fire(name: HandlerName, input: PointerInput, extra?: object): void {
    this.#context.dispatcher.fire([this.#node], name, { ...this.#describe(input), ...extra }, this.#target);
  }

  #makePreview(): void {
    const { scene, dispatcher } = this.#context;
    const { tree, store, widgets } = scene;
    const node = this.#node;
    const [left, top] = boxInRoot(tree, node.id);
    const make = node.get('dragPreview') as ((event: object) => Widget | null) | undefined;
    const preview = make
      ? make(dispatcher.eventFor(node, this.#target, this.#describe(this.#start)))
      : widgets.of(copyOf(scene, node.id, BEHAVIOUR | PLACEMENT));
    if (!preview) return;
    if (preview === node) throw new Error('Weft: dragPreview must make a new node, as the preview is destroyed');
    widgets.of(ROOT).append(preview);
    this.#preview = preview;
    if (!make) {
      inherit(scene, preview.id, node.id);
      preview.set({ width: node.rect.width, height: node.rect.height, opacity: 0.85 });
      store.setState(node.id, State.Carried, true);
    }
    preview.set({ position: 'absolute', left, top, layer: TOP_LAYER });
    // It lies under the pointer, and must not hide the drop targets from it.
    const fields = tree.fields.filter(({ group }) => group === (Group.Input as number));
    for (let id = preview.id; id !== 0; id = tree.next(id, preview.id)) {
      if (tree.groups[id] & Group.Input) for (const field of fields) store.write(id, field, field.kind.initial);
    }
  }
}
