import { expect, it } from 'vitest';
import { logOf, openLoggedApp } from '../support/input-app.ts';

async function openMenu() {
  const app = await openLoggedApp();
  await app.game((ui, _, { scratch: { log } }) => {
    ui.setTheme({ colors: { focus: 'lime' } });
    const item = (name: string) => ui.button(name, { name, width: 100, height: 40, onClick: () => log.push(name) });
    ui.root.append(ui.column({ padding: 20, gap: 10 }, [item('play'), item('quit')]));
  });
  await app.main((_view, _, { scratch: { log } }) => {
    addEventListener('keydown', (event) => event.defaultPrevented && log.push(`prevented ${event.code}`));
    document.body.append(document.createElement('input'));
  });
  await app.settle();
  const press = async (...keys: string[]) => {
    for (const key of keys) await app.page.keyboard.press(key).then(() => app.settle());
  };
  const ring = async (y: number) => (await app.settle(), (await app.screenshot()).at(17, y).join() === '0,255,0,255');
  return { app, press, ring };
}

it('enters by Tab, navigates with a ring, and lets Escape and Tab leave the canvas', async () => {
  const { app, press, ring } = await openMenu();
  await press('Space', 'Tab');
  expect([await ring(40), await logOf(app)]).toEqual([true, 'game keydown  , game keyup  ']);
  await press('ArrowDown', 'Space', 'w');
  expect([await ring(40), await ring(90)]).toEqual([false, true]);
  expect(await logOf(app)).toBe('quit, game keydown w, game keyup w | prevented ArrowDown, prevented Space');
  await press('Escape', 'Tab');
  await logOf(app);
  await app.page.keyboard.type('hello');
  expect([await app.page.inputValue('input'), await logOf(app), await ring(90)]).toEqual(['hello', '', false]);
});

it('leaves the game its keys after a click, and releases them when the focus or the window is lost', async () => {
  const { app, press, ring } = await openMenu();
  const { keyboard, mouse } = app.page;
  await mouse.click(50, 40);
  await press('Enter');
  expect([await ring(40), await logOf(app)]).toEqual([false, 'play, game keydown Enter, game keyup Enter']);
  await keyboard.down('w');
  await app.page.focus('input');
  await keyboard.up('w');
  await app.page.focus('canvas');
  await keyboard.down('a');
  await app.page.evaluate(() => dispatchEvent(new Event('blur')));
  await keyboard.down('a');
  await keyboard.up('a');
  expect(await logOf(app)).toBe('game keydown w, game keyup w, game keydown a, game keyup a');
});

it("holds keys behind a modal, and leaves the browser's shortcuts alone", async () => {
  const { app, press } = await openMenu();
  await app.game((ui) => void ui.root.children[0].set({ focusTrap: true }));
  await app.settle();
  await press('w', 'Control+b', 'F9');
  expect(await logOf(app)).toBe(' | prevented KeyW');
});

it('keeps input in order while the code for navigation loads', async () => {
  const { app } = await openMenu();
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await app.page.route(/\/extras\b/, (route) => arrived.then(() => route.continue()));
  const asked = app.page.waitForRequest(/\/extras\b/);
  for (const key of ['Tab', 'ArrowDown', 'Enter', 'w']) await app.page.keyboard.press(key);
  await asked;
  expect(await app.game((_ui, _, { scratch }) => scratch.log)).toEqual([]);
  arrive();
  expect(await logOf(app)).toBe('quit, game keydown w, game keyup w');
});

it("follows the system's wish for less motion", async () => {
  const app = await openLoggedApp();
  const reduced = () => app.game((ui) => ui.reducedMotion);
  expect(await reduced()).toBe(false);
  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(reduced, { timeout: 30_000 }).toBe(true);
});
