import { describe, expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import type { Props } from '../index.ts';

async function createList(count: number, props: Props = {}, wrapped = false) {
  const app = await createDrawnUi();
  const { ui } = app;
  const rows = Array.from({ length: count }, (_, i) =>
    ui.box({ height: 20, background: '#333', text: `Row ${i}`, interactive: true }),
  );
  const view = ui.scrollView({ width: 200, height: 100, ...props }, wrapped ? [ui.column({}, rows)] : rows);
  ui.root.append(view);
  app.step();
  return { ...app, view, rows };
}

it('clamps the offset, when set and as the content changes', async () => {
  const { view, rows, step } = await createList(10, { padding: 10 });
  view.set({ scrollY: Infinity, scrollX: 50 });
  expect([view.get('scrollY'), view.get('scrollX')]).toEqual([120, 0]);
  step();
  expect(rows[9].rect).toEqual({ x: 10, y: 70, width: 180, height: 20 });
  for (const row of rows.slice(5)) row.destroy();
  step();
  expect(view.get('scrollY')).toBe(20);
  view.set({ scrollY: -5 });
  expect(view.get('scrollY')).toBe(0);
  view.set({ contentHeight: 1000, scrollY: 2000 });
  step();
  expect(view.get('scrollY')).toBe(900);
});

it('keeps an offset into content that is added in the same update', async () => {
  const { ui, view, step } = await createList(5);
  view.set({ scrollY: 150 });
  view.append(ui.box({ height: 500 }));
  step();
  expect(view.get('scrollY')).toBe(150);
});

it('scrolls sideways, from the end at which the content starts', async () => {
  const { ui, step } = await createDrawnUi();
  const cards = () => [ui.box({ width: 150 }), ui.box({ width: 150 })];
  const views = [{}, { direction: 'rtl' } as const].map((props) =>
    ui.scrollView({ scroll: 'horizontal', width: 200, height: 50, ...props }, cards()),
  );
  ui.root.append(...views);
  step();
  expect(views.map((view) => [view.get('scrollX'), view.children[0].rect.x])).toEqual([
    [0, 0],
    [100, 50],
  ]);
});

it('sticks to the bottom only while it is there', async () => {
  const { ui, view, step } = await createList(10, { stickToBottom: true });
  const grow = () => (view.append(ui.box({ height: 20 })), step(), view.get('scrollY'));
  expect([view.get('scrollY'), grow()]).toEqual([100, 120]);
  view.set({ scrollY: 30 });
  expect(grow()).toBe(30);
  view.set({ scrollY: Infinity });
  expect([grow(), grow()]).toEqual([160, 180]);
});

it('scrolls a node into view, through nested views', async () => {
  const { ui, view, rows, step } = await createList(50);
  const outer = ui.scrollView({ height: 200 }, [ui.box({ height: 500 }), view, ui.box({ height: 500 })]);
  ui.root.append(outer);
  const reveal = (...args: Parameters<typeof view.scrollIntoView>) => (
    rows[20].scrollIntoView(...args),
    step(),
    rows[20].rect.y
  );
  expect([reveal(), reveal(), reveal('start'), reveal('center')]).toEqual([180, 180, 0, 90]);
});

it('tells onScroll in the same update, so that what it changes shows in that frame', async () => {
  const { view, rows, step } = await createList(10);
  view.set({ scrollY: 40, onScroll: ({ scrollY, maxY }) => rows[5].set({ width: scrollY + maxY }) });
  step();
  expect(rows[5].rect.width).toBe(140);
});

it('draws a thumb only while there is somewhere to go', async () => {
  const { view, rows, step, drawn } = await createList(20);
  view.set({ scrollY: Infinity });
  step();
  const thumb = drawn.boxes().at(-1)!;
  expect([thumb.x + thumb.width, thumb.y + thumb.height]).toEqual([200, 97]);
  for (const row of rows.slice(2)) row.destroy();
  step();
  expect(drawn.boxes()).toHaveLength(2);
});

it.for([0, 4, 5, 8, 12, 30])('keeps its thumb in a padding of %d, and without one to a hairline', async (padding) => {
  const { view, rows, step, drawn } = await createList(20);
  view.set({ paddingRight: padding, borderWidth: 1 });
  step();
  const { x, width } = drawn.boxes().at(-1)!;
  expect(rows[0].rect.width).toBe(198 - padding);
  expect(x).toBeGreaterThanOrEqual(199 - Math.max(2, padding));
  expect([x + width <= 199, width >= 2]).toEqual([true, true]);
});

describe.each([false, true])('with 10,000 rows, in a wrapping column: %s', (wrapped) => {
  it('draws what is in sight, lays out nothing, and repaints only what arrives', async () => {
    const { ui, view, rows, step, drawn } = await createList(10_000, { scrollbar: 'none' }, wrapped);
    for (const scrollY of [15, 30, 150_000, 150_020, 199_900, 0]) {
      const jump = Math.abs(scrollY - view.get('scrollY')) > 100;
      view.set({ scrollY });
      step();
      expect(ui.stats.layoutNodes).toBe(0);
      expect(ui.stats.paintedNodes).toBeLessThan(jump ? 15 : 2);
      expect(drawn.boxes().length).toBeLessThan(15);
      expect(drawn.boxes().map(({ y }) => y)).toContain(-(scrollY % 20) || 0);
      expect(ui.hitTest(10, 50)).toBe(rows[Math.floor((scrollY + 50) / 20)]);
    }
  });
});

it('keeps positions exact thirty million units down', async () => {
  const { ui, view, step, drawn } = await createList(0, { contentHeight: 4e7, scrollbar: 'none' });
  view.append(ui.box({ y: 30_000_128, width: 10, height: 10, background: 'red' }));
  view.set({ scrollY: 30_000_100.25 });
  step();
  expect(drawn.boxes()[0].y).toBe(27.75);
});

it('takes in a new margin on the last child, though that moves nothing', async () => {
  const { ui, step } = await createDrawnUi();
  const last = ui.box({ height: 100, flexShrink: 0 });
  const view = ui.scrollView({ width: 100, height: 100 }, [last]);
  ui.root.append(view);
  step();
  last.set({ marginBottom: 30 });
  step();
  view.set({ scrollY: 1000 });
  expect(view.get('scrollY')).toBe(30);
});

it('refuses an alignment that scrollIntoView does not have', async () => {
  const { ui } = await createDrawnUi();
  expect(() => ui.box().scrollIntoView({ block: 'end' } as never)).toThrow(/takes 'nearest', .* not { block }/);
});
