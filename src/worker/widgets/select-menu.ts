import type { KeyEvent, Ui, Widget } from '../index.ts';
import { entryAtEnd, type Entry, type LabelledChoice } from './choices.ts';
import { glyph } from './glyphs.ts';
import { DIMS, ONE_LINE, PANEL, QUICK } from './look.ts';
import { clamp, isDisabled, lineage } from './nodes.ts';
import { floatingProps, follow, LAYERS } from './popup.ts';

const TALLEST = 320;

/** Letters typed further apart than this, in milliseconds, start a new search. */
const TYPING_PAUSE = 700;

export interface MenuOptions<Value> {
  readonly choices: readonly LabelledChoice<Value>[];
  readonly value: Value | undefined;
  readonly onChoose: (value: Value) => void;
  readonly onDismiss: () => void;
}

function createOption<Value>(ui: Ui, choice: LabelledChoice<Value>, menu: MenuOptions<Value>): Entry<Value> {
  const { value, label, disabled } = choice;
  const selected = value === menu.value;
  const node = ui.row(
    {
      role: 'option',
      label,
      selected,
      disabled,
      alignItems: 'center',
      gap: 12,
      padding: [8, 8],
      radius: '$small',
      cursor: 'pointer',
      states: {
        hover: { background: '$track' },
        focus: { background: '$accent', color: '$onAccent', outlineWidth: 0 },
      },
      autoFocus: selected,
      onClick: () => menu.onChoose(value),
    },
    [ui.text(label, { ...ONE_LINE, flexGrow: 1, states: DIMS }), selected && glyph(ui, 'check', '$text')],
  );
  return { ...choice, node };
}

/** Finds options by their first letters. Typing one letter again and again goes through those that begin with it. */
function createSearch(ui: Ui, entries: readonly Entry<unknown>[]): (event: KeyEvent) => void {
  let typed = '';
  let typedAt = -Infinity;
  return (event) => {
    if (event.time - typedAt > TYPING_PAUSE) typed = '';
    const isLetter = [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
    if (!isLetter || (event.key === ' ' && typed === '')) return;
    event.stopPropagation();
    typed += event.key.toLowerCase();
    typedAt = event.time;
    const repeated = new Set(typed).size === 1;
    const start = Math.max(0, entries.findIndex(({ node }) => node === ui.focused) + Number(repeated));
    const wanted = repeated ? event.key.toLowerCase() : typed;
    const inTurn = [...entries.slice(start), ...entries.slice(0, start)];
    inTurn.find(({ label, disabled }) => !disabled && label.toLowerCase().startsWith(wanted))?.node.focus();
  };
}

/** Opens a select's list over everything else. Destroying the node that it returns closes it. */
export function openMenu<Value>(ui: Ui, owner: Widget, menu: MenuOptions<Value>): Widget {
  const entries = menu.choices.map((choice) => createOption(ui, choice, menu));
  const enabled = entries.filter(({ disabled }) => !disabled);

  function onKey(event: KeyEvent): void {
    const { key } = event;
    if (key === 'Tab') return menu.onDismiss();
    if (!key.startsWith('Page')) return entryAtEnd(entries, event)?.node.focus();
    const page = Math.floor(list.rect.height / event.target.rect.height) * (key === 'PageUp' ? -1 : 1);
    const at = enabled.findIndex(({ node }) => node === event.target);
    enabled.at(clamp(at + page, 0, enabled.length - 1))?.node.focus();
  }

  const list = ui.scrollView(
    {
      ...PANEL,
      position: 'absolute',
      left: 0,
      top: 0,
      padding: 5,
      radius: '$control',
      background: '$control',
      role: 'listbox',
      label: owner.get('label'),
      focusTrap: true,
      keys: ['Home', 'End', 'PageUp', 'PageDown', 'Tab'],
      onKey,
      onBack: menu.onDismiss,
    },
    entries.map(({ node }) => node),
  );
  // It takes the press that closes the list, so that this does not also fire a shot or press a button.
  const outside = ui.box({ position: 'absolute', inset: 0, onPress: menu.onDismiss });
  const fontSize = lineage(owner).reduce((size, node) => size || node.get('fontSize'), undefined as number | undefined);
  const floating = floatingProps(owner, LAYERS.menu);
  const overlay = ui.box({ ...floating, inset: 0, fontSize, onKey: createSearch(ui, entries) }, [outside, list]);
  ui.root.append(overlay);
  list.animate({ opacity: 1 }, { from: { opacity: 0 }, duration: QUICK });

  let reveal = entries.find(({ value }) => value === menu.value);
  follow(ui, list, owner, {
    side: 'bottom',
    align: 'start',
    fit({ width }, area, room) {
      if (isDisabled(owner)) menu.onDismiss();
      // An owner that fills the screen leaves no room beside it, and is covered instead.
      const maxHeight = Math.min(clamp(room, TALLEST / 4, TALLEST), area.height);
      list.set({ minWidth: Math.min(width, area.width), maxWidth: area.width, maxHeight });
      reveal?.node.scrollIntoView('center');
      reveal = undefined;
    },
    onOrphaned: menu.onDismiss,
  });
  return overlay;
}
