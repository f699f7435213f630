import { expect, test } from 'vitest';
import { createTestUi } from '../testing/index.ts';
import { checkbox, dialog, formRow, radioGroup, select, slider, textInput } from './index.ts';

test('a form row follows the label and the value of its control', async () => {
  const { ui, step, keyboard, findByText } = await createTestUi({ width: 600, height: 400, strict: true });
  const volume = slider(ui, { label: 'Volume', max: 10, step: 1, value: 4, format: (value) => `${value} dB` });
  const settings = dialog(ui, {}, [formRow(ui, volume)]);
  step();
  expect(ui.focusTrap?.get('role')).toBe('dialog');
  expect(findByText('Volume')!.rect.x).toBeLessThan(volume.rect.x);
  keyboard.press('ArrowRight');
  step();
  expect(findByText('5 dB')).not.toBeNull();
  volume.set({ label: 'Music', value: 9 });
  step();
  expect([findByText('Music'), findByText('9 dB')]).not.toContain(null);

  settings.clear();
  step();
  expect([volume.alive, settings.body.alive]).toEqual([false, true]);
  settings.close();
  step();
  expect(ui.focusTrap).toBeNull();
});

test('a widget refuses a prop of its node that looks like one of its own', async () => {
  const { ui } = await createTestUi({ width: 10, height: 10, strict: true });
  expect(() => checkbox(ui, { checked: true } as never)).toThrow('checkbox: it takes no checked; did you mean value?');
  expect(() => checkbox(ui).set({ text: 'Mute' })).toThrow('did you mean label?');
  expect(() => textInput(ui, { text: 'abc' } as never)).toThrow('did you mean value?');
  expect(() => slider(ui, { onchange() {} } as never)).toThrow('did you mean onChange?');
});

test('lines a radio group up with a select, and its label with its first option', async () => {
  const { ui, step, findByText } = await createTestUi({ width: 600, height: 400, strict: true });
  const options = ['Easy', 'Hard'];
  const controls = [select(ui, { options: [1, 2] }), radioGroup(ui, { label: 'Level', options })];
  ui.root.append(
    ui.column(
      { width: 400 },
      controls.map((control) => formRow(ui, control)),
    ),
  );
  step();
  expect(controls[1].rect.x).toBeCloseTo(controls[0].rect.x, 0);
  const { y, height } = findByText('Level')!.rect;
  const first = findByText('Easy')!.rect;
  expect(y + height).toBeCloseTo(first.y + first.height, 0);
});
