import { areEqual, grown } from '../../shared/arrays.ts';
import { Outline, TILE, type HitMapUpdate } from '../../shared/hit-map.ts';
import { MAX_DEPTH, MAX_LENGTH } from '../../shared/limits.ts';
import { createColumns, type Columns } from '../../shared/memory.ts';
import { Holds } from '../geometry/bounds.ts';
import type { Search } from '../geometry/child-index.ts';
import { Shape } from '../geometry/shape.ts';
import { layerOf, zOf } from '../geometry/stack-order.ts';
import { Group } from '../props/property.ts';
import type { Scene } from '../scene.ts';
import { Dirty } from '../tree/dirty.ts';
import { ROOT } from '../tree/tree.ts';
import { blocksInput, takesPointer } from './interactive.ts';
import { boxInRoot, isShown } from './navigation.ts';

/** The words of `Outline.Matrix`. */
const MATRIX = 9;

/** The tiles in which a subtree has been listed: first columns and rows, and one past the last. All 0 for none. */
const REACH = { left: 'u16', top: 'u16', right: 'u16', bottom: 'u16' } as const;

type Region = Record<keyof typeof REACH, number>;

const MOVES = Dirty.Moved | Dirty.Place | Dirty.Order | Dirty.Input;

/** Past this many changes, listing every tile again is cheaper than finding which they touch. */
const MANY = 128;

/** A share of a tile that covers rounding in an inverted matrix. */
const SLACK = 1e-6;

const EVERYWHERE = { left: -MAX_LENGTH, top: -MAX_LENGTH, right: MAX_LENGTH, bottom: MAX_LENGTH };

/** The worker's end of the hit map: it notes which tiles each change touches, and lists those again when asked. */
export class HitTiles {
  /** Counts the nodes visited in listing tiles. */
  visited = 0;
  readonly #scene: Scene;
  readonly #shape: Shape;
  readonly #reach: Columns<typeof REACH>;
  readonly #changed = new Set<number>();
  readonly #stale = new Set<number>();
  /** What the page has, by tile. */
  #sent: Float64Array[] = [];
  #all = true;
  /** How the root lay on the canvas at the last listing. */
  #view = '';
  #columns = 0;
  #rows = 0;
  /** The tiles being listed, as in `REACH`. */
  readonly #region = { left: 0, top: 0, right: 0, bottom: 0 };
  /** A stack of matrices: for each level of the tree, into the node and then into what it scrolls. */
  readonly #matrices = new Float64Array((MAX_DEPTH + 2) * 2 * MATRIX);
  /** The region in the space of a matrix. */
  readonly #box = { left: 0, top: 0, right: 0, bottom: 0, holds: Holds.Pointer, found: [] as number[] };
  #words = new Float64Array(64 * Outline.Words);
  #length = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#shape = new Shape(scene.tree);
    this.#reach = createColumns(REACH, scene.tree.capacity);
  }

  get pending(): boolean {
    return this.#all || this.#changed.size > 0;
  }

  /** Reads the dirty queue. */
  collect(): void {
    const { tree, bounds, stacking } = this.#scene;
    const { ids, bits, count, any } = tree.dirty;
    this.#all ||= this.#view !== this.#describeView();
    for (let i = 0; any & (MOVES | Dirty.Resized | Dirty.Scroll) && i < count && !this.#all; i++) {
      const id = ids[i];
      const takes = takesPointer(tree, id);
      // A new size matters only to a node's own outline, its clip and its pivot. Children that it moves say so.
      const sized =
        bits[id] & Dirty.Resized && (takes || tree.groups[id] & (Group.Clip | Group.Scroll | Group.Transform));
      const scrolled = bits[id] & Dirty.Scroll && stacking.shown[id] !== 0 && tree.groups[id] & Group.Scroll;
      if (!(sized || bits[id] & MOVES || (scrolled && bounds.contentOf(id).holds & Holds.Pointer))) continue;
      const encloses = tree.links.firstChild[id] !== 0 && bounds.mayHold(id, Holds.Pointer);
      if (takes || encloses || this.#reach.right[id] !== 0) this.touch(id);
    }
  }

  /** Notes that a subtree may have moved. */
  touch(id: number): void {
    this.#all ||= this.#changed.add(id).size > MANY;
  }

  /** Lists the tiles that have changed since the last call. */
  take(): HitMapUpdate {
    const { screen, bounds, stacking } = this.#scene;
    const extent = (size: number, offset: number): number => Math.round((size * screen.scale + 2 * offset) * 64) / 64;
    const width = extent(screen.width, screen.offsetX);
    const height = extent(screen.height, screen.offsetY);
    const view = this.#describeView();
    if (this.#view !== view) [this.#all, this.#sent] = [true, []];
    this.#view = view;
    this.#columns = Math.ceil(width / TILE);
    this.#rows = Math.ceil(height / TILE);
    bounds.ensure(ROOT);
    const lifted = stacking.lifted.filter((id) => bounds.columns.holds[id] & Holds.Pointer).reverse();
    if (this.#all) this.#outdate(0, 0, Infinity, Infinity);
    else for (const id of this.#changed) this.#outdateAround(id, lifted);

    const tiles = new Map<number, Float64Array>();
    for (const region of this.#regions()) {
      const { left, top, right, bottom } = Object.assign(this.#region, region);
      this.#length = 0;
      for (const id of [...lifted, ROOT]) this.#list(id, this.#enterParent(id), -1);
      const words = this.#words.slice(0, this.#length);
      // Neighbours share lists, so each is compared once.
      const unchanged = new Map<Float64Array | undefined, boolean>([[undefined, false]]);
      for (let row = top; row < bottom; row++) {
        for (let tile = row * this.#columns + left; tile < row * this.#columns + right; tile++) {
          const sent = this.#sent[tile];
          if (!unchanged.has(sent)) unchanged.set(sent, areEqual(sent, words));
          if (!unchanged.get(sent)) tiles.set(tile, (this.#sent[tile] = words));
        }
      }
    }
    this.#stale.clear();
    this.#changed.clear();
    this.#all = false;
    return { width, height, tiles };
  }

  /** Stale tiles that mostly fill a rectangle share one list, which one walk of the tree makes. */
  #regions(): Region[] {
    const each = [...this.#stale].map((tile) => {
      const [left, top] = [tile % this.#columns, Math.floor(tile / this.#columns)];
      return { left, top, right: left + 1, bottom: top + 1 };
    });
    if (each.length === 0) return each;
    const all = each.reduce((a, b) => ({
      left: Math.min(a.left, b.left),
      top: Math.min(a.top, b.top),
      right: Math.max(a.right, b.right),
      bottom: Math.max(a.bottom, b.bottom),
    }));
    return (all.right - all.left) * (all.bottom - all.top) <= each.length * 2 ? [all] : each;
  }

  #describeView(): string {
    const { width, height, scale, offsetX, offsetY } = this.#scene.screen;
    return [width, height, scale, offsetX, offsetY].join();
  }

  #outdate(left: number, top: number, right: number, bottom: number): void {
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(this.#rows, bottom); row++) {
      for (let column = Math.max(0, Math.floor(left)); column < Math.min(this.#columns, right); column++) {
        this.#stale.add(row * this.#columns + column);
      }
    }
  }

  /** Outdates the tiles where a subtree was, and those where it is. */
  #outdateAround(changed: number, lifted: readonly number[]): void {
    const { tree, bounds, screen } = this.#scene;
    const { left, top, right, bottom } = this.#reach;
    this.#outdate(left[changed], top[changed], right[changed], bottom[changed]);
    left[changed] = top[changed] = right[changed] = bottom[changed] = 0;
    if (!isShown(tree, changed) || (bounds.columns.holds[changed] & Holds.Pointer) === 0) return;
    for (const id of [changed, ...lifted.filter((each) => tree.contains(changed, each))]) {
      const content = bounds.contentOf(id);
      const { width, height, clipsChildren } = this.#shape.read(id);
      const spilled = [
        Math.min(0, content.left),
        Math.min(0, content.top),
        Math.max(width, content.right),
        Math.max(height, content.bottom),
      ];
      const [x0, y0, x1, y1] = boxInRoot(tree, id, clipsChildren ? undefined : spilled).map(
        (edge, side) => (edge * screen.scale + (side & 1 ? screen.offsetY : screen.offsetX)) / TILE,
      );
      // A corner behind a camera has no place on the canvas.
      if (Number.isNaN(x0)) this.#outdate(0, 0, Infinity, Infinity);
      else this.#outdate(x0, y0, x1, y1);
    }
  }

  /** Stacks the matrix from the canvas to the space in which a node is placed, and returns where it starts. */
  #enterParent(id: number): number {
    const { scale, offsetX, offsetY } = this.#scene.screen;
    const parent = this.#scene.tree.links.parent[id];
    if (parent !== 0) return this.#enterContent(parent, this.#enter(parent, this.#enterParent(parent)));
    this.#matrices.set([1 / scale, 0, -offsetX / scale, 0, 1 / scale, -offsetY / scale, 0, 0, 1]);
    return 0;
  }

  /** Stacks a matrix taken on into a node's own space, and leaves the node in `#shape`. */
  #enter(id: number, outer: number): number {
    const shape = this.#shape.read(id);
    if (!shape.transformed) return this.#shift(outer, -shape.x, -shape.y);
    const m = this.#matrices;
    const at = outer + MATRIX;
    const inverse = shape.warp?.inverse;
    shape.untransform(0, 0);
    const { pointX: originX, pointY: originY } = shape;
    for (let column = 0; column < 3; column++) {
      let [x, y, w] = [m[outer + column], m[outer + 3 + column], m[outer + 6 + column]];
      if (inverse) [x, y, w] = [0, 3, 6].map((row) => inverse[row] * x + inverse[row + 1] * y + inverse[row + 2] * w);
      shape.untransform(x, y);
      m[at + column] = shape.pointX + originX * (w - 1);
      m[at + 3 + column] = shape.pointY + originY * (w - 1);
      m[at + 6 + column] = w;
    }
    return at;
  }

  #enterContent(id: number, own: number): number {
    const { scrollX, scrollY } = this.#scene.tree.computed;
    return this.#shift(own, scrollX[id], scrollY[id]);
  }

  #shift(from: number, byX: number, byY: number): number {
    const m = this.#matrices;
    const at = from + MATRIX;
    for (let column = 0; column < 3; column++) {
      const w = (m[at + 6 + column] = m[from + 6 + column]);
      m[at + column] = m[from + column] + byX * w;
      m[at + 3 + column] = m[from + 3 + column] + byY * w;
    }
    return at;
  }

  /** Adds a subtree's outlines to the list, in the order that `HitTester` tries them. Returns whether it had any. */
  #list(id: number, outer: number, clip: number): boolean {
    const { tree, stacking } = this.#scene;
    if (stacking.shown[id] === 0) return false;
    this.visited++;
    const start = this.#length;
    const own = this.#enter(id, outer);
    const shape = this.#shape;
    const { width, height, clip: rect } = shape;
    if (rect) clip = this.#add(0, clip, this.#shift(own, -rect.x, -rect.y), rect.width, rect.height);
    const listed = tree.links.firstChild[id] !== 0 && this.#listChildren(id, own, clip);
    if (takesPointer(tree, id)) {
      const box = this.#regionIn(own);
      if (box.left < width && box.top < height && box.right > 0 && box.bottom > 0) {
        const outline = this.#add(blocksInput(tree, id) ? id : -id, clip, own, width, height);
        if (tree.groups[id] & Group.Radius) this.#round(outline, shape.read(id), 0);
        this.#noteReach(id, own, width, height);
        return true;
      }
    }
    if (!listed) this.#length = start;
    return listed;
  }

  #listChildren(id: number, own: number, clip: number): boolean {
    const { tree, bounds } = this.#scene;
    const shape = this.#shape;
    if (shape.clipsChildren) {
      const [left, top, right, bottom] = shape.borders;
      const { width, height } = shape;
      clip = this.#add(0, clip, this.#shift(own, -left, -top), width - left - right, height - top - bottom);
      this.#round(clip, shape, 1);
    }
    const content = this.#enterContent(id, own);
    const search = this.#regionIn(content);
    bounds.searchChildren(id, search);
    if (search.found.length === 0) return false;
    const { rank } = bounds.columns;
    let listed = false;
    for (const child of search.found.splice(0).sort((a, b) => zOf(tree, b) - zOf(tree, a) || rank[b] - rank[a])) {
      if (layerOf(tree, child) === 0 && this.#list(child, content, clip)) listed = true;
    }
    return listed;
  }

  /** Adds an outline with square corners, and returns where it starts. */
  #add(node: number, clip: number, matrix: number, width: number, height: number): number {
    const at = this.#length;
    if (at === this.#words.length) this.#words = grown(this.#words, new Float64Array(at * 4));
    const words = this.#words;
    this.#length += Outline.Words;
    words[at + Outline.Node] = node;
    words[at + Outline.Clip] = clip;
    for (let word = 0; word < MATRIX; word++) words[at + Outline.Matrix + word] = this.#matrices[matrix + word];
    words[at + Outline.Width] = width;
    words[at + Outline.Height] = height;
    words.fill(0, at + Outline.Radii, at + Outline.Words);
    return at;
  }

  /** Gives an outline the corners of a shape's border box or, with `inset` 1, its padding box. */
  #round(outline: number, { radii, borders }: Shape, inset: number): void {
    for (let corner = 0; corner < 4; corner++) {
      const at = outline + Outline.Radii + corner * 2;
      this.#words[at] = Math.max(0, radii[corner] - borders[corner % 3 === 0 ? 0 : 2] * inset);
      this.#words[at + 1] = Math.max(0, radii[corner] - borders[corner < 2 ? 1 : 3] * inset);
    }
  }

  #isWarped(at: number): boolean {
    const m = this.#matrices;
    return m[at + 6] !== 0 || m[at + 7] !== 0 || m[at + 8] !== 1;
  }

  /** The upright box around the region, in the space that a matrix leads to. Valid until the next call. */
  #regionIn(at: number): Search {
    const m = this.#matrices;
    const { left, top, right, bottom } = this.#region;
    const box = this.#box;
    // Under perspective the region may reach the horizon, so every node is tried.
    if (this.#isWarped(at)) return Object.assign(box, EVERYWHERE);
    const middleX = ((m[at] * (left + right) + m[at + 1] * (top + bottom)) * TILE) / 2 + m[at + 2];
    const middleY = ((m[at + 3] * (left + right) + m[at + 4] * (top + bottom)) * TILE) / 2 + m[at + 5];
    const reachX = ((Math.abs(m[at]) * (right - left) + Math.abs(m[at + 1]) * (bottom - top)) * TILE) / 2;
    const reachY = ((Math.abs(m[at + 3]) * (right - left) + Math.abs(m[at + 4]) * (bottom - top)) * TILE) / 2;
    box.left = middleX - reachX;
    box.top = middleY - reachY;
    box.right = middleX + reachX;
    box.bottom = middleY + reachY;
    return box;
  }

  /** Adds the tiles of the region that a node's rectangle touches to its reach, and to its ancestors'. */
  #noteReach(id: number, at: number, width: number, height: number): void {
    const m = this.#matrices;
    const region = this.#region;
    const perTile = (m[at] * m[at + 4] - m[at + 1] * m[at + 3]) * TILE;
    const x = width / 2 - m[at + 2];
    const y = height / 2 - m[at + 5];
    const middleX = (m[at + 4] * x - m[at + 1] * y) / perTile;
    const middleY = (m[at] * y - m[at + 3] * x) / perTile;
    const reachX = (Math.abs(m[at + 4]) * width + Math.abs(m[at + 1]) * height) / Math.abs(2 * perTile) + SLACK;
    const reachY = (Math.abs(m[at + 3]) * width + Math.abs(m[at]) * height) / Math.abs(2 * perTile) + SLACK;
    const all = this.#isWarped(at);
    const x0 = all ? region.left : Math.max(region.left, Math.floor(middleX - reachX));
    const y0 = all ? region.top : Math.max(region.top, Math.floor(middleY - reachY));
    const x1 = all ? region.right : Math.min(region.right, Math.ceil(middleX + reachX));
    const y1 = all ? region.bottom : Math.min(region.bottom, Math.ceil(middleY + reachY));
    if (!(x0 < x1 && y0 < y1)) return;
    const { left, top, right, bottom } = this.#reach;
    const { parent } = this.#scene.tree.links;
    for (; id !== 0; id = parent[id]) {
      if (right[id] === 0 || x0 < left[id]) left[id] = x0;
      if (right[id] === 0 || y0 < top[id]) top[id] = y0;
      if (x1 > right[id]) right[id] = x1;
      if (y1 > bottom[id]) bottom[id] = y1;
    }
  }
}
