import { createColumns } from '../../shared/memory.ts';
import { SLACK, type Clock } from '../clock.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Field } from '../props/field.ts';
import { Group } from '../props/property.ts';
import type { PropStore } from '../props/store.ts';
import type { Theme } from '../props/theme.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { GpuTracks, playsOnGpu } from './gpu-tracks.ts';
import { LONGEST } from './timing.ts';
import type { End, Track } from './track.ts';

/** Plays tracks: most by writing their columns on each frame, opacity and transforms by leaving them to the GPU. */
export class Player {
  /** The first record of each node's chain of GPU tracks, or 0. */
  readonly chains: Int32Array;
  /** The tracks that the GPU plays. Their columns are written only when someone asks. */
  readonly onGpu: Track[] = [];
  readonly #onWorker: Track[] = [];
  readonly #byNode: (Track | undefined)[] = [];
  readonly #tree: Tree;
  readonly #store: PropStore;
  readonly #clock: Clock;
  readonly #gpu: GpuTracks;
  readonly #report: (error: unknown) => void;
  /** When a GPU track next needs the worker. */
  #gpuDue = Infinity;
  #theme: Theme | undefined = undefined;

  constructor(tree: Tree, store: PropStore, clock: Clock, heap: CellHeap, report: (error: unknown) => void) {
    this.chains = createColumns({ chains: 'i32' }, tree.capacity).chains;
    this.#tree = tree;
    this.#store = store;
    this.#clock = clock;
    this.#gpu = new GpuTracks(heap);
    this.#report = report;
    tree.sync = (id) => this.#sync(id);
    tree.onDestroy.push((id) => {
      while (tree.groups[id] & Group.Motion && this.#byNode[id]) this.remove(this.#byNode[id], false);
    });
  }

  find(id: number, field: Field): Track | undefined {
    let track = this.#byNode[id];
    while (track && track.field !== field) track = track.next;
    return track;
  }

  /** The node must have no other track on the same column. */
  add(track: Track): void {
    const { id, field } = track;
    const onGpu = playsOnGpu(field);
    if (onGpu) this.#gpu.add(track);
    const list = onGpu ? this.onGpu : this.#onWorker;
    track.index = list.push(track) - 1;
    track.next = this.#byNode[id];
    this.#byNode[id] = track;
    this.#tree.groups[id] |= Group.Motion | field.group;
    this.#store.write(id, field, track.from);
    if (onGpu) {
      this.#relink(id);
      this.#gpuDue = Math.min(this.#gpuDue, dueOf(track));
    }
    this.#schedule();
  }

  /** Forgets a track, and leaves its column to the caller. */
  remove(track: Track, completed: boolean): void {
    const { id } = track;
    const list = track.cell !== 0 ? this.onGpu : this.#onWorker;
    const last = list.pop() as Track;
    if (last !== track) list[(last.index = track.index)] = last;
    let before = this.#byNode[id] as Track;
    if (before === track) {
      this.#byNode[id] = track.next;
    } else {
      while (before.next !== track) before = before.next as Track;
      before.next = track.next;
    }
    if (track.cell !== 0) {
      this.#gpu.remove(track);
      this.#relink(id);
    }
    track.index = -1;
    track.owner?.trackEnded(track, completed);
  }

  /** Ends a track at its goal, or else where it is. */
  readonly stop = (track: Track, complete: boolean): void => {
    const { id, field } = track;
    this.#followTheme();
    const { value, token, found }: End = complete ? track.rest : { value: this.#valueOf(track) };
    this.remove(track, complete);
    this.#store.write(id, field, value);
    if (found) field.setToken(id, token);
    // A transition only shows a value that was set already; an animation sets one.
    else if (track.owner && !this.#store.rebase(id, field, value, token)) this.#store.restyle(id);
  };

  /** Points the tracks that run from or to a token at what a new theme makes of it. */
  #followTheme(): void {
    const { parser } = this.#store;
    if (this.#theme === parser.theme) return;
    this.#theme = parser.theme;
    for (const track of this.#onWorker) {
      const { field, origin, goal } = track;
      if (origin.token) origin.value = track.from = parser.resolve(field, origin.token) as number;
      if (goal.token) goal.value = track.to = parser.resolve(field, goal.token) as number;
    }
  }

  /** Writes the present values of a node's GPU tracks into its columns, and marks nothing dirty. */
  #sync(id: number): void {
    for (let track = this.#byNode[id]; track; track = track.next) {
      if (track.cell !== 0) track.field.writeNumber(id, this.#valueOf(track));
    }
  }

  /** The lowest and the highest value that a node's column takes, the whole of its GPU track counted. */
  span(id: number, name: string, present: number): [low: number, high: number] {
    let track = this.#byNode[id];
    while (track && track.field.name !== name) track = track.next;
    return track ? this.#gpu.span(track) : [present, present];
  }

  /** Ends everything, so that nobody awaits for ever. */
  destroy(): void {
    for (const track of [...this.onGpu, ...this.#onWorker]) this.remove(track, false);
  }

  readonly #advance = (): void => {
    const time = this.#clock.time + SLACK;
    const tracks = this.#onWorker;
    this.#followTheme();
    // Backwards, since ending a track moves the last one into its slot. It may also end or start others of its node.
    for (let i = tracks.length - 1; i >= 0; i = Math.min(i, tracks.length) - 1) {
      const track = tracks[i];
      if (time >= track.end) this.stop(track, true);
      else if (track.field.writeNumber(track.id, this.#valueOf(track))) this.#store.noteChange(track.id, track.field);
    }
    if (time >= this.#gpuDue) {
      for (const track of this.onGpu.filter((each) => time >= dueOf(each))) this.#serve(track, time);
      this.#gpuDue = this.onGpu.reduce((due, track) => Math.min(due, dueOf(track)), Infinity);
    }
    this.#schedule();
  };

  /** Ends a GPU track, or moves the start of an endless one along before the GPU's clock wraps around on it. */
  #serve(track: Track, time: number): void {
    if (track.index < 0) return;
    if (time >= track.end) return this.stop(track, true);
    const cycle = track.timing.duration * 2;
    track.start += Math.floor((time - track.start) / cycle) * cycle;
    this.#relink(track.id);
  }

  #valueOf(track: Track): number {
    try {
      return track.valueAt(this.#clock.time);
    } catch (error) {
      // The game's own easing function threw.
      this.#report(error);
      return track.to;
    }
  }

  #relink(id: number): void {
    this.chains[id] = this.#gpu.writeChain(this.#byNode[id]);
    this.#tree.dirty.mark(id, Dirty.Place);
  }

  #schedule(): void {
    if (this.#onWorker.length > 0) this.#clock.schedule(this.#advance);
    else if (this.onGpu.length > 0) this.#clock.schedule(this.#advance, this.#gpuDue);
  }
}

function dueOf(track: Track): number {
  return track.timing.loops === Infinity ? Math.min(track.end, track.start + 3 * LONGEST) : track.end;
}
