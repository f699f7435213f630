import { Dirty } from '../tree/dirty.ts';
import { object } from './kinds.ts';
import { Group, section, type Kind, type Property } from './property.ts';

/** The states, as bits. Where several apply, the higher wins. */
export const enum State {
  Focus = 1,
  Hover = 2,
  Pressed = 4,
  Disabled = 8,
  /** Its copy is being dragged. It has a fixed look, and no name among a node's `states`. */
  Carried = 16,
}

/** In the order of the `State` bits. */
export const STATE_NAMES = ['focus', 'hover', 'pressed', 'disabled'] as const;

/** Props that decide a node's states cannot depend on them. */
const NOT_IN_STATES = ['states', 'disabled'];

const states: Kind<unknown, unknown, 'object'> = object(
  '{ hover, pressed, focus, disabled }, each holding props',
  (value, parser) => {
    if (typeof value !== 'object' || Array.isArray(value)) return undefined;
    const copy: Record<string, object> = {};
    for (const [name, props] of Object.entries(value as Record<string, object | undefined>)) {
      if (!STATE_NAMES.some((known) => known === name)) throw new TypeError(`there is no state "${name}"`);
      if (props === undefined) continue;
      const banned = NOT_IN_STATES.find((prop) => Object.hasOwn(props ?? {}, prop));
      if (banned) throw new TypeError(`a state cannot set ${banned}`);
      parser?.check(props);
      copy[name] = Object.freeze({ ...props });
    }
    return Object.freeze(copy);
  },
);

export const STATE_PROPS: { states: Property<typeof states, 'UiNode'> } = {
  /** Props that apply while the node has the focus, is hovered, is pressed or is disabled; the later of those wins. */
  states: section('UiNode', Group.Input, Dirty.Image | Dirty.Paint)(states),
};
