/** A test UI with a profiler whose clock moves only for planted work, and for each node laid out. */

import { createProfiler, type Overrun, type ProfilerOptions } from 'weft-ui/devtools';
import { createTestUi } from 'weft-ui/testing';
import type { Widget } from 'weft-ui/worker';
import { centerOf } from './widgets.ts';

/** A power of two, so that sums are exact. */
export const MS_PER_LAYOUT = 1 / 128;

export async function profiled(options: ProfilerOptions = {}, maxNodes?: number) {
  const app = await createTestUi({ width: 1000, height: 700, strict: true, maxNodes });
  const { scene } = app.engine;
  const overruns: Overrun[] = [];
  let time = 0;
  let laidOut = 0;
  const now = (): number => {
    time += Math.max(0, scene.layoutNodes - laidOut) * MS_PER_LAYOUT;
    laidOut = scene.layoutNodes;
    return time;
  };
  app.step();
  const onOverBudget = (overrun: Overrun): void => void overruns.push(overrun);
  const profiler = createProfiler(app.ui, { budgetMs: 5, onOverBudget, now, ...options });
  return {
    ...app,
    profiler,
    overruns,
    spend: (ms: number): void => void (time += ms),
    last: () => profiler.frames().at(-1)!,
    click: (node: Widget | null): void => {
      app.pointer.click(...centerOf(node!));
      app.step();
    },
  };
}
