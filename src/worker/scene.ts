import type { Surface } from '../shared/protocol.ts';
import { Animator } from './animation/animator.ts';
import { Player } from './animation/player.ts';
import type { Clock } from './clock.ts';
import { Bounds } from './geometry/bounds.ts';
import { HitTester } from './geometry/hit-test.ts';
import { Positions } from './geometry/positions.ts';
import type { Host } from './host.ts';
import { ImageSystem } from './image/image-system.ts';
import { NodeContent } from './node-content.ts';
import { Layout } from './layout/layout.ts';
import { Notifier, type Guard } from './notifier.ts';
import { CellHeap } from './paint/cell-heap.ts';
import { DrawList } from './paint/draw-list.ts';
import { Pages } from './paint/pages.ts';
import { Painter } from './paint/painter.ts';
import { Stacking } from './paint/stacking.ts';
import { Phase } from './probe.ts';
import { Group } from './props/property.ts';
import { PropStore } from './props/store.ts';
import type { Props } from './props/table.ts';
import type { ThemeChanges } from './props/theme.ts';
import { Screen } from './screen.ts';
import { Scroller } from './scroll/scroller.ts';
import { TextSystem } from './text/text-system.ts';
import { Dirty } from './tree/dirty.ts';
import { ROOT, Tree } from './tree/tree.ts';
import { Widgets } from './tree/widgets.ts';

const ROOT_PROPS: Props = {
  flexDirection: 'column',
  alignItems: 'flex-start',
  color: '$text',
  fontFamily: '$body',
  fontSize: 16,
};

/** All that writing a node's columns can change, but for its place in the order, which is checked separately. */
const ANY_COLUMN =
  Dirty.Style |
  Dirty.Content |
  Dirty.Text |
  Dirty.Inherit |
  Dirty.Paint |
  Dirty.Place |
  Dirty.Input |
  Dirty.Image |
  Dirty.Scroll |
  Dirty.Access;

const COLUMNS = { name: '(columns)', dirty: ANY_COLUMN };

/** A tree, and the systems that turn its changes into geometry and cells. It knows nothing of input or threads. */
export class Scene {
  readonly host: Host;
  readonly clock: Clock;
  readonly tree: Tree;
  readonly store: PropStore;
  readonly widgets: Widgets;
  readonly screen: Screen;
  readonly positions: Positions;
  readonly heap = new CellHeap();
  readonly pages = new Pages();
  readonly list: DrawList;
  readonly stacking: Stacking;
  readonly images: ImageSystem;
  readonly text: TextSystem;
  readonly bounds: Bounds;
  readonly hitTester: HitTester;
  readonly player: Player;
  readonly animator: Animator;
  readonly scroller: Scroller;
  readonly notifier: Notifier;
  /** Called at the end of each `settle` that did work, to read the dirty queue. They must change no node. */
  readonly watchers: (() => void)[] = [];
  /** Work done by `settle`, for the caller to read and reset. */
  layoutNodes = 0;
  paintedNodes = 0;
  /** Counts the calls to `settle` that found something to do. */
  revision = 0;
  readonly #layout: Layout;
  readonly #painter: Painter;

  constructor(host: Host, clock: Clock, surface: Surface, maxNodes: number) {
    const tree = new Tree(maxNodes, () => host.wake());
    this.host = host;
    this.clock = clock;
    this.tree = tree;
    this.store = new PropStore(tree);
    this.screen = new Screen(surface);
    this.positions = new Positions(tree);
    this.player = new Player(tree, this.store, clock, this.heap, (error) => host.report(error));
    this.animator = new Animator(tree, this.store, clock, this.positions, this.player);
    this.list = new DrawList(this.heap, tree.capacity * 2);
    this.stacking = new Stacking(tree, this.list);
    this.images = new ImageSystem(tree, this.heap, this.pages, host, clock);
    this.text = new TextSystem(tree, this.heap, this.pages, host, clock, this.stacking.shown, this.images);
    this.#layout = new Layout(tree, new NodeContent(tree, this.text, this.images));
    this.bounds = new Bounds(tree, this.player);
    this.hitTester = new HitTester(tree, this.bounds, this.stacking);
    this.scroller = new Scroller(tree, this.store, this.bounds, this.positions, this.stacking);
    this.widgets = new Widgets(this);
    this.notifier = new Notifier(this.widgets, this.scroller);
    this.#painter = new Painter(this);
    this.store.set(ROOT, ROOT_PROPS);
  }

  /** Works every pending change through to rects and cells. No code of the game's runs in here. */
  settle(): void {
    const { tree, screen } = this;
    if (tree.dirty.count === 0 && !screen.changed) return this.images.update();
    const { probe } = tree;
    probe?.beginPass();
    tree.dirty.sort(tree.entities.highest);
    this.text.update();
    probe?.next(Phase.Layout);
    this.images.update();
    if (screen.changed) {
      probe?.change(ROOT, { name: '(screen)', dirty: Dirty.Style });
      const { top, right, bottom, left } = screen.safeArea;
      this.#layout.setSafeArea(top, right, bottom, left);
      screen.changed = false;
    }
    this.layoutNodes += this.#layout.run(screen.width, screen.height);
    this.positions.update();
    this.bounds.update();
    this.scroller.update();
    probe?.next(Phase.Paint);
    this.stacking.update();
    this.paintedNodes += this.#painter.update();
    probe?.next(Phase.Input);
    this.hitTester.prepare();
    this.notifier.collect();
    for (const watch of this.watchers) watch();
    probe?.endPass();
    tree.dirty.clear();
    this.revision++;
  }

  setTheme(changes: ThemeChanges): void {
    this.store.setTheme(changes);
    this.text.setTheme(this.store.parser.theme);
    this.#painter.setTheme(this.store.parser.theme);
  }

  /** The node that takes the pointer at a point in UI units, or 0. */
  hitTest(x: number, y: number): number {
    return this.screen.shows(x, y) ? this.hitTester.at(x, y) : 0;
  }

  /** Takes in direct writes to a node's columns: those behind one property, or any. */
  markDirty(id: number, name: string | undefined): void {
    const { tree, store } = this;
    if (!tree.isAlive(id)) return;
    if (name !== undefined) {
      for (const field of store.parser.fieldsOf(name)) store.noteChange(id, field);
      return;
    }
    const placed = id === ROOT ? this.stacking.shown[id] !== 0 : this.positions.placedIn[id] !== 0;
    const reordered = placed !== (tree.props.visible[id] !== 0);
    tree.groups[id] = Group.All;
    tree.dirty.mark(id, reordered || this.stacking.isOutOfOrder(id) ? ANY_COLUMN | Dirty.Order : ANY_COLUMN);
    tree.probe?.change(id, COLUMNS);
    this.widgets.names.refresh(id);
    store.restyle(id);
  }

  readonly guard: Guard = (callback, event, name = 'callback') => {
    const probe = name ? this.tree.probe : undefined;
    probe?.call(name, callback, event);
    try {
      callback(event);
    } catch (error) {
      this.host.report(error);
    } finally {
      probe?.exit();
    }
  };

  destroy(): void {
    this.player.destroy();
    this.clock.clear();
    this.widgets.close();
    this.text.destroy();
    this.images.destroy();
  }
}
