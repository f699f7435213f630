import { describe, expect, it } from 'vitest';
import { createLoggedUi } from '../../../test/support/input.ts';
import type { Props } from '../index.ts';

const finger = { pointerType: 'touch', pointerId: 5 } as const;

describe('events', () => {
  it('bubble with local positions, through transforms, until stopped', async () => {
    const { ui, add, pointer, log, taken } = await createLoggedUi();
    const onClick: Props['onClick'] = ({ target, currentTarget, localX, localY, stopPropagation }) => {
      log.push(`${currentTarget.get('name')} of ${target.get('name')} at ${localX} ${localY}`);
      if (currentTarget.get('name') === 'middle') stopPropagation();
    };
    const inner = ui.box({ name: 'inner', x: 10, y: 10, width: 20, height: 20, onClick });
    const middle = ui.box({ name: 'middle', x: 100, y: 100, width: 100, height: 100, scale: 2, onClick }, [inner]);
    add(ui.box({ name: 'outer', onClick }, [middle]));
    pointer.click(80, 90);
    expect(taken()).toBe('inner of inner at 5 10, middle of inner at 15 20');
  });

  it('keep a parent hovered while the pointer crosses its children', async () => {
    const { ui, add, item, pointer, log, taken } = await createLoggedUi();
    const card = add(ui.row({ states: { hover: { opacity: 0.5 } } }, [item('a'), item('b')]));
    const stop = card.on('hover', ({ hovered }) => log.push(`card ${hovered}`));
    pointer.move(10, 10);
    expect(taken()).toBe('card true');
    pointer.move(110, 10);
    expect([taken(), card.get('opacity')]).toEqual(['', 0.5]);
    stop();
    pointer.leave();
    expect([taken(), card.get('opacity')]).toEqual(['', 1]);
  });

  it('tell secondary buttons from clicks', async () => {
    const { add, item, pointer, log, taken } = await createLoggedUi();
    add(item('a', { onSecondaryClick: ({ button }) => log.push(`button ${button}`) }));
    pointer.down(10, 10);
    pointer.click(10, 10, { button: 2 });
    pointer.up();
    pointer.down(10, 10, { button: 1 });
    pointer.up(300, 300, { button: 1 });
    expect(taken()).toBe('button 2, a click');
  });

  it('make a long press of one held still, and then no click', async () => {
    const { add, item, pointer, note, taken, engine } = await createLoggedUi();
    add(item('a', { onLongPress: note('long') }));
    pointer.down(10, 10);
    expect([taken(), taken(0.45), taken(0.1)]).toEqual(['', '', 'long']);
    pointer.up();
    pointer.click(10, 10);
    expect(taken()).toBe('a click');
    pointer.down(10, 10);
    pointer.move(30, 10);
    expect([taken(), engine.nextDue, taken(1)]).toEqual(['', Infinity, '']);
  });

  it('keep a node pressed until the last of several fingers lifts', async () => {
    const { add, item, pointer, taken } = await createLoggedUi();
    const a = add(item('a', { states: { pressed: { opacity: 0.5 } } }));
    pointer.down(10, 10, finger);
    pointer.click(50, 10, { ...finger, pointerId: 6 });
    expect([taken(), a.get('opacity')]).toEqual(['a click', 0.5]);
    pointer.cancel(finger);
    expect([taken(), a.get('opacity')]).toEqual(['', 1]);
  });

  it('are stopped under a disabled ancestor, whose state its descendants share as they come and go', async () => {
    const { ui, add, item, pointer, taken } = await createLoggedUi();
    const states = { disabled: { opacity: 0.25 }, hover: { scale: 2 } };
    const [a, b] = [item('a', { states }), item('b', { states })];
    const inner = ui.row({}, [a]);
    const panel = add(ui.box({ disabled: true }, [inner]));
    pointer.click(10, 10);
    expect([taken(), a.get('opacity'), a.get('scale')]).toEqual(['', 0.25, 1]);
    inner.append(b);
    add(a);
    taken();
    expect([a.get('opacity'), b.get('opacity')]).toEqual([1, 0.25]);
    panel.set({ disabled: false });
    pointer.click(10, 10);
    expect([taken(), b.get('opacity')]).toEqual(['b click', 1]);
  });
});

describe('a drag', () => {
  it('follows the pointer off the canvas, hovers nothing else, and does not click', async () => {
    const { add, item, pointer, log, note, taken } = await createLoggedUi();
    const onDrag: Props['onDrag'] = ({ deltaX, totalX }) => log.push(`by ${deltaX} to ${totalX}`);
    add(item('a', { onDragStart: note('start'), onDrag, onDragEnd: ({ cancelled }) => log.push(`end ${cancelled}`) }));
    add(item('b', { onHover: note('b hover') }));
    pointer.down(10, 10);
    pointer.move(13, 10);
    expect(taken()).toBe('');
    pointer.move(20, 50);
    expect(taken()).toBe('start, by 10 to 10');
    pointer.move(-50, 10);
    pointer.leave();
    pointer.up(10, 10);
    expect(taken()).toBe('by -70 to -60, by 60 to 0, end false');
  });

  async function createBag(props: Props = {}) {
    const app = await createLoggedUi();
    const { ui, add, item, log } = app;
    const slot = (name: string, accepts: boolean) =>
      item(name, {
        acceptsDrop: () => accepts,
        onDragOver: ({ over }) => log.push(`${name} over ${over}`),
        onDrop: ({ data, source }) => log.push(`${name} got ${String(data)} from ${source.get('name')}`),
      });
    const onDragEnd: Props['onDragEnd'] = ({ dropTarget }) => log.push(`end on ${dropTarget?.get('name')}`);
    const sword = item('sword', { dragData: 7, background: 'red', onDragEnd, ...props });
    add(ui.row({}, [sword, slot('ring', false), slot('hand', true)]));
    app.step();
    app.pointer.down(10, 10);
    app.pointer.move(110, 20);
    return { ...app, sword, nodes: ui.stats.nodes };
  }

  it('carries a copy to the target that accepts it, and frees the copy', async () => {
    const { ui, pointer, taken, drawn, nodes } = await createBag();
    expect(taken()).toBe('');
    const [original, copy] = drawn.boxes();
    expect(copy).toMatchObject({ x: 100, y: 10, width: 100, height: 40, color: original.color });
    pointer.move(210, 20);
    expect(taken()).toBe('hand over true');
    pointer.up();
    expect([taken(), ui.stats.nodes]).toEqual(['hand over false, hand got 7 from sword, end on hand', nodes]);
  });

  it("looks through a preview of the game's own, and is cancelled by Escape", async () => {
    const { ui, pointer, keyboard, taken, nodes } = await createBag({
      dragPreview: () => ui.button('Sword', { width: 100 }),
    });
    pointer.move(210, 20);
    expect(taken()).toBe('hand over true');
    keyboard.press('Escape');
    pointer.up();
    expect([taken(), ui.stats.nodes]).toEqual(['hand over false, end on undefined', nodes]);
  });

  it('shows text in the copy as its original inherits it', async () => {
    const { ui, add, pointer, step } = await createLoggedUi();
    const label = ui.text('Potion');
    add(ui.box({ fontSize: 40 }, [ui.box({ dragData: 1 }, [label])]));
    pointer.down(5, 5);
    pointer.move(105, 5);
    step();
    expect(ui.root.children[1].children[0].rect).toEqual(label.rect);
  });

  it('ends when its node is destroyed', async () => {
    const { ui, sword, pointer, taken, nodes } = await createBag();
    pointer.move(210, 20);
    taken();
    sword.destroy();
    pointer.up(110, 20);
    expect([taken(), ui.stats.nodes]).toEqual(['hand over false', nodes - 1]);
  });
});

describe('a scroll view', () => {
  async function createList(props: Props = {}, rowProps: Props = {}) {
    const app = await createLoggedUi();
    const rows = Array.from({ length: 50 }, (_, i) => app.item(`row ${i}`, rowProps));
    const view = app.add(app.ui.scrollView({ width: 200, height: 200, ...props }, rows));
    return { ...app, view, rows, offset: () => (app.step(), view.get('scrollY')) };
  }

  it('follows the wheel at its speed, unless locked or a handler stops it', async () => {
    const { view, rows, pointer, offset, taken } = await createList({ wheelSpeed: 2 });
    pointer.wheel(10, 10, 0, 10);
    expect(offset()).toBe(20);
    rows[0].set({ onWheel: (event) => event.stopPropagation() });
    pointer.wheel(10, 10, 0, 10);
    expect(offset()).toBe(20);
    view.set({ scrollLocked: true });
    pointer.wheel(10, 100, 0, 10);
    pointer.down(10, 100, finger);
    pointer.up(10, 30, finger);
    expect([offset(), taken()]).toEqual([20, '']);
  });

  it('takes the vertical wheel if it only scrolls sideways', async () => {
    const { view, pointer, step } = await createList({ scroll: 'horizontal' });
    pointer.wheel(10, 10, 0, 30);
    step();
    expect(view.get('scrollX')).toBe(30);
  });

  it('scrolls from a button without a click, and lets a shaky tap click', async () => {
    const { pointer, offset, taken, rows, log, ui } = await createList();
    rows[2].set({ onRelease: ({ cancelled }) => log.push(`release ${cancelled}`) });
    pointer.down(10, 100, finger);
    pointer.move(10, 70, finger);
    expect([offset(), taken(0.2)]).toEqual([30, 'release true']);
    pointer.up(10, 70, finger);
    expect([offset(), taken(1), offset(), ui.focused]).toEqual([30, '', 30, null]);
    pointer.down(10, 70, finger);
    pointer.up(13, 74, finger);
    expect(taken()).toBe('release false, row 2 click');
  });

  it.each([30, 60, 144])('glides as far after a fling at %d updates a second, and then idles', async (rate) => {
    const { pointer, step, view, engine } = await createList();
    pointer.down(10, 190, finger);
    step(0.05);
    pointer.up(10, 140, finger);
    for (let i = 0; i < rate * 2; i++) step(1 / rate);
    // 1 unit a millisecond, decaying with a time constant of 325 ms.
    expect(Math.abs(view.get('scrollY') - (50 + 325))).toBeLessThan(8);
    expect(engine.nextDue).toBe(Infinity);
  });

  it('is caught by a touch, which does not click', async () => {
    const { pointer, step, offset, taken } = await createList();
    pointer.down(10, 190, finger);
    step(0.05);
    pointer.up(10, 140, finger);
    step();
    const caught = offset();
    pointer.click(10, 100, finger);
    expect([taken(), caught > 50, offset()]).toEqual(['', true, caught]);
  });

  it('hands over to the view around it at its limit, and across its axis', async () => {
    const { ui, add, view, pointer, step } = await createList({ scrollY: 1780 });
    const outer = add(ui.scrollView({ scroll: 'both', width: 300, height: 300 }, [view]));
    outer.append(ui.box({ width: 900, height: 900 }));
    const offsets = () => (step(0.2), [view.get('scrollY'), outer.get('scrollX'), outer.get('scrollY')]);
    pointer.down(50, 100, finger);
    pointer.move(55, 50, finger);
    expect(offsets()).toEqual([1800, 0, 30]);
    pointer.cancel(finger);
    pointer.wheel(50, 50, 0, 10);
    pointer.down(80, 100, finger);
    pointer.move(20, 100, finger);
    expect(offsets()).toEqual([1800, 60, 40]);
  });

  it('leaves a slider its own axis, and takes the other', async () => {
    let drags = 0;
    const { pointer, offset } = await createList({}, { dragAxis: 'x', onDrag: () => drags++ });
    pointer.down(10, 100, finger);
    pointer.up(60, 80, finger);
    expect([offset(), drags]).toEqual([0, 1]);
    pointer.down(10, 100, finger);
    pointer.up(20, 50, finger);
    expect([offset(), drags]).toEqual([50, 1]);
  });

  it('scrolls under a finger that moves at once on something to carry, and not after it has rested', async () => {
    let drags = 0;
    const { pointer, offset, step } = await createList({}, { dragData: 1, onDragStart: () => drags++ });
    pointer.down(10, 100, finger);
    pointer.up(10, 50, finger);
    pointer.down(10, 100, finger);
    step(0.3);
    pointer.up(10, 50, finger);
    expect([offset(), drags]).toEqual([50, 1]);
  });

  it('keeps its thumb under the pointer that drags it, over a row too', async () => {
    const { pointer, offset, drawn, taken } = await createList({}, { width: 200 });
    const thumbY = () => (offset(), drawn.boxes().at(-1)?.y ?? NaN);
    const start = thumbY();
    pointer.down(194, 10);
    pointer.move(400, 90);
    expect(thumbY()).toBeCloseTo(start + 80);
    pointer.up(400, 900);
    expect([offset(), taken()]).toEqual([1800, '']);
  });

  it('brings the thumb to a press on the bare track', async () => {
    const { pointer, offset } = await createList();
    pointer.click(194, 100);
    expect(offset()).toBeCloseTo(900);
  });

  it('lets the player take over from an animation, with no transition', async () => {
    const { view, pointer, step, offset } = await createList({ transition: { duration: 500 } });
    step();
    view.animate({ scrollY: 1000 }, { duration: 1000, easing: 'linear' });
    step(0.1);
    pointer.wheel(10, 10, 0, 5);
    step(0.5);
    expect(offset()).toBeCloseTo(105);
  });
});

it('clicks the span under the pointer, and lets input through again once the text has no link', async () => {
  const { ui, add, note, pointer, taken } = await createLoggedUi();
  const label = add(ui.text(['You found ', { text: 'a sword', onClick: note('sword') }], { padding: 10 }));
  taken();
  const { width } = label.rect;
  pointer.click(width - 15, 20);
  pointer.click(15, 20);
  expect(taken()).toBe('sword');
  label.set({ text: 'You found a sword' });
  pointer.click(width - 15, 20);
  expect(taken()).toBe('game pointerdown, game pointerup');
});
