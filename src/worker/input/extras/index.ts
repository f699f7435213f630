/** The parts of input that a HUD played with a mouse or a finger never needs: scrolling, dragging, navigation, typing. */

import { Modifier } from '../../../shared/input.ts';
import { insertion, shortcutEdit } from '../../../shared/text-field.ts';
import { DragAxis } from '../../props/input.ts';
import type { Widget } from '../../tree/widget.ts';
import type { Gesture, InputContext } from '../context.ts';
import type { Path } from '../dispatcher.ts';
import type { BaseInput, PointerInput } from '../events.ts';
import type { ReaderSettings } from '../reader-settings.ts';
import { Actions } from './actions.ts';
import { Carry } from './carry.ts';
import { Drag } from './drag.ts';
import { grabThumb, startPan } from './scroll-gestures.ts';
import { Scrolling } from './scrolling.ts';

/** A finger that rests this long on something to carry picks it up, where moving at once would scroll. */
const PICK_UP_MS = 250;

/** A press that stops a view moving faster than this, in units a millisecond, is meant to do only that. */
const CATCH_SPEED = 0.1;

export class Extras {
  readonly scrolling: Scrolling;
  readonly carry: Carry;
  readonly actions: Actions;
  readonly #context: InputContext;

  constructor(context: InputContext, reader: ReaderSettings) {
    this.#context = context;
    this.scrolling = new Scrolling(context.scene);
    this.carry = new Carry(context, reader);
    this.actions = new Actions(context, this.scrolling, this.carry);
  }

  /** Stops the views under a press. Returns whether that is all that the press was for. */
  catches(views: Path): boolean {
    return this.scrolling.stop(views) > CATCH_SPEED;
  }

  grabThumb(views: Path, target: Widget, press: PointerInput): Gesture | void {
    return grabThumb(this.#context.scene.scroller, this.scrolling, views, target, press);
  }

  /**
   * Starts scrolling the views on a pressed path, if they can go that way.
   * @param node The nearest node on the path that drags. Views around it get only what it leaves them.
   */
  pan(path: Path, views: Path, node: Widget | undefined, start: PointerInput, now: PointerInput): Gesture | void {
    if (node) {
      const axis: DragAxis = this.#context.scene.tree.props.dragAxis[node.id];
      const across = axis === (Math.abs(now.x - start.x) > Math.abs(now.y - start.y) ? DragAxis.Y : DragAxis.X);
      const carried = node.get('dragData') !== undefined && axis === DragAxis.Both;
      const swiped = carried && start.pointerType === 'touch' && now.time - start.time < PICK_UP_MS;
      if (!across && !swiped) views = views.filter((view) => path.indexOf(view) < path.indexOf(node));
    }
    return startPan(this.scrolling, views, start, now);
  }

  /**
   * Turns a key that a node with `keys: 'all'` has not stopped into an edit, if the node is a text field.
   * @returns False for the keys that go up and down, in a field of one line: they navigate and scroll.
   */
  typeKey(node: Widget, key: string, code: string, modifiers: number, base: BaseInput): boolean {
    const field = node.get('textField');
    if (!field) return true;
    // Until the page hears that a field has the focus, which a stall delays, typing arrives as plain keys.
    const chord = base.metaKey || (base.ctrlKey && !base.altKey);
    const types = (modifiers & Modifier.InField) === 0 && !chord && /^.$/u.test(key);
    const edit = types ? insertion(key) : shortcutEdit(key, code, modifiers);
    if (edit) this.#context.dispatcher.fire([node], 'onEdit', { ...base, ...edit });
    return field.multiline === true || !/^(Arrow|Page)(Up|Down)$/.test(key);
  }

  drag(node: Widget, target: Widget, start: PointerInput): Gesture {
    return new Drag(this.#context, node, target, start);
  }
}
