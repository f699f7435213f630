/** The pictures of docs/widgets.md, docs/text-entry.md and docs/scrolling.md. */

import { join } from 'node:path';
import type * as Widgets from 'weft-ui/widgets';
import type { Props, Widget } from 'weft-ui/worker';
import { openApp, type App } from '../../test/browser/harness.ts';
import { ROOT } from '../project.ts';

async function save(app: App, name: string): Promise<void> {
  // Pop-ups fade in.
  await app.page.waitForTimeout(700);
  await app.settle();
  await app.screenshot(join(ROOT, 'docs/images', name));
}

const controls = await openApp({ width: 840, height: 430, pixelRatio: 2 });
await controls.game(async (ui, _, { load }) => {
  const w = await load<typeof Widgets>('weft-ui/widgets');
  const column = (children: Widget[]) => ui.column({ flex: 1, gap: 10 }, children);
  const page = (label: string, disabled = false) => ({ value: label, label, disabled, content: ui.box() });
  const quality = ['Low', 'Medium', 'High', { value: 'Ultra', label: 'Ultra', disabled: true }];
  const menu = w.select(ui, { options: quality, value: 'Medium' });
  ui.root.set({ background: '#12151d', flexDirection: 'row', padding: 28, gap: 40 });
  ui.root.append(
    column([
      w.checkbox(ui, { label: 'Subtitles', value: true }),
      w.checkbox(ui, { label: 'Invert look' }),
      w.checkbox(ui, { label: 'Cloud saves', value: true, disabled: true }),
      w.toggle(ui, { label: 'Music', value: true, marginTop: 14 }),
      w.toggle(ui, { label: 'Vibration' }),
      w.toggle(ui, { label: 'Voice chat', value: true, disabled: true }),
      w.radioGroup(ui, {
        options: ['Story', 'Normal', { value: 'Nightmare', label: 'Nightmare', disabled: true }],
        value: 'Normal',
        marginTop: 14,
      }),
    ]),
    column([
      w.tabs(ui, { tabs: [page('Video'), page('Audio'), page('Mods', true)] }),
      w.slider(ui, { value: 0.65 }),
      w.slider(ui, { value: 0.3, disabled: true }),
      ui.row({ gap: 40, marginTop: 24, alignItems: 'center', justifyContent: 'center' }, [
        w.slider(ui, { value: 0.4, orientation: 'vertical', height: 160 }),
        w.joystick(ui, { value: { x: 0.6, y: -0.5 } }),
      ]),
    ]),
    column([
      w.textInput(ui, { placeholder: 'Your name' }),
      w.select(ui, { options: quality, placeholder: 'Shadows' }),
      w.select(ui, { options: quality, value: 'High', disabled: true }),
      menu,
    ]),
  );
  menu.open();
});
await save(controls, 'widgets.png');

const floating = await openApp({ width: 840, height: 340, pixelRatio: 2 });
await floating.game(async (ui, _, { load }) => {
  const w = await load<typeof Widgets>('weft-ui/widgets');
  const muted: Props = { color: '$textMuted' };
  const stage = ui.box({ anchor: 'right', width: 420, height: '100%' });
  const tip = w.tooltip(ui, { text: 'Costs 40 gold', side: 'bottom', delay: 0 }, [ui.button('Repair')]);
  const forge = w.draggableWindow(ui, { title: 'Forge', x: 70, y: 140, width: 280 }, [
    ui.row({ alignItems: 'center', justifyContent: 'space-between' }, [ui.text('Iron sword, 62%', muted), tip]),
  ]);
  ui.root.set({ background: '#232b3b' });
  ui.root.append(forge, stage);
  const actions = [
    ui.button('Stay', { background: '$control', color: '$text' }),
    ui.button('Leave', { background: '$danger' }),
  ];
  const warning = ui.text('Your team will play on without you.', muted);
  stage.append(w.dialog(ui, { title: 'Leave the match?', width: 340, actions, focusTrap: false }, [warning]));
  w.toast(ui, { text: 'Game saved', tone: 'success', placement: 'top-left', duration: Infinity });
  w.toast(ui, { text: 'Connection is unstable', tone: 'warning', placement: 'top-left', duration: Infinity });
});
await floating.settle();
await floating.page.mouse.move(295, 218);
await save(floating, 'pop-ups.png');

const fields = await openApp({ width: 840, height: 200, pixelRatio: 2 });
await fields.game(async (ui, _, { load }) => {
  const w = await load<typeof Widgets>('weft-ui/widgets');
  const column = (children: Widget[]) => ui.column({ flex: 1, gap: 14 }, children);
  const value = 'Meet at the north gate 🏰 at dusk.\nThe password is שלום עולם, and the guard takes no gold.';
  const notes = w.textInput(ui, { multiline: true, flexGrow: 1, value });
  ui.root.set({ background: '#12151d', flexDirection: 'row', alignItems: 'stretch', padding: 28, gap: 40 });
  ui.root.append(
    column([
      w.textInput(ui, { placeholder: 'Your name' }),
      w.textInput(ui, { password: true, value: 'open sesame' }),
      w.textInput(ui, { value: 'Europe West', disabled: true }),
    ]),
    column([notes]),
  );
  notes.focus();
  notes.select(value.indexOf('password'), value.indexOf(' עולם'));
});
await save(fields, 'text-entry.png');

const lists = await openApp({ width: 840, height: 300, pixelRatio: 2 });
await lists.game(async (ui, _, { load }) => {
  const w = await load<typeof Widgets>('weft-ui/widgets');
  const frame: Props = { flex: 1, padding: 12, radius: '$panel', background: '$field', tabularDigits: true };
  const cell: Props = { radius: '$control', background: '$control', padding: [8, 12] };
  const shared = { ...frame, gap: 6, count: 1_000_000 } as const;
  const list = w.virtualList(ui, {
    ...shared,
    createItem: () => ui.text('', cell),
    updateItem: (row, i) => row.set({ text: `Message ${i + 1}.${' Its height is measured.'.repeat((i * 2) % 5)}` }),
  });
  const grid = w.virtualGrid(ui, {
    ...shared,
    columns: 4,
    itemHeight: 60,
    createItem: () => ui.text('', { ...cell, padding: 0, textAlign: 'center', verticalAlign: 'middle' }),
    updateItem: (slot, i) => slot.set({ text: i + 1, background: `hsl(${(i * 9) % 360} 35% 28%)` }),
  });
  ui.root.set({ background: '#12151d', flexDirection: 'row', alignItems: 'stretch', padding: 20, gap: 20 });
  ui.root.append(list, grid);
  list.scrollToIndex(654_320, 'center');
  grid.scrollToIndex(999_999);
});
await save(lists, 'virtual-lists.png');
