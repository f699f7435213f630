import { CELL_WORDS, Feature, packPair, QuadKind, TAG_SHIFT } from '../../shared/cells.ts';
import { FRAMED_LOOK_CELLS, LookFlag } from '../../shared/images.ts';
import { createColumns } from '../../shared/memory.ts';
import { finiteOr, readBorders } from '../geometry/shape.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Rect } from '../props/appearance.ts';
import { Group } from '../props/property.ts';
import type { Tree } from '../tree/tree.ts';
import type { Slice } from './source.ts';
import type { Sprite } from './sprite.ts';

const WHITE = -1;

/** A nine-slice has a border, and a middle to stretch. */
function isValid({ left, right, top, bottom }: Slice, { picture }: Sprite): boolean {
  return left + right + top + bottom > 0 && left + right < picture.fullWidth && top + bottom < picture.fullHeight;
}

/** Writes image quads and their looks. */
export class ImagePainter {
  /** The cell and the texture of each quad written since `begin` that is not drawn from a page. */
  readonly textures: number[] = [];
  readonly #tree: Tree;
  readonly #heap: CellHeap;
  readonly #look: Int32Array;
  readonly #lookCells: Uint8Array;
  readonly #inlineLooks = new Map<number, number[]>();
  readonly #borders = new Float64Array(4);

  constructor(tree: Tree, heap: CellHeap) {
    const columns = createColumns({ look: 'i32', cells: 'u8' }, tree.capacity);
    this.#tree = tree;
    this.#heap = heap;
    this.#look = columns.look;
    this.#lookCells = columns.cells;
  }

  /** Comes before a node's quads are written again. */
  begin(id: number): void {
    if (this.textures.length > 0) this.textures.length = 0;
    if (this.#inlineLooks.size === 0) return;
    // Backwards, so that a repaint gets the same cells again.
    for (const look of this.#inlineLooks.get(id)?.reverse() ?? []) this.#heap.free(look, 2);
    this.#inlineLooks.delete(id);
  }

  /** @param isBackdrop Whether the image lies behind other content, and so covers the padding too. */
  write(id: number, cell: number, place: number, sprite: Sprite, isBackdrop: boolean): void {
    const { props, groups, computed } = this.#tree;
    const heap = this.#heap;
    const borders = this.#borders;
    const wanted = (props.slice[id] as Slice | undefined) ?? sprite.slice;
    const slice = wanted && isValid(wanted, sprite) ? wanted : undefined;
    const framed = slice !== undefined || (groups[id] & (Group.Border | Group.Padding)) !== 0;
    const look = this.#resizeLook(id, framed ? FRAMED_LOOK_CELLS : 1);
    const flags =
      ((props.imageFit[id] & 3) << LookFlag.FitShift) |
      (Math.min(props.fillMode[id], 4) << LookFlag.FillShift) |
      (props.fillDirection[id] ? LookFlag.Clockwise : 0) |
      (props.imageFilter[id] ? LookFlag.Nearest : 0) |
      (framed ? LookFlag.Framed : 0) |
      (slice ? LookFlag.Sliced : 0);
    const start = ((finiteOr(props.fillStart[id], 0) % 360) * Math.PI) / 180;
    const highlight = groups[id] & Group.Decoration ? Math.min(1, Math.max(-1, props.highlight[id] || 0)) : 0;
    heap.setMixed(look, this.#amountOf(id), slice ? 1 / sprite.scale : start, heap.bitsOf(highlight), flags);
    if (framed) {
      readBorders(this.#tree, id, borders);
      const padded = isBackdrop || slice ? 0 : 1;
      heap.setFloats(
        look + 1,
        (computed.insetLeft[id] - borders[0]) * padded,
        (computed.insetTop[id] - borders[1]) * padded,
        (computed.insetRight[id] - borders[2]) * padded,
        (computed.insetBottom[id] - borders[3]) * padded,
      );
      const near = slice ? packPair(slice.left, slice.top) : 0;
      const far = slice ? packPair(slice.right, slice.bottom) : 0;
      heap.setWords(look + 2, packPair(borders[0], borders[1]), packPair(borders[2], borders[3]), near, far);
    }
    this.#writeQuad(cell, place, props.tint[id] | 0 || WHITE, sprite, look);
  }

  /** Rewrites the one word that `fillAmount` decides, for a node whose quads are otherwise up to date. */
  refill(id: number): void {
    const look = this.#look[id];
    if (look === 0) return;
    this.#heap.floats[look * CELL_WORDS] = this.#amountOf(id);
    this.#heap.touch(look, 1);
  }

  writeInline(id: number, cell: number, place: number, sprite: Sprite, rect: Rect, tint: number): void {
    const heap = this.#heap;
    const look = heap.allocate(2);
    const looks = this.#inlineLooks.get(id);
    if (looks) looks.push(look);
    else this.#inlineLooks.set(id, [look]);
    const nearest = this.#tree.props.imageFilter[id] ? LookFlag.Nearest : 0;
    heap.setMixed(look, 1, 0, 0, LookFlag.Inline | nearest);
    heap.setFloats(look + 1, rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
    this.#writeQuad(cell, place, tint | 0, sprite, look);
  }

  release(id: number): void {
    this.begin(id);
    this.#resizeLook(id, 0);
  }

  #amountOf(id: number): number {
    return finiteOr(this.#tree.props.fillAmount[id], 0);
  }

  #writeQuad(cell: number, place: number, tint: number, { picture }: Sprite, look: number): void {
    this.#heap.setWords(cell, place | (QuadKind.Image << TAG_SHIFT), tint, picture.record, look);
    this.#heap.features |= Feature.Images;
    if (picture.texture !== 0) this.textures.push(cell, picture.texture);
  }

  #resizeLook(id: number, cells: number): number {
    const before = this.#lookCells[id];
    if (cells === before) return this.#look[id];
    this.#look[id] = this.#heap.reallocate(this.#look[id], before, cells);
    this.#lookCells[id] = cells;
    return this.#look[id];
  }
}
