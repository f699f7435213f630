import { isRecord, show } from '../arguments.ts';
import { createFields, type Field } from '../props/field.ts';
import { Batch, PropError, PropParser } from '../props/parser.ts';
import type { Props } from '../props/table.ts';
import type { Widget } from '../tree/widget.ts';
import { QuickCheck } from './check.ts';
import { LogOutbox } from './log.ts';
import { MailOutbox } from './mail.ts';
import { CLOSE, mapLeaves, type Outbox, type Slot, type Ticket, type Value } from './ticket.ts';

type Sendable<Given> = Extract<Given, string | number | boolean | readonly number[]>;

/** The props whose values are text, numbers, colours, keywords or booleans. */
export type RemoteProps = {
  [Name in Exclude<keyof Props, 'value'> as [Sendable<Props[Name]>] extends [never] ? never : Name]?:
    Sendable<Props[Name]> | null | undefined;
} & {
  /** A bar's fill, or the value of a widget. */
  value?: Value | undefined;
};

/** A node on another thread. It can be written, and not read. */
export interface RemoteNode {
  /** Changes props, all in one frame. If one is bad it throws, and none applies. On a destroyed node it does nothing. */
  set(props: RemoteProps): void;
}

/** The shape given to `shareNodes`, with a `RemoteNode` for each node. */
export type RemoteNodes<Nodes> = Nodes extends Widget
  ? RemoteNode
  : { readonly [Name in keyof Nodes]: RemoteNodes<Nodes[Name]> };

export interface Writer<Nodes> {
  readonly nodes: RemoteNodes<Nodes>;
  readonly transport: 'shared' | 'messages';
  /** True once either side has closed. Writes are then checked, and go nowhere. */
  readonly closed: boolean;
  /** Shows all that `write` sets in one frame, or, if it throws or its worker dies, none of it. It cannot be async. */
  batch(write: () => void): void;
  /** Ends the writer. All that it has written still shows. */
  close(): void;
}

/** Opens the writer that a ticket from `shareNodes` stands for. */
export function openWriter<Nodes>(ticket: Ticket<Nodes>): Writer<Nodes> {
  if (!isRecord(ticket) || !(ticket.port instanceof MessagePort) || !Array.isArray(ticket.labels)) {
    throw new TypeError(`Weft: openWriter takes the ticket from shareNodes, not ${show(ticket)}`);
  }
  if (ticket.port.onmessage) throw new Error('Weft: a ticket opens one writer; call shareNodes again for another');
  const stage = new Stage(ticket);
  const targets = ticket.labels.map((label: string, index) => new Target(stage, index, label, ticket.widgets[index]));
  return {
    nodes: mapLeaves(ticket.shape, (index) => targets[index as number]) as RemoteNodes<Nodes>,
    transport: ticket.log ? 'shared' : 'messages',
    get closed() {
      return stage.closed;
    },
    batch: (write) => stage.batch(write),
    close: () => stage.close(),
  };
}

interface FieldSlot extends Slot {
  readonly name: string;
  readonly check: QuickCheck;
  readonly next: FieldSlot | undefined;
  /** What the outermost batch has for it so far. */
  held: Value | undefined;
}

class Target implements RemoteNode {
  readonly index: number;
  readonly label: string;
  readonly isWidget: boolean;
  /** The props written so far, as a list: a node has few, and comparing names is quicker than hashing one. */
  slots: FieldSlot | undefined = undefined;
  readonly #stage: Stage;

  constructor(stage: Stage, index: number, label: string, isWidget: boolean) {
    this.isWidget = isWidget;
    this.#stage = stage;
    this.index = index;
    this.label = label;
  }

  set(props: RemoteProps): void {
    this.#stage.set(this, props);
  }

  find(name: string): FieldSlot | undefined {
    let slot = this.slots;
    while (slot !== undefined && slot.name !== name) slot = slot.next;
    return slot;
  }
}

function isValue(value: unknown): value is Value {
  return typeof value === 'number' || typeof value === 'string' || typeof value === 'boolean' || value === null;
}

/** Checks writes against the table of props, and holds them in private memory until the outermost batch ends. */
class Stage {
  closed = false;
  readonly #port: MessagePort;
  readonly #outbox: Outbox;
  readonly #fields = createFields(1).fields;
  readonly #parser: PropParser;
  readonly #parsed = new Batch();
  readonly #checks: QuickCheck[] = [];
  /** The writes of the calls inside the outermost, which may yet throw and be undone by themselves. */
  readonly #slots: FieldSlot[] = [];
  readonly #values: Value[] = [];
  #count = 0;
  /** The slots that have a `held` value. Each is listed once, so a batch of any length takes bounded memory. */
  readonly #held: FieldSlot[] = [];
  #heldCount = 0;
  #depth = 0;

  constructor({ port, theme, log }: Ticket<unknown>) {
    this.#port = port;
    this.#outbox = log ? new LogOutbox(log, port) : new MailOutbox(port);
    this.#parser = new PropParser(this.#fields, theme);
    port.onmessage = ({ data }) => (data === CLOSE ? this.#end() : this.#outbox.receive?.());
  }

  set(target: Target, props: unknown): void {
    const start = this.#count;
    this.#depth++;
    try {
      if (!isRecord(props)) return this.#parser.check(props);
      for (const name in props) this.#add(target, name, props[name]);
    } catch (error) {
      this.#undo(start);
      throw PropError.blame(error, target.label);
    } finally {
      this.#leave();
    }
  }

  batch(write: () => unknown): void {
    if (typeof write !== 'function') throw new TypeError(`Weft: batch takes a function, not ${show(write)}`);
    const start = this.#count;
    this.#depth++;
    try {
      if (write() instanceof Promise) throw new TypeError('Weft: a batch cannot be async; await first, then write');
    } catch (error) {
      this.#undo(start);
      throw error;
    } finally {
      this.#leave();
    }
  }

  close(): void {
    if (this.#depth > 0) throw new Error('Weft: a writer cannot be closed inside its own batch');
    if (this.closed) return;
    this.#outbox.flush?.();
    this.#port.postMessage(CLOSE);
    this.#end();
  }

  #end(): void {
    this.closed = true;
    this.#port.close();
  }

  #add(target: Target, name: string, value: unknown): void {
    const slot = target.find(name);
    if (slot !== undefined && isValue(value) && (value === null || slot.check.passes(value))) this.#push(slot, value);
    else this.#parse(target, name, value);
  }

  #parse(target: Target, name: string, value: unknown): void {
    // Only the widget knows what its value may be, so that is checked on arrival.
    if (name === 'value' && target.isWidget && isValue(value)) {
      return this.#push(this.#slotOf(target, this.#parser.fieldsOf(name)[0]), value);
    }
    const parsed = this.#parsed;
    parsed.length = 0;
    this.#parser.parseOne(name, value, parsed);
    if (isValue(value) && parsed.fields[0].name === name) {
      const slot = this.#slotOf(target, parsed.fields[0]);
      slot.check.learn(value);
      return this.#push(slot, value);
    }
    // A shorthand goes as its parts, so that the last write wins whichever name it used. Channels go as a hex colour.
    for (let i = 0; i < parsed.length; i++) {
      const { kind } = parsed.fields[i];
      const stored = parsed.values[i];
      const part = parsed.tokens[i] ?? (stored === kind.initial ? null : kind.format(stored as never));
      if (!isValue(part)) {
        throw new PropError(
          `a writer sends text, numbers, colours, keywords and booleans, but ${name} is ${show(value)}`,
        );
      }
      this.#push(this.#slotOf(target, parsed.fields[i]), part);
    }
  }

  #slotOf(target: Target, field: Field): FieldSlot {
    const { name } = field;
    const known = target.find(name);
    if (known !== undefined) return known;
    const index = this.#fields.indexOf(field);
    const check = (this.#checks[index] ??= new QuickCheck(field, this.#parser));
    const key = target.index * this.#fields.length + index;
    return (target.slots = { key, value: null, mark: -1, name, check, held: undefined, next: target.slots });
  }

  #push(slot: FieldSlot, value: Value): void {
    this.#slots[this.#count] = slot;
    this.#values[this.#count++] = value;
  }

  #undo(start: number): void {
    this.#count = start;
    if (this.#depth === 1) while (this.#heldCount > 0) this.#held[--this.#heldCount].held = undefined;
  }

  #leave(): void {
    if (--this.#depth > 1) return;
    const held = this.#held;
    for (let i = 0; i < this.#count; i++) {
      const slot = this.#slots[i];
      if (slot.held === undefined) held[this.#heldCount++] = slot;
      slot.held = this.#values[i];
    }
    this.#count = 0;
    const count = this.#heldCount;
    if (this.#depth > 0 || count === 0) return;
    this.#heldCount = 0;
    for (let i = 0; i < count; i++) {
      held[i].value = held[i].held as Value;
      held[i].held = undefined;
    }
    if (!this.closed) this.#outbox.commit(held, count);
  }
}
