import { expect, test } from 'vitest';
import { createTestUi } from '../testing/index.ts';
import { areaOf, pick } from './areas.ts';
import { debugRect, dumpTree, inspectNode } from './index.ts';
import { formatValue } from './inspect.ts';

async function setUp() {
  const app = await createTestUi({ width: 400, height: 300, strict: true });
  const { ui } = app;
  const label = ui.text('Two\nlines', { width: 150, height: 40, flexShrink: 0 });
  const look = { padding: ['10%', 4], borderWidth: 2, background: '#123', overflow: 'hidden' } as const;
  const panel = ui.row({ name: 'panel', x: 10, y: 20, width: 100, height: 200, ...look }, [label]);
  ui.root.append(panel, ui.box({ name: 'cover', anchor: 'stretch' }, [ui.progress({ visible: false })]));
  app.step();
  return { ...app, panel, label };
}

test('inspectNode gives the name, components, props, rect, padding and clip', async () => {
  const { ui, panel, label } = await setUp();
  expect(inspectNode(ui, panel)).toEqual({
    id: panel.id,
    name: 'panel',
    path: 'panel',
    kind: 'row',
    components: ['UiNode', 'UiLayout', 'UiParent', 'UiColor'],
    props: {
      name: 'panel',
      x: 10,
      y: 20,
      width: 100,
      height: 200,
      padding: panel.get('padding'),
      borderWidth: 2,
      background: '#112233',
      overflow: 'hidden',
    },
    rect: { x: 10, y: 20, width: 100, height: 200 },
    padding: { top: 40, right: 4, bottom: 40, left: 4 },
    clip: null,
  });
  expect(inspectNode(ui, label).clip).toEqual({ x: 12, y: 22, width: 96, height: 196 });
  label.set({ layer: 1 });
  expect(inspectNode(ui, label).clip).toBeNull();
  label.destroy();
  expect(() => inspectNode(ui, label)).toThrow('Weft: inspectNode takes a node of the UI');
});

test('dumpTree gives a line for each node', async () => {
  const { ui, label } = await setUp();
  expect(dumpTree(ui).split('\n')).toEqual([
    'root 0,0 400×300',
    '  row #panel 10,20 100×200',
    '    text "Two\\nlines" 16,62 150×40',
    '  row #cover 0,0 400×300',
    '    progress hidden',
  ]);
  expect(dumpTree(ui, label, { props: true })).toBe('text "Two\\nlines" 16,62 150×40 width=150 height=40 flexShrink=0');
});

test('a value that holds itself is cut short', () => {
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  expect(formatValue(loop)).toBe('{ self: { self: { self: { … } } } }');
});

test('picking finds what is drawn, through empty containers, within clips and through transforms', async () => {
  const { ui, engine, step, panel, label } = await setUp();
  const at = (x: number, y: number) => ui.node(pick(engine.scene, x, y, () => false));
  expect([at(50, 70), at(50, 150), at(140, 70)]).toEqual([label, panel, ui.find('cover')]);
  panel.set({ translateX: 200, scale: 0.5 });
  step();
  expect(at(50, 70)).toBe(ui.find('cover'));
  expect(at(260, 100)).toBe(label);
  expect(areaOf(engine.scene.tree, panel.id)).toEqual({ x: 235, y: 70, width: 50, height: 100 });
});

test('a debug rectangle follows its node in a colour of its own, counts for nothing, and goes with the node', async () => {
  const { ui, engine, step, panel, label } = await setUp();
  const dump = dumpTree(ui);
  step();
  const { stats } = ui;
  const boxes = () => ui.root.children[2]?.children.flatMap((sheet) => sheet.children) ?? [];
  const remove = debugRect(ui, panel, 'lime');
  debugRect(ui, label);
  step();
  expect([ui.stats, dumpTree(ui)]).toEqual([stats, dump]);
  expect(boxes().map((box) => box.get('borderColor') === '#00ff00')).toEqual([true, false]);
  panel.set({ x: 90 });
  step();
  expect(boxes().map(({ rect }) => rect)).toEqual([panel.rect, label.rect]);
  remove();
  label.destroy();
  step();
  step();
  expect([ui.root.children.length, engine.scene.tree.probe]).toEqual([2, undefined]);
  expect(() => debugRect(ui, panel, 'no colour')).toThrow(/^Weft: debugRect: color takes/);
});
