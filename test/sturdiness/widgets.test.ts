import { expect, it } from 'vitest';
import * as widgets from 'weft-ui/widgets';
import type { Ui, Widget } from 'weft-ui/worker';
import { Dice } from '../support/layout/trees.ts';
import { centerOf, createStage } from '../support/widgets.ts';
import { seeds } from './seeds.ts';

const KEYS = 'Tab Shift+Tab Enter Escape ArrowDown ArrowUp ArrowLeft ArrowRight Home End PageDown Backspace b'.split(
  ' ',
);
const BUTTONS = ['A', 'B', 'RB', 'Up', 'Down', 'Left', 'Right'] as const;

/** @param meddle Goes to the widgets' callbacks. */
function makers(ui: Ui, dice: Dice, meddle: () => void): (() => Widget)[] {
  const choice = { options: ['a', 'b', 'c'], onChange: meddle };
  const rows = { width: 200, height: 120, count: 500, updateItem: meddle, createItem: () => ui.button('row') };
  const add = (node: Widget) => (ui.root.append(node), node);
  const field = () =>
    widgets.textInput(ui, { value: 'ab cd', multiline: dice.chance(0.5), onChange: meddle, onSubmit: meddle });
  const menu = () => widgets.select(ui, choice);
  return [
    () => add(widgets.checkbox(ui, { label: 'Check', onChange: meddle })),
    () => add(widgets.slider(ui, { width: 150, onChange: meddle, onCommit: meddle })),
    () => add(widgets.radioGroup(ui, choice)),
    () => add(menu()),
    () => add(field()),
    () => add(widgets.joystick(ui, { onChange: meddle })),
    () =>
      add(widgets.tabs(ui, { tabs: [field(), menu()].map((content, value) => ({ value, label: 'Tab', content })) })),
    () => add(widgets.virtualList(ui, rows)),
    () => add(widgets.virtualGrid(ui, { ...rows, columns: 3, itemHeight: 30 })),
    () => add(widgets.draggableWindow(ui, { title: 'Window', onClose: meddle }, [menu()])),
    () => widgets.dialog(ui, { title: 'Dialog', onClose: meddle }, [field(), menu()]),
    () => widgets.toast(ui, { text: 'Toast' }),
    () => add(widgets.tooltip(ui, { text: 'A tip' }, [ui.button('Tip', { onClick: meddle })])),
  ];
}

it('widgets take any input while they are hidden, disabled, moved and destroyed, and leave nothing behind', async () => {
  for (const seed of seeds(12)) {
    const dice = new Dice(seed);
    const { ui, step, pointer, keyboard, gamepad, resize, drawn, engine } = await createStage({
      maxNodes: 4096,
    });
    const made: Widget[] = [];
    const edits: ((node: Widget) => unknown)[] = [
      (node) => node.destroy(),
      (node) => node.set({ visible: dice.chance(0.5) }),
      (node) => node.set({ disabled: dice.chance(0.5) }),
      (node) => node.remove(),
      (node) => node.alive && ui.root.append(node),
      (node) => node.focus(),
    ];
    const edit = () => made.length > 0 && dice.pick(edits)(dice.pick(made));
    const kinds = makers(ui, dice, () => dice.chance(0.1) && edit());
    const make = () => made.push(dice.pick(kinds)());
    const spot = () => {
      let node = dice.pick(ui.root.children) ?? ui.root;
      while (node.children.length > 0 && dice.chance(0.7)) node = dice.pick(node.children);
      return centerOf(node);
    };
    const finger = () => (dice.chance(0.3) ? ({ pointerType: 'touch', pointerId: 2 } as const) : {});
    const point = () => pointer[dice.pick(['move', 'down', 'up', 'click', 'click'] as const)](...spot(), finger());
    const press = () => keyboard.press(dice.pick(KEYS));
    const wait = () => step(dice.pick([0, 0.016, 0.3, 1]));
    const rare = [
      make,
      make,
      edit,
      () => keyboard.insert('é👩‍👩‍👧\n'),
      () => gamepad.press(dice.pick(BUTTONS)),
      () => pointer.wheel(...spot(), 0, 300),
      () => pointer.cancel(finger()),
      () => resize(dice.pick([0, 200, 800]), 600),
    ];
    for (let i = 0; i < 4; i++) make();
    for (let i = 0; i < 250; i++) dice.pick([point, point, press, press, wait, wait, dice.pick(rare)])();

    for (const node of made) node.destroy();
    for (let i = 0; i < 4; i++) step(10);
    const left = { nodes: ui.stats.nodes, quads: drawn.cells().length, due: engine.scene.clock.firstDue };
    expect(left, `seed ${seed}`).toEqual({ nodes: 0, quads: 0, due: Infinity });
    ui.destroy();
  }
});
