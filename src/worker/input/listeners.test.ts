import { expect, it } from 'vitest';
import { createLoggedUi } from '../../../test/support/input.ts';
import { checkbox, dialog } from '../widgets/index.ts';

it('listens after a handler that `set` and `get` still reach, and leaves no trace', async () => {
  const { ui, add, pointer, note, taken } = await createLoggedUi();
  const node = add(ui.box({ width: 50, height: 50 }));
  const [stop, onClick] = [node.on('click', note('heard')), note('handled')];
  const click = () => (pointer.click(5, 5), taken(1));
  expect([click(), node.get('onClick')]).toEqual(['heard', undefined]);
  node.set({ onClick });
  expect([click(), node.get('onClick')]).toEqual(['handled, heard', onClick]);
  node.set({ onClick: null });
  expect(click()).toBe('heard');
  stop();
  expect(click()).toBe('game pointerdown, game pointerup');
});

it('makes a node drag, take drops and tell of its life, as the props do', async () => {
  const { ui, add, item, pointer, log, note, taken } = await createLoggedUi();
  const [source, target] = [add(item('a', { dragData: 'gem' })), add(ui.box({ width: 100, height: 40 }))];
  source.on('dragEnd', ({ dropTarget }) => log.push(`end ${dropTarget === target}`));
  target.on('drop', ({ data }) => log.push(`got ${String(data)}`));
  target.on('resize', ({ width }) => log.push(`${width} wide`));
  target.on('destroy', note('gone'));
  pointer.down(5, 5);
  pointer.up(5, 60);
  expect(taken()).toBe('100 wide, got gem, end true');
  target.destroy();
  expect([taken(), ui.box().get('onDrop')]).toEqual(['gone', undefined]);
  expect(() => source.on('dorp' as never, note('') as never)).toThrow(/one of .*drop/);
});

it("hears a widget's own events, even after its handler throws", async () => {
  const { ui, add, pointer, log, note, step, taken } = await createLoggedUi();
  const box = checkbox(ui, { onChange: () => expect.unreachable('oops') });
  const stop = box.on('change', (value) => log.push(`now ${value}`));
  add(box);
  pointer.click(5, 5);
  expect(step).toThrow('oops');
  const onChange = note('handled');
  box.set({ onChange });
  box.set({ label: 'Mute' });
  pointer.click(5, 5);
  expect([taken(), box.get('onChange')]).toEqual(['now true, handled, now false', onChange]);
  stop();
  pointer.click(5, 5);
  expect(taken()).toBe('handled');
  const question = dialog(ui);
  question.on('close', note('closed'));
  question.close();
  expect(taken()).toBe('closed');
});
