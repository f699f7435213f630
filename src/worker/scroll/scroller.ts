import { show } from '../arguments.ts';
import type { Bounds } from '../geometry/bounds.ts';
import type { Positions } from '../geometry/positions.ts';
import { scrollOrigin } from '../paint/places.ts';
import type { Stacking } from '../paint/stacking.ts';
import { oneOf } from '../props/kinds.ts';
import { Group, Unit } from '../props/property.ts';
import { ScrollAxis } from '../props/scroll.ts';
import type { PropStore } from '../props/store.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { Culling } from './culling.ts';
import { ScrollView } from './scroll-view.ts';

/** Where in each scroll view around it a node should end up. */
export type ScrollAlignment = 'nearest' | 'start' | 'center' | 'end';

const ALIGNMENT = oneOf('nearest', 'start', 'center', 'end');

/** An offset past the old end was set by the game, and names a place in content that has been added since. */
function isAtEnd(offset: number, end: number): boolean {
  return offset >= end - 1 && offset <= end;
}

function alignedOffset(offset: number, start: number, size: number, room: number, align: ScrollAlignment): number {
  const toEnd = start + size - room;
  if (align === 'nearest') return Math.min(Math.max(start, toEnd), Math.max(Math.min(start, toEnd), offset));
  return align === 'start' ? start : align === 'end' ? toEnd : (start + toEnd) / 2;
}

/** After layout, measures each changed scroll view's content, clamps its offset and culls it. Input is not its job. */
export class Scroller {
  readonly views = new Map<number, ScrollView>();
  /** The views whose offset or range changed, for their `onScroll`. The caller empties it. */
  readonly changed = new Set<number>();
  readonly #tree: Tree;
  readonly #bounds: Bounds;
  readonly #positions: Positions;
  readonly #culling: Culling;
  readonly #store: PropStore;
  /** The views that the present `update` must look at. */
  readonly #stale = new Set<ScrollView>();
  /** Views that changed while hidden. */
  readonly #waiting = new Set<number>();
  readonly #reveals = new Map<number, ScrollAlignment>();

  constructor(tree: Tree, store: PropStore, bounds: Bounds, positions: Positions, stacking: Stacking) {
    this.#tree = tree;
    this.#store = store;
    this.#bounds = bounds;
    this.#positions = positions;
    this.#culling = new Culling(tree, bounds, stacking);
    // An offset is kept as given until the next layout, which may make room for it, but is never read out of range.
    store.parser.fieldsOf('scrollX')[0].present = (id, offset) => this.views.get(id)?.clampX(offset as number) ?? 0;
    store.parser.fieldsOf('scrollY')[0].present = (id, offset) => this.views.get(id)?.clampY(offset as number) ?? 0;
    tree.onDestroy.push((id) => {
      if (this.#reveals.size > 0) this.#reveals.delete(id);
      if (tree.groups[id] & Group.Scroll) this.#drop(id);
    });
  }

  /** Scrolls every view around a node, at the next update, so that it shows. */
  reveal(id: number, align: ScrollAlignment): void {
    if (ALIGNMENT.parse(align) === undefined) {
      throw new TypeError(
        `Weft: ${this.#tree.describe(id)}: scrollIntoView takes ${ALIGNMENT.takes}, not ${show(align)}`,
      );
    }
    this.#reveals.delete(id);
    this.#reveals.set(id, align);
    this.#tree.dirty.mark(id, Dirty.Scroll);
  }

  update(): void {
    const { dirty, groups, links } = this.#tree;
    const stale = this.#stale;
    const { staleViews } = this.#bounds;
    for (let i = 0; dirty.any & Dirty.Scroll && i < dirty.count; i++) {
      const id = dirty.ids[i];
      if (dirty.bits[id] & Dirty.Scroll && groups[id] & Group.Scroll) this.#consider(id);
    }
    // The last child's margin adds to the range, though it may move nothing.
    for (let i = 0; this.views.size > 0 && dirty.any & Dirty.Style && i < dirty.count; i++) {
      const id = dirty.ids[i];
      const parent = links.parent[id];
      const mayMatter = groups[parent] & Group.Scroll && links.lastChild[parent] === id && dirty.bits[id] & Dirty.Style;
      if (mayMatter) this.#consider(parent);
    }
    for (let id; (id = staleViews.pop());) this.#consider(id);
    if (dirty.any & Dirty.Order) for (const id of this.#waiting) this.#consider(id);
    if (stale.size + this.#reveals.size === 0) return;

    for (const view of stale) this.#measure(view);
    for (const [id, align] of this.#reveals) if (this.#positions.isPlaced(id)) this.#reveal(id, align);
    this.#reveals.clear();
    for (const view of stale) this.#apply(view);
    stale.clear();
    this.#positions.invalidate();
  }

  #consider(id: number): void {
    if (this.#tree.props.scroll[id] === 0) return this.#drop(id);
    let view = this.views.get(id);
    if (!this.#positions.isPlaced(id)) {
      // Its content may be moved elsewhere meanwhile.
      if (view) this.#culling.update(id, view, false);
      return void this.#waiting.add(id);
    }
    if (!view) this.views.set(id, (view = new ScrollView(this.#tree, id)));
    this.#waiting.delete(id);
    this.#stale.add(view);
  }

  #drop(id: number): void {
    const { computed, dirty } = this.#tree;
    const view = this.views.get(id);
    this.#waiting.delete(id);
    if (!view) return;
    this.#culling.update(id, view, false);
    this.views.delete(id);
    this.changed.delete(id);
    computed.scrollX[id] = computed.scrollY[id] = 0;
    this.#positions.invalidate();
    dirty.mark(id, Dirty.Place);
    for (const child of this.#tree.childrenOf(id)) dirty.mark(child, Dirty.Place);
  }

  /** Finds the range, and clamps the `scrollX` and `scrollY` columns to it. */
  #measure(view: ScrollView): void {
    const { id } = view;
    const { props, computed, links } = this.#tree;
    const content = this.#bounds.contentOf(id);
    const last = links.lastChild[id];
    const margin = (amounts: Float32Array, units: Uint8Array): number =>
      (units[last] <= (Unit.Px as number) && amounts[last]) || 0;
    const lastRight =
      last && props.visible[last]
        ? computed.x[last] + computed.width[last] + margin(props.marginRight, props.marginRightUnit)
        : 0;
    const lastBottom =
      last && props.visible[last]
        ? computed.y[last] + computed.height[last] + margin(props.marginBottom, props.marginBottomUnit)
        : 0;
    const right = props.contentWidth[id] || Math.max(content.right, lastRight) + computed.insetRight[id];
    const bottom = props.contentHeight[id] || Math.max(content.bottom, lastBottom) + computed.insetBottom[id];
    const axes = props.scroll[id];
    const flow = this.#store.get(id, 'flexDirection');
    const upward = flow === 'column-reverse';
    const leftward = (flow === 'row-reverse') !== this.#isRightToLeft(id);
    const horizontal = (axes & ScrollAxis.Horizontal) !== 0;
    const vertical = (axes & ScrollAxis.Vertical) !== 0;
    const maxX = horizontal ? Math.max(0, right - computed.width[id]) : 0;
    const maxY = vertical ? Math.max(0, bottom - computed.height[id]) : 0;
    // Content that flows leftward or upward starts at the far end, and so a view of it stays there too.
    const sticksX = leftward && isAtEnd(props.scrollX[id], view.maxX);
    const sticksY = (upward || props.stickToBottom[id] !== 0) && isAtEnd(props.scrollY[id], view.maxY);
    if (maxX !== view.maxX || maxY !== view.maxY) this.changed.add(id);
    view.maxX = maxX;
    view.maxY = maxY;
    props.scrollX[id] = sticksX ? maxX : view.clampX(props.scrollX[id]);
    props.scrollY[id] = sticksY ? maxY : view.clampY(props.scrollY[id]);
  }

  #isRightToLeft(id: number): boolean {
    const { props, links } = this.#tree;
    while (id !== 0 && props.direction[id] === 0) id = links.parent[id];
    return this.#store.get(id, 'direction') === 'rtl';
  }

  #reveal(target: number, align: ScrollAlignment): void {
    const { links, computed, props } = this.#tree;
    const width = computed.width[target];
    const height = computed.height[target];
    let x = 0;
    let y = 0;
    for (let id = target, parent; (parent = links.parent[id]) !== 0; id = parent) {
      x += computed.x[id];
      y += computed.y[id];
      const view = this.views.get(parent);
      if (!view) continue;
      const left = computed.insetLeft[parent];
      const top = computed.insetTop[parent];
      const roomX = computed.width[parent] - left - computed.insetRight[parent];
      const roomY = computed.height[parent] - top - computed.insetBottom[parent];
      x -= props.scrollX[parent] = view.clampX(alignedOffset(props.scrollX[parent], x - left, width, roomX, align));
      y -= props.scrollY[parent] = view.clampY(alignedOffset(props.scrollY[parent], y - top, height, roomY, align));
      this.#stale.add(view);
    }
  }

  #apply(view: ScrollView): void {
    const { id } = view;
    const { props, computed, dirty } = this.#tree;
    const fromX = computed.scrollX[id];
    const fromY = computed.scrollY[id];
    const toX = (computed.scrollX[id] = props.scrollX[id]);
    const toY = (computed.scrollY[id] = props.scrollY[id]);
    this.#culling.update(id, view, true);
    dirty.mark(id, Dirty.Scroll);
    if (toX !== fromX || toY !== fromY) this.changed.add(id);
    if (scrollOrigin(toX) === scrollOrigin(fromX) && scrollOrigin(toY) === scrollOrigin(fromY)) return;
    for (const child of view.children) dirty.mark(child, Dirty.Place);
  }
}
