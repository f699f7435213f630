/** One walk of the tree, which finds the elements that stand for it. */

import { TOP_KEY } from '../../shared/mirror.ts';
import type { Role } from '../props/access.ts';
import { Group } from '../props/property.ts';
import type { Scene } from '../scene.ts';
import { ROOT } from '../tree/tree.ts';
import { attributesOf, isLive, keyOf, roleOf, type Inherited } from './describe.ts';

/** Until a screen reader asks for all: the most elements, the most lines of a log, and the most loose labels. */
export const MOST_ELEMENTS = 300;
export const MOST_LOG_LINES = 100;
export const MOST_LOOSE = 100;

/** Roles that are one element, named by the text inside; and those whose text is only their picture. */
const NAMED = /^(button|checkbox|heading|link|menuitem|option|paragraph|radio|switch|tab|tooltip)$/;
const OPAQUE = /^(combobox|img|progressbar|slider|textbox)$/;

/** How soon a change to what a node says must be passed on. */
export const enum Pace {
  Now,
  Soon,
  Later,
}

export interface Entry {
  readonly id: number;
  /** Not set for plain text. */
  readonly role?: Role;
  readonly attributes: Record<string, string>;
  text: string;
  readonly children: number[];
  /** The key of the live region that it is or lies in. */
  readonly region: number | undefined;
}

interface Place extends Inherited {
  readonly parent: Entry;
  /** Behind a modal only live regions count, and in a decorative subtree only text fields. */
  readonly muted: 'behind' | 'decorative' | undefined;
}

export interface SurveyOptions {
  /** The node that the focus is trapped in, or the root. */
  readonly scope: number;
  /** Nodes that no limit leaves out, and their ancestors. */
  readonly kept: ReadonlySet<number>;
  readonly all: boolean;
  /** Whether to list loose labels, which are those under no node with a role. */
  readonly withLoose: boolean;
}

export class Survey {
  readonly top: Entry = { id: ROOT, attributes: {}, text: '', children: [], region: undefined };
  /** By key, in tree order. */
  readonly entries = new Map([[TOP_KEY, this.top]]);
  /** By id, the nodes that the entries were read from, and their ancestors. */
  readonly watched = new Map<number, Pace>();
  visited = 0;
  /** The loose labels, whether listed or not. */
  loose = 0;
  /** Whether a limit left something out. */
  partial = false;
  readonly #scene: Scene;
  readonly #options: SurveyOptions;
  #room: number;

  constructor(scene: Scene, options: SurveyOptions) {
    this.#scene = scene;
    this.#options = options;
    this.#room = options.all ? Infinity : MOST_ELEMENTS;
    this.#visit(ROOT, { parent: this.top, muted: 'behind', disabled: false, description: undefined });
  }

  #visit(id: number, place: Place): void {
    const { groups, props, links } = this.#scene.tree;
    const { scope, kept, all, withLoose } = this.#options;
    // With too many loose labels, the mirror makes another survey without them.
    if (props.visible[id] === 0 || (withLoose && !all && this.loose > MOST_LOOSE)) return;
    this.visited++;
    if ((groups[id] & (Group.Access | Group.Input | Group.Text)) === 0 && links.firstChild[id] === 0) return;
    const watchedBefore = this.watched.size;
    const outer = place.parent;
    if (id === scope && place.muted === 'behind') place = { ...place, muted: undefined };
    if (groups[id] & (Group.Access | Group.Input)) {
      if (props.decorative[id] !== 0 && !kept.has(id)) return;
      place = this.#enter(id, place);
    }
    if (groups[id] & Group.Text && !place.muted) this.#addText(id, place, place.parent !== outer);

    let child = links.firstChild[id];
    if (!all && place.parent !== outer && place.parent.role === 'log') child = this.#tailOf(id);
    for (; child !== 0; child = links.nextSibling[child]) this.#visit(child, place);
    if (this.watched.size > watchedBefore && !this.watched.has(id)) this.watched.set(id, Pace.Later);
  }

  /** Lists a node if it has a role. Gives the place of what is inside it. */
  #enter(id: number, outer: Place): Place {
    const scene = this.#scene;
    const { props } = scene.tree;
    const role = roleOf(scene, id);
    const { parent } = outer;
    if (!role && props.disabled[id] === 0 && (scene.tree.groups[id] & Group.Access) === 0) return outer;
    const place: Place = {
      parent,
      muted: props.decorative[id] !== 0 ? 'decorative' : outer.muted,
      disabled: outer.disabled || props.disabled[id] !== 0,
      description: (props.description[id] as string | undefined) || outer.description,
    };
    if (!role || (place.muted === 'decorative' && !props.textField[id])) return place;
    const live = (scene.tree.groups[id] & Group.Access) !== 0 && isLive(scene.widgets.of(id), role);
    if (place.muted === 'behind' && !live) return place;
    if (role === 'img' && NAMED.test(parent.role ?? '')) {
      this.#gather(id, parent, props.label[id] as string | undefined);
      return { ...place, muted: 'decorative' };
    }
    if (!live && !this.#hasRoom(id, parent)) return { ...place, muted: 'behind' };

    const node = scene.widgets.of(id);
    const text = node.get('textField')?.value ?? node.get('valueText') ?? '';
    const region = live ? keyOf(scene, id) : parent.region;
    const attributes = attributesOf(scene, node, role, place);
    const entry = this.#add(parent, { id, role, attributes, text, children: [], region });
    return { ...place, parent: entry, muted: undefined, description: undefined };
  }

  /** @param own Whether the place's parent is the node's own entry. */
  #addText(id: number, { parent }: Place, own: boolean): void {
    const { tree, text } = this.#scene;
    if (parent === this.top && (++this.loose, !this.#options.withLoose)) return void (this.partial = true);
    if (OPAQUE.test(parent.role ?? '')) return;
    // An icon stands in the text as the object replacement character.
    const said = (!own && (tree.props.label[id] as string | undefined)) || text.plainText(id).replaceAll('\ufffc', '');
    if (own || said === '' || NAMED.test(parent.role ?? '')) this.#gather(id, parent, said);
    else if (parent === this.top || this.#hasRoom(id, parent)) {
      this.#add(parent, { id, attributes: {}, text: said, children: [], region: parent.region });
    }
  }

  #gather(id: number, into: Entry, text = ''): void {
    into.text += into.text && text ? ` ${text}` : text;
    this.#watch(id, into);
  }

  #hasRoom(id: number, parent: Entry): boolean {
    const fits = parent.region !== undefined || this.#options.kept.has(id) || this.#room-- > 0;
    this.partial ||= !fits;
    return fits;
  }

  #add(parent: Entry, entry: Entry): Entry {
    const key = keyOf(this.#scene, entry.id);
    parent.children.push(key);
    this.entries.set(key, entry);
    this.#watch(entry.id, entry);
    return entry;
  }

  #watch(id: number, { role, region }: Entry): void {
    this.watched.set(id, region !== undefined ? Pace.Now : role ? Pace.Soon : Pace.Later);
  }

  /** The first of a log's last lines. */
  #tailOf(id: number): number {
    const { lastChild, prevSibling } = this.#scene.tree.links;
    let child = lastChild[id];
    for (let count = 1; count < MOST_LOG_LINES && prevSibling[child] !== 0; count++) child = prevSibling[child];
    this.partial ||= prevSibling[child] !== 0;
    return child;
  }
}
