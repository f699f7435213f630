import type { Animator } from '../animation/animator.ts';
import { show } from '../arguments.ts';
import type { Positions } from '../geometry/positions.ts';
import type { InputContext } from '../input/context.ts';
import type { PropStore } from '../props/store.ts';
import type { Scroller } from '../scroll/scroller.ts';
import { Names } from './names.ts';
import type { Tree } from './tree.ts';
import { Widget } from './widget.ts';

/** A factory's children: an array, in which `null`, `undefined` and `false` are skipped, or a function that makes them. */
export type Children = readonly (Widget | null | undefined | false)[] | ((parent: Widget) => void);

/** What a factory makes: its name in errors, its default props, and the prop that its first argument sets. */
export interface Recipe {
  readonly kind: string;
  readonly defaults?: object;
  readonly argument: string;
}

type Systems = Pick<Widgets, 'tree' | 'store' | 'positions' | 'animator' | 'scroller'>;

/** The handles of one UI, and what they reach it through. */
export class Widgets {
  readonly tree: Tree;
  readonly store: PropStore;
  readonly positions: Positions;
  readonly animator: Animator;
  readonly scroller: Scroller;
  readonly names: Names;
  /** Set by the input system, which is made after the scene. */
  input: InputContext | undefined = undefined;
  readonly #handles: (Widget | undefined)[] = [undefined];
  /** The node whose children function is running. */
  #open: Widget | undefined = undefined;
  #closed = false;

  constructor({ tree, store, positions, animator, scroller }: Systems) {
    this.animator = animator;
    this.scroller = scroller;
    this.tree = tree;
    this.store = store;
    this.positions = positions;
    this.names = new Names(tree, store.parser.fieldsOf('name')[0]);
    tree.onDestroy.push((id) => (this.#handles[id] = undefined));
  }

  /** The handle of a live node. */
  of(id: number): Widget {
    return (this.#handles[id] ??= new Widget(this, id));
  }

  orNull(id: number): Widget | null {
    return this.tree.isAlive(id) ? this.of(id) : null;
  }

  create({ kind, defaults, argument }: Recipe, value: unknown, props: unknown, children?: Children): Widget {
    if (this.#closed) throw new Error('Weft: this UI is destroyed');
    const listed = children === undefined || typeof children === 'function' ? undefined : this.#checkList(children);
    const { tree } = this;
    const node = this.of(this.store.create(kind, defaults, argument, value, props));
    const open = this.#open;
    try {
      if (open?.alive) {
        tree.checkInsert(open.id, node.id);
        tree.insert(open.id, node.id, 0);
        if (listed) this.checkChildren(node.id, listed);
      }
      if (listed) for (const child of listed) tree.insert(node.id, child.id, 0);
      if (typeof children === 'function') children((this.#open = node));
    } catch (error) {
      // The caller never gets the handle, so nobody else could free the node.
      node.destroy();
      throw error;
    } finally {
      this.#open = open;
    }
    return node;
  }

  /** Throws unless every node is a live node of this UI that may go under `parent`; 0 is a parent yet to be made. */
  checkChildren(parent: number, nodes: readonly unknown[]): void {
    for (const node of nodes) {
      if (node instanceof Widget && this.#handles[node.id] === node) {
        this.tree.checkInsert(parent, node.id);
        continue;
      }
      const what = node instanceof Widget ? (node.alive ? 'a node of another UI' : 'a destroyed node') : show(node);
      throw new TypeError(
        `Weft: ${parent === 0 ? 'a new node' : this.tree.describe(parent)} cannot have ${what} as a child${Array.isArray(node) ? '; spread the array' : ''}`,
      );
    }
  }

  /** Ends every handle. */
  close(): void {
    this.#closed = true;
    for (const node of this.#handles.splice(0)) {
      if (node === undefined) continue;
      this.tree.generation[node.id]++;
      this.tree.componentMask[node.id] = 0;
    }
  }

  #checkList(children: unknown): readonly Widget[] {
    if (!Array.isArray(children))
      throw new TypeError(`Weft: children are an array or a function, not ${show(children)}`);
    const nodes: unknown[] = children.filter((child) => child !== null && child !== undefined && child !== false);
    this.checkChildren(0, nodes);
    return nodes as Widget[];
  }
}
