import { State } from '../props/states.ts';
import type { Scene } from '../scene.ts';
import { ROOT } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import type { Dispatcher, Path } from './dispatcher.ts';
import { boxInRoot, canFocus, nearestTo, nextInOrder, shows, type Box } from './navigation.ts';

/** A trap or an `autoFocus` node that is showing, and how the focus stood before it appeared. */
interface Menu {
  readonly node: Widget;
  readonly traps: boolean;
  before: { readonly node: Widget | null; readonly engaged: boolean };
}

/** Which node has the focus, and whether that takes the keyboard and the gamepad from the game. */
export class Focus {
  node: Widget | null = null;
  /** Called when the focus, or whether it is engaged, may have changed. It must change no node. */
  onMove = (): void => {};
  readonly #scene: Scene;
  readonly #dispatcher: Dispatcher;
  /** False for a focus that a pointer gave in passing, which leaves the arrows, Space and Enter to the game. */
  #engaged = false;
  #byPointer = false;
  /** The node that has the ring in the focus's place, as something is carried over it. */
  #cursor: Widget | undefined;
  /** Where the node was at the last look, for when it is gone. */
  #path: Path = [];
  #box: Box = [];
  /** The node whose `onFocus` has been told that it has the focus. */
  #announced: Path = [];
  /** A node that asked for the focus before it was shown. */
  #pending: Widget | undefined;
  /** The nodes with `focusTrap` or `autoFocus`, and those of them that show, oldest first. */
  readonly #candidates = new Set<Widget>();
  #menus: Menu[] = [];

  constructor(scene: Scene, dispatcher: Dispatcher) {
    this.#scene = scene;
    this.#dispatcher = dispatcher;
    for (const name of ['focusTrap', 'autoFocus']) {
      scene.store.parser.fieldsOf(name)[0].onChange = (id) => this.#candidates.add(scene.widgets.of(id));
    }
  }

  /** The id of the node that the focus cannot leave: the newest trap, or the root. */
  get scope(): number {
    return this.#menus.findLast(({ traps }) => traps)?.node.id ?? ROOT;
  }

  /** Whether the UI takes the keys and buttons that navigate. */
  get engaged(): boolean {
    return this.#engaged || this.#cursor !== undefined || this.#menus.some(({ traps }) => traps);
  }

  /** The nodes that key events go to. */
  get path(): Path {
    return this.#dispatcher.pathOf(this.node?.alive ? this.node.id : this.scope);
  }

  request(node: Widget): void {
    this.#followMenus();
    const shown = this.#shows(node);
    this.#pending = shown ? undefined : node;
    if (shown) this.#enter(node);
  }

  blur(node: Widget): void {
    if (this.#pending === node) this.#pending = undefined;
    if (this.node?.alive && this.#scene.tree.contains(node.id, this.node.id)) this.moveTo(0);
  }

  /** Focuses a node by its id, or with 0 none. */
  moveTo(id: number, engaged = true, reveal = true): void {
    const { tree, widgets, scroller, host } = this.#scene;
    const before = this.node;
    const node = widgets.orNull(id);
    this.#showRing(false);
    this.node = node;
    this.#engaged = engaged && node !== null;
    this.#remember();
    this.#showRing(true);
    if (node && reveal) scroller.reveal(id, 'nearest');
    this.onMove();
    if (node === before) return;
    host.wake();
    const announce = (path: Path, focused: boolean, relatedTarget: Widget | null): void => {
      const base = this.#dispatcher.describeNow();
      this.#dispatcher.fire(path, 'onFocus', { ...base, focused, visible: focused && this.#ringed, relatedTarget });
    };
    const left = this.#announced;
    this.#announced = [];
    announce(left, false, node);
    // A handler may have moved the focus on, and announced that.
    if (this.node !== node || this.#announced.length > 0 || !tree.isAlive(id)) return;
    announce((this.#announced = this.#path), true, before?.alive ? before : null);
  }

  /** Notes what the player last used: the ring shows only for keys and gamepads. */
  setByPointer(byPointer: boolean): void {
    this.#byPointer = byPointer;
    this.#showRing(true);
  }

  /** Lends the ring to a node, or with none takes it back. */
  pointAt(cursor: Widget | undefined): void {
    this.#showRing(false);
    this.#cursor = cursor;
    this.#showRing(true);
  }

  /**
   * Follows a press on the first node of a path, or with an empty one on the game.
   * @param keepsKeys Whether the keys stay the UI's if they are so now, as for a screen reader's click.
   */
  press(path: Path, keepsKeys = false): void {
    const { tree } = this.#scene;
    const node = path.find(({ id }) => canFocus(tree, id));
    // In a menu, the mouse and the keys take turns. Elsewhere a click must not take keys from the game.
    const inMenu = this.scope !== ROOT || (this.#engaged && (keepsKeys || this.#menus.length > 0) && path.length > 0);
    if (node && this.#allows(node)) this.moveTo(node.id, inMenu || tree.props.keys[node.id] === 'all', false);
    else if (!inMenu) this.moveTo(0);
  }

  /** Brings the focus up to date with a tree that has changed, and has been laid out. */
  refresh(): void {
    const pending = this.#pending;
    this.#pending = undefined;
    this.#followMenus();
    if (pending && this.#shows(pending)) this.#enter(pending);
    if (!this.node || this.#allows(this.node)) this.#remember();
    else this.moveTo(this.engaged ? this.#successor() : 0);
  }

  get #ringed(): boolean {
    return (this.#engaged || this.#cursor !== undefined) && !this.#byPointer;
  }

  #showRing(on: boolean): void {
    const node = this.#cursor ?? this.node;
    if (node?.alive) this.#scene.store.setState(node.id, State.Focus, on && this.#ringed);
  }

  #remember(): void {
    const id = this.node?.id ?? 0;
    this.#path = this.#dispatcher.pathOf(id);
    if (id !== 0) this.#box = boxInRoot(this.#scene.tree, id);
  }

  #shows(node: Widget | null | undefined): boolean {
    return shows(this.#scene.tree, node);
  }

  #allows(node: Widget | null): boolean {
    const { tree } = this.#scene;
    return node !== null && node.alive && canFocus(tree, node.id) && tree.contains(this.scope, node.id);
  }

  /** Focuses a node, or else the first stop inside it. Returns whether it could. */
  #enter(node: Widget): boolean {
    const { tree, widgets } = this.#scene;
    const target = canFocus(tree, node.id) ? node : widgets.orNull(nextInOrder(tree, node.id, 0, false));
    if (!target || !this.#allows(target)) return false;
    this.moveTo(target.id);
    return true;
  }

  /** The stop nearest to where the lost node was, among its closest kin. The focus never jumps to another panel. */
  #successor(): number {
    const { tree } = this.#scene;
    const { scope } = this;
    for (const node of this.#path.slice(1, Math.max(2, this.#path.length - 1))) {
      const found = this.#shows(node) && tree.contains(scope, node.id) && nearestTo(tree, node.id, this.#box);
      if (found) return found;
    }
    return scope === ROOT ? 0 : nextInOrder(tree, scope, 0, false);
  }

  /** Gives the focus back from menus that have gone, and to those that have appeared. */
  #followMenus(): void {
    if (this.#candidates.size === 0) return;
    const { focusTrap, autoFocus } = this.#scene.tree.props;
    const showing = new Set<Widget>();
    for (const node of this.#candidates) {
      if (!node.alive || (focusTrap[node.id] | autoFocus[node.id]) === 0) this.#candidates.delete(node);
      else if (this.#shows(node)) showing.add(node);
    }
    const stays = ({ node, traps }: Menu): boolean => showing.has(node) && traps === (focusTrap[node.id] !== 0);
    let before: Menu['before'] = { node: this.node, engaged: this.#engaged };
    const present = before;
    // While the focused node's parent remains, only that node went, and a sibling follows it.
    const panelGone = this.node !== null && !this.#shows(this.#path[1]);
    const menus = this.#menus;
    for (let i = menus.length - 1; i >= 0; i--) {
      if (stays(menus[i])) continue;
      const [gone] = menus.splice(i, 1);
      const trapAbove = menus.slice(i).find(({ traps }) => traps);
      if (trapAbove && !this.#shows(trapAbove.before.node)) trapAbove.before = gone.before;
      if (!trapAbove && (gone.traps || panelGone)) before = gone.before;
    }
    for (const { node } of menus) showing.delete(node);
    // Of those that appear together, one inside another is the newer.
    const depth = (node: Widget): number => this.#dispatcher.pathOf(node.id).length;
    const fresh = [...showing].sort((a, b) => depth(a) - depth(b));
    for (const node of fresh) menus.push({ node, traps: focusTrap[node.id] !== 0, before });

    if (fresh.reverse().some((node) => autoFocus[node.id] !== 0 && this.#enter(node))) return;
    const trap = fresh.find(({ id }) => id === this.scope);
    if (trap) {
      if (!this.#allows(this.node) && !this.#enter(trap)) this.moveTo(0);
    } else if (before !== present) {
      const kept = this.#allows(before.node) ? before.node?.id : undefined;
      const first = this.scope === ROOT ? 0 : nextInOrder(this.#scene.tree, this.scope, 0, false);
      this.moveTo(kept ?? first, before.engaged || first !== 0, before.engaged);
    }
  }
}
