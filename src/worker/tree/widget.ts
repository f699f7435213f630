import type { Animation } from '../animation/animation.ts';
import type { AnimationOptions } from '../animation/animator.ts';
import { show } from '../arguments.ts';
import { pointToLocal, pointToRoot, type Point } from '../geometry/points.ts';
import type { EventOf, Handler, HandlerName } from '../input/listeners.ts';
import type { Rect } from '../props/appearance.ts';
import type { PropName, Props, PropValue, StyleProps } from '../props/table.ts';
import type { ScrollAlignment } from '../scroll/scroller.ts';
import type { Widgets } from './widgets.ts';
import { ROOT } from './tree.ts';

/**
 * A handle to a node. A node has one handle, so handles can be compared with `===`. Once the node is destroyed the
 * handle does nothing, even after its id has gone to another node.
 */
export class Widget {
  /** The node's bitecs entity, and its index in every column. */
  readonly id: number;
  readonly #generation: number;
  readonly #ui: Widgets;

  /** @internal */
  constructor(ui: Widgets, id: number) {
    this.id = id;
    this.#generation = ui.tree.generation[id];
    this.#ui = ui;
  }

  /** False once the node, or its UI, is destroyed. */
  get alive(): boolean {
    return this.#ui.tree.generation[this.id] === this.#generation;
  }

  get parent(): Widget | null {
    return this.alive ? this.#ui.orNull(this.#ui.tree.links.parent[this.id]) : null;
  }

  /** A new array of the children, in tree order. */
  get children(): Widget[] {
    return this.alive ? this.#ui.tree.childrenOf(this.id).map((child) => this.#ui.of(child)) : [];
  }

  /**
   * The border box as of the last update: relative to the root, after scrolling, before transforms, unrounded. It is
   * all zeros for a node that was hidden or not under the root.
   */
  get rect(): Rect {
    return this.#ui.positions.rect(this.alive ? this.id : 0);
  }

  /** Where a point, measured from the node's top left, shows in the root, after scrolling and transforms. */
  toRoot(x: number, y: number): Point {
    return pointToRoot(this.#ui.tree, this.alive ? this.id : 0, x, y);
  }

  /** The inverse of `toRoot`. It gives NaN for a node that is scaled to nothing. */
  toLocal(x: number, y: number): Point {
    return pointToLocal(this.#ui.tree, this.alive ? this.id : 0, x, y);
  }

  /**
   * Changes props; `undefined` or `null` restores a default. If one is bad it throws, and none applies.
   * @returns False, having done nothing, if the node is destroyed.
   */
  set(props: Props): boolean {
    if (!this.alive) return false;
    this.#ui.store.set(this.id, props);
    return true;
  }

  /** The value in effect now, with states, theme tokens and animations applied. A destroyed node gives the default. */
  get<Name extends PropName>(name: Name): PropValue<Name> {
    return this.#ui.store.get(this.alive ? this.id : 0, name) as PropValue<Name>;
  }

  /**
   * Takes numbers and colours to new values over time, and sets them. Opacity and transforms play on the GPU, and so go
   * on while the worker is busy. Setting or animating a prop again takes it over from where it is.
   */
  animate(props: StyleProps, options?: AnimationOptions): Animation {
    return this.#ui.animator.animate(this.alive ? this.id : 0, props, options);
  }

  /** Scrolls the views around the node, at the next update, so that it shows. By default they move as little as can be. */
  scrollIntoView(align: ScrollAlignment = 'nearest'): void {
    if (this.alive) this.#ui.scroller.reveal(this.id, align);
  }

  /**
   * Gives the focus, and with it the keyboard and the gamepad, to this node or else to its first focusable descendant.
   * A node that is not shown yet gets it if it is by the next update.
   */
  focus(): void {
    if (this.alive) this.#ui.input?.focus.request(this);
  }

  /** If the focus is on this node or inside it, gives the keyboard and the gamepad back to the game. */
  blur(): void {
    if (this.alive) this.#ui.input?.focus.blur(this);
  }

  /**
   * Listens to an event after the node's handler for it, and with the same effect on the node: `'drop'` is `onDrop`'s.
   * @returns A function that removes the listener.
   */
  on<Type extends EventOf<HandlerName>>(
    type: Type,
    listener: NonNullable<Props[`on${Capitalize<Type>}` & PropName]>,
  ): () => void {
    return this.#ui.input?.listeners.add(this, type, listener as Handler) ?? (() => {});
  }

  /** Moves nodes to the end of this node's children. If one cannot go there it throws, and none moves. */
  append(...nodes: Widget[]): this {
    if (!this.alive) return this;
    this.#ui.checkChildren(this.id, nodes);
    for (const node of nodes) this.#ui.tree.insert(this.id, node.id, 0);
    return this;
  }

  /** Moves `node` in front of `sibling`, a child of this node, or with `null` to the end. */
  insertBefore(node: Widget, sibling: Widget | null): this {
    if (!this.alive) return this;
    const { tree } = this.#ui;
    this.#ui.checkChildren(this.id, [node]);
    if (sibling !== null && sibling !== undefined && (!(sibling instanceof Widget) || sibling.parent !== this)) {
      const what = sibling instanceof Widget ? `node ${sibling.id}` : show(sibling);
      throw new Error(`Weft: ${tree.describe(this.id)}: insertBefore takes one of its children, not ${what}`);
    }
    tree.insert(this.id, node.id, sibling?.id ?? 0);
    return this;
  }

  /** Takes the node from its parent. It lives on, and can be added again. */
  remove(): void {
    if (this.alive) this.#ui.tree.detach(this.id);
  }

  /** Frees the node and everything under it. */
  destroy(): void {
    if (!this.alive) return;
    if (this.id === ROOT) throw new Error('Weft: the root cannot be destroyed; call ui.destroy()');
    this.#ui.tree.destroy(this.id);
  }

  /** Destroys all the node's children. */
  clear(): void {
    for (const child of this.children) child.destroy();
  }

  /** The first descendant with this name, in tree order. */
  find(name: string): Widget | null {
    return this.alive ? this.#ui.orNull(this.#ui.names.find(this.id, name)) : null;
  }

  /** Makes the node its parent's last child, so that it draws over siblings of the same `zIndex`. */
  bringToFront(): void {
    this.parent?.append(this);
  }

  /** Makes the node its parent's first child, so that it draws under siblings of the same `zIndex`. */
  sendToBack(): void {
    const { parent } = this;
    parent?.insertBefore(this, this.#ui.of(this.#ui.tree.links.firstChild[parent.id]));
  }
}
