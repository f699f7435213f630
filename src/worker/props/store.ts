import { isRecord, show } from '../arguments.ts';
import { clearanceOf } from '../geometry/clearance.ts';
import { fontFamily } from '../text/prop-kinds.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { parseColor } from './color.ts';
import type { Field } from './field.ts';
import { Batch, Compound, PropError, PropParser } from './parser.ts';
import { Group } from './property.ts';
import { State, STATE_NAMES } from './states.ts';
import type { States, StyleProps } from './table.ts';
import { DEFAULT_THEME, type Theme } from './theme.ts';

/** A value as a column holds it, which may be "not set" or `'auto'`, and the theme token it came from. */
export interface Setting {
  value: unknown;
  token?: string | undefined;
}

/** Lets animation take over a write to a node in `Group.Motion`. */
export interface Interceptor {
  /** Returns true if it will bring the column to `value` itself. */
  intercept(id: number, field: Field, value: unknown): boolean;
  /** The value that a column is heading for, or has. */
  target(id: number, field: Field): Setting;
}

/** What any focused node shows, unless its `focus` state sets these itself. */
const FOCUS_RING: States['focus'] = { outlineWidth: 2, outlineColor: '$focus', outlineOffset: 2 };

/** How far that ring reaches from the box. Where a clip would cut it, it lies inside instead. */
const RING_REACH = 4;
const INNER_FOCUS_RING: States['focus'] = { ...FOCUS_RING, outlineOffset: -2 };

const CARRIED: StyleProps = { opacity: 0.35 };

/** What each set of a theme takes, and how it is kept: `undefined` for a bad value. */
const THEME_SETS: Record<keyof Theme, [takes: string, read: (value: unknown) => unknown]> = {
  colors: ['a CSS colour, 0xRRGGBB or [r, g, b, a]', (value) => parseColor(value) && structuredClone(value)],
  fonts: ['a family name, a loaded font, or an array of those', (value) => fontFamily.parse(value)],
  radii: [
    'a number from 0 up',
    (value) => (typeof value === 'number' && value >= 0 && value <= 1e9 ? value : undefined),
  ],
};

/** Writes props into columns: all of a call or none, under the node's states and the theme. */
export class PropStore {
  readonly parser: PropParser;
  interceptor: Interceptor | undefined = undefined;
  readonly #tree: Tree;
  readonly #batch = new Batch();
  /** The `State` bits of nodes that have any. `Disabled` is here only where it comes from an ancestor. */
  readonly #active = new Map<number, number>();
  /** For each node whose states override props, the values to go back to. */
  readonly #bases = new Map<number, Map<Field, Setting>>();

  constructor(tree: Tree) {
    this.#tree = tree;
    this.parser = new PropParser(tree.fields, DEFAULT_THEME);
    tree.onDestroy.push((id) => {
      if (this.#active.size > 0) this.#active.delete(id);
      if (this.#bases.size > 0) this.#bases.delete(id);
    });
  }

  set(id: number, props: unknown): void {
    const batch = this.#batch;
    // A getter in `props` may call `set` itself, so the batch is a stack.
    const start = batch.length;
    try {
      this.parser.parse(props, batch);
      this.#commit(id, start);
    } catch (error) {
      throw PropError.blame(error, this.#tree.describe(id));
    } finally {
      batch.length = start;
    }
  }

  /** Makes a node from a factory's defaults, the prop that its first argument stands for, and the caller's props. */
  create(kind: string, defaults: object | undefined, name: string, value: unknown, props: unknown): number {
    const batch = this.#batch;
    const start = batch.length;
    try {
      if (defaults !== undefined) this.parser.parse(defaults, batch);
      if (name !== '') this.parser.parseOne(name, value, batch);
      if (props !== undefined && props !== null) this.parser.parse(props, batch);
      const id = this.#tree.create();
      this.#commit(id, start);
      return id;
    } catch (error) {
      const named = isRecord(props) && typeof props.name === 'string';
      throw PropError.blame(error, `new ${kind}${named ? ` ${show(props.name)}` : ''}`);
    } finally {
      batch.length = start;
    }
  }

  /** The value in effect, with states and animations applied. */
  get(id: number, name: string): unknown {
    const read = (field: Field): unknown =>
      field.kind.format((field.present ? field.present(id, field.read(id)) : field.read(id)) as never);
    if (this.#tree.groups[id] & Group.Motion) this.#tree.sync(id);
    try {
      const entry = this.parser.entry(name);
      return entry instanceof Compound ? entry.shorthand.join(entry.fields.map(read)) : read(entry);
    } catch (error) {
      throw PropError.blame(error, this.#tree.describe(id));
    }
  }

  /** Writes a parsed value, past states, tokens and animations. */
  write(id: number, field: Field, value: unknown): void {
    const tree = this.#tree;
    const attaches = (tree.componentMask[id] & field.componentBit) === 0;
    if (attaches) tree.entities.attach(id, field.componentBit);
    if (field.write(id, value) || attaches) this.noteChange(id, field);
  }

  /** Marks the work that a change to a field's column calls for. */
  noteChange(id: number, field: Field): void {
    const tree = this.#tree;
    tree.groups[id] |= field.group;
    if (field.dirty !== (Dirty.None as number)) tree.dirty.mark(id, field.dirty);
    tree.probe?.change(id, field);
    field.onChange?.(id);
  }

  /** Records a new value for a prop. Returns false if a state overrides the prop, so that it must not show yet. */
  rebase(id: number, field: Field, value: unknown, token: string | undefined): boolean {
    const base = this.#bases.size > 0 ? this.#bases.get(id)?.get(field) : undefined;
    if (base === undefined) {
      field.setToken(id, token);
      return true;
    }
    base.value = value;
    base.token = token;
    return false;
  }

  /** Puts a node in a state, or takes it out. */
  setState(id: number, state: State, on: boolean): void {
    const before = this.#active.get(id) ?? 0;
    const after = on ? before | state : before & ~state;
    if (after === before) return;
    if (after === 0) this.#active.delete(id);
    else this.#active.set(id, after);
    this.restyle(id);
  }

  /** Applies the props of the node's present states, and restores those of states it has left. */
  restyle(id: number): void {
    const { props } = this.#tree;
    const states = props.states[id] as States | undefined;
    const given = this.#active.get(id) ?? 0;
    const active = props.disabled[id] || given & State.Disabled ? State.Disabled : given;
    const previous = this.#bases.get(id);
    if (previous === undefined && (states === undefined ? active & (State.Focus | State.Carried) : active) === 0)
      return;

    const overrides = new Batch();
    if (active & State.Focus) {
      this.parser.parse(clearanceOf(this.#tree, id) < RING_REACH ? INNER_FOCUS_RING : FOCUS_RING, overrides);
    }
    if (active & State.Carried) this.parser.parse(CARRIED, overrides);
    STATE_NAMES.forEach(
      (name, bit) => active & (1 << bit) && states?.[name] && this.parser.parse(states[name], overrides),
    );
    const wanted = new Map(previous);
    const bases = new Map<Field, Setting>();
    overrides.fields.forEach((field, i) => {
      bases.set(field, previous?.get(field) ?? this.#target(id, field));
      wanted.set(field, { value: overrides.values[i], token: overrides.tokens[i] });
    });
    if (bases.size > 0) this.#bases.set(id, bases);
    else this.#bases.delete(id);
    for (const [field, { value, token }] of wanted) {
      field.setToken(id, token);
      this.#show(id, field, token === undefined ? value : this.parser.resolve(field, token));
    }
  }

  /** Adds or replaces tokens, and restyles every prop that follows one. */
  setTheme(changes: unknown): void {
    if (!isRecord(changes)) throw new TypeError(`Weft: a theme is { colors, fonts, radii }, not ${show(changes)}`);
    const theme: Record<string, object> = { ...this.parser.theme };
    for (const [set, values] of Object.entries(changes)) {
      if (!Object.hasOwn(THEME_SETS, set) || !isRecord(values)) {
        throw new TypeError(`Weft: a theme has the objects colors, fonts and radii, but got ${set}: ${show(values)}`);
      }
      const [takes, read] = THEME_SETS[set as keyof Theme];
      const kept = Object.entries(values).map(([name, value]) => {
        const token = typeof value === 'string' && value[0] === '$';
        const parsed = token ? undefined : read(value);
        if (parsed !== undefined) return [name, parsed];
        throw new TypeError(
          `Weft: the theme's ${set}.${name} takes ${takes}, not ${token ? 'another token' : show(value)}`,
        );
      });
      theme[set] = Object.freeze({ ...theme[set], ...(Object.fromEntries(kept) as object) });
    }
    this.parser.theme = Object.freeze(theme) as unknown as Theme;
    for (const field of this.#tree.fields) {
      const values = changes[field.kind.tokens!] as object | undefined;
      if (!values || !field.tokens) continue;
      for (const token of Object.keys(values).map((name) => `$${name}`)) {
        const value = this.parser.resolve(field, token);
        for (const id of field.tokens.followers(token)) this.#show(id, field, value);
      }
    }
  }

  #commit(id: number, start: number): void {
    const { fields, values, tokens, length } = this.#batch;
    let restyles = false;
    for (let i = start; i < length; i++) {
      const field = fields[i];
      if (this.rebase(id, field, values[i], tokens[i])) this.#show(id, field, values[i]);
      restyles ||= field.group === (Group.Input as number);
      // The batch must not keep a handler or a long text alive.
      values[i] = undefined;
    }
    if (restyles) this.restyle(id);
  }

  #show(id: number, field: Field, value: unknown): void {
    if (this.#tree.groups[id] & Group.Motion && this.interceptor?.intercept(id, field, value)) return;
    this.write(id, field, value);
  }

  #target(id: number, field: Field): Setting {
    const { value, token } = this.interceptor?.target(id, field) ?? {
      value: field.read(id),
      token: field.tokens?.of(id),
    };
    return { value, token };
  }
}
