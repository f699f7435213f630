import { expect, test } from 'vitest';
import { createProfiler } from '../devtools/index.ts';
import { createTestUi } from './index.ts';
import { assertWork } from './work-budget.ts';

async function setUp() {
  const app = await createTestUi({ width: 400, height: 300, strict: true });
  const bars = Array.from({ length: 10 }, () => app.ui.box({ height: 5, background: 'red' }));
  const list = app.ui.column({ name: 'list', width: 100 }, bars);
  app.ui.root.append(list);
  app.step();
  return { ...app, list, bars };
}

test('passes at the budget, and returns the most that an update did', async () => {
  const { ui, step, bars, engine } = await setUp();
  const work = assertWork(ui, { layoutNodes: 0, paintedNodes: 2 }, () => {
    for (const bar of bars.slice(0, 2)) bar.set({ background: 'blue' });
    step();
    step();
  });
  expect(work).toMatchObject({ nodes: 11, paintedNodes: 2, passes: 1 });
  expect(engine.scene.tree.probe).toBeUndefined();
});

test('fails past it, with the cause, also beside a profiler', async () => {
  const { ui, step, list } = await setUp();
  const profiler = createProfiler(ui);
  expect(() => assertWork(ui, { layoutNodes: 3 }, () => (step(), list.set({ width: 200 }), step()))).toThrow(
    /^Weft: update 2 is over its work budget: layoutNodes is \d+, and at most 3 is allowed\n {2}width of list \(work on 11 nodes\)$/,
  );
  step();
  expect(profiler.frames()).toHaveLength(3);
});

test('refuses what would pass without checking anything', async () => {
  const { ui, step } = await setUp();
  expect(() => assertWork(ui, {}, () => {})).toThrow('Weft: assertWork saw no update');
  expect(() => assertWork(ui, { layout: 1 } as never, step)).toThrow('but no "layout"');
  expect(() => assertWork(ui, { passes: NaN }, step)).toThrow('passes takes a number from 0 up');
  expect(() => assertWork(ui, {}, (async () => step()) as () => void)).toThrow('cannot wait for an async function');
});
