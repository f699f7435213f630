/** Compares a UI that has a history with the model's record, and with a second UI built straight from that record. */

import type { PropName, Widget } from 'weft-ui/worker';
import { FINGER, Model, type ModelNode } from './model.ts';
import { firstDifference } from './picture.ts';
import { createRig, type Rig } from './rig.ts';
import type { Step } from './script.ts';
import { TOPICS } from './values.ts';

type Widgets = ReadonlyMap<number, Widget>;

/** Those whose values are the same objects, or plain data, in both UIs. */
const READ = [...new Set(Object.values(TOPICS).flatMap((topic) => Object.keys(topic)))].filter(
  (name) => !['text', 'image', 'scrollX', 'scrollY'].includes(name),
) as PropName[];

/** Scripts that may leave something to finish or to load. Any other must be right after one update. */
const LINGERS = /animate|transition|pointer|"key"|focus|autoFocus|"does"/;
const LOADS = /data:|font|\\t|אבג|你好/;

function numbersOf(widgets: Widgets): (widget: Widget | null) => number | undefined {
  const numbers = new Map(Array.from(widgets, ([number, widget]) => [widget, number]));
  return (widget) => (widget ? (numbers.get(widget) ?? -1) : undefined);
}

function observe(rig: Rig, widgets: Widgets) {
  const numberOf = numbersOf(widgets);
  const nodes = Array.from(widgets, ([number, widget]) => {
    const props = number < 25 ? Object.fromEntries(READ.map((name) => [name, widget.get(name)])) : {};
    // A hidden root is not laid out, and keeps the size that it had.
    if (number === 0 && !widget.get('visible')) return [number, { props }] as const;
    return [number, { props, rect: widget.rect, corner: widget.rect.width > 0 && widget.toRoot(3, 5) }] as const;
  });
  const hits = Array.from({ length: 150 }, (_, i) => {
    const reach = i % 2 ? 90 : 400;
    return numberOf(rig.ui.hitTest(((i * 67) % reach) + 0.37, ((i * 43) % (reach - 7)) + 0.41));
  });
  return { node: Object.fromEntries(nodes), hits, ...rig.picture() };
}

function findIn(node: ModelNode, name: string): number | undefined {
  for (const child of node.children) {
    const found = child.widget.get('name') === name ? child.number : findIn(child, name);
    if (found !== undefined) return found;
  }
  return undefined;
}

function compareLinks(model: Model, widgets: Widgets): string | undefined {
  const numberOf = numbersOf(widgets);
  const nodes = [...model.nodes.values()];
  const actual = nodes.map(({ widget }) => {
    return [widget.alive, numberOf(widget.parent), widget.children.map(numberOf), numberOf(widget.find('a'))];
  });
  const expected = nodes.map((node) => {
    return [node.alive, node.parent?.number, node.children.map(({ number }) => number), findIn(node, 'a')];
  });
  return firstDifference([actual, model.rig.ui.stats.nodes], [expected, widgets.size - 1], 'links');
}

async function rebuild(model: Model, live: readonly ModelNode[]): Promise<[Rig, Widgets]> {
  const rig = await createRig(...model.size, () => {});
  const { ui } = rig;
  for (const step of model.settings) {
    if (step.op === 'theme') ui.setTheme(step.options);
    if (step.op === 'screen') ui.setScreen(step.options);
    if (step.op === 'font') await rig.loadLateFont();
  }
  const widgets = new Map(live.map(({ number, made }) => [number, made ? rig.make(made) : ui.root]));
  for (const { number, props, children } of live) {
    const widget = widgets.get(number)!;
    widget.set(rig.props(Object.fromEntries(props)));
    widget.append(...children.map((child) => widgets.get(child.number)!));
  }
  return [rig, widgets];
}

/** Ends all input and motion. A trap keeps the focus, but a press of the mouse hides its ring. */
async function rest({ ui, pointer, step }: Rig, text: string): Promise<void> {
  step(0);
  if (LINGERS.test(text)) {
    for (const options of [{}, FINGER]) pointer.cancel(options);
    pointer.click(-50, -50);
    pointer.leave();
    for (let i = 0; i < 4; i++) step(5);
  }
  if (!LOADS.test(text)) return;
  await ui.presented();
  if (LINGERS.test(text)) step(5);
}

async function check(model: Model, text: string): Promise<string | undefined> {
  model.rig.step(0);
  model.armed = false;
  if (LINGERS.test(text) || LOADS.test(text)) await rest(model.rig, text);
  const live = [...model.nodes.values()].filter(({ alive }) => alive);
  const widgets = new Map(live.map(({ number, widget }) => [number, widget]));
  const [rig, copies] = await rebuild(model, live);
  await rest(rig, text);
  // Where a view stands is the one thing that its history decides.
  for (const [number, widget] of widgets) {
    if (widget.get('scroll') === 'none') continue;
    copies.get(number)!.set({ scrollX: widget.get('scrollX'), scrollY: widget.get('scrollY') });
  }
  rig.step(0);
  rig.step(5);
  const found = compareLinks(model, widgets) ?? firstDifference(observe(model.rig, widgets), observe(rig, copies));
  model.armed = true;
  rig.ui.destroy();
  return found;
}

/** Runs a script, and says what is first found wrong. */
export async function faultOf(script: readonly Step[]): Promise<string | undefined> {
  const model = await Model.create();
  const text = JSON.stringify(script);
  try {
    for (const step of script) {
      model.perform(step);
      if (step.op === 'font') await model.rig.loadLateFont();
      const found = step.op === 'check' ? await check(model, text) : undefined;
      if (found) return found;
    }
    return undefined;
  } catch (error) {
    return (error as Error).stack;
  } finally {
    model.rig.ui.destroy();
  }
}
