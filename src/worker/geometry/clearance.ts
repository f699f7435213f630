import { Group } from '../props/property.ts';
import { ScrollAxis } from '../props/scroll.ts';
import type { Tree } from '../tree/tree.ts';
import { clipsChildren } from './shape.ts';
import { layerOf } from './stack-order.ts';

/**
 * The least room between a node's box and the edges of the nearest ancestor that clips it, before transforms. Along an
 * axis that scrolls it is the view's padding, which is all that scrolling the node into view leaves.
 */
export function clearanceOf(tree: Tree, id: number): number {
  const { links, groups, props, computed } = tree;
  let x = 0;
  let y = 0;
  for (let child = id, above; (above = links.parent[child]) !== 0 && layerOf(tree, child) === 0; child = above) {
    x += computed.x[child];
    y += computed.y[child];
    if (!(groups[above] & (Group.Clip | Group.Scroll)) || !clipsChildren(tree, above)) continue;
    const across =
      props.scroll[above] & ScrollAxis.Horizontal
        ? [computed.insetLeft[above], computed.insetRight[above]]
        : [x, computed.width[above] - x - computed.width[id]];
    const down =
      props.scroll[above] & ScrollAxis.Vertical
        ? [computed.insetTop[above], computed.insetBottom[above]]
        : [y, computed.height[above] - y - computed.height[id]];
    return Math.min(...across, ...down);
  }
  return Infinity;
}
