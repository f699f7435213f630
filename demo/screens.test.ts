import { PNG } from 'pngjs';
import { expect, test, vi } from 'vitest';
import { createProfiler } from 'weft-ui/devtools';
import { assertWork } from 'weft-ui/testing';
import { centerOf, createStage } from '../test/support/widgets.ts';
import { openGallery } from './gallery/gallery.ts';
import { ICON_NAMES, type Icons } from './icons.ts';
import { createProfilerScreen } from './profiling.ts';
import { Inventory } from './screens/inventory.ts';
import { defaultSettings, THEMES } from './settings.ts';
import { Shooter } from './shooter.ts';
import { openStressScene } from './stress/scene.ts';

async function setUp() {
  const app = await createStage({ width: 1100, height: 620 });
  const icon = await app.ui.loadImage(new Blob([new Uint8Array(PNG.sync.write(new PNG({ width: 1, height: 1 })))]));
  const icons = Object.fromEntries(ICON_NAMES.map((name) => [name, icon])) as Icons;
  const actions = { onClose: vi.fn<() => void>(), toggleProfiler: vi.fn<() => void>() };
  return { ...app, icons, actions, settings: defaultSettings(app.ui) };
}

test('the gallery reaches its millionth row, switches the theme, and leaves no node behind', async () => {
  const { ui, step, click, keys, findByRole, findByText, icons, actions, settings } = await setUp();
  openGallery(ui, settings, icons, actions);
  step();
  click(findByRole('tab', 'Lists')!);
  click(findByRole('button', 'Last')!);
  expect(findByText('1,000,000')).not.toBeNull();
  expect(ui.stats.nodes).toBeLessThan(1000);
  click(findByRole('tab', 'Style')!);
  click(findByRole('radio', 'Ember')!);
  expect(ui.theme.colors.accent).toBe(THEMES.Ember.colors.accent);
  keys('Escape');
  expect([actions.onClose.mock.calls.length, ui.stats.nodes]).toEqual([1, 0]);
});

test('the stress scene holds 100,000 widgets, zooms them with no work on any, and stops when closed', async () => {
  const { ui, step, click, keys, pointer, findByRole, actions } = await setUp();
  const profiler = createProfiler(ui);
  openStressScene(ui, profiler, actions);
  step();
  click(findByRole('radio', '100,000')!);
  step(0.3);
  expect(ui.find('Nodes')!.get('text')).toMatch(/^100,0\d\d$/);
  expect(ui.stats.paintedNodes).toBeGreaterThan(7000);

  keys('Tab', 'Home');
  const field = ui.find('field')!;
  const scale = field.get('scaleX');
  assertWork(ui, { layoutNodes: 50, paintedNodes: 50 }, () => (pointer.wheel(700, 300, 0, -500), step()));
  expect(field.get('scaleX')).toBeGreaterThan(scale * 2);

  keys('Escape');
  step();
  expect([ui.stats.nodes, profiler.frames().at(-1)!.spans]).toEqual([0, []]);
});

test('items move by a drag or by the keyboard, and recharge only while the game runs', async () => {
  const { ui, step, keys, pointer, findByRole, icons, settings } = await setUp();
  const game = new Shooter(settings);
  const inventory = new Inventory(ui, game, icons);
  const slot = (name: string) => findByRole('button', name)!;
  inventory.openPack(() => {});
  step(1);
  pointer.down(...centerOf(slot('Pulse, slot 2')));
  step();
  pointer.move(...centerOf(slot('Empty, slot 7')));
  step();
  pointer.up();
  step();
  slot('Pulse, slot 7').focus();
  keys('Enter', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Enter');
  expect(ui.focused).toBe(slot('Pulse, slot 1'));
  expect(slot('Repair kit, slot 7')).not.toBeNull();

  inventory.use(0);
  expect([game.drones.size, game.score]).toEqual([0, 300]);
  game.step(2);
  step(60);
  inventory.use(0);
  expect(game.drones.size).toBe(1);
});

test("the load controls put a span in the worker's frames, and ask the page for the same", async () => {
  const { ui, step, keys, findByRole } = await setUp();
  const postMessage = vi.fn<() => void>();
  vi.stubGlobal('postMessage', postMessage);
  const profiler = createProfiler(ui);
  createProfilerScreen(ui, profiler);
  keys('F2');
  for (const name of ['Worker load', 'Main thread load']) {
    findByRole('slider', name)!.focus();
    keys('ArrowRight');
  }
  step();
  expect(
    profiler
      .frames()
      .at(-1)!
      .spans.find(({ name }) => name === 'load')?.ms,
  ).toBeGreaterThan(1.9);
  expect(postMessage.mock.calls).toEqual([[{ mainLoadMs: 2 }]]);
});
