/**
 * The probe of a UI that any tool is watching. It measures each frame and hands it to the tools.
 *
 * What the tools draw is left out in two ways. They change their nodes after the game's frame has been published, and
 * send a packet of their own. And the little that happens to their nodes inside the frame, such as hovering and
 * scrolling, is told apart by the nodes that it concerns.
 */

import { InputType, type InputRecord } from '../../shared/input.ts';
import { Header, PATCH_WORDS } from '../../shared/packet.ts';
import type { Engine } from '../engine.ts';
import { Phase, type Change, type Probe } from '../probe.ts';
import type { Scene } from '../scene.ts';
import type { Widget } from '../tree/widget.ts';
import type { Ui } from '../ui.ts';
import { blame } from './blame.ts';
import { ChangeLog } from './change-log.ts';
import type { Cause, Work } from './frame.ts';
import { pathOf } from './node-names.ts';
import { Scope, Timeline, type Lap } from './timeline.ts';
import { ToolLayer } from './tool-layer.ts';

/** A frame that has just ended. */
export interface Measured {
  readonly lap: Lap;
  readonly work: Work;
  /** The number of the packet that holds its changes; 0 if it had none. */
  readonly packet: number;
  /** When the oldest input that it handled happened; `Infinity` if it handled none. */
  readonly inputTime: number;
  /** These two hold only until the watcher returns. */
  readonly log: ChangeLog;
  readonly causes: () => Cause[];
}

export interface Watcher {
  /** Must run none of the game's code, and change no node. */
  frame?(frame: Measured): void;
  /** Called after each update's frame, to change the nodes under `sheet`, which is its own and covers the UI. */
  readonly draw?: (sheet: Widget) => void;
  /** Called once the update is over. */
  report?(): void;
  /** The UI was destroyed. */
  close?(): void;
}

export class Session implements Probe {
  readonly engine: Engine;
  readonly scene: Scene;
  readonly timeline: Timeline;
  readonly tools: ToolLayer;
  /** Whether one of the watchers is a profiler. */
  profiled = false;
  readonly #watchers = new Set<Watcher>();
  readonly #log = new ChangeLog();
  /** The watchers' `draw` functions. It is replaced, never changed, as one may remove itself while it draws. */
  #drawers: NonNullable<Watcher['draw']>[] = [];
  /** Whether the tools are drawing, so that nothing counts. */
  #muted = false;
  /** Whether the game has done anything since the last frame. */
  #gameActed = false;
  #published = false;
  #updateStart = 0;
  #inputTime = Infinity;
  #passes = 0;
  /** The changed cells that are the tools', and have not been sent. */
  #toolCells = 0;
  /** The open pass: the game's share of it, and the counters before it. */
  readonly #pass = { share: 1, layoutNodes: 0, paintedNodes: 0, cells: 0 };

  /** The UI's session, which lasts while it has a watcher. */
  static of(ui: Ui): Session {
    const { probe } = ui.engine.scene.tree;
    return probe instanceof Session ? probe : new Session(ui.engine);
  }

  private constructor(engine: Engine) {
    const { scene } = engine;
    this.engine = engine;
    this.scene = scene;
    this.timeline = new Timeline(() => scene.host.now());
    this.tools = new ToolLayer(engine);
  }

  /** @returns A function that removes the watcher. */
  watch(watcher: Watcher): () => void {
    const { tree } = this.scene;
    this.#watchers.add(watcher);
    this.engine.feeds.add(this.#life);
    tree.probe = this;
    if (watcher.draw) {
      this.#drawers = [...this.#drawers, watcher.draw];
      this.wakeNext();
    }
    return () => {
      if (!this.#watchers.delete(watcher)) return;
      this.#drawers = this.#drawers.filter((draw) => draw !== watcher.draw);
      // Its sheet goes in the tools' next turn, so that its going is no work of the game's.
      if (this.tools.exists) this.wakeNext();
      else this.#leaveIfUnwatched();
    };
  }

  /** Asks for an update in the next frame. */
  wakeNext(): void {
    this.scene.clock.schedule(this.#woken);
  }

  /** Keeps updates coming while the GPU moves a node, so that what is drawn over it keeps up. */
  follow(node: Widget): void {
    const { player, tree } = this.scene;
    if (!node.alive) return;
    for (let id = node.id; id !== 0; id = tree.links.parent[id]) if (player.chains[id] !== 0) return this.wakeNext();
  }

  span<Result>(name: string, run: () => Result): Result {
    if (this.#muted) return run();
    this.#gameActed = true;
    this.timeline.recover();
    this.timeline.open(Scope.Named, Phase.Spans, name, 1);
    try {
      return run();
    } finally {
      this.timeline.close(Scope.Named);
      // Else a UI at rest would save up the spans of many of the game's frames for one of its own.
      this.scene.host.wake();
    }
  }

  begin(): void {
    this.#published = false;
    this.timeline.recover();
    this.timeline.open(Scope.Update, Phase.Input, '', 1);
    this.#updateStart = this.timeline.time;
  }

  end(): void {
    const { engine, timeline } = this;
    timeline.close(Scope.Update);
    const lap = timeline.take(this.#updateStart);
    if (this.#published) {
      if (this.tools.exists || this.#toolCells > 0) this.#leaveOutTools();
      // A UI that updates itself also does so for the tools alone.
      const isIdle = !this.#gameActed && engine.stats.uploadBytes === 0;
      if (!(isIdle && this.scene.clock.realTime && this.tools.exists)) this.#deliver(lap);
    }
    this.#log.clear();
    this.#gameActed = false;
    this.#inputTime = Infinity;
    this.#passes = 0;
    if (this.#published && !engine.destroyed) this.#drawTools();
    timeline.skip();
  }

  report(): void {
    for (const watcher of this.#watchers) watcher.report?.();
    this.#leaveIfUnwatched();
  }

  enter(phase: Phase): void {
    if (!this.#muted) this.timeline.open(Scope.Detail, phase);
  }

  next(phase: Phase): void {
    if (this.#muted) return;
    const { dirty } = this.scene.tree;
    // What the last input did to the tools gets a pass of its own, before the game's timers add theirs.
    if (phase === Phase.Animation && dirty.count > 0 && this.tools.owns(dirty.ids[0])) this.scene.settle();
    this.#published ||= phase === Phase.Publish;
    this.timeline.next(phase);
  }

  call(name: string, callback: { readonly name: string }, event: unknown): void {
    if (this.#muted) return;
    const { currentTarget, target } = (event ?? {}) as { currentTarget?: Widget; target?: Widget };
    const node = currentTarget ?? target;
    const own = this.tools.callbacks.has(callback) || (node?.alive === true && this.tools.owns(node.id));
    const subject = own ? '' : node?.alive ? pathOf(this.scene.tree, node.id) : callback.name;
    this.#gameActed ||= !own;
    this.timeline.open(Scope.Named, Phase.Callbacks, subject ? `${name}: ${subject}` : name, own ? 0 : 1);
  }

  exit(): void {
    if (!this.#muted) this.timeline.close(Scope.Named, Scope.Detail);
  }

  beginPass(): void {
    if (this.#muted) return;
    const { scene, timeline } = this;
    const pass = this.#pass;
    timeline.recover();
    pass.share = 1;
    if (this.tools.exists) {
      timeline.tick();
      pass.share = scene.screen.changed ? 1 : this.tools.gameShareOf(scene.tree.dirty);
      timeline.skip();
    }
    pass.layoutNodes = scene.layoutNodes;
    pass.paintedNodes = scene.paintedNodes;
    pass.cells = scene.heap.changedCount;
    timeline.open(Scope.Pass, Phase.Text, '', pass.share);
  }

  endPass(): void {
    if (this.#muted) return;
    const { scene } = this;
    const { share, layoutNodes, paintedNodes, cells } = this.#pass;
    this.timeline.close(Scope.Pass);
    if (share > 0) {
      this.#gameActed = true;
      this.#passes++;
      this.#log.addPass(scene.tree.dirty);
    }
    if (share === 1) return;
    scene.layoutNodes = layoutNodes + Math.round((scene.layoutNodes - layoutNodes) * share);
    scene.paintedNodes = paintedNodes + Math.round((scene.paintedNodes - paintedNodes) * share);
    this.#toolCells += Math.round((scene.heap.changedCount - cells) * (1 - share));
  }

  input({ type, time }: InputRecord): void {
    const byPlayer = type !== InputType.Resize && type !== InputType.SafeArea && type !== InputType.Message;
    if (byPlayer) this.#inputTime = Math.min(this.#inputTime, time);
  }

  change(id: number, change: Change): void {
    this.#log.addChange(id, change);
  }

  /** The update is all that is wanted. */
  readonly #woken = (): void => {};

  /** A feed with nothing to poll, for the sake of being closed with the UI. */
  readonly #life = {
    poll: (): void => {},
    close: (): void => this.#watchers.forEach((watcher) => watcher.close?.()),
  };

  #leaveIfUnwatched(): void {
    const { tree, clock } = this.scene;
    if (this.#watchers.size > 0 || this.tools.exists || tree.probe !== this) return;
    tree.probe = undefined;
    clock.cancel(this.#woken);
    this.engine.feeds.delete(this.#life);
  }

  /** Corrects the engine's counters, so that `ui.stats` leaves the tools out too. */
  #leaveOutTools(): void {
    const { stats } = this.engine;
    const { nodes, instances } = this.tools.count();
    stats.nodes -= nodes;
    stats.instances -= instances;
    if (this.#toolCells === 0 || stats.uploadBytes === 0) return;
    const rest = stats.uploadBytes - this.#toolCells * PATCH_WORDS * 4;
    stats.uploadBytes = rest > Header.Words * 4 ? rest : 0;
    this.#toolCells = 0;
  }

  #deliver(lap: Lap): void {
    const { stats, publisher } = this.engine;
    // This runs once a frame, with cold caches, where spreading an object costs microseconds.
    const { nodes, instances, layoutNodes, paintedNodes, uploadBytes } = stats;
    const waits = this.#passes > 0 && publisher.hasUnsent;
    let causes: Cause[] | undefined;
    const frame: Measured = {
      lap,
      work: { nodes, instances, layoutNodes, paintedNodes, uploadBytes, passes: this.#passes },
      packet: waits ? publisher.packets + 1 : uploadBytes > 0 ? publisher.packets : 0,
      inputTime: this.#inputTime,
      log: this.#log,
      causes: () => (causes ??= blame(this.scene.tree, this.#log, (id) => !this.tools.owns(id))),
    };
    for (const watcher of this.#watchers) watcher.frame?.(frame);
  }

  #drawTools(): void {
    const { engine, scene, tools } = this;
    const drawers = this.#drawers;
    if (drawers.length === 0 && !tools.exists) return;
    const stats = { ...engine.stats };
    const cells = scene.heap.changedCount;
    const { revision } = scene;
    this.#muted = true;
    try {
      // Making even a sheet may fail, in a UI that is full.
      scene.guard(() => tools.prepare(drawers).forEach((sheet, draw) => scene.guard(draw, sheet, '')), undefined, '');
      if (scene.tree.dirty.count > 0 || scene.revision !== revision) engine.flush();
    } finally {
      this.#muted = false;
      this.#log.clear();
      this.#toolCells = scene.heap.changedCount === 0 ? 0 : this.#toolCells + scene.heap.changedCount - cells;
      Object.assign(engine.stats, stats);
    }
  }
}
