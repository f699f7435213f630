import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createStage } from '../../../test/support/widgets.ts';
import { SHOW_ALL_KEY, TOP_KEY, type MirrorUpdate, type Reflection } from '../../shared/mirror.ts';
import { dialog, textInput, toast, tooltip } from '../widgets/index.ts';
import { keyOf } from './describe.ts';
import { Mirror } from './mirror.ts';
import { MOST_ELEMENTS, MOST_LOG_LINES, MOST_LOOSE } from './survey.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

/** A test UI with a mirror, and a copy of what the page would hold. */
async function open() {
  const app = await createStage();
  const { engine, page, step } = app;
  const mirror = new Mirror(engine.scene, engine.input);
  const held = new Map<number, Reflection>();
  const updates: MirrorUpdate[] = [];
  page.on('mirror', (update) => {
    updates.push(update);
    for (const key of update.removed) held.delete(key);
    for (const [key, parts] of update.changed) held.set(key, { ...held.get(key), ...parts } as Reflection);
  });
  const outline = (key: number): string => {
    const { attributes, text, children } = held.get(key)!;
    const { role, tabindex: _, ...aria } = attributes;
    const states = Object.entries(aria).map(([name, value]) => `${name.slice('aria-'.length)}=${value}`);
    const inside = children.length > 0 && `[${children.map(outline).join(', ')}]`;
    return [role, ...states, text && `"${text}"`, inside].filter(Boolean).join(' ');
  };
  /** Steps, waits for all that is due, and describes the mirror. */
  const settled = () => (step(), vi.runAllTimers(), outline(TOP_KEY));
  /** Runs so many frames of 16 ms, and gives the number of surveys and of messages that they caused. */
  const cost = (frames: number, change: (frame: number) => void) => {
    settled();
    const [surveys, messages] = [mirror.surveys, updates.length];
    for (let frame = 0; frame < frames; frame++) {
      change(frame);
      step();
      vi.advanceTimersByTime(16);
    }
    return [mirror.surveys - surveys, updates.length - messages];
  };
  const many = <Item>(length: number, make: (i: number) => Item) => Array.from({ length }, (_, i) => make(i));
  return { ...app, mirror, held, updates, outline, settled, cost, many };
}

describe('what it says', () => {
  test('roles and names follow from props, and the rest of the tree is left out', async () => {
    const { ui, settled } = await open();
    const icon = (label: string) => ui.box({ role: 'img', label });
    ui.root.append(
      ui.column({}, [ui.text('Score'), ui.text('3/5', { label: 'Three of five' }), ui.text('x', { visible: false })]),
      ui.box({ decorative: true }, [ui.button('Sparkle')]),
      ui.progress({ value: 0.4 }),
      ui.progress({ value: 0.4, label: 'Health' }),
      ui.row({ onClick: () => {} }, [icon('Rare'), ui.text('Sword'), ui.button('Sell')]),
      ui.box({ disabled: true }, [tooltip(ui, { text: 'No gold' }, [ui.button('Buy', { checked: false })])]),
      ui.button('Plain', { role: 'none' }),
    );
    expect(settled()).toBe(
      '["Score", "Three of five", progressbar label=Health valuenow=40 valuemin=0 valuemax=100, ' +
        'button "Rare Sword" [button "Sell"], button description=No gold disabled=true pressed=false "Buy", "Plain"]',
    );
  });

  test('a modal hides all but itself and live regions, whose text follows them', async () => {
    const { ui, settled, step, outline } = await open();
    ui.root.append(ui.button('Play'));
    settled();
    const question = dialog(ui, { label: 'Quit' }, [ui.text('Sure?')]);
    toast(ui, { text: 'Saved', duration: Infinity });
    step();
    vi.advanceTimersToNextTimer();
    expect(outline(TOP_KEY)).not.toContain('Saved');
    expect(settled()).toBe('[dialog label=Quit modal=true ["Sure?"], status ["Saved", button label=Close]]');
    question.close();
    expect(settled()).toMatch(/^\[button "Play", status/);
  });

  test('a text field has its element even where all is decorative', async () => {
    const { ui, settled } = await open();
    ui.root.set({ decorative: true });
    ui.root.append(ui.text('Name'), ui.button('Go'), textInput(ui, { value: 'Ada', placeholder: 'Name' }));
    expect(settled()).toBe('[textbox "Ada"]');
  });

  test('only the parts that changed are sent', async () => {
    const { ui, show, settled, updates, engine } = await open();
    const [first, second] = ['A', 'B'].map((text) => show(ui.button(text, { width: 80 })));
    settled();
    const keys = [first, second].map(({ id }) => keyOf(engine.scene, id));
    first.set({ text: 'C', background: 'red' });
    second.destroy();
    settled();
    expect(updates.at(-1)).toEqual({
      changed: new Map<number, object>([
        [TOP_KEY, { children: [keys[0]] }],
        [keys[0], { text: 'C' }],
      ]),
      removed: [keys[1]],
      focus: TOP_KEY,
    });
  });

  test("an action misses a node that is gone, disabled or behind a modal, and its id's next owner", async () => {
    const { ui, show, settled, page, engine } = await open();
    const clicks: string[] = [];
    const button = (name: string, disabled = false) =>
      show(ui.button(name, { disabled, onClick: () => clicks.push(name) }));
    const click = (key: number) => (page.send('reader', ['click', key]), settled());
    const old = button('old');
    const oldKey = keyOf(engine.scene, old.id);
    old.destroy();
    settled();
    const [fresh, off] = [button('new'), button('off', true)];
    expect(fresh.id).toBe(old.id);
    for (const key of [oldKey, keyOf(engine.scene, off.id), keyOf(engine.scene, fresh.id)]) click(key);
    dialog(ui);
    click(keyOf(engine.scene, fresh.id));
    expect(clicks).toEqual(['new']);
  });
});

describe('what it costs', () => {
  test('nothing for a crowd of labels that change in every frame, or for decorative nodes', async () => {
    const { ui, cost, many, show } = await open();
    const labels = many(2500, (i) => ui.text('', { x: i % 300, y: 0 }));
    show(ui.box({}, labels));
    show(ui.button('Pause'));
    expect(cost(40, (frame) => labels.forEach((label) => label.set({ text: frame })))).toEqual([0, 0]);
    for (const label of labels) label.destroy();
    const sparks = show(ui.box({ decorative: true, x: 0 }));
    const spark = () => (sparks.children.at(-3)?.destroy(), sparks.append(ui.button('*', { label: 'Spark', x: 0 })));
    expect(cost(60, spark)).toEqual([0, 0]);
  });

  test('two surveys a second for a label that changes in every frame', async () => {
    const { ui, cost, show } = await open();
    const score = show(ui.text(''));
    expect(cost(125, (text) => score.set({ text }))).toEqual([4, 4]);
  });

  test('less and less often for many controls that all move, but at once for the focus', async () => {
    const { ui, cost, many, show, step, updates, mirror, engine } = await open();
    const buttons = many(1000, () => ui.button('', { x: 0 }));
    const panel = show(ui.box({ x: 0 }, buttons));
    expect(cost(200, (x) => panel.set({ x }))).toEqual([0, 0]);
    buttons[999].focus();
    mirror.followFocus();
    step();
    vi.advanceTimersByTime(50);
    const key = keyOf(engine.scene, buttons[999].id);
    expect([updates.at(-1)?.focus, updates.at(-1)?.changed.has(key)]).toEqual([key, true]);
  });

  test.each([
    ['controls', MOST_ELEMENTS, {}, { role: 'button' }, MOST_ELEMENTS],
    ['loose labels', MOST_LOOSE, {}, {}, 0],
    ['lines of a log', MOST_LOG_LINES, { role: 'log' }, {}, MOST_LOG_LINES],
  ] as const)('%s are limited until a screen reader asks for all', async (_, limit, outer, inner, kept) => {
    const { ui, many, show, settled, held, page } = await open();
    const item = () => ui.text('item', inner);
    const count = () => [settled().split('"item"').length - 1, held.get(SHOW_ALL_KEY)?.text];
    const parent = show(ui.column(outer, many(limit, item)));
    expect(count()).toEqual([limit, undefined]);
    parent.append(item());
    ui.setScreenReader({ showAllLabel: 'Tout' });
    expect(count()).toEqual([kept, 'Tout']);
    page.send('reader', ['click', SHOW_ALL_KEY]);
    expect(count()).toEqual([limit + 1, undefined]);
  });
});

test('tests find nodes by role and by text, and hear announcements', async () => {
  const { ui, findByRole, findAllByRole, findByText, findAllByText, announcements } = await createStage();
  const [play, quit, hidden] = [
    ui.button('Play'),
    ui.button('×', { label: 'Quit' }),
    ui.button('Play', { visible: false }),
  ];
  const score = ui.text(['Score: ', { text: 12, color: 'red' }]);
  ui.root.append(hidden, play, quit, score);
  expect(findAllByRole('button').map(({ id }) => id)).toEqual([play.id, quit.id]);
  expect(findAllByText(/^[PS]/).map(({ id }) => id)).toEqual([play.id, score.id]);
  const found = [
    findByRole('button', 'Quit'),
    findByRole('button', 'Pla'),
    findByText('Score: 12'),
    findByText('Quit'),
  ];
  expect(found.map((node) => node?.id)).toEqual([quit.id, undefined, score.id, undefined]);
  ui.announce('Go', 'assertive');
  expect(announcements).toEqual(['Go']);
  expect(() => findByRole('buton' as 'button')).toThrow(/^Weft: .*role/);
  expect(() => ui.announce(5 as never)).toThrow(/^Weft: announce takes/);
  expect(() => ui.setScreenReader({ all: true } as never)).toThrow(/^Weft: setScreenReader: there is no option "all"/);
});

test("a screen reader's clicks pick something up and drop it", async () => {
  const { ui, engine, page, settled } = await open();
  const gem = ui.box({ label: 'Gem', dragData: 1 });
  const chest = ui.box({ label: 'Chest', onDrop: ({ source }) => chest.append(source) });
  ui.root.append(gem, chest);
  settled();
  for (const { id } of [gem, chest]) page.send('reader', ['click', keyOf(engine.scene, id)]);
  settled();
  expect(gem.parent).toBe(chest);
});
