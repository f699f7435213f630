import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boxProps, bruteForceHit, FIXED_PROPS, scenes, type BoxProps } from '../../../test/support/hit-scenes.ts';
import { HitMap } from '../../shared/hit-map.ts';
import type { Widget } from '../index.ts';
import { createTestUi } from '../testing/index.ts';
import { HitTiles } from './hit-tiles.ts';

async function createMappedUi(width: number, height: number) {
  const app = await createTestUi({ width, height, strict: true });
  const tiles = new HitTiles(app.engine.scene);
  const map = new HitMap();
  app.engine.scene.watchers.push(() => tiles.collect());
  const sync = () => {
    app.step();
    const before = tiles.visited;
    const update = tiles.take();
    map.apply(structuredClone(update));
    return { tiles: update.tiles.size, visited: tiles.visited - before };
  };
  return { ...app, tiles, map, sync };
}

const edits = fc.array(fc.record({ box: fc.nat(), other: fc.nat(), kind: fc.noBias(fc.nat(24)), props: boxProps }), {
  minLength: 6,
  maxLength: 6,
});

it("agrees with brute force, on the worker and in the page's map, on random trees as they change", async () => {
  const { ui, map, sync } = await createMappedUi(500, 400);
  let hits = 0;
  const property = fc.property(scenes, edits, fc.constantFrom(1, 1, 1.5), (given, changes, uiScale) => {
    const boxes = structuredClone(given);
    const nodes: Widget[] = [];
    ui.setScreen({ uiScale });
    for (const child of ui.root.children) child.destroy();
    for (const { parent, props } of boxes) {
      nodes.push(ui.box({ ...props, ...FIXED_PROPS }));
      (nodes[parent] ?? ui.root).append(nodes[nodes.length - 1]);
    }
    const check = (round: number) => {
      sync();
      for (let i = 0; i < 120; i++) {
        // Irrational steps cover the canvas evenly, and never land on an edge.
        const x = (((i + round * 120 + 1) * 0.7548776662466927) % 1) * 500;
        const y = (((i + round * 120 + 1) * 0.5698402909980532) % 1) * 400;
        const index = bruteForceHit(boxes, x / uiScale, y / uiScale);
        const id = nodes[index]?.id ?? 0;
        const mapped = boxes[index]?.props.blocksInput === false ? -id : id;
        if (id !== 0) hits++;
        if ((ui.hitTest(x / uiScale, y / uiScale)?.id ?? 0) === id && map.at(x, y) === mapped) continue;
        expect([ui.hitTest(x / uiScale, y / uiScale)?.id ?? 0, map.at(x, y)], `at ${x}, ${y}`).toEqual([id, mapped]);
      }
    };
    check(0);
    changes.forEach(({ box, other, kind, props }, round) => {
      const index = box % boxes.length;
      const name = Object.keys(props)[kind] as keyof BoxProps | undefined;
      if (name) {
        Object.assign(boxes[index].props, { [name]: props[name] });
        const { scrollX, scrollY } = boxes[index].props;
        nodes[index].set({ scrollX, scrollY, [name]: props[name] });
      } else if (kind % 2 === 0) {
        boxes[index].props.visible = false;
        nodes[index].destroy();
      } else if (nodes[index].alive) {
        const parent = (other % (index + 1)) - 1;
        if (nodes[parent]?.alive === false) return;
        boxes[index].parent = parent;
        const next = nodes.find((node, i) => i > index && node.alive && boxes[i].parent === parent);
        (nodes[parent] ?? ui.root).insertBefore(nodes[index], next ?? null);
      }
      if (!nodes[index].alive) boxes[index].props.visible = false;
      check(round + 1);
    });
  });
  fc.assert(property, { seed: 6, numRuns: 60, endOnFailure: true });
  expect(hits).toBeGreaterThan(5000);
});

it('does work for one change that does not grow with the tree, and none for a label or a colour', async () => {
  const { ui, step, tiles, map, sync } = await createMappedUi(2000, 2000);
  const cell = () => ui.box({ width: 20, height: 20, interactive: true });
  const rows = Array.from({ length: 100 }, () => ui.row({}, Array.from({ length: 100 }, cell)));
  const label = ui.text('9', { anchor: 'center' });
  const tail = ui.box({ width: 10, height: 10 });
  ui.root.append(ui.column({}, [...rows, tail]), label);
  expect(sync().visited).toBeGreaterThan(10_000);

  const node = rows[50].children[50];
  label.set({ text: 'A longer label' });
  node.set({ background: 'red' });
  tail.set({ height: 30 });
  step();
  expect(tiles.pending).toBe(false);

  node.set({ translate: [30, 0], blocksInput: false, zIndex: 1 });
  const work = sync();
  expect(work.tiles).toBeLessThanOrEqual(4);
  expect(work.visited).toBeLessThan(300);
  expect([map.at(1010, 1010), map.at(1040, 1010)]).toEqual([0, -node.id]);
});

it('follows a scroll only where the content takes the pointer', async () => {
  const { ui, step, tiles, map, sync } = await createMappedUi(200, 200);
  const rows = Array.from({ length: 100 }, () => ui.row({ height: 20 }, [ui.text('Row')]));
  const view = ui.scrollView({ width: 200, height: 200 }, rows);
  ui.root.append(view);
  sync();
  view.set({ scrollY: 500 });
  step();
  expect(tiles.pending).toBe(false);
  rows[30].set({ interactive: true });
  sync();
  view.set({ scrollY: 600 });
  sync();
  expect([map.at(10, 10), map.at(10, 110)]).toEqual([rows[30].id, view.id]);
});

it('follows the canvas as it resizes, and a root that is centred on it', async () => {
  const { ui, map, sync, resize } = await createMappedUi(200, 100);
  const corner = ui.box({ anchor: 'bottom-right', width: 10, height: 10, interactive: true });
  ui.root.append(corner);
  sync();
  resize(600, 200);
  sync();
  expect([map.at(195, 95), map.at(595, 195), map.at(600, 195), map.at(NaN, 0)]).toEqual([0, corner.id, 0, 0]);
  ui.setScreen({ fixedSize: { width: 100, height: 100 } });
  sync();
  expect([map.at(595, 195), map.at(381, 181), map.at(379, 181)]).toEqual([0, corner.id, 0]);
});
