/** A node, and a tree, as data and as text. */

import { show } from '../arguments.ts';
import { Shape } from '../geometry/shape.ts';
import type { Rect } from '../props/appearance.ts';
import { COMPONENT_BITS } from '../props/property.ts';
import { PROPS } from '../props/table.ts';
import type { Scene } from '../scene.ts';
import type { Insets } from '../screen.ts';
import { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';
import { clipOf } from './areas.ts';
import { checkNode } from './checks.ts';
import type { NodeRef } from './frame.ts';
import { kindOf, nameOf, quoteOf, refTo } from './node-names.ts';
import { Session } from './session.ts';
import { formatNumber, formatRect } from './wording.ts';

export interface NodeInfo extends NodeRef {
  /** The factory that would make such a node, such as `'column'`. */
  readonly kind: string;
  readonly components: readonly string[];
  /** The props that differ from those of `ui.box()`, as `get` gives them. */
  readonly props: Readonly<Record<string, unknown>>;
  readonly rect: Rect;
  /** In UI units, with percentages and the safe area worked out. */
  readonly padding: Insets;
  /** The upright box that its own `clip` and its ancestors keep it within; `null` if nothing clips it. */
  readonly clip: Rect | null;
}

/** Where all the parts of a shorthand are set, it stands for them. */
function propsOf({ tree, store }: Scene, id: number): Record<string, unknown> {
  tree.sync(id);
  const set = new Set(tree.fields.filter((field) => field.read(id) !== field.kind.initial));
  const entries = Object.keys(PROPS).map((name) => ({ name, fields: store.parser.fieldsOf(name) }));
  const whole = entries.filter(({ fields }) => fields.every((field) => set.has(field)));
  const covered = new Set(whole.flatMap(({ fields }) => (fields.length > 1 ? fields : [])));
  const listed = whole.filter(({ fields }) => fields.length > 1 || !covered.has(fields[0]));
  return Object.fromEntries(listed.map(({ name }) => [name, store.get(id, name)]));
}

export function infoOf(scene: Scene, id: number): NodeInfo {
  const { tree } = scene;
  const { insetLeft, insetTop, insetRight, insetBottom } = tree.computed;
  const { borders } = new Shape(tree).read(id);
  const placed = scene.positions.isPlaced(id);
  const [left, top, right, bottom] = [insetLeft, insetTop, insetRight, insetBottom].map((insets, side) =>
    placed ? Math.max(0, insets[id] - borders[side]) : 0,
  );
  return {
    ...refTo(tree, id),
    kind: kindOf(tree, id),
    components: Object.entries(COMPONENT_BITS).flatMap(([name, bit]) => (tree.componentMask[id] & bit ? name : [])),
    props: propsOf(scene, id),
    rect: scene.positions.rect(id),
    padding: { top, right, bottom, left },
    clip: placed ? clipOf(tree, id) : null,
  };
}

/** What the inspector shows of a node. Its geometry is that of the last update. */
export function inspectNode(ui: Ui, node: Widget): NodeInfo {
  checkNode(ui, node, 'inspectNode');
  return infoOf(ui.engine.scene, node.id);
}

/** A prop's value in one line. It follows objects only a little way, as `dragData` may hold the whole game. */
export function formatValue(value: unknown, depth = 0): string {
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value === 'function') return 'function';
  if (typeof value !== 'object' || value === null) return show(value);
  if (value instanceof Widget) return 'node';
  const isList = Array.isArray(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  const items = entries
    .slice(0, depth < 3 ? 8 : 0)
    .map(([key, item]) => `${isList ? '' : `${key}: `}${formatValue(item, depth + 1)}`);
  if (items.length < entries.length) items.push('…');
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/**
 * The tree under a node, by default the root, as indented text: a line for each node, with its kind, role, name, text and
 * rect as of the last update. It holds no ids and nothing of the tools', so it suits a snapshot.
 */
export function dumpTree(
  ui: Ui,
  node: Widget = ui?.root,
  { props = false }: { readonly props?: boolean } = {},
): string {
  checkNode(ui, node, 'dumpTree');
  const { scene } = ui.engine;
  const { tree, positions } = scene;
  const tools = tree.probe instanceof Session ? tree.probe.tools : undefined;
  const lines: string[] = [];
  const add = (id: number, indent: string): void => {
    const name = nameOf(tree, id);
    const place = tree.props.visible[id] ? formatRect(positions.rect(id)) : 'hidden';
    const listed = Object.entries(props ? propsOf(scene, id) : {}).filter(([key]) => key !== 'name' && key !== 'text');
    const settings = listed.map(([key, value]) => `${key}=${formatValue(value)}`);
    const role = scene.store.get(id, 'role') as string | undefined;
    const parts = [
      kindOf(tree, id),
      role && `(${role})`,
      // A name may hold a line break.
      name && `#${JSON.stringify(name).slice(1, -1)}`,
      quoteOf(tree, id),
      place,
    ];
    lines.push(indent + [...parts, ...settings].filter(Boolean).join(' '));
    for (const child of tree.childrenOf(id)) if (!tools?.owns(child)) add(child, `${indent}  `);
  };
  add(node.id, '');
  return lines.join('\n');
}
