import {
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  MeshBasicMaterial,
  Raycaster,
  Vector2,
  Vector3,
  DoubleSide,
} from 'three';
import { describe, expect, it } from 'vitest';
import { HitMap } from '../../shared/hit-map.ts';
import { HitTiles } from '../input/hit-tiles.ts';
import { createTestUi } from '../testing/index.ts';
import { slider } from '../widgets/index.ts';
import { createWorldSpace, type WorldSpaceOptions } from './index.ts';

const [WIDTH, HEIGHT] = [800, 600];

/** three.js gives the expected answers. */
async function createWorld(options?: WorldSpaceOptions) {
  const app = await createTestUi({ width: WIDTH, height: HEIGHT, strict: true });
  const space = createWorldSpace(app.ui, options);
  const camera = new PerspectiveCamera(60, WIDTH / HEIGHT, 0.1, 100);
  const look = (...position: [number, number, number]) => {
    camera.position.set(...position);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    space.setCamera(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).elements);
  };
  const seen = (point: Vector3) => {
    const { x, y } = point.clone().project(camera);
    return { x: ((1 + x) * WIDTH) / 2, y: ((1 - y) * HEIGHT) / 2 };
  };
  look(0, 0, 10);
  return { ...app, space, camera, look, seen };
}

function near({ x, y }: { x: number; y: number }) {
  return { x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) };
}

describe('pinned nodes', () => {
  it('follow the columns and the camera, with no layout and no painting', async () => {
    const { ui, step, space, look, seen } = await createWorld();
    const plates = Array.from({ length: 200 }, (_, i) => ui.text(`Unit ${i}`, { pivot: [0.5, 1] }));
    for (const plate of plates) space.pin(plate);
    step();
    const points = plates.map((_, i) => new Vector3(Math.sin(i) * 4, Math.cos(i * 3) * 2, (i % 7) - 3));
    plates.forEach(({ id }, i) => ([space.x[id], space.y[id], space.z[id]] = points[i].toArray()));
    for (const change of [() => space.markMoved(), () => look(6, 3, 7)]) {
      change();
      step();
      expect(ui.stats).toMatchObject({ layoutNodes: 0, paintedNodes: 0, uploadBytes: 64 + 20 * plates.length });
      plates.forEach((plate, i) =>
        expect(plate.toRoot(plate.rect.width / 2, plate.rect.height)).toEqual(near(seen(points[i]))),
      );
    }
    space.markMoved();
    step();
    expect(ui.stats.uploadBytes).toBe(0);
    expect(space.project(1, 2, 3)).toEqual(near(seen(new Vector3(1, 2, 3))));
    expect(space.project(60, 30, 70)).toBeNull();
  });

  it('stay centred as their text and the canvas change, shifted by x and y', async () => {
    const { ui, step, space, resize } = await createWorld();
    const plate = ui.text('A', { y: -8 });
    space.pin(plate, [0, 0, 0]);
    const middle = () => (step(), plate.toRoot(plate.rect.width / 2, plate.rect.height / 2));
    expect(middle()).toEqual(near({ x: 400, y: 292 }));
    plate.set({ text: 'A much longer name' });
    expect(middle()).toEqual(near({ x: 400, y: 292 }));
    resize(400, 200);
    expect(middle()).toEqual(near({ x: 200, y: 92 }));
  });

  it('shrink with distance, and take no input behind the camera, too far away or at NaN', async () => {
    const { ui, step, space } = await createWorld({ falloff: { fullSizeAt: 10, minScale: 0.4, hideBeyond: 40 } });
    const plate = ui.box({ width: 100, height: 20, interactive: true });
    space.pin(plate);
    const widthAt = (z: number) => {
      space.z[plate.id] = z;
      space.markMoved();
      step();
      return Array.from({ length: WIDTH }, (_, x) => ui.hitTest(x + 0.5, 300)).filter(Boolean).length;
    };
    expect([5, 0, -10, -29.9, -30.1, 11, NaN, 0].map(widthAt)).toEqual([100, 100, 50, 40, 0, 0, 0, 100]);
  });

  it('are let go when destroyed or given another parent, but not when only removed', async () => {
    const { ui, step, space } = await createWorld();
    const other = createWorldSpace(ui);
    const [gone, moved, pooled, swapped] = Array.from({ length: 4 }, () => ui.box({ width: 10, height: 10 }));
    for (const node of [gone, moved, pooled, swapped]) space.pin(node);
    step();
    gone.destroy();
    const heir = ui.box({ x: 1, y: 2 });
    ui.root.append(heir, moved);
    pooled.remove();
    other.setCamera({ x: 100, y: 0 });
    other.pin(swapped);
    step();
    space.node.append(pooled);
    space.markMoved();
    step();
    expect(heir.id).toBe(gone.id);
    expect([heir, moved, pooled, swapped].map((node) => node.toRoot(0, 0))).toEqual(
      [
        [1, 2],
        [0, 0],
        [395, 295],
        [295, 295],
      ].map(([x, y]) => near({ x, y })),
    );
    space.node.destroy();
    space.setCamera({ x: 0, y: 0 });
    space.pin(moved);
    expect([ui.engine.scene.positions.movers.size, moved.parent]).toEqual([1, ui.root]);
  });
});

describe('placed nodes', () => {
  it("are picked where a ray meets their plane, on the worker and in the page's map", async () => {
    const { ui, step, space, camera, look, engine } = await createWorld();
    const tiles = new HitTiles(engine.scene);
    const map = new HitMap();
    engine.scene.watchers.push(() => tiles.collect());
    const cells = Array.from({ length: 32 }, () => ui.box({ width: 100, height: 100, interactive: true }));
    const panel = ui.row({ width: 800, height: 400, flexWrap: 'wrap' }, cells);
    const mesh = new Mesh(new PlaneGeometry(8, 4), new MeshBasicMaterial({ side: DoubleSide }));
    mesh.position.set(0.5, -0.3, 1);
    mesh.rotation.set(-0.6, 0.7, 0.2);
    mesh.updateMatrixWorld();
    space.place(panel, { matrix: mesh.matrixWorld.elements, scale: 0.01 });
    const ray = new Raycaster();
    // From the front, from behind, and from so close that a part is behind the camera.
    for (const from of [
      [0, 0, 10],
      [-3, -4, -6],
      [1.2, 0.5, 2],
    ] as const) {
      look(...from);
      step();
      map.apply(structuredClone(tiles.take()));
      let hits = 0;
      for (let i = 1; i <= 600; i++) {
        const [x, y] = [((i * 0.7548776662466927) % 1) * WIDTH, ((i * 0.5698402909980532) % 1) * HEIGHT];
        ray.setFromCamera(new Vector2((x / WIDTH) * 2 - 1, 1 - (y / HEIGHT) * 2), camera);
        const uv = ray.intersectObject(mesh)[0]?.uv;
        const id = uv ? cells[Math.floor((1 - uv.y) * 4) * 8 + Math.floor(uv.x * 8)].id : 0;
        expect([ui.hitTest(x, y)?.id ?? 0, map.at(x, y)]).toEqual([id, id]);
        if (!uv) continue;
        expect(panel.toLocal(x, y)).toEqual(near({ x: uv.x * 800, y: (1 - uv.y) * 400 }));
        hits++;
      }
      expect(hits).toBeGreaterThan(30);
    }
    expect(ui.stats).toMatchObject({ layoutNodes: 0, paintedNodes: 0 });
  });

  it('follow a 2D camera that pans, zooms and turns', async () => {
    const { ui, step, space } = await createWorld();
    const sign = ui.box({ width: 40, height: 20, pivot: [0, 0] });
    space.place(sign, { position: [1010, 500] });
    space.setCamera({ x: 1000, y: 500, zoom: 2 });
    step();
    expect(sign.toRoot(40, 20)).toEqual(near({ x: 500, y: 340 }));
    space.setCamera({ x: 1000, y: 500, rotation: 90 });
    step();
    expect(sign.toRoot(40, 20)).toEqual(near({ x: 420, y: 250 }));
  });

  it('hold widgets that work, even when a drag passes the horizon', async () => {
    const { ui, step, pointer } = await createTestUi({ width: WIDTH, height: HEIGHT, strict: true });
    const space = createWorldSpace(ui);
    const values: number[] = [];
    const control = slider(ui, {
      width: 200,
      min: 0,
      max: 100,
      step: 10,
      onChange: (value) => void values.push(value),
    });
    const panel = ui.box({}, [control]);
    const camera = new PerspectiveCamera(60, WIDTH / HEIGHT);
    space.setCamera(camera.projectionMatrix.elements);
    space.place(panel, { matrix: [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, -1, -3, 1], scale: 0.01 });
    await ui.presented();
    const { x, y } = panel.toRoot(138, panel.rect.height / 2);
    pointer.down(x, y);
    step();
    expect(values).toEqual([70]);
    pointer.move(x, 10);
    step();
    pointer.up(x, 10);
    step();
    expect(values).toEqual([70, 100]);
  });
});

it('lets go of the nodes that wait in a pool when the space ends', async () => {
  const { ui, step, space } = await createWorld();
  const [pinned, placed] = [0, 1].map(() => ui.box({ width: 40, height: 20 }));
  space.pin(pinned, [1, 1]);
  space.place(placed, { scale: 0.1 });
  step();
  pinned.remove();
  placed.remove();
  space.node.destroy();
  ui.root.append(pinned, placed);
  step();
  expect([pinned.toRoot(40, 20), placed.toRoot(40, 20)]).toEqual([near({ x: 40, y: 20 }), near({ x: 40, y: 20 })]);
});

it('refuses bad input, and changes nothing', async () => {
  const { ui, space } = await createWorld();
  const node = ui.box();
  const children = ui.root.children.length;
  const refusals: [() => unknown, RegExp][] = [
    [() => space.setCamera([1, 2, 3]), /a camera takes 16 finite numbers/],
    [() => space.setCamera({ x: NaN, y: 0 }), /2D camera/],
    [() => space.setCamera({ x: 0, y: 0, zoom: 0 }), /zoom takes a number above 0/],
    [() => space.pin(node, [1]), /position takes 2 or 3 finite numbers/],
    [() => space.pin(7 as never), /takes a node/],
    [() => space.pin(ui.root), /root cannot be given a parent/],
    [() => space.place(node, { size: 2 } as never), /a placement takes/],
    [() => space.place(node, { scale: Infinity }), /scale takes/],
    [() => createWorldSpace(ui, { falloff: { minScale: 2 } }), /minScale takes a number up to maxScale/],
  ];
  for (const [call, message] of refusals) expect(call).toThrow(message);
  expect([node.parent, ui.root.children.length]).toEqual([null, children]);
});
