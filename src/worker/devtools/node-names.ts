/** What the tools call a node. */

import { show } from '../arguments.ts';
import { isFocusable } from '../input/interactive.ts';
import { COMPONENT_BITS } from '../props/property.ts';
import { plainTextOf } from '../text/shaping/shaper.ts';
import { ROOT, type Tree } from '../tree/tree.ts';
import type { NodeRef } from './frame.ts';

/** There are no widget classes, so this is the factory that would make such a node. */
export function kindOf(tree: Tree, id: number): string {
  const { componentMask, props, links } = tree;
  const has = componentMask[id];
  if (id === ROOT) return 'root';
  if (has & COMPONENT_BITS.UiText) return isFocusable(tree, id) ? 'button' : 'text';
  if (has & COMPONENT_BITS.UiProgress) return 'progress';
  if (props.scroll[id] !== 0) return 'scrollView';
  if (links.firstChild[id] === 0) return props.image[id] ? 'image' : 'box';
  if (props.display[id] !== 0) return 'grid';
  // The stored directions are row, column, and their reverses.
  return props.flexDirection[id] % 2 === 0 ? 'row' : 'column';
}

export function nameOf(tree: Tree, id: number): string | undefined {
  return tree.props.name[id] as string | undefined;
}

/** The start of a node's text, in quotes; empty if it has none. */
export function quoteOf(tree: Tree, id: number): string {
  return tree.componentMask[id] & COMPONENT_BITS.UiText ? show(plainTextOf(tree.props.text[id])) : '';
}

export function pathOf(tree: Tree, id: number): string {
  const { parent } = tree.links;
  let path = nameOf(tree, id);
  if (path === undefined) {
    const kind = kindOf(tree, id);
    // A button's text says which it is. A label's may differ in every frame.
    path = id === ROOT ? kind : `${kind} ${kind === 'button' ? quoteOf(tree, id) : `#${id}`}`;
  }
  for (let above = parent[id]; above !== 0; above = parent[above]) {
    const name = nameOf(tree, above);
    if (name !== undefined) path = `${name} > ${path}`;
  }
  return path;
}

export function refTo(tree: Tree, id: number): NodeRef {
  return { id, name: nameOf(tree, id), path: pathOf(tree, id) };
}
