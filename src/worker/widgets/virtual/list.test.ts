import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createDrawnUi } from '../../../../test/support/drawn.ts';
import type { Widget } from '../../index.ts';
import { virtualGrid, virtualList, type VirtualListProps } from '../index.ts';

const MILLION = 1_000_000;
const heightOf = (index: number) => 20 + ((index * 7919) % 61);

type Overrides = Partial<VirtualListProps<Widget>>;

/** A list 300 high at the top left. Each row is named after its item. */
async function setUp(props: Overrides = {}, items: (index: number) => number = (index) => index) {
  const app = await createDrawnUi();
  const { ui } = app;
  const createItem = vi.fn(() => ui.box({ background: '#345', onClick: () => {} }));
  const updateItem = vi.fn((row: Widget, index: number) => {
    row.set({ name: `item ${items(index)}`, height: props.itemHeight ? null : heightOf(items(index)) });
  });
  const list = virtualList(ui, { width: 200, height: 300, count: MILLION, ...props, createItem, updateItem });
  ui.root.append(list);
  app.step();
  const top = (item: number) => ui.find(`item ${item}`)?.rect.y;
  const scrollBy = (distance: number) => {
    list.set({ scrollY: list.get('scrollY') + distance });
    app.step();
  };
  return { ...app, list, createItem, updateItem, top, scrollBy };
}

describe('rows of one height', () => {
  test('only the rows in view are live, from the first frame, and they are reused', async () => {
    const { ui, list, top, scrollBy, createItem } = await setUp({ itemHeight: 30 });
    expect([top(0), top(9), list.range]).toEqual([0, 270, { start: 0, end: 10 }]);
    for (let i = 0; i < 50; i++) scrollBy(i % 2 ? 37 : 400_001);
    expect(ui.stats.nodes).toBeLessThan(35);
    expect(createItem.mock.calls.length).toBeLessThan(15);
  });

  test('a scroll updates only the rows that come into view, and within a row lays out nothing', async () => {
    const { ui, scrollBy, updateItem, step } = await setUp({ itemHeight: 30 });
    scrollBy(3005);
    updateItem.mockClear();
    scrollBy(60);
    expect(updateItem.mock.calls.map(([, index]) => index)).toEqual([112, 113]);
    scrollBy(3);
    expect(ui.stats).toMatchObject({ layoutNodes: 0, paintedNodes: expect.toSatisfy((n: number) => n <= 3) });
    step();
    expect(ui.stats.uploadBytes).toBe(0);
  });

  test('rows are drawn and hit exactly where they belong at the far end', async () => {
    const { ui, list, drawn, step, top } = await setUp({ itemHeight: 33.3, gap: 1 });
    for (let scrollY = 34_299_000; scrollY < 34_299_003; scrollY += 0.25) {
      list.set({ scrollY });
      step();
      const { start } = list.range;
      const exact = (start + 1) * 34.3 - scrollY;
      expect(top(start + 1)).toBeCloseTo(exact, 2);
      expect(drawn.boxes().some(({ y }) => Math.abs(y - exact) < 0.01)).toBe(true);
      expect(list.indexOf(ui.hitTest(50, exact + 0.1))).toBe(start + 1);
      expect(list.indexOf(ui.hitTest(50, exact - 1.1))).toBe(start);
    }
  });

  test('padding surrounds the rows at both ends', async () => {
    const { ui, list, step, top } = await setUp({ itemHeight: 30, padding: [10, 20], borderWidth: 2 });
    expect(ui.find('item 0')?.rect).toEqual({ x: 22, y: 12, width: 156, height: 30 });
    list.set({ scrollY: Infinity });
    step();
    expect(top(MILLION - 1)).toBe(300 - 12 - 30);
  });

  test('a list with no height takes that of its rows, up to a limit', async () => {
    const { ui, list, step } = await setUp({ itemHeight: 30, height: null, count: 3 });
    expect(list.rect.height).toBe(90);
    list.set({ count: MILLION });
    step();
    expect(list.rect.height).toBe(600);
    expect(ui.stats.nodes).toBeLessThan(50);
  });
});

describe('measured rows', () => {
  test.each([
    ['start', () => 0],
    ['center', (height: number) => (300 - height) / 2],
    ['end', (height: number) => 300 - height],
    ['nearest', (height: number) => 300 - height],
  ] as const)('scrollToIndex aligns to the %s in one frame', async (align, expected) => {
    const { list, step, top } = await setUp();
    list.scrollToIndex(765_432, align);
    step();
    expect(top(765_432)).toBeCloseTo(expected(heightOf(765_432)), 2);
  });

  test('rows move by just what is scrolled, leave no holes, and fill the view', async () => {
    const { ui, list, step, top } = await setUp({ estimatedItemHeight: 25 });
    const walk = fc.property(fc.array(fc.integer({ min: -200, max: 200 }), { minLength: 15 }), (moves) => {
      list.scrollToIndex(500_000 + moves[0] * 2000, 'start');
      step();
      for (const move of moves) {
        const watched = move < 0 ? list.range.start : list.range.end - 1;
        const before = top(watched)!;
        ui.components.UiScroll.scrollY[list.id] += move;
        ui.markDirty(list.id, 'scrollY');
        step();
        expect(top(watched)).toBeCloseTo(before - move, 2);
        const { start, end } = list.range;
        expect(top(start)).toBeLessThanOrEqual(0);
        expect(top(end)).toBeGreaterThanOrEqual(299.99);
        for (let i = start; i < end; i++) expect(top(i + 1)! - top(i)!).toBeCloseTo(heightOf(i), 2);
      }
    });
    fc.assert(walk, { seed: 3, numRuns: 10 });
  });

  test('a row that grows above the view moves nothing in it', async () => {
    const { list, step, top } = await setUp();
    list.scrollToIndex(5000, 'start');
    step();
    list.itemAt(4999)!.set({ height: 500 });
    step();
    expect([top(4999), top(5000)]).toEqual([-500, 0]);
  });

  test('scrolling to the end shows the end of the last row', async () => {
    const { list, step, top } = await setUp({ estimatedItemHeight: 10 });
    list.set({ scrollY: Infinity });
    step();
    expect(top(MILLION - 1)! + heightOf(MILLION - 1)).toBeCloseTo(300, 2);
  });

  test.each([1, 100_000])('an estimate of %d still fills the view with few nodes', async (estimatedItemHeight) => {
    const { ui, top, list } = await setUp({ estimatedItemHeight, count: 5000 });
    expect(top(list.range.end)).toBeGreaterThanOrEqual(300);
    expect(ui.stats.nodes).toBeLessThan(45);
  });
});

describe('changing data', () => {
  test('a shorter count is never asked for items past its end', async () => {
    const { ui, list, step, updateItem, top } = await setUp({ itemHeight: 30 });
    list.scrollToIndex(900_000);
    step();
    updateItem.mockClear();
    list.set({ count: 20 });
    step();
    expect(Math.max(...updateItem.mock.calls.map(([, index]) => index))).toBe(19);
    expect(top(19)).toBe(270);
    list.set({ count: 0 });
    step();
    expect([list.range, ui.stats.nodes]).toEqual([{ start: 0, end: 0 }, 3]);
  });

  test('refresh updates one item, or all that are live, once', async () => {
    const { list, step, updateItem } = await setUp({ itemHeight: 30 });
    updateItem.mockClear();
    list.refresh(3);
    list.refresh(3);
    list.refresh(5000);
    step();
    expect(updateItem.mock.calls).toEqual([[list.itemAt(3), 3]]);
    list.refresh();
    step();
    expect(updateItem).toHaveBeenCalledTimes(1 + 12);
  });

  test('it sticks to the bottom until the player scrolls up, and again once back', async () => {
    const { list, step, top, scrollBy } = await setUp({ stickToBottom: true, count: 2 });
    const bottom = (count: number) => {
      list.set({ count });
      step();
      return top(count - 1)! + heightOf(count - 1);
    };
    expect([bottom(100), bottom(101), bottom(5000)]).toEqual([300, 300, 300]);
    scrollBy(-30);
    const before = top(4998);
    bottom(5100);
    expect(top(4998)).toBe(before);
    scrollBy(Infinity);
    expect(bottom(5101)).toBe(300);
  });

  test('items spliced in above leave the view, the nodes and the focus as they were', async () => {
    const data = Array.from({ length: 50 }, (_, i) => 1000 + i);
    const { ui, list, step, top } = await setUp({ count: 50 }, (index) => data[index]);
    list.focusIndex(1);
    step();
    const [focused, before] = [ui.focused, top(1001)];
    data.unshift(...Array.from({ length: 200 }, (_, i) => i));
    list.splice(0, 0, 200);
    step();
    expect([top(1001), list.get('count'), list.indexOf(ui.focused)]).toEqual([before, 250, 201]);
    expect(ui.focused).toBe(focused);
  });

  test('changes made while it is hidden show when it does', async () => {
    const { list, step, top } = await setUp({ itemHeight: 30 });
    list.set({ visible: false });
    list.scrollToIndex(777, 'start');
    step();
    step();
    list.set({ visible: true });
    step();
    expect(top(777)).toBe(0);
  });

  test('onRangeChange can load more', async () => {
    const onRangeChange = ({ end }: { end: number }) => end === list.get('count') && list.set({ count: end + 50 });
    const { list, step, scrollBy } = await setUp({ itemHeight: 30, count: 50 });
    list.set({ onRangeChange });
    scrollBy(Infinity);
    step();
    expect([list.get('count'), list.range]).toEqual([100, { start: 40, end: 50 }]);
  });

  test('an updateItem that throws is reported, and spoils only its row', async () => {
    const { list, step, updateItem, top } = await setUp({ itemHeight: 30 });
    updateItem.mockImplementationOnce(() => {
      throw new Error('bad row');
    });
    list.scrollToIndex(100, 'start');
    expect(step).toThrow(new Error('bad row'));
    expect(top(105)).toBe(150);
  });

  test('destroying it frees the spare nodes too', async () => {
    const { ui, list, step } = await setUp({ itemHeight: 30 });
    list.set({ height: 200 });
    step();
    list.destroy();
    step();
    expect(ui.stats.nodes).toBe(0);
  });

  test('bad props and indices are refused, and change nothing', async () => {
    const { ui, list } = await setUp({ itemHeight: 30, count: 10 });
    expect(() => list.set({ count: -1, width: 5 })).toThrow('Weft: virtual list: count takes a whole number');
    expect(() => list.set({ count: 1e9 })).toThrow('pass the limit');
    expect(() => list.set({ count: 5, width: 'wide' as never })).toThrow('width takes');
    expect(() => list.scrollToIndex(10)).toThrow('index takes a whole number below count (10), not 10');
    expect(() => list.splice(8, 3)).toThrow('removed takes');
    expect(() => virtualList(ui, { count: 1 } as never)).toThrow('createItem takes a function, not undefined');
    expect([list.get('count'), list.get('width')]).toEqual([10, 200]);
  });
});

describe('focus', () => {
  test('arrows, Tab and the d-pad walk through the items, several in one frame too', async () => {
    const { ui, list, step, keyboard, gamepad } = await setUp();
    ui.root.append(ui.button('Just below'));
    list.focusIndex(0);
    step();
    const moves = [() => keyboard.press('ArrowDown'), () => keyboard.press('Tab'), () => gamepad.press('Down')];
    for (const [turn, move] of moves.entries()) {
      for (let i = 1; i <= 40; i++) {
        move();
        if (i % 10 === 0) step();
      }
      expect(ui.focused?.get('name')).toBe(`item ${40 * (turn + 1)}`);
      expect(ui.focused!.rect.y + ui.focused!.rect.height).toBeCloseTo(300, 2);
    }
  });

  test('the focus stays with its item out of view, and goes on from there', async () => {
    const { ui, list, step, keyboard, scrollBy, top } = await setUp({ itemHeight: 30 });
    list.focusIndex(500);
    step();
    scrollBy(25_000_000);
    expect(ui.focused?.get('name')).toBe('item 500');
    keyboard.press('ArrowUp');
    step();
    expect([ui.focused?.get('name'), top(499)]).toEqual(['item 499', 0]);
  });

  test('a row that is being dragged stays with its item while the list scrolls', async () => {
    const { ui, list, step, pointer, scrollBy } = await setUp({ itemHeight: 30 });
    const onDrop = vi.fn();
    list.itemAt(2)!.set({ onClick: null, dragData: 'third' });
    list.set({ onDrop });
    pointer.down(50, 75);
    pointer.move(50, 150);
    step();
    scrollBy(9000);
    pointer.up();
    step();
    expect(onDrop.mock.calls[0][0].source).toBe(ui.find('item 2'));
  });

  test('Home, End and the page keys', async () => {
    const { ui, list, step, keyboard } = await setUp({ itemHeight: 30 });
    list.focusIndex(0);
    step();
    const after = (key: string) => (keyboard.press(key), step(), list.indexOf(ui.focused));
    expect(['PageDown', 'End', 'PageUp', 'Home'].map(after)).toEqual([10, MILLION - 1, MILLION - 11, 0]);
  });

  test('when the focused item is removed, a neighbour gets the focus', async () => {
    const data = Array.from({ length: 50 }, (_, i) => i);
    const { ui, list, step } = await setUp({ count: 50, itemHeight: 30 }, (index) => data[index]);
    list.focusIndex(5);
    step();
    data.splice(5, 1);
    list.splice(5, 1);
    step();
    expect(ui.focused?.get('name')).toBe('item 6');
  });
});

describe('a grid', () => {
  async function setUpGrid(props: object) {
    const app = await createDrawnUi();
    const grid = virtualGrid(app.ui, {
      width: 320,
      height: 200,
      gap: 10,
      count: MILLION,
      createItem: () => app.ui.box({ onClick: () => {} }),
      updateItem: (cell, index) => cell.set({ minHeight: heightOf(index) / 2 }),
      ...props,
    });
    app.ui.root.append(grid);
    app.step();
    return { ...app, grid };
  }

  test('places its items as ui.grid does', async () => {
    for (const direction of ['ltr', 'rtl'] as const) {
      const { ui, grid, step } = await setUpGrid({ columns: 3, direction });
      const cells = Array.from({ length: 9 }, (_, i) => ui.box({ height: heightOf(i) / 2 }));
      ui.root.append(ui.grid({ x: 0, y: 0, width: 320, columns: 3, gap: 10, direction }, cells));
      step();
      const corner = (node: Widget | null) => [node?.rect.x, node?.rect.y, node?.rect.width];
      expect(cells.map((_, i) => corner(grid.itemAt(i)))).toEqual(cells.map(corner));
    }
  });

  test('keeps its place and its focus when the number of columns changes', async () => {
    const { ui, grid, step, keyboard } = await setUpGrid({ itemWidth: 100, itemHeight: 50 });
    grid.scrollToIndex(600_000, 'start');
    step();
    grid.focusIndex(600_001);
    step();
    grid.set({ width: 540 });
    step();
    expect(grid.itemAt(600_004)?.rect).toEqual({ x: 440, y: 0, width: 100, height: 50 });
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowUp', 'ArrowUp']) keyboard.press(key);
    step();
    expect(grid.indexOf(ui.focused)).toBe(600_002 - 15);
  });

  test('needs columns or a width', async () => {
    await expect(setUpGrid({})).rejects.toThrow('Weft: virtual grid: it needs columns, itemWidth or both');
  });
});
