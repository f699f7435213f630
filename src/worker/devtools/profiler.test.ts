import { describe, expect, test, vi } from 'vitest';
import { MS_PER_LAYOUT, profiled } from '../../../test/support/profiling.ts';
import { createTestUi } from '../testing/index.ts';
import { createProfiler, type ProfilerOptions } from './index.ts';

describe('an overrun names', () => {
  test('a slow span', async () => {
    const { profiler, step, spend, overruns } = await profiled();
    const { span } = profiler;
    span('ai', () => spend(1));
    spend(100);
    expect(span('tick', () => (span('physics', () => spend(4)), span('physics', () => spend(3)), 'done'))).toBe('done');
    step();
    expect(overruns).toMatchObject([
      {
        thread: 'worker',
        ms: 8,
        exceeded: [{ name: 'frame', ms: 8, budgetMs: 5 }],
        phases: [{ name: 'spans', ms: 8 }],
      },
    ]);
    expect(overruns[0].spans).toEqual([
      { name: 'physics', ms: 7, selfMs: 7, calls: 2 },
      { name: 'ai', ms: 1, selfMs: 1, calls: 1 },
      { name: 'tick', ms: 7, selfMs: 0, calls: 1 },
    ]);
    expect(overruns[0].message).toContain('Frame 1 is over budget: frame 8.00 ms of 5.00.');
    expect(overruns[0].message).toContain('physics 7.00 ms');
    step();
    expect(overruns).toHaveLength(1);
  });

  test('a slow click handler, even one that destroys its node', async () => {
    const { ui, step, spend, click, overruns } = await profiled();
    const buy = ui.button('Buy', { onClick: () => (spend(20), shop.destroy()) });
    const shop = ui.column({ name: 'shop' }, [buy]);
    ui.root.append(shop);
    step();
    click(buy);
    expect(overruns[0].phases[0]).toEqual({ name: 'callbacks', ms: 20 });
    expect(overruns[0].spans).toEqual([{ name: 'onClick: shop > button "Buy"', ms: 20, selfMs: 20, calls: 1 }]);
  });

  test('timers, layout listeners and input listeners', async () => {
    const { ui, step, spend, keyboard, overruns } = await profiled();
    ui.after(0, function spawnWave() {
      spend(4);
    });
    ui.onInput(function steer() {
      spend(3);
    });
    ui.root.append(ui.box({ name: 'map', onResize: () => spend(2) }));
    const stop = ui.onLayout(() => (spend(1), stop()));
    keyboard.down('w');
    step();
    const names = overruns[0].spans.map(({ name }) => name);
    expect(names).toEqual(['after: spawnWave', 'onInput: steer', 'onResize: map', 'onLayout']);
  });

  test('a layout storm, and the one prop behind it', async () => {
    const { ui, step, overruns } = await profiled();
    const rows = Array.from({ length: 1000 }, () => ui.row({ height: 1 }, [ui.box({ flex: 1 })]));
    const list = ui.column({ name: 'scores', width: 300 }, rows);
    const clock = ui.text('0:00', { name: 'clock', x: 500 });
    ui.root.append(ui.box({ name: 'hud' }, [list]), clock);
    step();
    overruns.length = 0;
    list.set({ width: 400 });
    clock.set({ text: '0:01' });
    step();
    const [{ phases, causes, message, frame }] = overruns;
    expect(phases).toEqual([{ name: 'layout', ms: frame!.work.layoutNodes * MS_PER_LAYOUT }]);
    expect(causes).toEqual([
      { props: ['width'], count: 1, work: 2002, nodes: [{ id: list.id, name: 'scores', path: 'hud > scores' }] },
      { props: ['text'], count: 1, work: 1, nodes: [{ id: clock.id, name: 'clock', path: 'clock' }] },
    ]);
    expect(message).toContain('width of hud > scores (work on 2,002 nodes)');
    expect(JSON.parse(JSON.stringify(overruns[0]))).toEqual(overruns[0]);
  });

  test('a slow span among thousands of quick ones with names of their own', async () => {
    const { profiler, step, spend, overruns } = await profiled();
    for (let i = 0; i < 5000; i++) profiler.span(`unit ${i}`, () => spend(i === 4000 ? 9 : 0));
    step();
    expect(overruns[0].spans[0].name).toBe('unit 4000');
    expect(overruns[0].spans.length).toBeLessThan(300);
    expect(profiler.trace().traceEvents.length).toBeLessThan(300);
  });
});

describe("a frame's time", () => {
  test('counts a span inside the update once, and layout inside a callback as layout', async () => {
    const { ui, profiler, step, spend, last } = await profiled();
    ui.after(0, () => {
      spend(1);
      profiler.span('ai', () => spend(2));
      ui.root.append(ui.box());
      ui.layout();
    });
    step();
    const layout = last().work.layoutNodes * MS_PER_LAYOUT;
    expect(layout).toBeGreaterThan(0);
    expect(last()).toMatchObject({ ms: 3 + layout, phases: { callbacks: 1, spans: 2, layout } });
  });

  test('cuts a span that is open around the update', async () => {
    const { profiler, step, spend } = await profiled();
    profiler.span('loop', () => (spend(2), step(), spend(1)));
    step();
    expect(profiler.frames().map(({ ms, spans }) => [ms, spans[0].name])).toEqual([
      [2, 'loop'],
      [1, 'loop'],
    ]);
  });

  test('stays right after a span or a callback throws', async () => {
    const { ui, profiler, step, spend, last } = await profiled();
    const fail = (): never => {
      spend(1);
      throw new Error('planted');
    };
    expect(() => profiler.span('bad', fail)).toThrow('planted');
    spend(50);
    ui.after(0, fail);
    expect(step).toThrow(new Error('planted'));
    expect(last().ms).toBe(2);
  });

  test('gives easing functions to animation, and wrapping to text', async () => {
    const { ui, profiler, step, spend, last } = await profiled();
    const box = ui.box({ width: 1 });
    ui.root.append(box);
    box.animate({ width: 100 }, { duration: 1000, easing: (t) => (spend(2), t) });
    step();
    expect(last().phases.animation).toBeGreaterThanOrEqual(2);
    profiler.destroy();

    let readings = 0;
    const counting = createProfiler(ui, { now: () => readings++ });
    const paragraphs = Array.from({ length: 50 }, () => ui.text('A few words that have to wrap', { width: 60 }));
    ui.root.append(...paragraphs);
    step();
    expect(counting.frames()[0].phases.text).toBeGreaterThan(50);
  });

  test('leaves out onOverBudget, which may change nodes or throw', async () => {
    const app = await profiled({
      onOverBudget() {
        app.spend(50);
        warning.set({ width: 10 });
        throw new Error('planted');
      },
    });
    const warning = app.ui.box();
    app.ui.root.append(warning);
    app.profiler.span('slow', () => app.spend(6));
    expect(app.step).toThrow(new Error('planted'));
    app.step();
    expect([warning.rect.width, app.last().ms < 1]).toEqual([10, true]);
  });

  test('reads the clock no more often for 2,500 labels than for one', async () => {
    const { ui, step } = await createTestUi({ width: 800, height: 600, strict: true });
    const labels = Array.from({ length: 2500 }, () => ui.text('Lv 1', { wrap: false }));
    const now = vi.fn(() => 0);
    ui.root.append(ui.column({}, labels));
    const profiler = createProfiler(ui, { now });
    const readings = [0, 1, 2500].map((count) => {
      now.mockClear();
      for (const label of labels.slice(0, count)) label.set({ text: `Lv ${count + 1}` });
      step();
      return now.mock.calls.length;
    });
    expect(readings[2]).toBeLessThanOrEqual(readings[1]);
    expect(profiler.frames().map(({ causes }) => causes)).toEqual([null, null, null]);
  });
});

test('holds phases and spans to budgets of their own, which may be met exactly', async () => {
  const budgets = { budgetMs: 100, phaseBudgets: { callbacks: 2 }, spanBudgets: { ai: 1 } };
  const { ui, profiler, step, spend, overruns } = await profiled(budgets);
  for (const extra of [0, 0.5]) {
    ui.after(0, () => spend(2 + extra));
    profiler.span('ai', () => spend(1 + extra));
    step();
  }
  expect(overruns.map(({ exceeded }) => exceeded)).toEqual([
    [
      { name: 'callbacks', ms: 2.5, budgetMs: 2 },
      { name: 'ai', ms: 1.5, budgetMs: 1 },
    ],
  ]);
});

test('keeps a fixed number of frames, and gives their percentiles', async () => {
  const { profiler, step, spend } = await profiled({ maxFrames: 100, budgetMs: 90 });
  expect([profiler.status(), profiler.summary().max]).toEqual(['No frames recorded', 0]);
  for (let i = 0; i < 250; i++) {
    profiler.span('work', () => spend(i < 150 ? 999 : ((i * 37) % 100) + 1));
    step();
  }
  const times = { count: 100, p50: 50, p95: 95, p99: 99, max: 100 };
  expect(profiler.frames().map(({ index }) => index)).toEqual(Array.from({ length: 100 }, (_, i) => 151 + i));
  expect(profiler.summary()).toMatchObject({ ...times, overBudget: 10, phases: { spans: times, gpu: { count: 0 } } });
  expect(profiler.status()).toBe(
    '100 frames: p50 50.0, p95 95.0, p99 99.0, max 100 ms | 10 over budget, 0 dropped | 0 nodes, 0 instances | last: 0 laid out, 0 painted, 0 B',
  );
  profiler.paused = true;
  step();
  expect(profiler.frames().at(-1)!.index).toBe(250);
  profiler.clear();
  profiler.paused = false;
  step();
  expect(profiler.frames().map(({ index }) => index)).toEqual([251]);
});

test('writes a trace in microseconds, with nested slices, counters and overruns', async () => {
  const { ui, profiler, step, spend } = await profiled();
  spend(10);
  profiler.span('physics', () => spend(6));
  ui.after(0, () => (spend(1), ui.root.append(ui.box())));
  step();
  const { traceEvents } = JSON.parse(JSON.stringify(profiler.trace())) as ReturnType<typeof profiler.trace>;
  const named = (name: string) => traceEvents.filter((event) => event.name === name);
  expect(named('thread_name').map(({ args }) => args!.name)).toEqual(['Game worker', 'Renderer', 'GPU']);
  expect(named('physics')).toMatchObject([{ ph: 'X', tid: 1, ts: 10_000, dur: 6000 }]);
  expect(named('after')).toMatchObject([{ ts: 16_000, dur: 1000 }]);
  expect(named('nodes')).toMatchObject([{ ph: 'C', args: { value: 1 } }]);
  expect(named('over budget')[0].args!.message).toContain('physics');
  const [update] = named('update');
  for (const phase of ['input', 'animation', 'text', 'layout', 'paint', 'publish']) {
    const [{ ts, dur }] = named(phase);
    expect([ts >= update.ts, ts + dur! <= update.ts + update.dur!], phase).toEqual([true, true]);
  }
});

test('writes User Timing entries only if asked, and keeps none', async () => {
  const measure = vi.spyOn(performance, 'measure');
  for (const userTiming of [false, true]) {
    const { profiler, step, spend } = await profiled({ userTiming });
    profiler.span('physics', () => spend(1));
    step();
    expect(measure.mock.calls.some(([name]) => name === 'weft: physics')).toBe(userTiming);
  }
  measure.mockRestore();
  expect(performance.getEntriesByName('weft: physics')).toEqual([]);
});

test('starts and ends inside an update, and leaves no probe behind', async () => {
  const { ui, profiler, engine, step } = await profiled();
  expect(() => createProfiler(ui)).toThrow('Weft: this UI already has a profiler');
  ui.after(0, profiler.destroy);
  step();
  expect([engine.scene.tree.probe, engine.feeds.size, profiler.span('late', () => 1)]).toEqual([undefined, 0, 1]);
  let second = profiler;
  ui.after(0, () => void (second = createProfiler(ui)));
  step();
  step();
  expect(second.frames()).toHaveLength(1);
  ui.destroy();
  expect(() => second.save()).toThrow('Weft: this profiler is destroyed');
  expect(() => createProfiler(ui)).toThrow('Weft: this UI is destroyed');
});

test('refuses bad options, and is then still free for good ones', async () => {
  const { ui } = await createTestUi({ width: 10, height: 10, strict: true });
  const cases: [unknown, string][] = [
    [{ budgetMs: -1 }, 'budgetMs takes milliseconds from 0 up, not -1'],
    [{ budgetMs: NaN }, 'not NaN'],
    [{ budget: 4 }, 'createProfiler: there is no option "budget"'],
    [{ onOverBudget: 'log' }, 'onOverBudget takes a function'],
    [{ phaseBudgets: { physics: 1 } }, 'but no "physics"'],
    [{ spanBudgets: { ai: '2' } }, 'spanBudgets.ai takes milliseconds'],
    [{ maxFrames: 0 }, 'maxFrames takes a whole number from 1 to 100000'],
    [{ maxFrames: 100_001 }, 'not 100001'],
    [null, 'are an object'],
  ];
  for (const [options, message] of cases) expect(() => createProfiler(ui, options as ProfilerOptions)).toThrow(message);
  expect(() => createProfiler({} as never)).toThrow('Weft: createProfiler takes a UI first');
  const profiler = createProfiler(ui, { maxFrames: 100_000, budgetMs: 0 });
  expect(() => profiler.span('physics', 1 as never)).toThrow('Weft: span takes a name and a function');
  expect(() => profiler.save()).toThrow('write trace() to a file');
});
