/** Pressing a node without a pointer: by a key, a gamepad or a screen reader. It loads with those. */

import type { Tree } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import type { InputContext, Trigger } from './context.ts';
import type { PointerInput } from './events.ts';
import { boxInRoot, middle } from './navigation.ts';
import { Press } from './press.ts';

/** A key or a gamepad's button, as a pointer at the centre of a node. */
export function inputAt(tree: Tree, id: number, { device, ...base }: Trigger): PointerInput {
  const box = boxInRoot(tree, id);
  return { ...base, x: middle(box, 0), y: middle(box, 1), pointerId: -1, pointerType: device, button: 0 };
}

/**
 * Presses a node, and gives the function that releases it.
 * @param atOnce Whether the click comes with the press, as for Enter, and not with the release, as for Space.
 */
export function pressByKey(
  context: InputContext,
  node: Widget,
  trigger: Trigger,
  atOnce: boolean,
): (cancelled: boolean) => void {
  const { scene, dispatcher } = context;
  const input = inputAt(scene.tree, node.id, trigger);
  const path = dispatcher.pathOf(node.id);
  const press = new Press(context, path, input);
  // A node with a long press can tell the two apart only at the release.
  const early = atOnce && !dispatcher.nearest(path, 'onLongPress');
  if (early && node.alive) dispatcher.fire(path, 'onClick', input);
  return (cancelled) => {
    if (press.end(input, cancelled) && !early) dispatcher.fire(path, 'onClick', input);
  };
}
