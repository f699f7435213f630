import { expect, it } from 'vitest';
import { createDrawnUi } from '../../../../test/support/drawn.ts';
import { createLoggedUi } from '../../../../test/support/input.ts';
import type { Props, Widget } from '../../index.ts';

/** A sword in the first of some slots, none of which can have the focus. The second refuses it. */
async function createBag(swordProps: Props = {}, count = 3) {
  const app = await createLoggedUi();
  const { ui, add, log, step } = app;
  const onDragEnd: Props['onDragEnd'] = ({ cancelled }) => log.push(cancelled ? 'cancelled' : 'ended');
  const sword = ui.box({ width: 30, height: 30, background: 'red', dragData: 7, onDragEnd, ...swordProps });
  const slots = Array.from({ length: count }, (_, i) =>
    ui.box({
      label: `slot ${i}`,
      height: 40,
      acceptsDrop: () => i !== 1,
      onDragOver: ({ over }) => over && log.push(`over ${i}`),
      onDrop: ({ currentTarget, source, data }) => (currentTarget.append(source), log.push(`${i} got ${String(data)}`)),
    }),
  );
  const bag = add(ui.scrollView({ width: 100, height: 130, onBack: app.note('back') }, slots));
  slots[0].append(sword);
  sword.focus();
  step();
  const keys = (...names: string[]) => (names.forEach((name) => app.keyboard.press(name)), app.taken());
  return { ...app, sword, slots, bag, keys, nodes: ui.stats.nodes };
}

const ringed = (node: Widget): boolean => node.get('outlineWidth') > 0;

it('carries by the keyboard to the targets that accept, with a preview and the ring', async () => {
  const { ui, sword, slots, keys, nodes, announcements } = await createBag();
  expect(keys('Enter', 'ArrowDown')).toBe('over 0, over 2');
  const preview = ui.root.children[1];
  expect([preview.toRoot(15, 15), ...[preview, sword, slots[2]].map(ringed)]).toEqual([
    { x: 60, y: 90 },
    false,
    false,
    true,
  ]);
  expect([keys('ArrowUp', 'Tab', 'Enter'), announcements]).toEqual([
    'over 0, over 2, 2 got 7, ended',
    ['slot 2', 'slot 2'],
  ]);
  expect([ui.focused === sword, ringed(sword), ringed(slots[2]), ui.stats.nodes]).toEqual([true, true, false, nodes]);
});

it('carries by a gamepad, and leaves A and Enter to a node that clicks', async () => {
  const { gamepad, keys, log, taken } = await createBag({ onClick: () => log.push('used') });
  for (const button of ['A', 'X', 'Down', 'B', 'B'] as const) gamepad.press(button);
  expect(taken()).toBe('used, over 0, over 2, cancelled, back');
  expect(keys('Enter', ' ', 'Escape')).toBe('used, over 0, cancelled');
  gamepad.press('X');
  gamepad.stick('left', 0, 1);
  gamepad.press('A');
  expect(taken()).toBe('over 0, over 2, 2 got 7, ended');
});

it('scrolls to targets out of sight, also while the source is hidden, and hands the focus to the target', async () => {
  const { ui, sword, slots, bag, keys } = await createBag(
    { onDragStart: ({ target }) => target.set({ visible: false }) },
    9,
  );
  slots[8].set({ focusable: true, onDrop: () => sword.destroy() });
  keys('Enter', ...Array<string>(7).fill('ArrowDown'));
  expect([bag.get('scrollY'), ui.root.children[1].toRoot(15, 15).y]).toEqual([230, 100]);
  keys(' ');
  expect(ui.focused).toBe(slots[8]);
});

it.for(['a press', 'a modal', 'a hidden panel', 'a disabled source'] as const)('is cancelled by %s', async (cause) => {
  const { ui, sword, slots, bag, keys, pointer, taken } = await createBag();
  keys('Enter', 'ArrowDown');
  if (cause === 'a press') pointer.click(50, 125);
  if (cause === 'a modal') slots[1].set({ focusTrap: true });
  if (cause === 'a hidden panel') bag.set({ visible: false });
  if (cause === 'a disabled source') sword.set({ disabled: true });
  expect([taken(), ui.root.children.length, ringed(slots[2])]).toEqual(['cancelled', 1, false]);
});

it('dims a node while its copy is carried', async () => {
  const { ui, step, pointer } = await createDrawnUi();
  const rune = ui.box({ width: 40, height: 40, opacity: 0.9, dragData: 'rune' });
  ui.root.append(rune);
  pointer.down(5, 5);
  pointer.move(60, 5);
  step();
  expect(rune.get('opacity')).toBe(0.35);
  pointer.up();
  step();
  expect(rune.get('opacity')).toBe(0.9);
});
