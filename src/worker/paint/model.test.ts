/** Random edits against answers worked out from the public API alone: the paint order, the rects and the hits. */

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import type { Props, Ui, Widget } from '../index.ts';

const size = fc.integer({ min: 0, max: 160 });
const props: fc.Arbitrary<Props> = fc.oneof(
  fc.record({ width: size, height: size }),
  fc.record({ x: size, y: size }),
  fc.record({ zIndex: fc.integer({ min: -1, max: 2 }) }),
  fc.record({ layer: fc.constantFrom(0, 0, 1, 2) }),
  fc.record({ visible: fc.constantFrom(true, true, false) }),
  fc.record({ overflow: fc.constantFrom('visible' as const, 'hidden' as const) }),
  fc.record({ scroll: fc.constantFrom('none' as const, 'both' as const), scrollbar: fc.constant('none' as const) }),
  fc.record({ scrollX: size, scrollY: size }),
  fc.record({ text: fc.constantFrom('', 'ab', 'abc '.repeat(40)) }),
  fc.record({ flexDirection: fc.constantFrom('row' as const, 'column' as const), interactive: fc.boolean() }),
);
const edit = fc.record({
  op: fc.constantFrom(
    'add',
    'add',
    'many',
    'set',
    'set',
    'set',
    'move',
    'front',
    'back',
    'remove',
    'destroy',
    'shuffle',
    'step',
    'step',
  ),
  a: fc.nat(),
  b: fc.nat(),
  props,
});

interface Painted {
  node: Widget;
  layer: number;
  /** The rectangles that clip it. */
  clips: Widget[];
}

function paintOrder(ui: Ui): Painted[] {
  const all: (Painted & { group: number })[] = [];
  const visit = (node: Widget, layer: number, group: number, clips: Widget[]) => {
    if (!node.get('visible')) return;
    if (node.get('layer') > 0) [layer, group, clips] = [Math.max(layer, node.get('layer')), all.length, []];
    all.push({ node, layer, group, clips });
    const inner = node.get('overflow') === 'hidden' || node.get('scroll') !== 'none' ? [...clips, node] : clips;
    for (const child of node.children.sort((a, b) => a.get('zIndex') - b.get('zIndex')))
      visit(child, layer, group, inner);
  };
  visit(ui.root, 0, 0, []);
  return all.slice(1).sort((a, b) => a.layer - b.layer || a.group - b.group);
}

function contains({ rect }: Widget, x: number, y: number) {
  return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

function overlaps({ rect: a }: Widget, { rect: b }: Widget) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

it('draws and hits what a from-scratch walk of the tree says, after any edits', async () => {
  const { ui, step, drawn } = await createDrawnUi({ width: 400, height: 400 });
  const colors = new Map<Widget, number>();
  const make = (seed: number) => {
    const shade = colors.size + 1;
    const background = [(shade & 255) / 255, (shade >> 8) / 255, 0, 1] as const;
    const node = ui.box({ width: 10 + (seed % 90), height: 10 + (seed % 70), background, interactive: seed % 4 > 0 });
    colors.set(node, (0xff000000 | shade) >>> 0);
    return node;
  };
  const check = () => {
    step();
    const expected = paintOrder(ui);
    const boxes = drawn.boxes();
    const listed = new Set(boxes.map(({ color }) => color));
    // Only what a scroll view has out of sight may be missing.
    const kept = expected.filter(
      ({ node, clips }) =>
        listed.has(colors.get(node)!) || clips.every((clip) => clip.get('scroll') === 'none' || overlaps(node, clip)),
    );
    expect(boxes.map(({ color, clips }) => [color, clips])).toEqual(
      kept.map(({ node, clips }) => [colors.get(node), clips.length]),
    );
    const drift = kept.map(
      ({ node: { rect } }, i) =>
        Math.abs(rect.x - boxes[i].x) + Math.abs(rect.y - boxes[i].y) + Math.abs(rect.width - boxes[i].width),
    );
    expect(Math.max(0, ...drift)).toBeLessThan(0.01);
    expect(ui.stats.instances).toBe(drawn.quads().length);
    const targets = expected.filter(({ node }) => node.get('interactive'));
    for (let i = 0; i < 25; i++) {
      const [x, y] = [((i * 67) % 260) + 0.37, ((i * 43) % 260) + 0.41];
      const top = targets.findLast(({ node, clips }) => [node, ...clips].every((each) => contains(each, x, y)));
      const hit = ui.hitTest(x, y);
      // A scroll view takes the pointer by itself.
      if (hit?.get('scroll') !== 'both') expect(hit?.id).toBe(top?.node.id);
    }
  };

  fc.assert(
    fc.property(fc.array(edit, { minLength: 30, maxLength: 90 }), (edits) => {
      for (const node of colors.keys()) node.destroy();
      colors.clear();
      for (const { op, a, b, props } of edits) {
        const nodes = [...colors.keys()].filter(({ alive }) => alive);
        const node = nodes[a % nodes.length] ?? make(a);
        const parents = [ui.root, ...nodes.filter((each, i) => i < 8 || each.children.length > 0)];
        const parent = parents[b % parents.length];
        if (op === 'add') parent.append(make(a));
        if (op === 'many') for (let i = 0; i < 40; i++) parent.append(make(a + i * 31));
        if (op === 'set') (b % 2 && parent !== ui.root ? parent : node).set(props);
        if (op === 'shuffle')
          parent.children.forEach((child, i) =>
            child.set({ zIndex: (i * 37 + a) % 101, x: (i * 53) % 300, y: (i * 29 + b) % 300 }),
          );
        if (op === 'front') node.bringToFront();
        if (op === 'back') node.sendToBack();
        if (op === 'remove') node.remove();
        if (op === 'destroy') node.destroy();
        if (op === 'step') check();
        let inside = false;
        for (let above: Widget | null = parent; above; above = above.parent) inside ||= above === node;
        if (op === 'move' && !inside) parent.insertBefore(node, parent.children[a % 3] ?? null);
      }
      check();
    }),
    { seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 60), endOnFailure: true },
  );
}, 60_000);
