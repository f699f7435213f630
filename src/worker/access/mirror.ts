/**
 * The worker's half of the mirror. A frame only notes whether a node that the mirror shows has changed. Some time later
 * the tree is surveyed, and the page is sent what differs. The more that takes, the longer until the next time.
 */

import { SHOW_ALL_KEY, TOP_KEY, type ReaderAction, type Reflection } from '../../shared/mirror.ts';
import type { InputSystem } from '../input/input-system.ts';
import { isShown } from '../input/navigation.ts';
import { pressByKey } from '../input/key-press.ts';
import type { Scene } from '../scene.ts';
import { Dirty } from '../tree/dirty.ts';
import { ROOT } from '../tree/tree.ts';
import { boxOnCanvas, keyOf, nodeOf } from './describe.ts';
import { MOST_LOOSE, Pace, Survey, type Entry } from './survey.ts';

/** The least time between two surveys, by `Pace`. */
const PAUSE_MS = [50, 100, 500];

/** Unless something is urgent, each node visited, each element found and each one sent adds this much, up to a limit. */
const WAIT_PER_VISITED_MS = 0.05;
const WAIT_PER_ELEMENT_MS = 1;
const WAIT_PER_SENT_MS = 12;
const LONGEST_WAIT_MS = 4000;

/** The changes that can add an element. */
const SHAPE = Dirty.Order | Dirty.Input;

/** Past this many changed nodes, a survey now and then costs less than looking at each in every frame. */
const MOST_CHECKED = 256;

export class Mirror {
  /** Counts the surveys made. */
  surveys = 0;
  readonly #scene: Scene;
  readonly #input: InputSystem;
  /** What the page has of each element, part by part, as JSON. */
  #sent = new Map<number, Record<string, string>>();
  #focus = TOP_KEY;
  #watched = new Map<number, Pace>();
  #partial = false;
  #crowded = false;
  /** Whether a node that is not watched has had a change that can give it an element. */
  #recast = false;
  /** The text fields that showed at the last look. */
  #fields = '';
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The pace that the timer was set for. */
  #pace = Infinity;
  #surveyedAt = -Infinity;
  #wait = 0;

  constructor(scene: Scene, input: InputSystem) {
    this.#scene = scene;
    this.#input = input;
    scene.watchers.push(() => this.#collect());
    input.bridge.on('reader', (action) => this.#act(action));
    input.reader.onChange = () => this.#schedule(Pace.Now);
    for (const name of ['role', 'label', 'live', 'decorative']) {
      scene.store.parser.fieldsOf(name)[0].onChange = (id) => (this.#recast ||= !this.#watched.has(id));
    }
    this.#schedule(Pace.Now);
  }

  /** Looks whether the focus has moved. */
  followFocus(): void {
    if (this.#focusedKey !== this.#focus) this.#schedule(Pace.Now);
  }

  /** Sends now what is waiting; or with `focusOnly`, only if the focus has moved. */
  hurry(focusOnly = false): void {
    if (this.#focusedKey !== this.#focus || (!focusOnly && this.#timer !== undefined)) this.#send();
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  get #focusedKey(): number {
    const { node, engaged } = this.#input.focus;
    return node?.alive && engaged ? keyOf(this.#scene, node.id) : TOP_KEY;
  }

  get #shownFields(): number[] {
    const { tree } = this.#scene;
    const { fields } = this.#input;
    for (const node of fields) if (!node.alive || !tree.props.textField[node.id]) fields.delete(node);
    return [...fields].map(({ id }) => id).filter((id) => isShown(tree, id));
  }

  #collect(): void {
    const { bits, any } = this.#scene.tree.dirty;
    const { node, engaged } = this.#input.focus;
    if (node && engaged && bits[node.id] & Dirty.Access) this.#schedule(Pace.Now);
    // A field must be on the page before it can be tapped.
    if (any & SHAPE && this.#shownFields.join() !== this.#fields) this.#schedule(Pace.Now);
    if (this.#pace === (Pace.Now as number)) return;
    for (const [id, pace] of this.#watched) {
      if (bits[id] & (Dirty.Order | Dirty.Destroyed)) this.#schedule(Math.min(pace, Pace.Soon));
      else if (bits[id] !== 0) this.#schedule(bits[id] & (Dirty.Access | Dirty.Children) ? pace : Pace.Later);
    }
    const adding = this.#recast ? SHAPE | Dirty.Access : SHAPE;
    this.#recast = false;
    if (this.#mayMatter(adding, Pace.Soon)) this.#schedule(Pace.Soon);
    // Where a limit has left labels out, what they say is of no interest.
    else if (!this.#partial && this.#mayMatter(Dirty.Access, Pace.Later)) this.#schedule(Pace.Later);
  }

  /** Whether a change of some kind, to a node that is shown and not decorative, could need a sooner survey. */
  #mayMatter(kinds: number, pace: Pace): boolean {
    const { dirty, links, props } = this.#scene.tree;
    if ((dirty.any & kinds) === 0 || this.#pace <= (pace as number)) return false;
    if (dirty.count > MOST_CHECKED) return true;
    return dirty.ids.subarray(0, dirty.count).some((id) => {
      if ((dirty.bits[id] & kinds) === 0) return false;
      while (id > ROOT && props.decorative[id] === 0 && props.visible[id] !== 0) id = links.parent[id];
      return id === ROOT && props.decorative[ROOT] === 0;
    });
  }

  #schedule(pace: Pace): void {
    if ((pace as number) >= this.#pace) return;
    const pause = Math.max(PAUSE_MS[pace], pace === Pace.Now ? 0 : this.#wait);
    clearTimeout(this.#timer);
    this.#pace = pace;
    this.#timer = setTimeout(() => this.#send(), Math.max(0, this.#surveyedAt + pause - performance.now()));
  }

  #survey(): Survey {
    const { focus, reader } = this.#input;
    const fields = this.#shownFields;
    const kept = new Set<number>();
    for (let id of [...fields, focus.node?.alive ? focus.node.id : 0]) {
      for (; id !== 0; id = this.#scene.tree.links.parent[id]) kept.add(id);
    }
    this.#fields = fields.join();
    for (;;) {
      const withLoose = reader.showAll || !this.#crowded;
      const survey = new Survey(this.#scene, { scope: focus.scope, kept, all: reader.showAll, withLoose });
      this.#crowded = survey.loose > MOST_LOOSE;
      if (withLoose === (reader.showAll || !this.#crowded)) return survey;
    }
  }

  #reflect(key: number, { id, role, attributes, text, children }: Entry): Reflection {
    const scene = this.#scene;
    const given = role === 'textbox' ? scene.widgets.of(id).get('textField') : undefined;
    const { multiline, password, readOnly, placeholder, inputMode, enterKeyHint, autocomplete } = given ?? {};
    const field = given ? { multiline, password, readOnly, placeholder, inputMode, enterKeyHint, autocomplete } : null;
    return { attributes, text, children, field, box: key > TOP_KEY ? boxOnCanvas(scene, id) : [0, 0, 1, 1] };
  }

  #send(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#pace = Infinity;
    if (!this.#scene.tree.isAlive(ROOT)) return;
    const { entries, top, watched, visited, partial } = this.#survey();
    if (partial) {
      const attributes = { role: 'button', tabindex: '-1' };
      entries.set(SHOW_ALL_KEY, { ...top, attributes, text: this.#input.reader.showAllLabel, children: [] });
      top.children.push(SHOW_ALL_KEY);
    }
    const before = this.#sent;
    const changed = new Map<number, Partial<Reflection>>();
    let withheld = false;
    this.#sent = new Map();
    for (const [key, entry] of entries) {
      // Screen readers announce changes to a live region, and not what it holds when it appears. An alert's they do.
      const { region, role } = entry;
      const fresh = region !== undefined && !before.has(region) && !/^(alert|log)$/.test(entries.get(region)!.role!);
      if (fresh && entry.text !== '' && (!role || key === region)) [entry.text, withheld] = ['', true];
      const parts = Object.entries(this.#reflect(key, entry));
      const texts = Object.fromEntries(parts.map(([part, value]) => [part, JSON.stringify(value)]));
      const differing = parts.filter(([part]) => texts[part] !== before.get(key)?.[part]);
      if (differing.length > 0) changed.set(key, Object.fromEntries(differing));
      this.#sent.set(key, texts);
    }
    const removed = [...before.keys()].filter((key) => !entries.has(key));
    const focus = this.#focusedKey;
    if (changed.size + removed.length > 0 || focus !== this.#focus) {
      this.#input.bridge.send('mirror', { changed, removed, focus });
    }
    const work = visited * WAIT_PER_VISITED_MS + entries.size * WAIT_PER_ELEMENT_MS + changed.size * WAIT_PER_SENT_MS;
    this.#wait = Math.min(LONGEST_WAIT_MS, work);
    this.#focus = focus;
    this.#watched = watched;
    this.#partial = partial;
    this.#surveyedAt = performance.now();
    this.surveys++;
    if (withheld) this.#schedule(Pace.Now);
  }

  #act([action, key]: ReaderAction): void {
    const scene = this.#scene;
    const { focus, reader, context } = this.#input;
    const node = nodeOf(scene, key);
    if (key === SHOW_ALL_KEY && action === 'click') reader.configure({ showAll: true });
    this.#schedule(Pace.Now);
    // What the page shows may be out of date. A live region, such as a toast, stays in reach beside a modal.
    if (!node || !isShown(scene.tree, node.id)) return;
    const inRegion = this.#watched.get(node.id) === Pace.Now;
    if (!scene.tree.contains(focus.scope, node.id) && !inRegion) return;
    focus.setByPointer(false);
    if (action === 'focus') return focus.request(node);
    // As with a pointer, this takes the keys from the game only in a menu or for a text field.
    focus.press(context.dispatcher.pathOf(node.id), true);
    const trigger = { ...context.dispatcher.describeNow(), device: 'keyboard', repeat: false } as const;
    if (!node.alive || context.extras?.carry.activate(node, trigger, true)) return;
    pressByKey(context, node, trigger, false)(false);
  }
}
