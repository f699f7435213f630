import { expect, test } from 'vitest';
import { profiled } from '../../../../test/support/profiling.ts';
import type { Widget } from '../../index.ts';
import { createOverlay } from '../index.ts';
import { PHASE_INK } from './look.ts';

type App = Awaited<ReturnType<typeof profiled>>;

function descendants(node: Widget): Widget[] {
  return node.get('visible') ? [node, ...node.children.flatMap(descendants)] : [];
}

const labelled = ({ ui }: App, label: string) => descendants(ui.root).find((node) => node.get('label') === label)!;

test('the figures are the same with the overlay, in use, as without it', async () => {
  const runs = [];
  for (const withOverlay of [false, true]) {
    const app = await profiled();
    const { ui, profiler, pointer, step } = app;
    const labels = Array.from({ length: 60 }, (_, i) =>
      ui.text(`Unit ${i}`, { height: 10, fontSize: 8, opacity: 0.9 }),
    );
    ui.root.append(ui.column({ width: 200 }, labels));
    step();
    // The atlas is shared, so the overlay's glyphs are drawn before the comparison starts.
    const overlay = createOverlay(profiler, { flash: true });
    overlay.inspect(labels[0]);
    await ui.presented();
    const tree = labelled(app, 'Tree').toRoot(100, 50);
    const tab = app.findByText('Frames')!.toRoot(5, 5);
    overlay.visible = withOverlay;
    step();
    profiler.clear();
    const stats = [];
    for (let frame = 0; frame < 40; frame++) {
      if (frame % 3 === 0) labels[frame].set({ width: 50 + frame });
      ui.after(0, () => frame % 3 === 1 && labels[frame].set({ opacity: 0.5 }));
      if (withOverlay && frame < 20) pointer.move(tree.x, tree.y + frame * 5);
      if (withOverlay && frame % 5 === 0) pointer.wheel(tree.x, tree.y, 0, 90);
      if (withOverlay && frame === 25) pointer.click(tab.x, tab.y);
      step();
      stats.push(ui.stats);
    }
    expect(app.findByText('Slowest') !== null).toBe(withOverlay);
    runs.push({ stats, frames: profiler.frames().map(({ ms, phases, spans, work }) => ({ ms, phases, spans, work })) });
  }
  expect(runs[1]).toEqual(runs[0]);
});

test('a click on a bar pauses and shows that frame, and its cause leads to the inspector', async () => {
  const app = await profiled();
  const { ui, profiler, pointer, step, spend, click, findByText } = app;
  const health = ui.box({ name: 'health', width: 10, height: 10 });
  ui.root.append(health);
  const overlay = createOverlay(profiler);
  for (let frame = 1; frame <= 150; frame++) {
    if (frame === 120) profiler.span('physics', () => (spend(12), health.set({ width: 20 })));
    step();
  }
  step(0.2);
  const graph = labelled(app, 'Game worker');
  const tallest = descendants(graph).find((node) => node.get('background') === PHASE_INK.spans)!;
  pointer.click(tallest.rect.x + tallest.parent!.get('translateX') + 1, graph.rect.y + 30);
  step();
  expect(profiler.paused).toBe(true);
  for (const text of ['Frame 120: 12.0 ms', 'physics', /^budget passed by 7/])
    expect(findByText(text), `${text}`).toBeTruthy();
  click(findByText('›'));
  expect(findByText(/^Frame 121/)).toBeTruthy();
  click(findByText('Slowest'));
  click(findByText('width of health'));
  expect(findByText('0,0 20×10')).toBeTruthy();
  overlay.toggle();
  expect(profiler.paused).toBe(false);
});

test('picking takes the click from the game, and shows the node', async () => {
  const { ui, profiler, step, click, findByText } = await profiled();
  let clicks = 0;
  const caption = ui.text('Play', { name: 'caption' });
  ui.root.append(ui.box({ padding: 8, onClick: () => clicks++ }, [caption]));
  createOverlay(profiler);
  step();
  click(findByText('Inspector'));
  click(findByText('Pick'));
  click(caption);
  expect([clicks, findByText(/^UiNode.*UiText/) !== null, findByText('"Play"') !== null]).toEqual([0, true, true]);
  click(findByText('Outline'));
  expect(ui.root.children[1].children).toHaveLength(2);
  click(caption);
  expect([clicks, ui.focused]).toEqual([1, caption.parent]);
});

test('the tree shows any of 100,000 nodes with a few hundred of its own, and follows changes', async () => {
  const { ui, profiler, engine, step, findByText, findAllByText } = await profiled();
  const crowd = ui.box({ visible: false }, () => Array.from({ length: 100_000 }, () => ui.box()));
  const needle = crowd.children[77_777];
  needle.set({ name: 'needle' });
  ui.root.append(crowd);
  createOverlay(profiler).inspect(needle);
  step();
  expect(findAllByText('needle')).toHaveLength(3);
  expect(engine.scene.tree.size - ui.stats.nodes).toBeLessThan(800);
  crowd.insertBefore(ui.box({ name: 'newcomer' }), needle);
  step(0.2);
  expect(findByText('newcomer')).toBeTruthy();
  crowd.destroy();
  step(0.2);
  expect(findAllByText('box')).toEqual([]);
});

test('what was laid out and what was only repainted flash in their colours, and fade', async () => {
  const { ui, profiler, step } = await profiled();
  const [grown, tinted] = [0, 100].map((y) => ui.box({ y, width: 10, height: 10, background: 'red' }));
  const crowd = ui.box({ y: 200, flexWrap: 'wrap', width: 100 }, () => {
    for (let i = 0; i < 500; i++) ui.box({ width: 5, height: 5 });
  });
  ui.root.append(grown, tinted, crowd);
  step();
  createOverlay(profiler, { flash: true });
  step();
  const flashes = (color: string) =>
    descendants(ui.root).flatMap((node) => (node.get('borderColor') === color ? node.rect : []));
  grown.set({ width: 30 });
  tinted.set({ background: 'blue' });
  step();
  expect([flashes(PHASE_INK.layout), flashes(PHASE_INK.paint)]).toEqual([[grown.rect], [tinted.rect]]);
  step(0.5);
  for (const box of crowd.children) box.set({ background: 'red' });
  step();
  expect([flashes(PHASE_INK.layout), flashes(PHASE_INK.paint)]).toEqual([[], [crowd.rect]]);
});

test('a key toggles it; hidden it has no nodes, and it outlives a cleared root', async () => {
  const { ui, profiler, engine, keyboard, step, findByText } = await profiled();
  const toggles: boolean[] = [];
  const overlay = createOverlay(profiler, { visible: false, toggleKey: 'F2', onToggle: (on) => toggles.push(on) });
  const press = () => (keyboard.press('F2'), step());
  press();
  for (const child of ui.root.children) child.destroy();
  step();
  expect(findByText('Pause')).toBeTruthy();
  press();
  expect([engine.scene.tree.size, ui.stats.nodes]).toEqual([1, 0]);
  press();
  profiler.destroy();
  press();
  expect([overlay.visible, engine.scene.tree.size, engine.scene.tree.probe]).toEqual([false, 1, undefined]);
  expect(toggles).toEqual([true, false, true, false]);
  expect(() => createOverlay(profiler)).toThrow('Weft: this profiler is destroyed');
  expect(() => createOverlay(ui as never)).toThrow('Weft: createOverlay takes what createProfiler returns');
});

test('it keeps its size under a UI scale, fits a narrow screen, and can be dragged', async () => {
  const { ui, profiler, pointer, step, resize, findByText } = await profiled();
  createOverlay(profiler);
  step();
  const panel = findByText('Weft')!.parent!.parent!;
  const onCanvas = (x: number) => Math.round(panel.toRoot(x, 0).x * ui.screen.scale);
  ui.setScreen({ uiScale: 2 });
  step();
  expect([onCanvas(0), onCanvas(panel.rect.width)]).toEqual([546, 992]);
  pointer.down(570, 28);
  pointer.move(470, 28);
  step();
  pointer.up();
  step();
  expect(onCanvas(0)).toBe(446);
  resize(320, 600);
  step();
  expect([onCanvas(0), onCanvas(panel.rect.width)]).toEqual([8, 312]);
});

test('a UI with no room for it says so once, and goes on', async () => {
  const { ui, profiler, step } = await profiled({}, 50);
  const overlay = createOverlay(profiler);
  expect(step).toThrow(/^.*maxNodes.*$/);
  step();
  step();
  expect([overlay.visible, ui.stats.nodes]).toEqual([false, 0]);
});
