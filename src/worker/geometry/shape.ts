/** A node's outline and transform, read from its columns the same way for painting and for hit testing. */

import type { Rect } from '../props/appearance.ts';
import { Group, Unit } from '../props/property.ts';
import type { Tree } from '../tree/tree.ts';

/** Stands in for a NaN or an infinity written straight into a column. */
export function finiteOr(value: number, fallback: number): number {
  return Number.isFinite(value) ? value : fallback;
}

function positive(value: number): number {
  return value > 0 ? finiteOr(value, 0) : 0;
}

/** Takes a node, after its own transform, through a game's camera into its parent's coordinates. */
export interface Warp {
  /** Its first cell on the GPU, and the `PlaceFlag` bits that it gives the node. */
  readonly cell: number;
  readonly flags: number;
  /** Row by row, the matrix that undoes it. It gives a w below 0 for a point where the node would be behind the camera. */
  readonly inverse: readonly number[];
  /** These move the shape's point. `apply` makes NaN of one behind the camera. */
  apply(shape: Shape): void;
  undo(shape: Shape): void;
  /** The upright box around what it makes of one. */
  enclose(left: number, top: number, right: number, bottom: number): [number, number, number, number];
}

/** A reusable view of one node. `read` points it at another. */
export class Shape {
  /** The top left in the parent, `translate` included. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  opacity = 1;
  /** Whether there is a scale or a rotation. The five fields after it count only then. */
  transformed = false;
  scaleX = 1;
  scaleY = 1;
  /** Radians, clockwise. */
  angle = 0;
  originX = 0;
  originY = 0;
  /** A node that has one counts as `transformed`. */
  warp: Warp | undefined = undefined;
  /** Clockwise from the top left, shrunk to fit as in CSS. */
  readonly radii = new Float64Array(4);
  rounded = false;
  /** Left, top, right and bottom. */
  readonly borders = new Float64Array(4);
  bordered = false;
  clipsChildren = false;
  clip: Rect | undefined = undefined;
  /** The result of `toLocal` or `toParent`. */
  pointX = 0;
  pointY = 0;
  readonly #tree: Tree;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  read(id: number): this {
    const { computed, props, groups } = this.#tree;
    const has = groups[id];
    this.x = computed.x[id];
    this.y = computed.y[id];
    this.width = computed.width[id];
    this.height = computed.height[id];
    this.opacity = 1;
    this.transformed = false;
    this.warp = undefined;
    if (has & Group.Motion) this.#tree.sync(id);
    if (has & Group.Transform) this.#readTransform(id);
    if (has & Group.Radius) this.#readRadii(id);
    else if (this.rounded) this.#setRadii(0, 0, 0, 0);
    if (has & Group.Border || this.bordered) this.#readBorders(id);
    const mayClip = (has & (Group.Clip | Group.Scroll)) !== 0;
    this.clipsChildren = mayClip && clipsChildren(this.#tree, id);
    this.clip = mayClip ? (props.clip[id] as Rect | undefined) : undefined;
    return this;
  }

  /** Sets `pointX` and `pointY` to a point of the parent, in this node's coordinates. NaN if it is scaled to nothing. */
  toLocal(x: number, y: number): void {
    this.pointX = x;
    this.pointY = y;
    this.warp?.undo(this);
    this.untransform(this.pointX, this.pointY);
  }

  /** The same, for a point that is past the warp. */
  untransform(x: number, y: number): void {
    this.pointX = x - this.x;
    this.pointY = y - this.y;
    if (!this.transformed) return;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    const dx = this.pointX - this.originX;
    const dy = this.pointY - this.originY;
    this.pointX = (cos * dx + sin * dy) / (this.scaleX || NaN) + this.originX;
    this.pointY = (cos * dy - sin * dx) / (this.scaleY || NaN) + this.originY;
  }

  /** Sets `pointX` and `pointY` to a point of this node, in its parent's coordinates. */
  toParent(x: number, y: number): void {
    this.transform(x, y);
    this.warp?.apply(this);
  }

  /** The same, short of the warp. */
  transform(x: number, y: number): void {
    this.pointX = x + this.x;
    this.pointY = y + this.y;
    if (!this.transformed) return;
    const cos = Math.cos(this.angle);
    const sin = Math.sin(this.angle);
    const dx = (x - this.originX) * this.scaleX;
    const dy = (y - this.originY) * this.scaleY;
    this.pointX = cos * dx - sin * dy + this.originX + this.x;
    this.pointY = sin * dx + cos * dy + this.originY + this.y;
  }

  /** Whether a point is inside the rounded border box or, with `inner`, the padding box. */
  contains(x: number, y: number, inner: boolean): boolean {
    const { borders, radii } = this;
    const inset = inner && this.bordered ? 1 : 0;
    const left = x - borders[0] * inset;
    const top = y - borders[1] * inset;
    const right = this.width - borders[2] * inset - x;
    const bottom = this.height - borders[3] * inset - y;
    if (!(left >= 0 && top >= 0 && right > 0 && bottom > 0)) return false;
    if (!this.rounded) return true;
    for (let corner = 0; corner < 4; corner++) {
      const onLeft = corner === 0 || corner === 3;
      const onTop = corner < 2;
      const radiusX = radii[corner] - borders[onLeft ? 0 : 2] * inset;
      const radiusY = radii[corner] - borders[onTop ? 1 : 3] * inset;
      const beyondX = radiusX - (onLeft ? left : right);
      const beyondY = radiusY - (onTop ? top : bottom);
      if (beyondX > 0 && beyondY > 0 && (beyondX / radiusX) ** 2 + (beyondY / radiusY) ** 2 > 1) return false;
    }
    return true;
  }

  /** Whether a point is inside the node's own `clip`, if it has one. */
  passesClip(x: number, y: number): boolean {
    const { clip } = this;
    return clip === undefined || (x >= clip.x && y >= clip.y && x < clip.x + clip.width && y < clip.y + clip.height);
  }

  #readTransform(id: number): void {
    const { props, warps } = this.#tree;
    if (warps.size > 0) this.warp = warps.get(id);
    this.x += finiteOr(props.translateX[id], 0);
    this.y += finiteOr(props.translateY[id], 0);
    this.opacity = Math.min(1, Math.max(0, finiteOr(props.opacity[id], 1)));
    this.scaleX = finiteOr(props.scaleX[id], 1);
    this.scaleY = finiteOr(props.scaleY[id], 1);
    this.angle = ((finiteOr(props.rotate[id], 0) % 360) * Math.PI) / 180;
    this.transformed = this.scaleX !== 1 || this.scaleY !== 1 || this.angle !== 0 || this.warp !== undefined;
    this.originX = pivotLeft(this.#tree, id);
    this.originY = pivotTop(this.#tree, id);
  }

  #readRadii(id: number): void {
    const { props } = this.#tree;
    const topLeft = positive(props.radiusTopLeft[id]);
    const topRight = positive(props.radiusTopRight[id]);
    const bottomRight = positive(props.radiusBottomRight[id]);
    const bottomLeft = positive(props.radiusBottomLeft[id]);
    const across = Math.max(topLeft + topRight, bottomLeft + bottomRight);
    const down = Math.max(topLeft + bottomLeft, topRight + bottomRight);
    const fit = across === 0 ? 0 : Math.min(1, this.width / across, this.height / down);
    this.#setRadii(topLeft * fit, topRight * fit, bottomRight * fit, bottomLeft * fit);
  }

  #setRadii(topLeft: number, topRight: number, bottomRight: number, bottomLeft: number): void {
    const { radii } = this;
    radii[0] = topLeft;
    radii[1] = topRight;
    radii[2] = bottomRight;
    radii[3] = bottomLeft;
    this.rounded = topLeft + topRight + bottomRight + bottomLeft > 0;
  }

  #readBorders(id: number): void {
    this.bordered = readBorders(this.#tree, id, this.borders);
  }
}

/** Reads the left, top, right and bottom border widths, and returns whether there is any. */
export function readBorders({ props }: Tree, id: number, out: Float64Array): boolean {
  out[0] = positive(props.borderLeftWidth[id]);
  out[1] = positive(props.borderTopWidth[id]);
  out[2] = positive(props.borderRightWidth[id]);
  out[3] = positive(props.borderBottomWidth[id]);
  return out[0] + out[1] + out[2] + out[3] > 0;
}

/** Whether a node hides its overflow, or scrolls. */
export function clipsChildren({ props }: Tree, id: number): boolean {
  return (props.overflow[id] | props.scroll[id]) !== 0;
}

/** How far a node's pivot lies from its left edge. */
export function pivotLeft({ props, computed }: Tree, id: number): number {
  return computed.width[id] * pivot(props.pivotX[id], props.pivotXUnit[id]);
}

export function pivotTop({ props, computed }: Tree, id: number): number {
  return computed.height[id] * pivot(props.pivotY[id], props.pivotYUnit[id]);
}

/** One axis of `pivot`, from its two columns. */
function pivot(fraction: number, unit: Unit): number {
  return unit === Unit.Unset && fraction === 0 ? 0.5 : finiteOr(fraction, 0.5);
}
