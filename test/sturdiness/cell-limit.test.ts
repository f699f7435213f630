/** The limit of GPU cells, at its real size. Cells that are never written commit no memory, so most are only set aside. */

import { expect, it, vi } from 'vitest';
import type { Gpu, Texture } from '../../src/main/renderer/gpu.ts';
import { GpuScene } from '../../src/main/renderer/gpu-scene.ts';
import { Feature } from '../../src/shared/cells.ts';
import { DirectFrames } from '../../src/shared/direct.ts';
import { Header } from '../../src/shared/packet.ts';
import { CellHeap } from '../../src/worker/paint/cell-heap.ts';
import { Scheduler } from '../../src/worker/scheduler.ts';
import { createDrawnUi } from '../support/drawn.ts';

const LIMIT = 16_777_216;

/** Takes powers of two, which the heap does not round up. */
function fillUpTo(heap: CellHeap, top: number): void {
  while (heap.top < top) heap.allocate(2 ** Math.floor(Math.log2(top - heap.top)));
}

it('gives out the last cell, and no more', () => {
  const heap = new CellHeap();
  fillUpTo(heap, LIMIT);
  expect(() => heap.allocate(1)).toThrow(`past the limit of ${LIMIT} GPU cells`);
  expect(heap.top).toBe(LIMIT);
});

it.each([
  [4096, LIMIT / 2],
  [8192, LIMIT],
])('a GPU whose textures stop at %d pixels takes %d cells, and no more', (largest, limit) => {
  const texture = (rows: number) => ({ size: [0, rows, 1], resized: texture }) as unknown as Texture;
  const patch = vi.fn();
  const gpu = { largest, patch, setIndices() {}, createTexture: () => texture(1) };
  const scene = Object.assign(new GpuScene(gpu as unknown as Gpu, () => {}), { features: Feature.All });
  const apply = (cells: number) => scene.apply(new Int32Array(Header.Words).with(Header.Cells, cells), undefined);
  expect(() => apply(limit + 1)).toThrow('too large for this GPU');
  expect(patch).not.toHaveBeenCalled();
  expect([apply(limit), scene.table.size[1]]).toEqual([true, largest]);
});

it('keeps the last frame while the scene is past the limit of cells, and goes on once it is not', async () => {
  const { ui, step, drawn, engine } = await createDrawnUi();
  fillUpTo(engine.scene.heap, LIMIT - 32_000);
  const fits = ui.text('a'.repeat(20_000), { wrap: false, textOverflow: 'visible' });
  ui.root.append(fits);
  step();
  const more = ui.text('a'.repeat(20_000), { wrap: false, textOverflow: 'visible' });
  ui.root.append(more, ui.box({ width: 9, height: 9, background: 'red' }));
  expect(step).toThrow(`the scene is past the limit of ${LIMIT} GPU cells`);

  vi.useFakeTimers();
  const input = { take: () => [], onInput() {}, post() {}, close() {} };
  const scheduler = new Scheduler(engine, new DirectFrames(), input);
  expect(() => input.onInput()).toThrow('past the limit');
  expect(drawn.cells()).toHaveLength(20_000);
  more.set({ text: 'bb' });
  vi.runOnlyPendingTimers();
  vi.useRealTimers().stubGlobal('cancelAnimationFrame', () => {});
  scheduler.destroy();
  expect([drawn.cells().length, drawn.boxes()]).toMatchObject([20_003, [{ width: 9, height: 9 }]]);
});
