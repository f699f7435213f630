/** Random trees of boxes, and what a point hits in one, worked out by trying every box in paint order. */

import fc from 'fast-check';

export interface BoxSpec {
  /** An index of an earlier box, or -1 for the root. */
  parent: number;
  props: BoxProps;
}

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const sometimes = <T>(value: fc.Arbitrary<T>, otherwise: T, oneIn = 4) =>
  fc.noBias(fc.oneof({ arbitrary: fc.constant(otherwise), weight: oneIn - 1 }, { arbitrary: value, weight: 1 }));
const scale = fc.constantFrom(-1, 0.5, 0.75, 1.5, 2);
const radius = between(0, 60);

export const boxProps = fc.record(
  {
    x: between(-30, 170),
    y: between(-30, 130),
    width: between(10, 200),
    height: between(10, 160),
    radius: sometimes<[number, number, number, number]>(fc.tuple(radius, radius, radius, radius), [0, 0, 0, 0], 2),
    borderWidth: sometimes(between(1, 4), 0),
    rotate: sometimes(between(-180, 180), 0),
    scale: sometimes<[number, number]>(fc.tuple(scale, scale), [1, 1]),
    translate: sometimes<[number, number]>(fc.tuple(between(-40, 40), between(-40, 40)), [0, 0]),
    zIndex: sometimes(between(-2, 2), 0),
    layer: sometimes(between(1, 3), 0, 10),
    overflow: sometimes<'hidden' | 'visible'>(fc.constant('hidden'), 'visible'),
    scroll: sometimes<'both' | 'none'>(fc.constant('both'), 'none', 6),
    scrollX: between(0, 80),
    scrollY: between(0, 80),
    clip: sometimes(fc.tuple(between(-20, 40), between(-20, 40), between(20, 200), between(20, 200)), undefined, 8),
    visible: sometimes(fc.constant(false), true, 15),
    interactive: sometimes(fc.constant(false), true),
    blocksInput: sometimes(fc.constant(false), undefined),
  },
  { noNullPrototype: true },
);

export type BoxProps = typeof boxProps extends fc.Arbitrary<infer Props> ? Props : never;

/** A third of the boxes share one parent, so that it has enough children to get an index. */
export const scenes: fc.Arbitrary<BoxSpec[]> = fc
  .array(fc.tuple(between(0, 999), boxProps), { minLength: 1, maxLength: 70, size: 'max' })
  .map((boxes) => boxes.map(([pick, props], i) => ({ parent: pick % 3 === 0 ? -1 : (pick % (i + 1)) - 1, props })));

/** Gives every view the same range, so that no offset is clamped. */
export const FIXED_PROPS = { contentWidth: 400, contentHeight: 400, scrollbar: 'none' } as const;

function insideBox(props: BoxProps, x: number, y: number, inset: number): boolean {
  const { width, height, radius: r } = props;
  if (x < inset || y < inset || x >= width - inset || y >= height - inset) return false;
  const fit = Math.min(1, width / (r[0] + r[1]), width / (r[2] + r[3]), height / (r[0] + r[3]), height / (r[1] + r[2]));
  return r.every((given, corner) => {
    const size = given * fit;
    const dx = size - (corner === 0 || corner === 3 ? x : width - x);
    const dy = size - (corner < 2 ? y : height - y);
    return dx <= 0 || dy <= 0 || Math.hypot(dx, dy) <= size - inset;
  });
}

/** The index of the topmost interactive box at a point, or -1. */
export function bruteForceHit(boxes: BoxSpec[], rootX: number, rootY: number): number {
  /** Each hit, in the order drawn if nothing were lifted, with its layer and the turn of its lifted ancestor. */
  const hits: { index: number; layer: number; turn: number }[] = [];
  let turns = 0;
  const paint = (parent: number, parentX: number, parentY: number, clipped: boolean, layer: number, turn: number) => {
    const children = boxes.flatMap((box, index) => (box.parent === parent && box.props.visible ? [index] : []));
    for (const index of children.sort((a, b) => boxes[a].props.zIndex - boxes[b].props.zIndex)) {
      const { props } = boxes[index];
      const dx = parentX - props.x - props.translate[0] - props.width / 2;
      const dy = parentY - props.y - props.translate[1] - props.height / 2;
      const angle = Math.atan2(dy, dx) - (props.rotate * Math.PI) / 180;
      const x = (Math.hypot(dx, dy) * Math.cos(angle)) / props.scale[0] + props.width / 2;
      const y = (Math.hypot(dx, dy) * Math.sin(angle)) / props.scale[1] + props.height / 2;
      const [left, top, width, height] = props.clip ?? [-1e9, -1e9, 2e9, 2e9];
      const hidden = (clipped && props.layer === 0) || x < left || y < top || x >= left + width || y >= top + height;
      const own = { index, layer: Math.max(layer, props.layer), turn: props.layer > 0 ? ++turns : turn };
      if (!hidden && props.interactive && insideBox(props, x, y, 0)) hits.push(own);
      const scrolls = props.scroll === 'both';
      const cut = (scrolls || props.overflow === 'hidden') && !insideBox(props, x, y, props.borderWidth);
      const innerX = x - props.borderWidth + (scrolls ? props.scrollX : 0);
      const innerY = y - props.borderWidth + (scrolls ? props.scrollY : 0);
      paint(index, innerX, innerY, hidden || cut, own.layer, own.turn);
    }
  };
  paint(-1, rootX, rootY, false, 0, 0);
  return hits.sort((a, b) => a.layer - b.layer || a.turn - b.turn).at(-1)?.index ?? -1;
}
