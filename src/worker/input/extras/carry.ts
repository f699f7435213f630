import { State } from '../../props/states.ts';
import type { Widget } from '../../tree/widget.ts';
import type { InputContext, Trigger } from '../context.ts';
import { isDisabled } from '../disabled.ts';
import type { PointerInput } from '../events.ts';
import { inputAt } from '../key-press.ts';
import { shows, type StopTest } from '../navigation.ts';
import type { ReaderSettings } from '../reader-settings.ts';
import { Drag } from './drag.ts';

interface Load {
  readonly drag: Drag;
  readonly source: Widget;
  /** The source's parent. The source itself may be hidden while it is carried. */
  readonly home: Widget;
  readonly scope: number;
  trigger: Trigger;
  input: PointerInput;
}

/**
 * Drag and drop without a pointer. What is picked up goes from one drop target to the next, and takes the focus ring
 * along. The focus itself stays until the drop, as a target need not be able to have it.
 */
export class Carry {
  /** The node that the load is over, while there is one. */
  at: Widget | undefined;
  readonly #context: InputContext;
  readonly #reader: ReaderSettings;
  #load: Load | undefined;

  constructor(context: InputContext, reader: ReaderSettings) {
    this.#context = context;
    this.#reader = reader;
  }

  /** Where the load can go: back to its source, which stands for the targets around it, or to another target. */
  readonly isStop: StopTest = (tree, id) => {
    if (!this.#load) return false;
    const { source, drag } = this.#load;
    if (id === source.id) return true;
    const elsewhere = tree.props.onDrop[id] !== undefined && !(tree.contains(id, source.id) && shows(tree, source));
    return elsewhere && drag.accepts(this.#context.scene.widgets.of(id));
  };

  /**
   * Drops the load on a node, or with no load picks the node up. Returns whether it did either.
   * @param mayClick Whether the press is one that a node with `onClick` should get instead.
   */
  activate(node: Widget, trigger: Trigger, mayClick: boolean): boolean {
    const { tree } = this.#context.scene;
    const { props } = tree;
    if (this.#load) {
      if (node !== this.at) this.moveTo(node, trigger);
      this.end(false, trigger);
      return true;
    }
    const picks =
      node.alive &&
      !isDisabled(tree, node.id) &&
      props.dragData[node.id] !== undefined &&
      !(mayClick && props.onClick[node.id]);
    if (picks) this.#pickUp(node, trigger);
    return picks;
  }

  moveTo(node: Widget, trigger: Trigger): void {
    if (!this.#load) return;
    this.#load.trigger = trigger;
    this.#pointAt(node);
    node.scrollIntoView();
    // Screen readers follow the focus, which has not moved.
    const name = node.get('label');
    if (name) this.#reader.announce(name, 'assertive');
    this.refresh();
  }

  /** Keeps the load over its node as the tree changes, and gives it up if its panel has gone or a modal has come. */
  refresh(): void {
    const { scene, focus } = this.#context;
    const load = this.#load;
    if (!load) return;
    const { drag, source, home } = load;
    const at = [this.at, source, home].find((node) => shows(scene.tree, node));
    if (!at || !shows(scene.tree, home) || focus.scope !== load.scope) return this.end(true);
    if (at !== this.at) this.#pointAt(at);
    const last = load.input;
    const input = (load.input = inputAt(scene.tree, at.id, load.trigger));
    if (input.x !== last.x || input.y !== last.y) drag.move(input);
    if (!drag.refresh(input)) this.end(true);
  }

  end(cancelled: boolean, trigger?: Trigger): void {
    const { scene, focus } = this.#context;
    const { at } = this;
    const load = this.#load;
    const focused = focus.node;
    if (!load || !at) return;
    const { drag, source, input } = load;
    this.#load = undefined;
    this.#pointAt(undefined);
    drag.end({ ...input, time: trigger?.time ?? input.time }, cancelled);
    if (cancelled || focus.node !== focused) return;
    // The focus follows what was moved: the node itself, or its data.
    (source.alive && scene.tree.contains(at.id, source.id) ? source : at).focus();
  }

  #pickUp(source: Widget, trigger: Trigger): void {
    const { scene, focus } = this.#context;
    const input = inputAt(scene.tree, source.id, trigger);
    const home = source.parent ?? source;
    // The preview must not copy the ring.
    scene.store.setState(source.id, State.Focus, false);
    const drag = new Drag(this.#context, source, source, input, () => (this.at?.alive ? this.at.id : 0));
    this.#load = { drag, source, home, scope: focus.scope, trigger, input };
    this.#pointAt(source);
    drag.move(input);
  }

  #pointAt(node: Widget | undefined): void {
    this.#context.focus.pointAt((this.at = node));
  }
}
