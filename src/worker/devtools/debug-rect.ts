import type { Color } from '../props/color.ts';
import { PropError } from '../props/parser.ts';
import type { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';
import { areaOf } from './areas.ts';
import { checkNode } from './checks.ts';
import { Outlines } from './outlines.ts';
import { Session } from './session.ts';

/** Steps of this many degrees keep the hues of neighbouring ids far apart. */
const GOLDEN_ANGLE = 137.5;

/**
 * Draws a rectangle around a node, over everything and past any clip, until the node is destroyed. The node's props and
 * the UI's figures stay as they are.
 * @param color By default, each node gets one of its own.
 * @returns A function that removes the rectangle.
 */
export function debugRect(ui: Ui, node: Widget, color?: Color): () => void {
  checkNode(ui, node, 'debugRect');
  const session = Session.of(ui);
  const { tree, positions, store } = session.scene;
  const line = color ?? `hsl(${(node.id * GOLDEN_ANGLE) % 360} 95% 62%)`;
  try {
    store.parser.check({ color: line });
  } catch (error) {
    throw PropError.blame(error, 'debugRect');
  }
  let view: { sheet: Widget; outlines: Outlines } | undefined;
  const remove = session.watch({
    draw(sheet) {
      if (view?.sheet !== sheet) view = { sheet, outlines: new Outlines(ui, sheet) };
      view.outlines.show(node.alive && positions.isPlaced(node.id) ? [{ area: areaOf(tree, node.id), line }] : []);
      session.follow(node);
      if (!node.alive) remove();
    },
  });
  return remove;
}
