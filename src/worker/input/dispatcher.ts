import { Modifier, POINTER_TYPES, type InputRecord } from '../../shared/input.ts';
import type { Scene } from '../scene.ts';
import type { Widget } from '../tree/widget.ts';
import { isDisabled } from './disabled.ts';
import type { BaseInput, GameInput, PointerInput } from './events.ts';
import type { Handler, HandlerName } from './listeners.ts';

/** A node and its ancestors, the node first. It is fixed when an event begins, whatever its handlers do to the tree. */
export type Path = readonly Widget[];

/** What has begun always gets its end, so these reach disabled nodes too. */
const ALWAYS: readonly HandlerName[] = ['onHover', 'onRelease', 'onDragEnd', 'onDragOver', 'onFocus'];

export function describeBase({ time, modifiers }: Pick<InputRecord, 'time' | 'modifiers'>): BaseInput {
  return {
    time,
    shiftKey: (modifiers & Modifier.Shift) !== 0,
    ctrlKey: (modifiers & Modifier.Ctrl) !== 0,
    altKey: (modifiers & Modifier.Alt) !== 0,
    metaKey: (modifiers & Modifier.Meta) !== 0,
  };
}

/** Calls the handlers of nodes, and the game's listeners. */
export class Dispatcher {
  /** The listeners of `ui.onInput`, each with whether it hears the keys and buttons that a modal holds. */
  readonly gameListeners = new Map<(input: GameInput) => void, boolean>();
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  pathOf(id: number): Path {
    const { tree, widgets } = this.#scene;
    const path: Widget[] = [];
    for (; id !== 0; id = tree.links.parent[id]) path.push(widgets.of(id));
    return path;
  }

  /** The first node of a path that has a handler. */
  nearest(path: Path, name: HandlerName): Widget | undefined {
    return path.find((node) => node.alive && this.#scene.tree.props[name][node.id]);
  }

  /** For an event that no input record is behind. */
  describeNow(): BaseInput {
    return describeBase({ time: this.#scene.host.now(), modifiers: 0 });
  }

  describePointer(record: InputRecord): PointerInput {
    const { screen } = this.#scene;
    const { x, y, pointerId, pointerType, button } = record;
    return {
      x: screen.toUiX(x),
      y: screen.toUiY(y),
      pointerId,
      pointerType: POINTER_TYPES[pointerType],
      button,
      ...describeBase(record),
    };
  }

  /** The event as one node gets it. */
  eventFor(node: Widget, target: Widget, fields: Partial<PointerInput>, stopPropagation = (): void => {}): object {
    const event = { ...fields, target, currentTarget: node, stopPropagation };
    if (fields.x === undefined || fields.y === undefined) return event;
    const local = node.toLocal(fields.x, fields.y);
    return { ...event, localX: local.x, localY: local.y };
  }

  /** Gives an event to each node of a path in turn. Returns whether a handler stopped it. */
  fire<Fields extends BaseInput>(path: Path, name: HandlerName, fields: Fields, target = path[0]): boolean {
    const { tree, guard } = this.#scene;
    if (path.length === 0 || (!ALWAYS.includes(name) && target.alive && isDisabled(tree, target.id))) return false;
    let stopped = false;
    const stop = (): void => void (stopped = true);
    for (const node of path) {
      const handler = node.alive && (tree.props[name][node.id] as Handler | undefined);
      if (handler) guard(handler, this.eventFor(node, target, fields, stop), name);
      if (stopped) break;
    }
    return stopped;
  }

  toGame(input: GameInput, behindModal = false): void {
    for (const [listener, duringModal] of this.gameListeners) {
      if (duringModal || !behindModal) this.#scene.guard(listener, input, 'onInput');
    }
  }
}
