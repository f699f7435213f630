import { show } from '../arguments.ts';
import type { Field } from '../props/field.ts';
import type { PropName } from '../props/table.ts';
import type { Scene } from '../scene.ts';
import type { Widget } from '../tree/widget.ts';

export type HandlerName = Extract<PropName, `on${string}`>;

/** An event's name for `node.on`: `'doubleClick'` for `onDoubleClick`. */
export type EventOf<Name> = Name extends `on${infer Event}` ? Uncapitalize<Event> : never;

export type Handler = (event: unknown) => unknown;

/** Stands in a handler's column while the node has listeners, and calls the handler and then those. */
type Relay = Handler & { handler: Handler | undefined; readonly listeners: Set<{ readonly listener: Handler }> };

/** What `node.on` adds. As they share the handler's column, every system treats a listener as it does a handler. */
export class Listeners {
  readonly #scene: Scene;
  readonly #relays = new Map<Field, WeakMap<Widget, Relay>>();
  /** The handler props, by the names of their events. */
  #fields: Map<string, Field> | undefined;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Gives the function that removes the listener. */
  add(node: Widget, type: string, listener: Handler): () => void {
    const { store } = this.#scene;
    const fields = (this.#fields ??= this.#findFields());
    const field = fields.get(type);
    if (!field || typeof listener !== 'function') {
      throw new TypeError(
        `Weft: on takes a widget's own event or one of ${[...fields.keys()].join(', ')}, and a function; not ${show([type, listener])}`,
      );
    }
    if (!node.alive) return () => {};
    const relays = this.#relays.get(field) ?? this.#follow(field);
    const relay = relays.get(node) ?? this.#createRelay(node, field);
    const entry = { listener };
    relay.listeners.add(entry);
    relays.set(node, relay);
    store.write(node.id, field, relay);
    return () => {
      if (!relay.listeners.delete(entry) || relay.listeners.size > 0 || !node.alive) return;
      relays.delete(node);
      store.write(node.id, field, relay.handler);
    };
  }

  #findFields(): Map<string, Field> {
    const handlers = this.#scene.tree.fields.filter(({ name }) => /^on[A-Z]/.test(name));
    return new Map(handlers.map((field) => [field.name[2].toLowerCase() + field.name.slice(3), field]));
  }

  #createRelay(node: Widget, field: Field): Relay {
    const call = (event: unknown): void => {
      for (const { listener } of [{ listener: relay.handler }, ...relay.listeners]) {
        if (listener && (node.alive || field.name === 'onDestroy')) this.#scene.guard(listener, event, '');
      }
    };
    const handler = field.read(node.id) as Handler | undefined;
    const relay: Relay = Object.assign(call, { handler, listeners: new Set<never>() });
    return relay;
  }

  /** Makes `set` and `get` reach the handler behind a relay. */
  #follow(field: Field): WeakMap<Widget, Relay> {
    const relays = new WeakMap<Widget, Relay>();
    const relayOf = (id: number): Relay | undefined => relays.get(this.#scene.widgets.orNull(id)!);
    const { onChange } = field;
    field.present = (id, value) => (relayOf(id) ?? { handler: value }).handler;
    field.onChange = (id) => {
      const relay = relayOf(id);
      const value = field.read(id) as Handler | undefined;
      if (relay && value !== relay) {
        relay.handler = value;
        field.write(id, relay);
      }
      onChange?.(id);
    };
    this.#relays.set(field, relays);
    return relays;
  }
}
