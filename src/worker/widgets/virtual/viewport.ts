import { describeValue, type ScrollAlignment, type Ui, type Widget } from '../../index.ts';
import { clamp, isRightToLeft, isShown } from '../nodes.ts';
import { isNode } from '../options.ts';
import { Lines } from './lines.ts';
import { indexAfter, Slots, type Slot } from './slots.ts';

/**
 * Style props are 32-bit floats. So items are placed in a sheet that stands at a multiple of this, which such a float
 * holds exactly, and their own offsets stay small.
 */
const STRIDE = 16_384;

/** The furthest that a view scrolls. */
export const MAX_EXTENT = 1e9;

/** Each pass measures the lines that the last brought into view. What is left goes on after the next layout. */
const MAX_PASSES = 32;

/** The width of a list that nothing else gives one. */
const NATURAL_WIDTH = 240;

/** The items in view, from `start` up to but not including `end`. */
export interface IndexRange {
  readonly start: number;
  readonly end: number;
}

export interface ViewportSettings {
  readonly count: number;
  readonly createItem: () => Widget;
  readonly updateItem: (item: never, index: number) => unknown;
  readonly itemHeight: number | undefined;
  readonly estimatedItemHeight: number;
  readonly itemWidth?: number | undefined;
  readonly columns?: number | 'auto';
  readonly gap: number;
  readonly overscan: number;
  readonly stickToBottom: boolean;
  readonly onRangeChange: ((range: IndexRange) => unknown) | undefined;
}

/** A scroll offset as the distance from an item's top, which stays true when what lies above it changes. */
interface Anchor {
  index: number;
  shift: number;
}

/** An item to scroll to. */
interface Goal {
  index: number;
  readonly align: ScrollAlignment;
  readonly focuses: boolean;
}

/** Keeps live the items that a scroll view shows, and no others. */
export class Viewport {
  readonly view: Widget;
  readonly slots: Slots;
  readonly lines = new Lines();
  /** The node that each pointer presses. Recycling it would hand the click or the drag to another item. */
  readonly pressed = new Map<number, Widget>();
  range: IndexRange = { start: 0, end: 0 };
  readonly #ui: Ui;
  readonly #settings: ViewportSettings;
  /** Fills the content box, and holds the items. */
  readonly #sheet: Widget;
  /** Gives a list with no size of its own that of its content, up to the screen's. */
  readonly #strut: Widget;
  /** The view's own `set`, from before the list extends it. */
  readonly #setView: Widget['set'];
  readonly #splices: [start: number, removed: number, added: number][] = [];
  #goal: Goal | number | undefined;
  #scrollY = 0;
  #maxY = 0;
  #cancelRequest: (() => void) | undefined;

  /** @param settings Read afresh at each `sync`. */
  constructor(ui: Ui, settings: ViewportSettings) {
    this.#ui = ui;
    this.#settings = settings;
    this.#strut = ui.box({ width: NATURAL_WIDTH, height: 1 });
    this.#sheet = ui.box({ anchorMin: [0, 0], anchorMax: [1, 1], onResize: this.request });
    this.view = ui.scrollView({ role: 'list' }, [this.#strut, this.#sheet]);
    this.#setView = this.view.set.bind(this.view);
    this.slots = new Slots(ui, this.#sheet, () => this.#createSlot());
  }

  /** The height of the view inside its padding. */
  get room(): number {
    return this.#sheet.rect.height;
  }

  /** Has `sync` run before the next frame, once however often it is asked. */
  readonly request = (): void => {
    if (this.view.alive) this.#cancelRequest ??= this.#ui.onLayout(() => this.#sync());
  };

  scrollTo(goal: Goal | number): void {
    this.#goal = goal;
    this.request();
  }

  refresh(index?: number): void {
    for (const slot of this.slots.live) slot.stale ||= index === undefined || slot.index === index;
    this.request();
  }

  splice(start: number, removed: number, added: number): void {
    this.slots.splice(start, removed, added);
    this.#splices.push([start, removed, added]);
    const goal = this.#goal;
    if (typeof goal === 'object') goal.index = nearestAfter(goal.index, start, removed, added);
  }

  syncNow(): void {
    this.#ui.layout();
    this.#sync();
  }

  /** Brings the items, their places and the scroll offset in line with each other. Layout must be up to date. */
  #sync(): void {
    this.#cancelRequest?.();
    this.#cancelRequest = undefined;
    if (!isShown(this.view)) return this.#waitToShow();
    const errors: unknown[] = [];
    const goal = this.#goal;
    this.#settle(errors);
    if (typeof goal === 'object' && goal.focuses) this.slots.at(goal.index)?.item.focus();
    this.#announceRange();
    if (errors.length > 0) throw errors[0];
  }

  /** Showing a list again may change no size, and so cause no event: it must look after each layout. */
  #waitToShow(): void {
    if (!this.view.alive) return;
    this.#cancelRequest = this.#ui.onLayout(() => {
      if (isShown(this.view) || !this.view.alive) this.#sync();
    });
  }

  #settle(errors: unknown[]): void {
    const target = this.#chooseTarget();
    const { measured } = this.lines.pattern;
    for (let pass = 0; pass < MAX_PASSES && this.view.alive; pass++) {
      this.#scroll(target);
      this.slots.show(this.#wantedItems());
      const updated = this.#fillSlots(errors);
      if (!measured) return;
      if (updated) this.#ui.layout();
      if (!this.#measure()) return;
    }
    this.request();
  }

  /** Takes in changes to the settings, and returns where to scroll to, whatever the heights turn out to be. */
  #chooseTarget(): () => number {
    const { lines, view } = this;
    const scrollY = view.get('scrollY');
    const goal = this.#goal;
    const unchanged = this.#splices.length === 0 && this.#settings.count === lines.pattern.count;
    const atEnd = scrollY >= Math.min(this.#maxY, lines.total - this.room) - 1;
    const staysAtEnd = atEnd && (this.#settings.stickToBottom || (unchanged && scrollY > this.#scrollY));
    const anchor = this.#anchorAt(scrollY);
    for (const change of this.#splices.splice(0)) {
      lines.splice(...change);
      anchor.index = nearestAfter(anchor.index, ...change);
    }
    this.#rearrange();
    const held = (): number => (staysAtEnd ? Infinity : lines.topOf(anchor.index) + anchor.shift);
    if (goal === undefined) return held;
    // A list that takes its height from its content has none yet, and is asked again when it has.
    if (this.room > 1) this.#goal = undefined;
    return typeof goal === 'number' ? () => goal : () => lines.offsetToShow(goal.index, goal.align, this.room, held());
  }

  /** The first item in view that was in view before too: those above it may be about to change from their estimates. */
  #anchorAt(scrollY: number): Anchor {
    const { lines, range } = this;
    const first = lines.lineAt(scrollY) * lines.pattern.columns;
    const stillInView = scrollY > 0 && range.start > first && lines.topOf(range.start) < scrollY + this.room;
    const index = stillInView ? range.start : first;
    return { index, shift: scrollY - lines.topOf(index) };
  }

  #rearrange(): void {
    const { count, columns = 1, itemWidth, itemHeight, estimatedItemHeight, gap } = this.#settings;
    // Rounding must not cost a column that fits exactly.
    const fitting = Math.floor((this.#sheet.rect.width + gap) / ((itemWidth ?? Infinity) + gap) + 1e-6);
    this.lines.rearrange({
      count,
      columns: columns === 'auto' ? Math.max(1, fitting) : columns,
      height: itemHeight ?? estimatedItemHeight,
      measured: itemHeight === undefined,
      gap,
    });
  }

  #scroll(target: () => number): void {
    const { room, view } = this;
    const { total } = this.lines;
    this.#maxY = clamp(total - room, 0, MAX_EXTENT - view.rect.height);
    this.#scrollY = clamp(target(), 0, this.#maxY);
    this.#setView({ contentHeight: this.#maxY > 0 ? this.#maxY + view.rect.height : 1 });
    // Setting the same offset again would end an animation of it.
    if (this.#scrollY !== view.get('scrollY')) this.#setView({ scrollY: this.#scrollY });
    this.#strut.set({ height: clamp(total, 1, this.#ui.screen.height) });
  }

  /** Those in view and those in use, wherever they are, with a line more each way for the focus to move to. */
  #wantedItems(): number[] {
    const { lines } = this;
    const reach = this.#settings.overscan + this.view.rect.height - this.room;
    const first = lines.lineAt(this.#scrollY - reach) - 1;
    const inView = lines.itemsOf(first, lines.lineAt(this.#scrollY + this.room + reach) + 1);
    const inUse = [this.#ui.focused, ...this.pressed.values()].flatMap((node) => {
      const index = this.slots.around(node)?.index ?? -1;
      return index < 0 || index >= lines.pattern.count
        ? []
        : lines.itemsOf(lines.lineOf(index) - 1, lines.lineOf(index) + 1);
    });
    return inUse.length === 0 ? inView : [...new Set([...inView, ...inUse])].sort((a, b) => a - b);
  }

  /** Places the live slots and updates the stale ones. Returns whether any needs laying out. */
  #fillSlots(errors: unknown[]): boolean {
    const { lines } = this;
    const { itemWidth, itemHeight, updateItem } = this.#settings;
    const { columns, count, gap } = lines.pattern;
    const origin = Math.floor(this.#scrollY / STRIDE) * STRIDE;
    const width = itemWidth ?? Math.max(0, (this.#sheet.rect.width + gap) / columns - gap);
    const start = columns > 1 && isRightToLeft(this.view) ? this.#sheet.rect.width - width : 0;
    const pitch = (start > 0 ? -1 : 1) * (width + gap);
    let updated = false;
    this.#sheet.set({ y: origin });
    for (const slot of this.slots.live) {
      const { index, node } = slot;
      const top = lines.topOf(index) - origin;
      const left = start + (index % columns) * pitch;
      node.set({ top, left, width, cellHeight: itemHeight });
      if (!slot.stale) continue;
      slot.stale = false;
      updated = true;
      node.set({ positionInSet: index + 1, setSize: count });
      try {
        updateItem(slot.item as never, index);
      } catch (error) {
        errors.push(error);
      }
    }
    return updated;
  }

  /** Records the height of each live line. Returns whether any changed. */
  #measure(): boolean {
    const { lines } = this;
    const tallest = new Map<number, number>();
    for (const { index, node } of this.slots.live) {
      const line = lines.lineOf(index);
      // Lines of no height would all be in view at once.
      tallest.set(line, Math.max(tallest.get(line) ?? 1, node.rect.height + lines.pattern.gap));
    }
    let changed = false;
    for (const [line, height] of tallest) changed = lines.heights.measure(line, height) || changed;
    return changed;
  }

  #announceRange(): void {
    const { lines } = this;
    const { columns, count } = lines.pattern;
    const start = lines.lineAt(this.#scrollY) * columns;
    const end = Math.min(count, (lines.lineAt(this.#scrollY + this.room - 1e-3) + 1) * columns);
    if (start === this.range.start && end === this.range.end) return;
    this.range = Object.freeze({ start, end });
    this.#settings.onRangeChange?.(this.range);
  }

  #createSlot(): Slot {
    const item = this.#settings.createItem();
    if (!isNode(item)) throw new TypeError(`Weft: createItem must return a live node, not ${describeValue(item)}`);
    const onResize = (): void => {
      if (this.lines.pattern.measured) this.request();
    };
    // As a grid of one cell, it stretches the item both ways.
    const node = this.#ui.grid({ position: 'absolute', columns: 1, role: 'listitem', onResize }, [item]);
    return { node, item, index: -1, stale: true };
  }
}

/** As `indexAfter`, but a removed item gives way to the one that takes its place. */
function nearestAfter(index: number, start: number, removed: number, added: number): number {
  const after = indexAfter(index, start, removed, added);
  return after < 0 ? start : after;
}
