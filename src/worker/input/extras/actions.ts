import type { GamepadStick } from '../../../shared/gamepads.ts';
import type { Neighbors } from '../../props/focus.ts';
import type { Pair } from '../../props/kinds.ts';
import { ROOT } from '../../tree/tree.ts';
import type { Widget } from '../../tree/widget.ts';
import type { Held, InputContext, Trigger } from '../context.ts';
import type { Path } from '../dispatcher.ts';
import type { BaseInput, Direction } from '../events.ts';
import { pressByKey } from '../key-press.ts';
import { canFocus, nextInOrder, type StopTest } from '../navigation.ts';
import type { Carry } from './carry.ts';
import { directionOf, nextInDirection, vectorOf } from './directions.ts';
import type { Scrolling } from './scrolling.ts';

/** How far an arrow scrolls a view that has no stop further on, in UI units. */
const SCROLL_STEP = 48;

/** How much of a view Page Up and Page Down move it by. */
const PAGE = 0.875;

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 100;

/** How fast the right stick scrolls when fully out, in units a millisecond. */
const STICK_SCROLL = 1.2;

const PAGES: Record<string, number | undefined> = { PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };

interface Stick extends Held {
  readonly direction: Direction | undefined;
  /** The view that it scrolls. */
  readonly view?: Widget;
}

interface Traveller {
  readonly node: Widget | null;
  readonly isStop: StopTest | undefined;
  /** Returns false for 0, which is nowhere. */
  readonly goTo: (id: number) => boolean;
}

/** What keys and gamepads make the UI do, whichever of them asks. */
export class Actions {
  readonly #context: InputContext;
  readonly #scrolling: Scrolling;
  readonly #carry: Carry;
  readonly #sticks = new Map<string, Stick>();

  constructor(context: InputContext, scrolling: Scrolling, carry: Carry) {
    this.#carry = carry;
    this.#context = context;
    this.#scrolling = scrolling;
  }

  /** Does what a press stands for. Returns false if that is nothing, so that the press is the game's. */
  act(key: string, trigger: Trigger): Held | boolean {
    const { focus } = this.#context;
    const { node, engaged } = focus;
    if (key === 'Tab') return this.#tab(trigger.shiftKey, trigger) || engaged;
    if (!engaged) return false;
    const direction = /^(?:Arrow|Gamepad)(Up|Down|Left|Right)$/.exec(key)?.[1].toLowerCase() as Direction | undefined;
    if (direction) return this.#hold(direction, trigger);
    const clicks = key === 'Enter' || key === 'GamepadA';
    if (clicks || key === ' ' || key === 'GamepadX') {
      const at = this.#carry.at ?? node;
      if (trigger.repeat || (at && this.#carry.activate(at, trigger, clicks))) return true;
      if (key === 'GamepadX') return false;
      return !node || { node, release: pressByKey(this.#context, node, trigger, clicks) };
    }
    if (key === 'Escape' || key === 'GamepadB') return this.#back(trigger);
    return Object.hasOwn(PAGES, key) && this.#page(PAGES[key] ?? 0);
  }

  /** The keys that scroll, if there is something for them to scroll. */
  get pageKeys(): string[] {
    return this.#views.length > 0 ? Object.keys(PAGES) : [];
  }

  /** Follows a stick, and returns whether the UI takes it. `last` is where it was before. */
  moveStick(id: string, stick: GamepadStick, [x, y]: Pair, last: Pair, base: BaseInput): boolean {
    const { focus } = this.#context;
    const before: Stick = this.#sticks.get(id) ?? { direction: directionOf(...last, undefined) };
    const views = stick === 'right' && focus.engaged ? this.#views : [];
    const direction = stick === 'left' ? directionOf(x, y, before.direction) : undefined;
    if (stick === 'right' || direction !== before.direction) {
      let held: Held = {};
      if (views.length === 0 || views[0] !== before.view) before.release?.(false);
      if (focus.engaged && direction) {
        focus.setByPointer(false);
        held = this.#hold(direction, { ...base, device: 'gamepad', repeat: false });
      } else if (views.length > 0) {
        this.#scrolling.glide(
          views,
          [x, y].map((amount) => amount * Math.abs(amount) * STICK_SCROLL),
          false,
        );
        held = { release: () => this.#scrolling.stop(views) };
      }
      this.#sticks.set(id, { ...held, direction, view: views[0] });
    } else {
      this.#sticks.set(id, before);
    }
    return stick === 'left' ? focus.engaged : views.length > 0;
  }

  /** Navigates once. A keyboard then repeats by itself, and a gamepad is made to. */
  #hold(direction: Direction, trigger: Trigger): Held {
    const { scene, focus } = this.#context;
    const { clock } = scene;
    const again = (): void => {
      if (!focus.engaged) return;
      clock.schedule(again, clock.now + REPEAT_MS);
      this.#navigate(direction, { ...trigger, repeat: true });
    };
    if (trigger.device === 'gamepad') clock.schedule(again, clock.now + FIRST_REPEAT_MS);
    this.#navigate(direction, trigger);
    return { release: () => clock.cancel(again) };
  }

  /** The views that keys and the right stick scroll: those around the focus, or else the first in the trap. */
  get #views(): Path {
    const { scene, dispatcher, focus } = this.#context;
    const { scope } = focus;
    const { at } = this.#carry;
    const path = at?.alive ? dispatcher.pathOf(at.id) : focus.path;
    const around = this.#scrolling.viewsOn(path).filter(({ id }) => scene.tree.contains(scope, id));
    if (around.length > 0 || scope === ROOT) return around;
    const inside = [...scene.scroller.views.keys()].filter((id) => scene.tree.contains(scope, id));
    return inside.flatMap((id) => this.#scrolling.viewsOn([scene.widgets.of(id)])).slice(0, 1);
  }

  /** What navigation moves: the focus, or else what is being carried. */
  #traveller(trigger: Trigger): Traveller {
    const { scene, focus } = this.#context;
    const carry = this.#carry;
    const goTo = (id: number): boolean => {
      if (id !== 0 && carry.at) carry.moveTo(scene.widgets.of(id), trigger);
      else if (id !== 0) focus.moveTo(id);
      return id !== 0;
    };
    return { node: carry.at ?? focus.node, isStop: carry.at && carry.isStop, goTo };
  }

  /** Moves along the Tab order. Returns false if there is nowhere to go. */
  #tab(backwards: boolean, trigger: Trigger): boolean {
    const { scene, focus } = this.#context;
    const { node, isStop, goTo } = this.#traveller(trigger);
    return goTo(nextInOrder(scene.tree, focus.scope, node?.id ?? 0, backwards, isStop));
  }

  #navigate(direction: Direction, trigger: Trigger): void {
    const { scene, dispatcher, focus } = this.#context;
    const { tree } = scene;
    if (!this.#carry.at && dispatcher.fire(focus.path, 'onNavigate', { ...trigger, direction })) return;
    // A handler may have made the row that the focus is about to move to.
    scene.settle();
    const { scope } = focus;
    const { node, isStop, goTo } = this.#traveller(trigger);
    const views = this.#views;
    const [axis, sign] = vectorOf(direction);
    const scrolls = (view: Widget): boolean => this.#scrolling.scrollBy([view], axis, sign * SCROLL_STEP);
    if (!node?.alive) {
      if (!this.#tab(false, trigger)) views.some(scrolls);
      return;
    }

    const named = (tree.props.neighbors[node.id] as Neighbors | undefined)?.[direction];
    if (named === null) return;
    const chosen = typeof named === 'string' ? scene.widgets.of(scope).find(named) : named;
    const open = chosen?.alive && canFocus(tree, chosen.id) && tree.contains(scope, chosen.id);
    if (open && isStop?.(tree, chosen.id) !== false) return void goTo(chosen.id);
    const goesWithin = (id: number): boolean => goTo(nextInDirection(tree, id, node.id, direction, isStop));
    // A view is gone through to its end, over what is out of sight too, before the focus leaves it.
    const around = views.filter(({ id }) => tree.contains(id, node.id));
    if (around.some((view) => goesWithin(view.id) || scrolls(view))) return;
    if (!goesWithin(scope)) views.some(scrolls);
  }

  /** Scrolls by so many pages; `Infinity` goes to the end. Returns false if there is no view to scroll. */
  #page(pages: number): boolean {
    const views = this.#views;
    views.some((view) => {
      const axis = this.#scrolling.range(view, 1) > 0 ? 1 : 0;
      return this.#scrolling.scrollBy([view], axis, pages * PAGE * view.rect[axis ? 'height' : 'width']);
    });
    return views.length > 0;
  }

  /** Puts back what is carried, or else calls the nearest `onBack`. Returns false if there is neither. */
  #back(trigger: Trigger): boolean {
    if (this.#carry.at) return (this.#carry.end(true, trigger), true);
    const { dispatcher, focus } = this.#context;
    const { path } = focus;
    const node = dispatcher.nearest(path, 'onBack');
    if (node && !trigger.repeat) dispatcher.fire([node], 'onBack', trigger, path[0]);
    return node !== undefined;
  }
}
