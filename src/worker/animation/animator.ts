import { messageOf } from '../../shared/errors.ts';
import { isRecord, show } from '../arguments.ts';
import type { Clock } from '../clock.ts';
import type { Positions } from '../geometry/positions.ts';
import type { Field } from '../props/field.ts';
import type { Transition } from '../props/motion.ts';
import { Batch, PropError } from '../props/parser.ts';
import { Group } from '../props/property.ts';
import type { Interceptor, PropStore } from '../props/store.ts';
import type { StyleProps } from '../props/table.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { TrackGroup, type Animation } from './animation.ts';
import type { Player } from './player.ts';
import { parseTiming, returns, withVelocity, type LoopOptions, type Timing, type TimingOptions } from './timing.ts';
import { Track, type End } from './track.ts';

export interface AnimationOptions extends TimingOptions, LoopOptions {
  /** Values to start from, in place of the present ones. */
  readonly from?: StyleProps;
}

/** Lengths that stand at 0 while not set. */
const OFFSETS = ['x', 'y', 'left', 'top', 'right', 'bottom'];

function canAnimate(field: Field): boolean {
  return field.kind.tokens === 'colors' || field.kind.range !== undefined;
}

/** Whether a change to the column moves things on screen, which reduced motion forbids. */
function moves(field: Field): boolean {
  return (
    (field.dirty & (Dirty.Style | Dirty.Scroll)) !== 0 ||
    (field.group === (Group.Transform as number) && field.name !== 'opacity')
  );
}

/** Turns `animate` calls and the `transition` prop into tracks. */
export class Animator implements Interceptor {
  /** Whether the player has asked for less motion. Moves then jump to their end, and fades still play. */
  reducedMotion = false;
  readonly #tree: Tree;
  readonly #store: PropStore;
  readonly #clock: Clock;
  readonly #positions: Positions;
  readonly #player: Player;

  constructor(tree: Tree, store: PropStore, clock: Clock, positions: Positions, player: Player) {
    this.#tree = tree;
    this.#store = store;
    this.#clock = clock;
    this.#positions = positions;
    this.#player = player;
    store.interceptor = this;
  }

  /** With `id` 0, for a destroyed node, it gives an animation that has already failed. */
  animate(id: number, props: StyleProps, options: AnimationOptions = {}): Animation {
    const group = new TrackGroup(this.#player.stop, id !== 0);
    if (id === 0) return group;
    const { goals, starts, timing } = this.#parse(id, props, options);
    for (const [field, goal] of goals) {
      const origin = starts.get(field) ?? { ...this.target(id, field), found: true };
      const track = canAnimate(field) ? this.#plan(id, field, origin, goal, timing, group) : undefined;
      const { value, token, found } = returns(timing) ? origin : goal;
      // Under a state, the new value is kept now, since leaving that state will end the track.
      const shows = found || this.#store.rebase(id, field, value, token);
      if (track) {
        field.setToken(id, undefined);
        group.tracks.add(track);
      } else if (shows) {
        field.setToken(id, token);
        this.#store.write(id, field, value);
      }
    }
    return group;
  }

  intercept(id: number, field: Field, value: unknown): boolean {
    const running = this.#player.find(id, field);
    if (running && !running.owner && running.goal.value === value) return true;
    const transition = this.#tree.props.transition[id] as Transition | undefined;
    // What is not on screen yet, such as a node that is being made, has nothing to move from.
    if (
      transition &&
      canAnimate(field) &&
      (transition.fields?.has(field.name) ?? true) &&
      this.#positions.isPlaced(id)
    ) {
      return this.#plan(id, field, { value: field.read(id), found: true }, { value }, transition.timing) !== undefined;
    }
    if (running) this.#player.remove(running, false);
    return false;
  }

  target(id: number, field: Field): End {
    const running = this.#player.find(id, field);
    return running?.owner
      ? running.rest
      : { value: running ? running.goal.value : field.read(id), token: field.tokens?.of(id) };
  }

  #parse(
    id: number,
    props: StyleProps,
    options: AnimationOptions,
  ): { goals: Settings; starts: Settings; timing: Timing } {
    try {
      if (!isRecord(options)) throw new PropError(`animate takes an object of options, not ${show(options)}`);
      const { from = {}, ...rest } = options as AnimationOptions;
      return { goals: this.#settings(props), starts: this.#settings(from), timing: parseTiming(rest) };
    } catch (error) {
      const cause = error instanceof PropError ? error : new PropError(`animate: ${messageOf(error)}`);
      throw PropError.blame(cause, this.#tree.describe(id));
    }
  }

  #settings(props: StyleProps): Settings {
    const batch = new Batch();
    this.#store.parser.parse(props, batch);
    // The parts of a shorthand that cannot move change at once.
    const still = Object.keys(props).find((name) => !this.#store.parser.fieldsOf(name).some(canAnimate));
    if (still) throw new PropError(`${still} cannot be animated: it is neither a number nor a colour`);
    return new Map(batch.fields.map((field, i) => [field, { value: batch.values[i], token: batch.tokens[i] }]));
  }

  /** Replaces the column's track with one toward `goal`. Gives none if the change should be made at once. */
  #plan(id: number, field: Field, origin: End, goal: End, timing: Timing, group?: TrackGroup): Track | undefined {
    const { now } = this.#clock;
    const running = this.#player.find(id, field);
    const from = this.#asNumber(id, field, running && origin.found ? running.valueAt(now) : origin.value, true);
    const to = this.#asNumber(id, field, goal.value, false);
    if (running) this.#player.remove(running, false);
    const still = this.reducedMotion && !timing.essential && moves(field);
    if (from === undefined || to === undefined || still || (from === to && !group)) return undefined;
    if (running && timing.spring && from !== to && field.storage !== 'u32') {
      timing = withVelocity(timing, ((running.valueAt(now + 0.5) - running.valueAt(now - 0.5)) * 1000) / (to - from));
    }
    const track = new Track(id, field, from, to, origin, goal, timing, now, group);
    this.#player.add(track);
    return track;
  }

  /** The number that a stored value stands for, if that can be known. */
  #asNumber(id: number, field: Field, value: unknown, isPresent: boolean): number | undefined {
    const { computed, links } = this.#tree;
    if (value === 0 && field.dirty & Dirty.Inherit) {
      // Not set here, so it is an ancestor's.
      for (let above = links.parent[id]; above !== 0 && value === 0; above = links.parent[above])
        value = field.read(above);
    }
    if (typeof value === 'number') return isPresent && field.present ? (field.present(id, value) as number) : value;
    const sized = field.name === 'width' || field.name === 'height';
    if (sized) return isPresent && this.#positions.isPlaced(id) ? computed[field.name as 'width'][id] : undefined;
    if (value !== null) return undefined;
    const unset = field.kind.format(value as never);
    return typeof unset === 'number' ? unset : OFFSETS.includes(field.name) ? 0 : undefined;
  }
}

type Settings = Map<Field, End>;
