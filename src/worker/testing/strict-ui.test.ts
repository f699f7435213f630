import { expect, test, vi } from 'vitest';
import { createTestUi, type TestUiOptions } from './index.ts';

async function setUp(options?: Partial<TestUiOptions>) {
  const app = await createTestUi({ width: 200, height: 100, strict: true, ...options });
  const fail = (message: string) => app.ui.after(0, () => expect.unreachable(message));
  return { ...app, fail };
}

test('a step completes its update, and then throws what a callback threw, once', async () => {
  const { ui, step, fail } = await setUp();
  const box = ui.box();
  ui.root.append(box);
  fail('oops');
  ui.after(0, () => box.set({ width: 30 }));
  expect(() => step(2)).toThrow('oops');
  expect([box.rect.width, ui.time]).toEqual([30, 2000]);
  step();
});

test("a game's own update and `presented` throw too, and several errors come together", async () => {
  const { ui, fail } = await setUp();
  fail('first');
  fail('second');
  expect(() => ui.update(0.1)).toThrow(/^Weft: 2 errors:\n.*first.*\n.*second/);
  ui.root.append(ui.image('no/such.png'));
  await expect(ui.presented()).rejects.toThrow('no/such.png');
});

test('`onError` takes them instead', async () => {
  const onError = vi.fn<(error: unknown) => void>();
  const { step, fail } = await setUp({ onError });
  fail('oops');
  step();
  expect(onError).toHaveBeenCalledOnce();
});

test('without `strict` an error is only reported, as in a browser', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { step, fail } = await setUp({ strict: false });
  fail('oops');
  step();
  expect(String(logged.mock.calls[0])).toContain('oops');
  logged.mockRestore();
});
