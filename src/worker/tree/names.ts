import type { Field } from '../props/field.ts';
import type { Tree } from './tree.ts';

/** The nodes that have a name. While there is only one, `ids` is its id. */
interface Bearers {
  count: number;
  /** All their ids, exclusive-ored. */
  ids: number;
}

/** Finds nodes by name: at once for a unique name, and by a walk that stops at the first match for a shared one. */
export class Names {
  readonly #tree: Tree;
  readonly #bearers = new Map<string, Bearers>();
  readonly #indexed: (string | undefined)[] = [];
  /**
   * The names in `#bearers` that nothing bears. They are swept out together, since V8's maps slow down with their size
   * when one key keeps leaving and returning.
   */
  #vacant = 0;

  constructor(tree: Tree, field: Field) {
    this.#tree = tree;
    field.onChange = (id) => this.refresh(id);
    tree.onDestroy.push((id) => this.#index(id, undefined));
  }

  /** Takes note of the node's present name. */
  refresh(id: number): void {
    this.#index(id, this.#tree.props.name[id] as string | undefined);
  }

  /** The first descendant of `top` with this name, in tree order, or 0. */
  find(top: number, name: string): number {
    const tree = this.#tree;
    const bearers = this.#bearers.get(name);
    if (bearers === undefined || bearers.count === 0) return 0;
    if (bearers.count === 1) return bearers.ids !== top && tree.contains(top, bearers.ids) ? bearers.ids : 0;
    let id = tree.next(top, top);
    while (id !== 0 && this.#indexed[id] !== name) id = tree.next(id, top);
    return id;
  }

  #index(id: number, name: string | undefined): void {
    const before = this.#indexed[id];
    if (before === name) return;
    this.#indexed[id] = name;
    if (before !== undefined) this.#count(before, id, -1);
    if (name !== undefined) this.#count(name, id, 1);
  }

  #count(name: string, id: number, change: number): void {
    let bearers = this.#bearers.get(name);
    if (bearers === undefined) this.#bearers.set(name, (bearers = { count: 0, ids: 0 }));
    else if (bearers.count === 0) this.#vacant--;
    bearers.ids ^= id;
    bearers.count += change;
    if (bearers.count > 0 || ++this.#vacant * 2 <= this.#bearers.size) return;
    for (const [known, { count }] of this.#bearers) if (count === 0) this.#bearers.delete(known);
    this.#vacant = 0;
  }
}
