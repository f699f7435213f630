/** The caps in docs/limits.md that are not tested beside their source, from both sides. */

import { expect, it } from 'vitest';
import { textInput } from 'weft-ui/widgets';
import { CELL_WORDS } from '../../src/shared/cells.ts';
import { fieldBox } from '../../src/worker/text/outline/field/box.ts';
import { Flattener } from '../../src/worker/text/outline/field/flatten.ts';
import { Segments } from '../../src/worker/text/outline/field/segments.ts';
import { LINE, MOVE } from '../../src/worker/text/outline/outline.ts';
import { loadBlockFont } from '../support/block-font.ts';
import { POINTER } from '../support/drawn.ts';
import { createStage } from '../support/widgets.ts';

it('draws a radius of up to 8,191 units', async () => {
  const app = await createStage();
  const { ui, drawn } = app;
  for (const radius of [8191, 9000]) app.show(ui.box({ x: 0, width: 2e4, height: 2e4, radius, background: 'red' }));
  const { words } = drawn;
  const places = drawn.cells().map((cell) => words[cell * CELL_WORDS] & POINTER);
  expect(places.map((place) => words[(place + 1) * CELL_WORDS + 2] >>> 19)).toEqual([8191, 8191]);
});

it('draws a border of up to 8,191.875 units, in steps of an eighth', async () => {
  const app = await createStage();
  const { ui, drawn } = app;
  const widths = [1.13, 8191, 9000].map((borderWidth) => {
    const box = app.show(ui.box({ x: 0, width: 2e4, height: 2e4, borderWidth, borderColor: 'red' }));
    const detail = drawn.words[drawn.cells()[0] * CELL_WORDS + 3] & POINTER;
    box.destroy();
    return (drawn.words[detail * CELL_WORDS] >>> 16) / 8;
  });
  expect(widths).toEqual([1.125, 8191, 8191.875]);
});

it("draws 8,192 segments of a glyph's outline", () => {
  const counts = [8191, 8192, 8193].map((corners) => {
    const points = Array.from({ length: corners }, (_, i) => [i / corners, i % 2]).flat();
    const outline = { commands: Array.from({ length: corners }, (_, i) => (i === 0 ? MOVE : LINE)), points };
    const segments = new Segments();
    new Flattener(segments).flatten(outline, fieldBox(outline));
    return segments.length;
  });
  expect(counts).toEqual([8191, 8192, 8192]);
});

it('draws 32 code units of a grapheme', async () => {
  const app = await createStage();
  const { ui, drawn } = app;
  const fontFamily = await loadBlockFont(ui, {}, 10, 'x\u0301');
  const quads = [31, 32, 33].map((length) => {
    app.show(ui.text('x'.padEnd(length, '\u0301'), { fontFamily })).destroy();
    return drawn.cells().length;
  });
  expect(quads).toEqual([31, 32, 32]);
});

it('gives a layout callback that never rests 16 rounds in each update', async () => {
  const app = await createStage();
  const { ui, step } = app;
  let calls = 0;
  const box = ui.box({ width: 1, height: 1, onResize: () => void box.set({ width: 1 + ++calls }) });
  app.show(box);
  expect(calls).toBe(16);
  step();
  expect(calls).toBe(32);
});

it.each([
  [200, ''],
  [201, 'ab'],
])('undoes %d edits of a text field as far as "%s"', async (edits, value) => {
  const app = await createStage();
  const { ui, keyboard, step } = app;
  const field = app.show(textInput(ui));
  field.focus();
  step();
  for (let i = 0; i < edits; i++) keyboard.insert('ab');
  app.keys(...Array.from({ length: edits }, () => 'Control+z'));
  expect(field.get('value')).toBe(value);
});
