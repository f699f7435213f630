import type { Ui, Widget } from '../index.ts';
import {
  checkChosen,
  chosen,
  entryAtEnd,
  entryToward,
  labelled,
  plainChoices,
  setTabStop,
  type Choice,
  type Choices,
  type Entry,
  type LabelledChoice,
} from './choices.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { DIMS, feedback, QUICK, ROUND } from './look.ts';
import type { Orientation } from './nodes.ts';
import { callback, oneOf } from './options.ts';

interface RadioGroupOwn<Value> {
  options: readonly Choice<Value>[];
  /** The value of the chosen option; none at first. */
  value: Value | undefined;
  /** The default is `'vertical'`. */
  orientation: Orientation;
  /** The player chose another option. */
  onChange: ((value: Value) => unknown) | undefined;
}

export type RadioGroupProps<Value> = ControlProps<RadioGroupOwn<NoInfer<Value>>> & Choices<Value>;
export type RadioGroup<Value> = Control<RadioGroupOwn<Value>>;

interface Radio<Value> extends Entry<Value> {
  readonly ring: Widget;
}

function createRadio<Value>(ui: Ui, choice: LabelledChoice<Value>, onClick: () => void): Radio<Value> {
  const { label, disabled } = choice;
  const ring = ui.box({ width: 20, height: 20, flexShrink: 0, radius: ROUND, transition: QUICK, states: DIMS });
  const look = { alignItems: 'center', gap: 10, minHeight: 28, radius: '$small', cursor: 'pointer' } as const;
  const node = ui.row({ ...look, ...feedback(ring), role: 'radio', label, disabled, onClick }, [
    ring,
    ui.text(label, { states: DIMS }),
  ]);
  return { ...choice, node, ring };
}

/** Options of which the player picks one, all in view. */
export function radioGroup<const Value>(ui: Ui, props: RadioGroupProps<Value>): RadioGroup<Value> {
  const definition: Definition<RadioGroupOwn<Value>> = {
    kind: 'radio group',
    options: {
      options: plainChoices(),
      value: chosen(),
      orientation: oneOf('vertical', 'horizontal'),
      onChange: callback(),
    },
    reconcile: (own, given) => (own.value = checkChosen('radio group', own.options, own.value, given.value)),
  };
  const [own, rest] = readProps(ui, definition, props);
  const node = ui.box({ role: 'radiogroup', gap: [4, 20], keys: ['Home', 'End'] });
  const setNode = node.set.bind(node);
  let radios: Radio<Value>[] = [];

  function showValue(): void {
    for (const { node, ring, value } of radios) {
      const checked = value === own.value;
      node.set({ checked });
      ring.set({
        background: checked ? '$onAccent' : '$field',
        borderColor: checked ? '$accent' : '$textMuted',
        borderWidth: checked ? 6 : 2,
      });
    }
    setTabStop(radios, own.value);
  }

  function choose(value: Value): void {
    if (value === own.value) return;
    own.value = value;
    showValue();
    own.onChange?.(value);
  }

  function goTo(radio: Radio<Value> | undefined, chooses: boolean): void {
    radio?.node.focus();
    if (radio && chooses) choose(radio.value);
  }

  function render(before: RadioGroupOwn<Value> | undefined): void {
    const { options, orientation } = own;
    if (before?.options !== options) {
      const focused = radios.find((radio) => radio.node === ui.focused);
      for (const radio of radios) radio.node.destroy();
      radios = options.map(labelled).map((choice) => createRadio(ui, choice, () => choose(choice.value)));
      for (const radio of radios) node.append(radio.node);
      if (focused) radios.find((radio) => radio.value === focused.value)?.node.focus();
    }
    if (before?.orientation !== orientation) {
      const across = orientation === 'horizontal';
      setNode({ orientation, flexDirection: across ? 'row' : 'column', flexWrap: across ? 'wrap' : 'nowrap' });
    }
    showValue();
  }

  return defineControl(node, definition, [own, rest], {
    handlers: {
      // A gamepad has no Tab, so it must be able to pass through the group without changing it.
      onNavigate: (event) => goTo(entryToward(radios, own.orientation, event), event.device === 'keyboard'),
      onKey: (event) => goTo(entryAtEnd(radios, event), true),
    },
    render,
  });
}
