import { canShareMemory } from '../../shared/memory.ts';
import { show } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';
import { createLog, LogInbox } from './log.ts';
import { MailInbox } from './mail.ts';
import { CLOSE, mapLeaves, type Inbox, type NodeGroup, type Ticket, type Value } from './ticket.ts';

export interface ShareOptions {
  /** With `false`, writes go by message. That reaches a shared worker or another origin, which memory cannot. */
  readonly sharedMemory?: boolean;
}

export interface Share<Nodes> {
  /** For `openWriter`, on the other worker: `worker.postMessage(ticket, [ticket.port])`. */
  readonly ticket: Ticket<Nodes>;
  /** Takes no more writes. This happens by itself once the writer closes, or the UI or all the nodes are destroyed. */
  close(): void;
}

/** Lets one writer, on any worker, set the props of these nodes. The writer finds them in the same shape. */
export function shareNodes<const Nodes extends NodeGroup>(
  ui: Ui,
  nodes: Nodes,
  options: ShareOptions = {},
): Share<Nodes> {
  const engine = (ui as Ui | undefined)?.engine;
  if (!engine) throw new TypeError(`Weft: shareNodes takes a UI first, not ${show(ui)}`);
  const indices = new Map<Widget, number>();
  const shape = mapLeaves(nodes, (node) => {
    if (!(node instanceof Widget)) throw new TypeError(`Weft: shareNodes takes nodes, not ${show(node)}`);
    if (node.alive && ui.node(node.id) !== node) throw new TypeError('Weft: shareNodes got a node of another UI');
    if (!indices.has(node)) indices.set(node, indices.size);
    return indices.get(node);
  });
  const widgets = [...indices.keys()];
  const labels = widgets.map((node) => (node.alive ? engine.scene.tree.describe(node.id) : 'a destroyed node'));
  const shared = canShareMemory() && (options.sharedMemory ?? ui.transport !== 'transferred');
  const log = shared ? createLog(widgets.length) : undefined;
  const { port1, port2 } = new MessageChannel();
  const feed = new Feed(engine, widgets, log ? new LogInbox(log) : new MailInbox(port1), port1);
  const ticket = {
    port: port2,
    shape,
    labels,
    widgets: widgets.map((node) => Object.hasOwn(node, 'set')),
    theme: ui.theme,
    log,
  };
  return { ticket, close: () => feed.close() };
}

/** Applies one writer's values at the start of each update. */
class Feed {
  readonly #engine: Engine;
  readonly #nodes: readonly Widget[];
  readonly #inbox: Inbox;
  readonly #port: MessagePort;
  /** For each field that has been written, an object with that one prop, to pass to `set`. */
  readonly #props: Record<string, Value>[] = [];
  /** All nodes before this one are destroyed. */
  #firstAlive = 0;
  /** Whether the last poll asked for another in the next frame. */
  #polling = false;
  #writerClosed = false;

  constructor(engine: Engine, nodes: readonly Widget[], inbox: Inbox, port: MessagePort) {
    this.#engine = engine;
    this.#nodes = nodes;
    this.#inbox = inbox;
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (data === CLOSE) this.#writerClosed = true;
      else inbox.receive(data as never);
      if (!this.#polling) engine.scene.host.wake();
    };
    engine.feeds.add(this);
    if (engine.destroyed) this.close();
  }

  poll(): void {
    // After a write another is likely. Looking in the next frame saves the writer a message, and paces a flood.
    this.#polling = this.#inbox.take(this.#write) || !this.#inbox.sleep();
    if (this.#polling) this.#engine.scene.clock.schedule(this.#askForFrame);
    while (this.#nodes[this.#firstAlive]?.alive === false) this.#firstAlive++;
    if (this.#writerClosed || this.#firstAlive === this.#nodes.length) this.close();
  }

  close(): void {
    if (!this.#engine.feeds.delete(this)) return;
    this.#port.postMessage(CLOSE);
    this.#port.close();
  }

  /** It runs later in the update that polled. Only what a task schedules waits for the next frame. */
  readonly #askForFrame = (): void => this.#engine.scene.clock.schedule(() => {});

  readonly #write = (key: number, value: Value): void => {
    const { tree, host } = this.#engine.scene;
    const field = key % tree.fields.length;
    const props = (this.#props[field] ??= {});
    props[tree.fields[field].name] = value;
    try {
      this.#nodes[(key - field) / tree.fields.length].set(props);
    } catch (error) {
      host.report(error);
    }
  };
}
