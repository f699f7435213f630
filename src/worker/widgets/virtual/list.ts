import type { KeyEvent, Props, ScrollAlignment, Ui, Widget } from '../../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from '../control.ts';
import { clamp } from '../nodes.ts';
import {
  callback,
  checkArgument,
  flag,
  number,
  oneOf,
  refuse,
  requiredCallback,
  whole,
  type Options,
} from '../options.ts';
import { MAX_EXTENT, Viewport, type IndexRange } from './viewport.ts';

interface ListOwn<Item extends Widget> {
  /** The number of items. Changing it updates those that are live. */
  count: number;
  /** Makes a node for an item. It is called only until there are enough to fill the view; then they are reused. */
  createItem: () => Item;
  /** Makes a node show the item at an index. It must set everything that differs between items. */
  updateItem: (item: Item, index: number) => unknown;
  /** The height of every item. If not set, each is measured when it comes near the view. */
  itemHeight: number | undefined;
  /** The height assumed for an item that has not been measured. The default is 40. */
  estimatedItemHeight: number;
  /** The space between items. */
  gap: number;
  /** How far outside the view items are kept live, besides one line each way. The default is 0. */
  overscan: number;
  /** The view starts at its end, and while it is there it stays there as items are added. */
  stickToBottom: boolean;
  /** Other items came into view. */
  onRangeChange: ((range: IndexRange) => unknown) | undefined;
}

interface GridOwn<Item extends Widget> extends ListOwn<Item> {
  /** The number of items on a line. `'auto'`, the default, is as many of `itemWidth` as fit. */
  columns: number | 'auto';
  /** The width of every item. If not set, the columns share the grid's width. */
  itemWidth: number | undefined;
}

/** What a virtual list or grid can do, besides `set` and `get`. */
export interface VirtualMethods<Item extends Widget> {
  /** The items in view as of the last update. */
  readonly range: IndexRange;
  /** Scrolls, at the next update, so that an item shows. By default the view moves as little as can be. */
  scrollToIndex(index: number, align?: ScrollAlignment): void;
  /** Scrolls to an item, and gives the focus to it or to the first focusable node in it. */
  focusIndex(index: number): void;
  /** Has `updateItem` called again, at the next update, for one item or for all that are live. */
  refresh(index?: number): void;
  /** Says that `removed` items from `start` gave way to `added` new ones. The view and the focus stay with theirs. */
  splice(start: number, removed: number, added?: number): void;
  /** The node that shows an item, if it is live. */
  itemAt(index: number): Item | null;
  /** The index of the item that a node is, or is part of; -1 if none. */
  indexOf(node: Widget | null): number;
}

type Needs<Item extends Widget> = Pick<ListOwn<Item>, 'createItem' | 'updateItem'>;

export type VirtualListProps<Item extends Widget> = ControlProps<ListOwn<Item>> & Needs<Item>;
export type VirtualList<Item extends Widget = Widget> = Control<ListOwn<Item>> & VirtualMethods<Item>;
export type VirtualGridProps<Item extends Widget> = ControlProps<GridOwn<Item>> & Needs<Item>;
export type VirtualGrid<Item extends Widget = Widget> = Control<GridOwn<Item>> & VirtualMethods<Item>;

const MAX_COUNT = 1e9;
const MAX_ITEM_SIZE = 1e6;

/** Keeps a list's rows out from under the scroll thumb. */
const THUMB_GUTTER = 10;

function listOptions<Item extends Widget>(): Options<ListOwn<Item>> {
  return {
    count: whole(0, 0, MAX_COUNT),
    createItem: requiredCallback(),
    updateItem: requiredCallback(),
    itemHeight: number(undefined, 1, MAX_ITEM_SIZE),
    estimatedItemHeight: number(40, 1, MAX_ITEM_SIZE),
    gap: number(0, 0, MAX_ITEM_SIZE),
    overscan: number(0, 0, 10_000),
    stickToBottom: flag(),
    onRangeChange: callback(),
  };
}

function checkExtent<Item extends Widget>(kind: string, own: ListOwn<Item>, columns: number): void {
  const height = own.itemHeight ?? own.estimatedItemHeight;
  if (Math.ceil(own.count / columns) * (height + own.gap) <= MAX_EXTENT) return;
  throw new RangeError(`Weft: ${kind}: ${own.count} items of height ${height} pass the limit of ${MAX_EXTENT} units`);
}

function createVirtual<Item extends Widget, Own extends ListOwn<Item>>(
  ui: Ui,
  definition: Definition<Own>,
  props: unknown,
  look?: Props,
): Control<Own> & VirtualMethods<Item> {
  const { kind } = definition;
  const [own, rest] = readProps(ui, definition, props);
  const viewport = new Viewport(ui, own);
  const { view, slots, lines } = viewport;
  const checkIndex = (index: number): void => {
    if (!Number.isInteger(index) || index < 0 || index >= own.count) {
      refuse(kind, 'index', `a whole number below count (${own.count})`, index, RangeError);
    }
  };

  function focusIndex(index: number): void {
    checkIndex(index);
    viewport.scrollTo({ index, align: 'nearest', focuses: true });
  }

  function onKey({ key, target }: KeyEvent): void {
    const from = slots.around(target)?.index;
    if (from === undefined || !view.get('keys')?.includes(key)) return;
    const { columns } = lines.pattern;
    const way = key === 'PageUp' || key === 'Home' ? -1 : 1;
    const distance = key.startsWith('Page') ? viewport.room : Infinity;
    const line = lines.lineAt(clamp(lines.topOf(from) + way * distance, 0, lines.total));
    const linesMoved = way * Math.max(1, Math.abs(line - lines.lineOf(from)));
    focusIndex(clamp(from + (key.startsWith('Page') ? linesMoved * columns : way * Infinity), 0, own.count - 1));
    viewport.syncNow();
  }

  function render(before: Own | undefined, given: Props): void {
    if (before && before.createItem !== own.createItem) slots.clear();
    if (before?.count !== own.count || before.updateItem !== own.updateItem) viewport.refresh();
    if (typeof given.scrollY === 'number') viewport.scrollTo(given.scrollY);
    viewport.request();
  }

  view.set({ keys: ['Home', 'End', 'PageUp', 'PageDown'], ...look });
  const control = defineControl(view, definition, [own, rest], {
    handlers: {
      onScroll: viewport.request,
      onFocus: viewport.request,
      // The focus can go only to items that exist, and several keys may come in one update.
      onNavigate: () => viewport.syncNow(),
      onKey,
      onPress: ({ pointerId, target }) => viewport.pressed.set(pointerId, target),
      onRelease: ({ pointerId }) => viewport.pressed.delete(pointerId),
      onDestroy: () => slots.clear(),
    },
    render,
  });

  const methods: Omit<VirtualMethods<Item>, 'range'> = {
    focusIndex,
    scrollToIndex(index, align = 'nearest') {
      checkIndex(index);
      checkArgument(kind, 'align', oneOf('nearest', 'start', 'center', 'end'), align);
      viewport.scrollTo({ index, align, focuses: false });
    },
    refresh(index) {
      if (index !== undefined) checkIndex(index);
      viewport.refresh(index);
    },
    splice(start, removed, added = 0) {
      checkArgument(kind, 'start', whole(0, 0, own.count), start);
      checkArgument(kind, 'removed', whole(0, 0, own.count - start), removed);
      checkArgument(kind, 'added', whole(0, 0, MAX_COUNT), added);
      if (!control.set({ count: own.count - removed + added } as ControlProps<Own>)) return;
      viewport.splice(start, removed, added);
    },
    itemAt: (index) => (view.alive && (slots.at(index)?.item as Item | undefined)) || null,
    indexOf: (node) => slots.around(node)?.index ?? -1,
  };
  Object.defineProperty(control, 'range', { get: () => viewport.range });
  return Object.assign(control, methods as VirtualMethods<Item>);
}

/** A scroll view of any number of rows, with nodes only for those in view. Give it a size, or let its parent. */
export function virtualList<Item extends Widget>(ui: Ui, props: VirtualListProps<Item>): VirtualList<Item> {
  const kind = 'virtual list';
  const definition: Definition<ListOwn<Item>> = {
    kind,
    options: listOptions(),
    reconcile: (own) => checkExtent(kind, own, 1),
  };
  return createVirtual<Item, ListOwn<Item>>(ui, definition, props, { paddingRight: THUMB_GUTTER });
}

/** A virtual list with several items on each line. */
export function virtualGrid<Item extends Widget>(ui: Ui, props: VirtualGridProps<Item>): VirtualGrid<Item> {
  const kind = 'virtual grid';
  const count = whole(1, 1, 1000);
  const definition: Definition<GridOwn<Item>> = {
    kind,
    options: {
      ...listOptions(),
      columns: { takes: `${count.takes}, or 'auto'`, passes: (n) => n === 'auto' || count.passes(n), initial: 'auto' },
      itemWidth: number(undefined, 1, MAX_ITEM_SIZE),
    },
    reconcile(own) {
      if (own.columns === 'auto' && own.itemWidth === undefined) {
        throw new TypeError(`Weft: ${kind}: it needs columns, itemWidth or both`);
      }
      checkExtent(kind, own, own.columns === 'auto' ? 1 : own.columns);
    },
  };
  return createVirtual<Item, GridOwn<Item>>(ui, definition, props);
}
