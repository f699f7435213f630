import type { Rect } from '../props/appearance.ts';
import { ScrollAxis } from '../props/scroll.ts';
import type { Tree } from '../tree/tree.ts';
import type { Sight } from './culling.ts';

/** A thumb takes no room, so it fits itself into its view's padding. With none, it is a hairline on the very edge. */
const WIDEST_THUMB = 6;
const THINNEST_THUMB = 2;
const THUMB_MARGIN = 3;
const SHORTEST_THUMB = 24;

/** A scrollbar's thumb, measured from its view's top left. */
export interface Thumb extends Rect {
  /** How far it can travel along its track. */
  readonly travel: number;
}

/** What is known of one scroll view as of the last update. */
export class ScrollView implements Sight {
  readonly id: number;
  maxX = 0;
  maxY = 0;
  parents: number[] = [];
  children: number[] = [];
  readonly #tree: Tree;

  constructor(tree: Tree, id: number) {
    this.#tree = tree;
    this.id = id;
  }

  clampX(offset: number): number {
    return Math.min(this.maxX, Math.max(0, offset || 0));
  }

  clampY(offset: number): number {
    return Math.min(this.maxY, Math.max(0, offset || 0));
  }

  /** The thumb of one axis, if it shows. */
  thumb(axis: ScrollAxis): Thumb | undefined {
    const { id } = this;
    const { computed, props } = this.#tree;
    const vertical = axis === ScrollAxis.Vertical;
    const range = vertical ? this.maxY : this.maxX;
    if (range < 1 || props.scrollbar[id] !== 0) return undefined;
    const length = vertical ? computed.height[id] : computed.width[id];
    const breadth = vertical ? computed.width[id] : computed.height[id];
    const border = (vertical ? props.borderRightWidth[id] : props.borderBottomWidth[id]) || 0;
    const crossed = (vertical ? this.maxX : this.maxY) >= 1;
    // The track stops short of a rounded corner, and of the other thumb.
    const start = border + Math.max(THUMB_MARGIN, Math.min(props.radiusBottomRight[id] || 0, length / 2) / 2);
    const track = length - 2 * start - (crossed ? WIDEST_THUMB + THUMB_MARGIN : 0);
    if (!(track > 0)) return undefined;
    const size = Math.min(track, Math.max(SHORTEST_THUMB, (track * length) / (length + range)));
    const travel = track - size;
    const along = start + (travel * (vertical ? computed.scrollY[id] : computed.scrollX[id])) / range;
    const padding = (vertical ? computed.insetRight[id] : computed.insetBottom[id]) - border;
    const thickness = Math.min(WIDEST_THUMB, Math.max(THINNEST_THUMB, Math.ceil(padding / 2)));
    const across = breadth - border - Math.min(THUMB_MARGIN, Math.max(0, padding - thickness) / 2) - thickness;
    return vertical
      ? { x: across, y: along, width: thickness, height: size, travel }
      : { x: along, y: across, width: size, height: thickness, travel };
  }
}
