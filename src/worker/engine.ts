import type { FrameSink } from '../shared/frames.ts';
import type { InputSource } from '../shared/input.ts';
import { DEFAULT_MAX_NODES, MAX_NODES } from '../shared/limits.ts';
import type { Surface } from '../shared/protocol.ts';
import { show } from './arguments.ts';
import { Clock } from './clock.ts';
import type { Host } from './host.ts';
import { InputSystem } from './input/input-system.ts';
import { Publisher } from './paint/publisher.ts';
import { Phase } from './probe.ts';
import { Scene } from './scene.ts';

/** What the last update did. */
export interface Stats {
  /** Live nodes, attached or not, besides the root. */
  readonly nodes: number;
  /** Boxes, glyphs and images in the draw list. */
  readonly instances: number;
  /** Nodes that layout visited. */
  readonly layoutNodes: number;
  /** Nodes whose instances were written. */
  readonly paintedNodes: number;
  /** Bytes sent to the renderer. */
  readonly uploadBytes: number;
}

/** The outside world, as an engine sees it. */
export interface Ports {
  readonly host: Host;
  readonly surface: Surface;
  readonly frames: FrameSink;
  readonly input: InputSource;
}

export function checkMaxNodes(maxNodes: number = DEFAULT_MAX_NODES): number {
  if (Number.isInteger(maxNodes) && maxNodes >= 1 && maxNodes <= MAX_NODES) return maxNodes;
  throw new RangeError(`Weft: maxNodes takes a whole number from 1 to ${MAX_NODES}, not ${show(maxNodes)}`);
}

/** Callbacks that keep changing what they watch are cut off after this many rounds, and go on in the next update. */
const MAX_ROUNDS = 16;

/** A hover style that moves its node out from under the pointer would flip for ever. */
const MAX_REFRESHES = 3;

/** Runs a scene: input in, one packet out for each update. */
export class Engine {
  readonly scene: Scene;
  readonly input: InputSystem;
  readonly publisher: Publisher;
  readonly stats = { nodes: 0, instances: 0, layoutNodes: 0, paintedNodes: 0, uploadBytes: 0 } satisfies Stats;
  /** Sources of changes from other threads. Each update polls them first. */
  readonly feeds = new Set<{ poll(): void; close(): void }>();
  /** Called after each update. */
  onUpdated = (): void => {};
  updating = false;
  destroyed = false;
  readonly #ports: Ports;
  /** The scene's revision when the pointers last looked at it. */
  #seen = 0;
  /** Whether the GPU is playing a track on a node that is shown. */
  #animating = false;

  /** @param realTime Whether the UI keeps its own time, in place of the `dt` that `update` is given. */
  constructor(ports: Ports, maxNodes: number, realTime: boolean) {
    const { host } = ports;
    const clock = new Clock(
      () => host.now(),
      realTime,
      () => host.wake(),
    );
    const scene = new Scene(host, clock, ports.surface, maxNodes);
    this.#ports = ports;
    this.scene = scene;
    this.input = new InputSystem(scene, ports.input);
    this.publisher = new Publisher(ports.frames, scene.heap, scene.list, scene.pages);
  }

  /** When the next update is due if nothing changes meanwhile; `-Infinity` for the next frame. */
  get nextDue(): number {
    const { scene } = this;
    return scene.notifier.pending || (this.#animating && this.input.hasPointers) ? -Infinity : scene.clock.firstDue;
  }

  update(dt: number): void {
    if (this.destroyed) return;
    if (this.updating) throw new Error('Weft: update was called from inside an update; ui.layout() can be');
    const { scene } = this;
    const { probe } = scene.tree;
    this.updating = true;
    probe?.begin();
    try {
      scene.clock.advance(dt);
      if (this.feeds.size > 0) for (const feed of this.feeds) feed.poll();
      this.input.interact();
      probe?.next(Phase.Animation);
      scene.clock.runDue(this.#runTask);
      probe?.next(Phase.Input);
      this.flush();
    } finally {
      probe?.end();
      scene.clock.rest();
      this.updating = false;
    }
    this.onUpdated();
    probe?.report();
  }

  /** The end of an update: it settles all changes and sends them. */
  flush(): void {
    this.#settle();
    if (!this.destroyed) this.#publish();
  }

  readonly #runTask = (task: () => void): void => this.scene.guard(task, undefined, '');

  /** Lays out and paints, lets the game react to the result, and does so again if it did. */
  #settle(): void {
    const { scene, input } = this;
    const seen = this.#seen;
    let refreshes = 0;
    scene.settle();
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const moved = scene.revision !== this.#seen || (this.#animating && refreshes === 0);
      if (scene.notifier.pending) {
        scene.notifier.deliver(scene.guard);
      } else if (moved && refreshes++ < MAX_REFRESHES) {
        this.#seen = scene.revision;
        input.refresh();
      } else {
        break;
      }
      scene.settle();
    }
    this.#seen = scene.revision;
    if (seen !== scene.revision) this.#animating = scene.player.onGpu.some(({ id }) => scene.stacking.shown[id] !== 0);
  }

  #publish(): void {
    const { scene, publisher, stats } = this;
    scene.tree.probe?.next(Phase.Publish);
    publisher.describe(scene.screen, this.#animating ? scene.clock.line : undefined);
    stats.uploadBytes = publisher.publish();
    stats.nodes = scene.tree.size - 1;
    stats.instances = scene.list.quads;
    stats.layoutNodes = scene.layoutNodes;
    stats.paintedNodes = scene.paintedNodes;
    scene.layoutNodes = scene.paintedNodes = 0;
  }

  /** Resolves once nothing that is loading in the background would change the picture. */
  async loaded(): Promise<void> {
    await Promise.all([this.input.settled(), this.scene.text.settled(), this.scene.images.settled()]);
  }

  destroy(): void {
    if (this.destroyed) return;
    this.destroyed = true;
    for (const feed of this.feeds) feed.close();
    this.input.context.dispatcher.gameListeners.clear();
    this.scene.destroy();
    this.#ports.frames.close();
    this.#ports.input.close();
  }
}
