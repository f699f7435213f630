import type { KeyEvent, Ui, Widget } from '../index.ts';
import {
  checkChosen,
  choiceList,
  chosen,
  entryAtEnd,
  entryToward,
  isLabelled,
  setTabStop,
  type Entry,
  type LabelledChoice,
} from './choices.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { DIMS, GHOST, QUICK } from './look.ts';
import { contains } from './nodes.ts';
import { callback, isNode } from './options.ts';

/** A tab, and the node that shows while it is chosen. The tabs own that node, and destroy it with the tab. */
export interface Tab<Value> extends LabelledChoice<Value> {
  readonly content: Widget;
}

interface TabsOwn<Value> {
  tabs: readonly Tab<Value>[];
  /** The value of the tab that shows. The default is the first that is not disabled. */
  value: Value | undefined;
  /** The player chose another tab. */
  onChange: ((value: Value) => unknown) | undefined;
}

export type TabsProps<Value> = ControlProps<TabsOwn<NoInfer<Value>>> & { tabs: readonly Tab<Value>[] };

export type Tabs<Value> = Control<TabsOwn<Value>> & {
  /** Acts as the player does with a shoulder button: 1 goes to the next tab and -1 to the one before, and around. */
  cycle(way: 1 | -1): void;
};

interface Page<Value> extends Entry<Value> {
  readonly caption: Widget;
  readonly underline: Widget;
  readonly panel: Widget;
}

function createPage<Value>(ui: Ui, tab: Tab<Value>, onChoose: () => void): Page<Value> {
  const { label, disabled, content } = tab;
  const caption = ui.text(label, { wrap: false, states: DIMS });
  const underline = ui.box({
    position: 'absolute',
    inset: ['auto', 0, -4],
    height: 3,
    radius: [2, 2, 0, 0],
    background: '$accent',
    transition: QUICK,
    states: { disabled: { background: '$border' } },
  });
  const look = { padding: [7, 14], radius: '$control', cursor: 'pointer' } as const;
  const node = ui.box({ ...look, states: GHOST, role: 'tab', label, disabled }, [caption, underline]);
  node.set({
    onClick() {
      // The strip may cut it off, and only the keyboard's focus scrolls by itself.
      node.scrollIntoView();
      onChoose();
    },
  });
  const panel = ui.column({ role: 'tabpanel', label, flexGrow: 1, minHeight: 0 }, [content]);
  return { ...tab, node, caption, underline, panel };
}

function define<Value>(): Definition<TabsOwn<Value>> {
  const isTab = (tab: unknown): boolean => isLabelled(tab, 'content') && isNode(tab.content);
  return {
    kind: 'tabs',
    options: {
      tabs: choiceList('{ value, label, content, disabled }', isTab),
      value: chosen(),
      onChange: callback(),
    },
    reconcile(own, given) {
      own.value = checkChosen('tabs', own.tabs, own.value, given.value) ?? own.tabs.find((tab) => !tab.disabled)?.value;
    },
  };
}

/** A row of tabs over the content of the chosen one. */
export function tabs<const Value>(ui: Ui, props: TabsProps<Value>): Tabs<Value> {
  const definition = define<Value>();
  const [own, rest] = readProps(ui, definition, props);
  let pages: Page<Value>[] = [];
  // Its padding leaves room for the focus ring, which it would otherwise clip.
  const strip = ui.scrollView({
    role: 'tablist',
    scroll: 'horizontal',
    scrollbar: 'none',
    flexShrink: 0,
    gap: 4,
    padding: 4,
    borderBottomWidth: 1,
    borderColor: '$border',
    keys: ['Home', 'End'],
    onKey: (event) => goTo(entryAtEnd(pages, event)),
    onNavigate: (event) => goTo(entryToward(pages, 'horizontal', event)),
  });
  const node = ui.column({ gap: 16, minHeight: 0, minWidth: 0, keys: ['GamepadLB', 'GamepadRB'] }, [strip]);

  function showValue(): void {
    const focusLeaves = pages.some(({ value, panel }) => value !== own.value && contains(panel, ui.focused));
    for (const page of pages) {
      const selected = page.value === own.value;
      page.node.set({ selected });
      page.caption.set({ color: selected ? '$text' : '$textMuted' });
      page.underline.set({ opacity: Number(selected) });
      page.panel.set({ visible: selected });
      if (selected && focusLeaves) page.node.focus();
    }
    setTabStop(pages, own.value);
  }

  function choose(value: Value): void {
    if (value === own.value) return;
    own.value = value;
    showValue();
    own.onChange?.(value);
  }

  function goTo(page: Page<Value> | undefined): void {
    page?.node.focus();
    if (page) choose(page.value);
  }

  function cycle(way: 1 | -1): void {
    const usable = pages.filter(({ disabled, value }) => !disabled || value === own.value);
    const at = usable.findIndex(({ value }) => value === own.value);
    goTo(usable.at((at + Math.sign(way)) % usable.length));
  }

  function onKey({ key }: KeyEvent): void {
    if (key === 'GamepadLB' || key === 'GamepadRB') cycle(key === 'GamepadRB' ? 1 : -1);
  }

  function render(before: TabsOwn<Value> | undefined): void {
    if (before?.tabs !== own.tabs) {
      const old = pages;
      const focused = old.find((page) => page.node === ui.focused);
      // The new panels take the content that stays, before the old ones are destroyed with the rest.
      pages = own.tabs.map((tab) => createPage(ui, tab, () => choose(tab.value)));
      for (const page of old) for (const part of [page.node, page.panel]) part.destroy();
      for (const page of pages) {
        strip.append(page.node);
        node.append(page.panel);
        if (page.value === focused?.value) page.node.focus();
      }
    }
    showValue();
  }

  return Object.assign(defineControl(node, definition, [own, rest], { handlers: { onKey }, render }), { cycle });
}
