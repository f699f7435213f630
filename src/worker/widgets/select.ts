import type { Props, Ui, Widget } from '../index.ts';
import { checkChosen, chosen, labelled, plainChoices, type Choice, type Choices } from './choices.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { glyph } from './glyphs.ts';
import { DIMS, ONE_LINE, QUICK } from './look.ts';
import { isDisabled } from './nodes.ts';
import { callback, text } from './options.ts';
import { openMenu } from './select-menu.ts';

interface SelectOwn<Value> {
  options: readonly Choice<Value>[];
  /** The value of the chosen option; none at first. */
  value: Value | undefined;
  /** What it says while nothing is chosen. */
  placeholder: string;
  /** The player chose another option. */
  onChange: ((value: Value) => unknown) | undefined;
}

export type SelectProps<Value> = ControlProps<SelectOwn<NoInfer<Value>>> & Choices<Value>;

export type Select<Value> = Control<SelectOwn<Value>> & {
  /** Opens the list, unless the select is disabled or has no options. */
  open(): void;
  close(): void;
};

const LOOK: Props = {
  alignItems: 'center',
  gap: 8,
  padding: [8, 12],
  radius: '$control',
  background: '$control',
  borderWidth: 1,
  borderColor: '$border',
  cursor: 'pointer',
  minWidth: 0,
  states: { hover: { highlight: 0.07 }, pressed: { highlight: -0.2 }, ...DIMS },
};

/** A button that opens a list of options, of which the player picks one. */
export function select<const Value>(ui: Ui, props: SelectProps<Value>): Select<Value> {
  const definition: Definition<SelectOwn<Value>> = {
    kind: 'select',
    options: { options: plainChoices(), value: chosen(), placeholder: text('Choose…'), onChange: callback() },
    reconcile: (own, given) => (own.value = checkChosen('select', own.options, own.value, given.value)),
  };
  const [own, rest] = readProps(ui, definition, props);
  // A width of its own keeps the select from changing size with its value.
  const caption = ui.text('', { ...ONE_LINE, width: 150, flexGrow: 1 });
  const chevron = glyph(ui, 'chevron', '$textMuted', { transition: QUICK });
  const node = ui.row({ ...LOOK, role: 'combobox' }, [caption, chevron]);
  const setNode = node.set.bind(node);
  let menu: Widget | undefined;

  function show(): void {
    const label = own.options.map(labelled).find(({ value }) => value === own.value)?.label;
    caption.set({ text: (label ?? own.placeholder) || ' ', color: label === undefined ? '$textMuted' : null });
    chevron.set({ rotate: menu ? 180 : 0 });
    setNode({ expanded: menu !== undefined, valueText: label ?? own.placeholder });
  }

  function close(): void {
    menu?.destroy();
    menu = undefined;
    show();
  }

  function onChoose(value: Value): void {
    const changed = value !== own.value;
    own.value = value;
    close();
    if (changed) own.onChange?.(value);
  }

  function open(): void {
    if (menu?.alive || !node.alive || own.options.length === 0 || isDisabled(node)) return;
    menu = openMenu(ui, node, { choices: own.options.map(labelled), value: own.value, onChoose, onDismiss: close });
    show();
  }

  function render(before: SelectOwn<Value> | undefined): void {
    if (menu && (before?.options !== own.options || before.value !== own.value)) {
      close();
      open();
    }
    show();
  }

  const control = defineControl(node, definition, [own, rest], { handlers: { onClick: open }, render });
  return Object.assign(control, { open, close });
}
