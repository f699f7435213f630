import { expect, test } from 'vitest';
import { LIGHT_THEME, DEFAULT_THEME } from './index.ts';
import { createTestUi } from './testing/index.ts';

test('onFrame gives each update its time, outlives a throw, and can stop itself', async () => {
  const { ui, step } = await createTestUi({ width: 10, height: 10, strict: true });
  const steps = [];
  const stop = ui.onFrame((dt) => {
    if (steps.push(dt) === 1) throw new Error('oops');
    if (steps.length === 3) stop();
  });
  expect(() => step(0.5)).toThrow(new Error('oops'));
  for (const dt of [0.25, 1, 2]) step(dt);
  expect(steps).toEqual([0.5, 0.25, 1]);
  expect(() => ui.onFrame(3 as never)).toThrow('onFrame takes a function, not 3');
});

test('a bar made with text holds it', async () => {
  const { ui, step } = await createTestUi({ width: 300, height: 100, strict: true });
  const [plain, labelled] = [ui.progress(), ui.progress({ text: '70 / 100' })];
  ui.root.append(plain, labelled);
  step();
  expect(plain.rect.height).toBe(10);
  expect(labelled.rect.height).toBeGreaterThan(labelled.get('fontSize')!);
  expect(labelled.get('textAlign')).toBe('center');
});

test('a theme takes a loaded font, and says what it cannot take', async () => {
  const { ui } = await createTestUi({
    width: 10,
    height: 10,
    strict: true,
    publicDir: 'node_modules/@fontsource/lato',
  });
  const font = await ui.loadFont('/files/lato-latin-400-normal.woff2');
  ui.setTheme({ ...LIGHT_THEME, fonts: { body: [font, 'serif'] } });
  expect(ui.root.get('fontFamily')).toBe('Lato, serif');
  expect(Object.keys(LIGHT_THEME.colors)).toEqual(Object.keys(DEFAULT_THEME.colors));
  expect(() => ui.setTheme({ colors: { focus: '$accent' } })).toThrow(
    'a CSS colour, 0xRRGGBB or [r, g, b, a], not another token',
  );
});

test.each([
  [{ widht: 1 }, 'did you mean width?'],
  [{ onPointerDown() {} }, 'did you mean onPress?'],
  [{ shadow: { blur: 3 } }, 'not { blur }'],
  [{ image: Promise.resolve() }, 'not a promise'],
])('the error for %o points to the slip', async (props, hint) => {
  const { ui } = await createTestUi({ width: 10, height: 10, strict: true });
  expect(() => ui.box(props as never)).toThrow(hint);
});

test('the test pointer clicks a node at any scale, and what its handler throws fails the step', async () => {
  const { ui, step, pointer } = await createTestUi({ width: 900, height: 500, strict: true });
  const error = new Error('clicked');
  const button = ui.button('Go', {
    anchor: 'bottom-right',
    onClick() {
      throw error;
    },
  });
  ui.setScreen({ fixedSize: { width: 200, height: 200 } });
  ui.root.append(button);
  expect(() => pointer.click(button)).toThrow('no area');
  step();
  pointer.click(button);
  expect(step).toThrow(error);
  expect(() => pointer.move(button as never, 1)).toThrow('x and y as numbers');
  expect(() => pointer.move(1, 1, { pointerType: 'finger' as never })).toThrow('pointerType takes mouse');
});

test('an unwrapped label is as tall as its lines, in any script', async () => {
  const { ui, step } = await createTestUi({ width: 900, height: 500, strict: true });
  const pairs = ['', 'Hit', '世界 مرحبا', 'a\nb', 'a\u2028b'].map((text) =>
    [true, false].map((wrap) => ui.text(text, { wrap, width: 800, fontSize: 13.3 })),
  );
  ui.root.append(...pairs.flat());
  step();
  for (const [wrapped, unwrapped] of pairs) expect(unwrapped.rect.height).toBeCloseTo(wrapped.rect.height, 9);
});

test('thousands of changes in any order all arrive', async () => {
  const { ui, step } = await createTestUi({ width: 900, height: 500, strict: true });
  const bars = Array.from({ length: 6000 }, () => ui.box({ width: 1, height: 1 }));
  ui.root.append(ui.column({}, bars));
  step();
  for (let i = 0; i < 3000; i++) bars[((i * 7) % 3000) * 2].set({ width: 5 });
  step();
  expect(bars.map(({ rect }) => rect.width)).toEqual(bars.map((_, i) => (i % 2 ? 1 : 5)));
});

test('a factory that takes no children says so, and makes nothing', async () => {
  const { ui, step } = await createTestUi({ width: 10, height: 10, strict: true });
  const children = [ui.box()] as never;
  for (const factory of ['text', 'button', 'image'] as const) {
    expect(() => ui[factory]('a', {}, children)).toThrow(`ui.${factory} takes no children`);
  }
  expect(() => ui.progress({}, children)).toThrow('ui.progress takes no children');
  step();
  expect(ui.stats.nodes).toBe(1);
});
