/** Makes a node's handle answer for a whole widget: its `set`, `get` and `on` take the widget's props too. */

import { describeValue, type Children, type Props, type Ui, type Widget } from '../index.ts';
import { checkUi, isRecord, refuse, type Option, type Options } from './options.ts';

/** A widget's own props, over those of its node. `undefined` or `null` restores a default. */
export type ControlProps<Own> = Omit<Props, keyof Own | 'checked' | 'selected' | 'text'> & {
  [Name in keyof Own]?: Own[Name] | null | undefined;
};

/** A widget's handlers by the names of their events: `change` for `onChange`. */
type EventsOf<Own> = {
  [Name in keyof Own as Name extends `on${infer Event}` ? Uncapitalize<Event> : never]: NonNullable<Own[Name]>;
};

/** The handle of a widget's outermost node, whose `set`, `get` and `on` also know the widget's own props. */
export type Control<Own> = {
  set(props: ControlProps<Own>): boolean;
  get<Name extends keyof Own>(name: Name): Own[Name];
  on<Type extends keyof EventsOf<Own>>(type: Type, listener: EventsOf<Own>[Type]): () => void;
} & Widget;

export interface Definition<Own> {
  /** What errors call the widget. */
  readonly kind: string;
  readonly options: Options<Own>;
  /** Makes the props agree with each other, in place, or throws. `given` is what the caller passed. */
  readonly reconcile?: (own: Own, given: Partial<Own>) => void;
}

export interface Behavior<Own> {
  /** Handlers that the widget needs on its node. One of the same name from the game runs after it. */
  readonly handlers?: Props;
  /** A node inside that takes the game's props in place of the outermost one, but for those named. */
  readonly inner?: { readonly node: Widget; readonly except: readonly string[] };
  /** The game's nodes in the widget, which outlive a failure to make it. */
  readonly children?: Children | undefined;
  /** Brings the nodes in line with the props: once at the start, and after each `set`. */
  readonly render: (before: Own | undefined, given: Props) => void;
}

type Bag = Record<string, unknown>;
type Handler = (...args: unknown[]) => unknown;

/** Calls each, even after one has thrown. */
function callAll([first, ...others]: readonly (Handler | undefined)[], args: unknown[]): void {
  try {
    first?.(...args);
  } finally {
    if (others.length > 0) callAll(others, args);
  }
}

/** The prop of a widget that a name stands for, where passing it on to the node would be a mistake. */
function meantBy(name: string, own: readonly string[]): string | undefined {
  if (name === 'checked' || name === 'selected') return own.find((each) => each === 'value');
  if (name !== 'text') return own.find((each) => each.toLowerCase() === name.toLowerCase());
  return own.includes('multiline') ? 'value' : own.includes('title') ? 'title' : 'label';
}

/** A node knows nothing of the widget around it, so its refusal of a prop is told again with the widget's own. */
function asWidgetError<Own>(error: unknown, { kind, options }: Definition<Own>): unknown {
  const unknown = error instanceof TypeError && /unknown property [^;]*$/.exec(error.message);
  if (!unknown) return error;
  return new TypeError(`Weft: ${kind}: ${unknown[0]}; beside a node's, it takes ${Object.keys(options).join(', ')}`);
}

/** Checks a widget's arguments, and splits its props into its own and its node's. */
export function readProps<Own extends object>(
  ui: Ui,
  definition: Definition<Own>,
  props: unknown,
): [own: Own, rest: Props] {
  checkUi(definition.kind, ui);
  return splitProps(definition, props);
}

/** Checks props, and splits them into the widget's (all of them, over `before`) and the node's. */
function splitProps<Own extends object>(
  { kind, options, reconcile }: Definition<Own>,
  props: unknown,
  before?: Own,
): [own: Own, rest: Props] {
  if (!isRecord(props)) refuse(kind, 'props', 'an object', props);
  const given: Bag = {};
  const rest = { ...props };
  for (const [name, option] of Object.entries<Option<unknown>>(options)) {
    if (before !== undefined && !Object.hasOwn(props, name)) continue;
    const value = props[name];
    const unset = (value === undefined || value === null) && 'initial' in option;
    if (!unset && value === undefined && Object.keys(props).length > 0) {
      throw new TypeError(
        `Weft: ${kind}: ${name} takes ${option.takes}, not undefined; the props are ${describeValue(props)}`,
      );
    }
    if (!unset && !option.passes(value)) refuse(kind, name, option.takes, value);
    given[name] = unset ? option.initial : option.copy ? option.copy(value as never) : value;
    delete rest[name];
  }
  const names = Object.keys(options);
  for (const name in rest) {
    const meant = meantBy(name, names);
    if (meant) throw new TypeError(`Weft: ${kind}: it takes no ${name}; did you mean ${meant}?`);
  }
  const own = { ...before, ...given } as Own;
  reconcile?.(own, given as Partial<Own>);
  return [own, rest];
}

/**
 * Extends a node's handle. `own`, from `readProps`, is the widget's state: `set` writes into it, and so does the widget
 * when the player changes something. If the node's props are bad the node is destroyed, as nobody gets its handle.
 */
export function defineControl<Own extends object>(
  node: Widget,
  definition: Definition<Own>,
  [own, rest]: [Own, Props],
  { handlers = {}, inner, children, render }: Behavior<Own>,
): Control<Own> {
  const setNode = node.set.bind(node);
  const getNode = node.get.bind(node);
  const listenToNode = node.on.bind(node);
  /** The game's handlers, for the events that the widget handles first and for those that it fires. */
  const theirs: Record<string, Handler | undefined> = {};
  const listeners = new Map<string, Set<Handler>>();
  for (const name of Object.keys(own).filter((each) => /^on[A-Z]/.test(each))) {
    const added = new Set<Handler>();
    listeners.set(name, added);
    theirs[name] = (own as typeof theirs)[name];
    (own as typeof theirs)[name] = (...args) => callAll([theirs[name], ...added], args);
  }

  const isInner = (name: string): boolean => inner !== undefined && !inner.except.includes(name);

  function setBoth(props: Bag, innerNode: Widget): void {
    const entries = Object.entries(props);
    const outer = entries.filter(([name]) => !isInner(name));
    const undo = outer.map(([name]) => [name, getNode(name as 'name')]);
    setNode(Object.fromEntries(outer));
    try {
      innerNode.set(Object.fromEntries(entries.filter(([name]) => isInner(name))));
    } catch (error) {
      setNode(Object.fromEntries(undo) as Props);
      throw error;
    }
  }

  function setShared(props: Props): void {
    const shared = Object.keys(handlers).filter((name) => Object.hasOwn(props, name));
    const passed: Bag = { ...props };
    for (const name of shared) {
      const handler = passed[name] ?? undefined;
      if (handler !== undefined && typeof handler !== 'function') refuse(definition.kind, name, 'a function', handler);
      delete passed[name];
    }
    try {
      if (inner) setBoth(passed, inner.node);
      else setNode(passed);
    } catch (error) {
      throw asWidgetError(error, definition);
    }
    for (const name of shared) theirs[name] = (props as typeof theirs)[name] ?? undefined;
  }

  try {
    for (const [name, ours] of Object.entries(handlers as Record<string, Handler>)) {
      setNode({
        [name](event: unknown) {
          ours(event);
          theirs[name]?.(event);
        },
      });
    }
    setShared(rest);
    render(undefined, rest);
  } catch (error) {
    if (typeof children === 'object') for (const child of children) if (child) child.remove();
    node.destroy();
    throw error;
  }

  return Object.assign(node, {
    set(props: unknown): boolean {
      if (!node.alive) return false;
      const before = { ...own };
      const [next, given] = splitProps(definition, props, before);
      setShared(given);
      for (const [name, value] of Object.entries(next)) {
        if (value !== (own as Bag)[name]) ((listeners.has(name) ? theirs : own) as Bag)[name] = value;
      }
      render(before, given);
      return true;
    },
    get(name: string): unknown {
      if (listeners.has(name) || Object.hasOwn(handlers, name)) return theirs[name];
      if (Object.hasOwn(definition.options, name)) return (own as Bag)[name];
      return isInner(name) ? inner?.node.get(name as 'name') : getNode(name as 'name');
    },
    on(type: 'click', listener: Handler): () => void {
      const name = `on${String(type).replace(/^[a-z]/, (first) => first.toUpperCase())}`;
      const added = listeners.get(name);
      if (added && typeof listener === 'function') {
        const entry: Handler = (...args) => listener(...args);
        added.add(entry);
        return () => void added.delete(entry);
      }
      return inner && isInner(name) && !(name in handlers)
        ? inner.node.on(type, listener)
        : listenToNode(type, listener);
    },
  }) as Control<Own>;
}
