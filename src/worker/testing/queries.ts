import { Survey } from '../access/survey.ts';
import { show } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { ACCESS_PROPS, type Role } from '../props/access.ts';
import { ROOT } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';

/** A string must be the whole text, but for space around it. */
export type TextMatch = string | RegExp;

/** Finds nodes as a player would, in tree order. Hidden nodes are never found. */
export interface Queries {
  /** The nodes that screen readers know by a role and a name: the `label`, or else the text inside. */
  readonly findAllByRole: (role: Role, name?: TextMatch) => Widget[];
  readonly findByRole: (role: Role, name?: TextMatch) => Widget | null;
  /** The nodes that show a text. */
  readonly findAllByText: (text: TextMatch) => Widget[];
  readonly findByText: (text: TextMatch) => Widget | null;
}

function matcher(match: TextMatch): (text: string) => boolean {
  if (typeof match === 'string') return (text) => text.trim() === match.trim();
  if (match instanceof RegExp) return (text) => text.search(match) >= 0;
  throw new TypeError(`Weft: text is matched by a string or a regular expression, not ${show(match)}`);
}

export function createQueries({ scene, input }: Engine): Queries {
  const { tree, widgets } = scene;
  const findAllByRole: Queries['findAllByRole'] = (role, name = /^/) => {
    const matches = matcher(name);
    if (!ACCESS_PROPS.role.kind.parse(role)) throw new TypeError(`Weft: there is no role ${show(role)}`);
    const { entries } = new Survey(scene, { scope: input.focus.scope, kept: new Set(), all: true, withLoose: false });
    return [...entries.values()]
      .filter((entry) => entry.role === role && matches(entry.attributes['aria-label'] ?? entry.text))
      .map(({ id }) => widgets.of(id));
  };
  const findAllByText: Queries['findAllByText'] = (text) => {
    const matches = matcher(text);
    const found: Widget[] = [];
    for (let id = ROOT, visible; id !== 0; id = tree.next(id, ROOT, visible)) {
      visible = tree.props.visible[id] !== 0;
      if (visible && tree.props.text[id] !== undefined && matches(scene.text.plainText(id))) found.push(widgets.of(id));
    }
    return found;
  };
  return {
    findAllByRole,
    findAllByText,
    findByRole: (role, name) => findAllByRole(role, name).at(0) ?? null,
    findByText: (text) => findAllByText(text).at(0) ?? null,
  };
}
