import type { Scene } from '../scene.ts';
import type { Widget } from '../tree/widget.ts';
import type { Dispatcher } from './dispatcher.ts';
import type { BaseInput, NavigateEvent, PointerInput } from './events.ts';
import type { Extras } from './extras/index.ts';
import type { Focus } from './focus.ts';
import type { HeldState } from './held-state.ts';
import type { Listeners } from './listeners.ts';

/** What pointers, keys and gamepads share. */
export interface InputContext {
  readonly scene: Scene;
  readonly dispatcher: Dispatcher;
  readonly listeners: Listeners;
  readonly focus: Focus;
  readonly pressed: HeldState;
  /** Loaded once the UI has a use for them. Input that needs them waits until then. */
  extras?: Extras;
}

/** What a press has become by moving. It has the pointer to itself until the release. */
export interface Gesture {
  move(input: PointerInput): void;
  end(input: PointerInput, cancelled: boolean): void;
  /** Looks again at a tree that has changed under a still pointer. Returns false if the gesture cannot go on. */
  refresh?(input: PointerInput): boolean;
}

/** A key or a gamepad's button going down. */
export type Trigger = BaseInput & Pick<NavigateEvent, 'device' | 'repeat'>;

/** A key, a button or a stick that is down, and whose it is. */
export interface Held {
  /** The game got the press, and so gets the repeats and the release. */
  readonly game?: boolean;
  /** A modal kept the press from all but the game's listeners that hear through one. */
  readonly behindModal?: boolean;
  /** The node that it presses, for as long as that has the focus. */
  readonly node?: Widget;
  readonly release?: (cancelled: boolean) => void;
}
