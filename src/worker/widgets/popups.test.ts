import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { centerOf, createStage } from '../../../test/support/widgets.ts';
import type { Ui, Widget } from '../index.ts';
import { dialog, draggableWindow, select, toast, tooltip } from './index.ts';

const FRUIT = ['Apple', 'Banana', 'Blueberry', { value: 'Cherry', label: 'Cherry', disabled: true }, 'Date'] as const;

/** How far a node reaches past the safe area; 0 if it does not. */
function overhang({ screen }: Ui, node: Widget): number {
  const { top, right, bottom, left } = screen.safeArea;
  const start = node.toRoot(0, 0);
  const end = node.toRoot(node.rect.width, node.rect.height);
  const worst = Math.max(left - start.x, top - start.y, end.x - screen.width + right, end.y - screen.height + bottom);
  return worst > 0.01 ? worst : 0;
}

describe('a select', () => {
  test('is worked by pointer; a press outside only closes it, and nothing is left behind', async () => {
    const { ui, show, click, byLabel, all } = await createStage();
    const [onChange, onClick, onInput] = [vi.fn(), vi.fn(), vi.fn()];
    const fruit = show(select(ui, { options: FRUIT, onChange }));
    const other = show(ui.button('Other', { anchor: 'bottom-right', onClick }));
    const { nodes } = ui.stats;
    ui.onInput(onInput);
    click(fruit);
    click(byLabel('Cherry'));
    click(byLabel('Date'));
    click(fruit);
    click(other);
    expect([onChange.mock.calls, onClick.mock.calls, onInput.mock.calls]).toEqual([[['Date']], [], []]);
    expect([all('listbox').length, ui.stats.nodes]).toEqual([0, nodes]);
  });

  test('is worked by keys and by a gamepad, from the chosen option, and gives the focus back', async () => {
    const { ui, show, keys, pad, step } = await createStage();
    const fruit = show(select(ui, { options: FRUIT, value: 'Blueberry' }));
    const after = (act: () => void) => (act(), step(1), fruit.get('value'));
    fruit.focus();
    expect(after(() => keys('Enter', 'ArrowDown', 'Enter'))).toBe('Date');
    expect(after(() => keys('Enter', 'Home', 'Escape'))).toBe('Date');
    expect(after(() => keys(' ', 'b', 'b', 'Enter'))).toBe('Blueberry');
    expect(after(() => keys('Enter', 'b', 'a', 'Enter'))).toBe('Banana');
    expect(after(() => pad('A', 'Up', 'A', 'A', 'Down', 'B'))).toBe('Apple');
    expect(ui.focused).toBe(fruit);
  });

  test('opens a long list at the chosen option', async () => {
    const { ui, show, click, all, byLabel } = await createStage();
    click(show(select(ui, { options: Array.from({ length: 300 }, (_, i) => i), value: 200 })));
    expect(centerOf(byLabel('200'))[1]).toBeCloseTo(centerOf(all('listbox')[0])[1], 0);
  });

  test('inside a dialog, draws over it and takes the first Escape', async () => {
    const { ui, step, keys, all } = await createStage();
    const menu = dialog(ui, { layer: 5000 }, [select(ui, { options: FRUIT })]);
    step();
    keys('Enter');
    expect(ui.hitTest(...centerOf(all('option')[0]))).toBe(all('option')[0]);
    keys('Escape');
    expect([menu.alive, all('listbox').length]).toEqual([true, 0]);
  });
});

describe('lists and tooltips', () => {
  test('stay on screen under design resolutions, transforms and resizes', async () => {
    const { ui, step, resize, all, pointer } = await createStage();
    const fruit = select(ui, { options: [...FRUIT, 'A long name '.repeat(9), ...'abcdefghijk'] });
    const tip = tooltip(ui, { text: 'A long tip. '.repeat(12), delay: 0 }, [ui.button('Tip')]);
    const holder = ui.row({}, [fruit, tip]);
    ui.root.append(holder);
    const share = fc.double({ min: 0.15, max: 0.85, noNaN: true });
    const size = fc.tuple(fc.integer({ min: 300, max: 1200 }), fc.integer({ min: 300, max: 900 }));
    const pose = fc.record({ scale: fc.constantFrom(0.5, 1, 1.5), rotate: fc.constantFrom(0, 30, 180) });
    const side = fc.constantFrom('top', 'bottom', 'left', 'right');
    const property = fc.property(
      share,
      share,
      size,
      size,
      pose,
      side,
      fc.boolean(),
      (x, y, first, second, pose, side, designed) => {
        ui.setScreen({ designSize: designed ? { width: 640, height: 360 } : null, safeArea: { top: 20, right: 30 } });
        resize(...first);
        holder.set({ anchorMin: [x, y], anchorMax: [x, y], ...pose });
        tip.set({ side });
        pointer.leave();
        step();
        const [tipX, tipY] = centerOf(tip);
        pointer.move(tipX * ui.screen.scale, tipY * ui.screen.scale);
        step();
        for (const bubble of all('tooltip')) expect(overhang(ui, bubble)).toBe(0);
        fruit.open();
        step();
        expect(overhang(ui, all('listbox')[0])).toBe(0);
        resize(...second);
        step();
        expect(overhang(ui, all('listbox')[0])).toBe(0);
        fruit.close();
      },
    );
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('flip where there is no room, follow their owner in the same frame, and then rest', async () => {
    const { ui, show, step, all } = await createStage();
    const fruit = show(select(ui, { options: FRUIT, x: 50, y: 50 }));
    fruit.open();
    step();
    const [list] = all('listbox');
    expect(list.toRoot(0, 0)).toEqual({ x: 50, y: expect.closeTo(50 + fruit.rect.height + 6) });
    fruit.set({ translate: [100, 500] });
    step();
    expect(list.toRoot(0, list.rect.height)).toEqual({ x: 150, y: expect.closeTo(550 - 6) });
    step(1);
    step();
    expect(ui.stats).toMatchObject({ layoutNodes: 0, uploadBytes: 0 });
  });

  test.each<[string, (view: Widget) => void]>([
    ['hidden', (view) => view.set({ visible: false })],
    ['removed', (view) => view.remove()],
    ['destroyed', (view) => view.destroy()],
    ['scrolled away', (view) => view.set({ scrollY: 500 })],
  ])('close when their owner is %s', async (_, lose) => {
    const { ui, show, step, keys, all } = await createStage();
    for (const role of ['listbox', 'tooltip']) {
      const fruit = select(ui, { options: FRUIT });
      const tip = tooltip(ui, { text: 'Pick one' }, [fruit]);
      const view = show(ui.scrollView({ height: 100 }, [tip, ui.box({ height: 900 })]));
      keys('Tab');
      if (role === 'listbox') fruit.open();
      step(1);
      expect(all(role).length).toBe(1);
      lose(view);
      step();
      expect(all(role).length).toBe(0);
      view.destroy();
      step();
      expect(ui.stats.nodes).toBe(0);
    }
  });
});

describe('a tooltip', () => {
  async function setUp() {
    const stage = await createStage();
    const onClick = vi.fn();
    const button = stage.ui.button('Repair', { onClick });
    const tip = stage.show(tooltip(stage.ui, { text: '40 gold', anchor: 'center' }, [button]));
    const said = () => stage.all('tooltip').map((bubble) => bubble.children[0].get('text'));
    return { ...stage, button, tip, said, onClick };
  }

  test('shows after a pointer rests, follows its text, and goes with a press or the pointer', async () => {
    const { pointer, step, button, tip, said, click, onClick } = await setUp();
    pointer.move(...centerOf(button));
    step();
    step(0.3);
    expect(said()).toEqual([]);
    step(0.2);
    tip.set({ text: '50 gold' });
    expect(said()).toEqual(['50 gold']);
    click(button);
    step(1);
    expect([said(), onClick.mock.calls.length]).toEqual([[], 1]);
    pointer.move(0, 0);
    step();
    pointer.move(...centerOf(button));
    step();
    pointer.move(0, 0);
    step(1);
    expect(said()).toEqual([]);
  });

  test('shows for the focus until Escape, and for a long press in place of a click', async () => {
    const { keys, step, said, pointer, button, onClick } = await setUp();
    keys('Tab');
    step(0.5);
    expect(said()).toEqual(['40 gold']);
    keys('Escape');
    expect(said()).toEqual([]);
    pointer.down(...centerOf(button), { pointerType: 'touch' });
    step();
    step(0.6);
    step();
    pointer.up(...centerOf(button), { pointerType: 'touch' });
    step();
    expect([said(), onClick.mock.calls]).toEqual([['40 gold'], []]);
    step(2);
    expect(said()).toEqual([]);
  });
});

describe('a dialog', () => {
  test('holds the focus and the pointer, and gives the focus back', async () => {
    const { ui, show, keys, click } = await createStage();
    const onClose = vi.fn();
    const actions = [ui.button('No'), ui.button('Yes')];
    const open = vi.fn(() => dialog(ui, { title: 'Sure?', actions, dismissible: false, onClose }));
    const opener = show(ui.button('Open', { onClick: open }));
    keys('Tab', 'Enter');
    expect(ui.focused).toBe(actions[0]);
    keys('Tab', 'Tab', 'ArrowUp', 'Escape');
    click(opener);
    expect(ui.focused).toBe(actions[0]);
    expect([open.mock.calls.length, onClose.mock.calls.length]).toEqual([1, 0]);
    open.mock.results[0].value.set({ dismissible: true });
    keys('Escape');
    expect(ui.focused).toBe(opener);
    expect([onClose.mock.calls.length, ui.stats.nodes]).toEqual([1, 1]);
  });

  test('closes by its button, B or a press outside, but not inside, and can keep its content', async () => {
    const { ui, step, click, pad, pointer, byLabel } = await createStage();
    const onClose = vi.fn();
    const note = ui.text('Saved.');
    const box = dialog(ui, { title: 'Note', closeAction: 'hide', onClose }).append(note);
    for (const dismiss of [() => click(byLabel('Close')), () => pad('B'), () => pointer.click(5, 5)]) {
      box.set({ visible: true });
      step();
      click(note);
      expect(box.get('visible')).toBe(true);
      dismiss();
      step();
      expect(box.get('visible')).toBe(false);
    }
    box.close();
    expect([onClose.mock.calls.length, note.parent === box.body]).toEqual([3, true]);
  });

  test('styles its panel, fits a small screen by scrolling, and shows its actions', async () => {
    const { ui, step, all } = await createStage({ width: 300, height: 240 });
    const done = ui.button('Done');
    const box = dialog(ui, { title: 'Terms', width: 900, actions: [done] }, [ui.text('Words. '.repeat(300))]);
    step();
    expect([overhang(ui, all('dialog')[0]), overhang(ui, done), box.get('width')]).toEqual([0, 0, 900]);
    expect(() => box.set({ visible: false, width: 'wide' as never })).toThrow('width takes');
    expect(box.get('visible')).toBe(true);
  });

  test('that is refused leaves its content alive, and nothing else', async () => {
    const { ui, step } = await createStage();
    const note = ui.text('Kept');
    expect(() => dialog(ui, { widht: 5 } as never, [note])).toThrow('unknown property "widht"');
    step();
    expect([note.alive, ui.stats.nodes]).toEqual([true, 1]);
  });
});

describe('toasts', () => {
  test('wait their turn, each show for their whole time, and leave nothing behind', async () => {
    const { ui, step, all } = await createStage();
    const onClose = vi.fn();
    for (let i = 0; i < 6; i++) toast(ui, { text: `Toast ${i}`, duration: 1000, onClose });
    const countAfter = (seconds: number) => {
      for (let frame = 0; frame < seconds * 10; frame++) step(0.1);
      return all('status').length;
    };
    expect([0.9, 0.6, 0.6, 1].map(countAfter)).toEqual([4, 2, 2, 0]);
    expect([onClose.mock.calls.length, ui.stats.nodes]).toEqual([6, 0]);
  });

  test('stay under a pointer, close by their button, and fit the screen', async () => {
    const { ui, step, pointer, click, byLabel } = await createStage({ width: 260 });
    const note = toast(ui, { text: `A long ${'word'.repeat(20)}`, placement: 'bottom-right' });
    step();
    expect([overhang(ui, note), ui.hitTest(100, 100)]).toEqual([0, null]);
    pointer.move(...centerOf(note));
    step();
    step(60);
    step(1);
    expect(note.alive).toBe(true);
    click(byLabel('Close'));
    step(1);
    expect(note.alive).toBe(false);
    expect(() => toast(ui, {} as never)).toThrow('Weft: toast: text takes a string, not undefined');
  });
});

describe('a window', () => {
  const size = { title: 'Map', width: 200, height: 100 };

  test.each(['top-left', 'bottom-right', 'center'] as const)(
    'anchored %s follows a drag, on screen',
    async (anchor) => {
      const { ui, show, pointer, step } = await createStage();
      const onMoved = vi.fn();
      const map = draggableWindow(ui, { ...size, anchor, x: 100, y: 100, onMoved });
      show(ui.box({ anchor: 'stretch', scale: 0.5 }, [map]));
      const { x, y } = map.toRoot(40, 20);
      const dragTo = (toX: number, toY: number) => (pointer.move(toX, toY), step());
      pointer.down(x, y);
      dragTo(2000, -500);
      expect(map.toRoot(200, 0)).toEqual({ x: 800, y: 0 });
      dragTo(300, 200);
      expect(map.toRoot(40, 20)).toEqual({ x: 300, y: 200 });
      pointer.up();
      step();
      expect(onMoved.mock.calls).toEqual([[{ x: map.get('x'), y: map.get('y') }]]);
    },
  );

  test('is picked up, moved, put down and closed with a gamepad', async () => {
    const { ui, show, pad } = await createStage();
    const map = show(draggableWindow(ui, size));
    map.focus();
    pad('A', 'Right', 'Right', 'Down', 'Up', 'Up', 'B');
    expect([map.alive, map.rect.x, map.rect.y]).toEqual([true, 32, 0]);
    pad('B');
    expect(ui.stats.nodes).toBe(0);
  });

  test('comes to the front when pressed, and back on a screen that shrinks', async () => {
    const { ui, show, click, resize, step } = await createStage();
    const onClick = vi.fn();
    const button = ui.button('Zoom', { onClick });
    const map = show(draggableWindow(ui, { ...size, height: 300, x: 550, y: 250 }, [button]));
    show(draggableWindow(ui, size));
    click(button);
    expect([ui.root.children.indexOf(map), onClick.mock.calls.length]).toEqual([1, 1]);
    resize(400, 200);
    step();
    expect(map.rect).toEqual({ x: 200, y: 0, width: 200, height: 200 });
  });
});
