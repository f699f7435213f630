import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createLoggedUi } from '../../../test/support/input.ts';
import type { Props, Widget } from '../index.ts';

async function createFocusUi(options?: { duringModal: boolean }) {
  const app = await createLoggedUi(options);
  const focused = () => (app.step(), app.ui.focused?.get('name') ?? '-');
  return {
    ...app,
    focused,
    /** Presses each key, and gives the name of the node that has the focus after it. */
    walk: (keys: string) =>
      keys
        .split(' ')
        .map((key) => (app.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, 'Arrow$1')), focused()))
        .join(' '),
    column: (names: string, props: Props = {}) =>
      app.add(
        app.ui.column(
          props,
          names.split(' ').map((name) => app.item(name)),
        ),
      ),
    find: (name: string) => app.ui.find(name) as Widget,
  };
}

describe('navigation', () => {
  it('follows the Tab order, past what is hidden, disabled or left out', async () => {
    const { column, find, walk } = await createFocusUi();
    column('a b c d e f');
    column('hud', { skipNavigation: true });
    find('b').set({ visible: false });
    find('c').set({ disabled: true });
    find('d').set({ tabIndex: -1 });
    find('f').set({ tabIndex: 1 });
    expect(walk('Tab Tab Tab Tab Shift+Tab')).toBe('f a e f e');
    find('d').focus();
    expect(walk('Shift+Tab')).toBe('a');
  });

  it('goes by geometry, keeps to rows, and obeys overrides', async () => {
    const { ui, add, item, find, walk } = await createFocusUi();
    const row = (...names: string[]) =>
      ui.row(
        { gap: 5 },
        names.map((name) => item(name)),
      );
    add(ui.column({ gap: 5 }, [row('a', 'b', 'c'), row('d', 'e'), item('wide', { width: 310 })])).focus();
    expect(walk('Left Right Right Right Down Up Left Down Up')).toBe('a b c c e b a d a');
    find('a').set({ neighbors: { up: 'wide', right: null, left: find('c') } });
    expect(walk('Right Left Left Left Up Right')).toBe('a c b a wide wide');
  });

  it('stops at each row of a form, wherever its control lies, and keeps to one of two columns', async () => {
    const { ui, add, item, find, walk } = await createFocusUi();
    const row = (name: string) => ui.row({ justifyContent: 'space-between' }, [ui.text(name), item(name)]);
    const form = ui.column({ width: 300, gap: 20 }, [item('tab'), row('name'), row('level'), item('done')]);
    add(ui.row({ gap: 20 }, [form, ui.column({ paddingTop: 10 }, [item('x'), item('y')])]));
    find('tab').focus();
    expect(walk('Down Down Down Up Up Up')).toBe('name level done level name tab');
    find('done').set({ marginLeft: 10, marginTop: 100 });
    find('tab').set({ width: 10 });
    expect(walk('Down Down Down Left')).toBe('name level done done');
  });

  it('lets a node use a direction', async () => {
    const { column, find, walk, log, taken } = await createFocusUi();
    column('a b').focus();
    find('a').set({
      onNavigate: (event) => event.direction === 'down' && (log.push(event.device), event.stopPropagation()),
    });
    expect([walk('Down'), taken()]).toEqual(['a', 'keyboard']);
  });

  it('goes through a scroll view to its end before leaving it, and enters at what is in sight', async () => {
    const { ui, add, item, column, find, walk } = await createFocusUi();
    column('top');
    const rows = ['a', 'b', 'c', 'd'].map((name) => item(name));
    const view = add(ui.scrollView({ height: 80 }, [...rows, ui.box({ height: 30 })]));
    column('end');
    find('a').focus();
    expect([walk('Down Down Down'), view.get('scrollY')]).toEqual(['b c d', 80]);
    expect([walk('Down Down'), view.get('scrollY')]).toEqual(['d end', 110]);
    find('top').focus();
    expect(walk('Down')).toBe('d');
  });

  it('scrolls a dialog of text by arrows, page keys and the right stick', async () => {
    const { ui, add, item, walk, gamepad, step, taken, engine } = await createFocusUi();
    const view = ui.scrollView({ width: 100, height: 80 }, [ui.box({ height: 2000 })]);
    add(ui.column({ focusTrap: true }, [view, item('ok')]));
    expect(['Down', 'PageDown', 'End', 'Home'].map((key) => (walk(key), view.get('scrollY')))).toEqual([
      48, 118, 1920, 0,
    ]);
    gamepad.stick('right', 0, 1);
    for (let i = 0; i <= 10; i++) step(0.05);
    gamepad.stick('right', 0, 0);
    expect([taken(), Math.round(view.get('scrollY')), engine.nextDue]).toEqual(['', 600, Infinity]);
  });

  it('repeats a held d-pad or stick, and ignores a wobble', async () => {
    const { column, gamepad, step, focused, engine } = await createFocusUi();
    column('a b c d e f', { autoFocus: true });
    gamepad.down('Down');
    expect([focused(), (step(0.3), focused()), (step(0.1), focused()), (step(0.1), focused())]).toEqual([...'bbcd']);
    gamepad.up('Down');
    const pushes = [-0.5, -0.65, -0.5, -0.7, 0, -1, 0].map((y) => (gamepad.stick('left', 0, y), focused()));
    expect([pushes.join(''), engine.nextDue]).toEqual(['dccccbb', Infinity]);
  });
});

describe('the game', () => {
  it('has keys and the gamepad while nothing is focused, and after a click on the HUD', async () => {
    const { column, pointer, keyboard, gamepad, taken, focused, find } = await createFocusUi();
    column('a b');
    pointer.click(10, 10);
    keyboard.press(' ');
    keyboard.down('ArrowDown');
    gamepad.down('A');
    gamepad.stick('left', 1, 0);
    expect(taken()).toBe(
      'a click, game keydown  , game keyup  , game keydown ArrowDown, game gamepaddown A, game gamepadmove 1,0',
    );
    expect([focused(), find('a').get('outlineWidth')]).toEqual(['a', 0]);
    keyboard.press('Tab');
    expect([focused(), find('b').get('outlineWidth')]).toEqual(['b', 2]);
    pointer.click(500, 500);
    expect([focused(), find('b').get('outlineWidth')]).toEqual(['-', 0]);
  });

  it('keeps what it held when a menu opened, and gets nothing of what the menu took', async () => {
    const { column, keyboard, gamepad, taken, focused } = await createFocusUi();
    keyboard.down('ArrowDown');
    gamepad.stick('left', 0, 1);
    taken();
    const menu = column('a b', { focusTrap: true });
    keyboard.down('ArrowDown');
    keyboard.up('ArrowDown');
    gamepad.stick('left', 0, 0.9);
    expect([taken(), focused()]).toEqual(['game keyup ArrowDown, game gamepadmove 0,0', 'a']);
    keyboard.down('Enter');
    expect(taken()).toBe('a click');
    menu.destroy();
    keyboard.down('Enter');
    keyboard.up('Enter');
    expect(taken()).toBe('');
  });

  it('gets no key, button or stick behind a modal, nor their releases after it', async () => {
    const { column, keyboard, gamepad, taken } = await createFocusUi();
    gamepad.stick('right', 1, 0);
    taken();
    const menu = column('a', { focusTrap: true });
    keyboard.down('w');
    keyboard.press('Escape');
    gamepad.down('RT');
    gamepad.stick('triggers', 0, 1);
    gamepad.stick('right', 0.5, 0);
    expect(taken()).toBe('game gamepadmove 0,0');
    menu.destroy();
    keyboard.down('w');
    keyboard.up('w');
    gamepad.up('RT');
    keyboard.press('w');
    expect(taken()).toBe('game keydown w, game keyup w');
  });

  it('can close a modal with the key that opened it', async () => {
    const { ui, column, keyboard, step } = await createFocusUi();
    const menu = column('a', { focusTrap: true, visible: false });
    const heard: string[] = [];
    ui.onInput(
      (input) => {
        heard.push(input.type);
        if (input.type === 'keydown' && input.key === 'i') menu.set({ visible: !menu.get('visible') });
      },
      { duringModal: true },
    );
    const press = (key: string) => (keyboard.press(key), step(), ui.focusTrap === menu);
    expect(['i', 'Enter', 'i'].map(press)).toEqual([true, true, false]);
    expect(heard).toEqual(['keydown', 'keyup', 'keydown', 'keyup']);
  });

  it('gets one release for each press, whatever the focus does', async () => {
    const { ui, column, keyboard, pointer, gamepad, step } = await createFocusUi();
    const menus = [column('a b'), column('c d', { autoFocus: true }), column('e', { focusTrap: true, keys: ['w'] })];
    const held = new Set<string>();
    ui.onInput((input) => {
      if (input.type.endsWith('move') || ('repeat' in input && input.repeat)) return;
      const id = 'code' in input ? input.code : `${input.type[0]}${'button' in input && input.button}`;
      expect(held.has(id)).toBe(!input.type.endsWith('down'));
      if (!held.delete(id)) held.add(id);
    });
    const keys = ['Tab', 'Enter', ' ', 'Escape', 'ArrowUp', 'w'];
    const buttons = ['A', 'B', 'Up'] as const;
    const toggles = [
      ...keys.map((key) => (on: boolean) => keyboard[on ? 'down' : 'up'](key)),
      ...buttons.map((button) => (on: boolean) => gamepad[on ? 'down' : 'up'](button)),
      ...[0, 2].map((button) => (on: boolean, y: number) => pointer[on ? 'down' : 'up'](10, y, { button })),
      ...menus.map((menu) => (on: boolean) => (step(), menu.set({ visible: on }))),
    ];
    const moves = fc.array(fc.tuple(fc.nat(toggles.length - 1), fc.nat(400)), { maxLength: 60, size: 'max' });
    const property = fc.property(moves, (list) => {
      const on = toggles.map(() => false);
      for (const [which, y] of list) toggles[which]((on[which] = !on[which]), y);
      on.forEach((down, which) => down && toggles[which](false, 0));
      step();
      expect([...held]).toEqual([]);
    });
    fc.assert(property, { seed: 6, numRuns: 80 });
  });

  it('does not get the keys that a node declares, and the page is told which', async () => {
    const { add, item, keyboard, gamepad, log, taken, page } = await createFocusUi();
    let claims: readonly string[] = [];
    page.on('keys', (keys) => (claims = keys));
    const node = add(item('a', { keys: ['Ctrl+z', 'KeyW', 'GamepadLB'], onKey: ({ key }) => log.push(key) }));
    node.focus();
    // Each has a place of its own, so that none is a repeat.
    const codes = { 'Ctrl+Shift+Z': 'KeyA', z: 'KeyZ', w: 'KeyW', 'Ctrl+w': 'KeyB' };
    for (const [key, code] of Object.entries(codes)) keyboard.down(key, { code });
    gamepad.press('LB');
    expect(taken()).toBe('Z, game keydown z, w, game keydown w, GamepadLB');
    expect(claims).toEqual(expect.arrayContaining(['Ctrl+z', 'Enter', 'Tab']));
    node.blur();
    taken();
    expect(claims).toEqual([]);
    expect(() => node.set({ keys: ['Shift+Ctrl+z'] })).toThrow(/keys/);
  });
});

describe('a focused node', () => {
  it('is pressed and clicked by Enter, Space and A, and not by a press that it lost', async () => {
    const { column, find, keyboard, gamepad, note, taken } = await createFocusUi();
    column('a b').focus();
    find('a').set({ onPress: note('press'), onRelease: note('release') });
    keyboard.press('Enter');
    gamepad.press('A');
    keyboard.press(' ');
    expect(taken()).toBe('press, a click, release, press, a click, release, press, release, a click');
    keyboard.down(' ');
    keyboard.press('Tab');
    keyboard.up(' ');
    expect(taken()).toBe('press, release');
  });

  it('tells its ancestors as the focus comes and goes, also once destroyed', async () => {
    const { column, find, walk, log, taken } = await createFocusUi();
    column('a', { onFocus: ({ focused, visible }) => log.push(`${focused} ${visible}`) });
    column('other');
    walk('Tab');
    find('a').destroy();
    expect(taken()).toBe('true true, false false');
  });

  it('passes the focus to the nearest sibling when it goes, and never to another panel', async () => {
    const { column, find, focused } = await createFocusUi();
    column('hud');
    const menu = column('a b c d');
    find('b').focus();
    focused();
    find('b').destroy();
    expect(focused()).toBe('c');
    find('a').set({ visible: false });
    find('c').set({ disabled: true });
    expect(focused()).toBe('d');
    menu.set({ visible: false });
    expect(focused()).toBe('-');
  });

  it('can be chosen before it is added', async () => {
    const { add, item, focused } = await createFocusUi();
    const node = item('late');
    node.focus();
    add(node);
    expect(focused()).toBe('late');
  });
});

describe('a trap', () => {
  it('takes the focus, holds it, and gives it back through nested dialogs', async () => {
    const { column, find, walk, focused, pointer, note, taken } = await createFocusUi();
    column('a b');
    walk('Tab Tab');
    const first = column('c d', { focusTrap: true, onBack: note('outer back') });
    find('d').set({ autoFocus: true });
    expect([focused(), walk('Tab Up Tab')]).toEqual(['d', 'c c d']);
    find('a').focus();
    pointer.click(10, 10);
    expect([focused(), taken()]).toEqual(['d', 'a click']);
    const second = column('e f', { focusTrap: true, onBack: () => second.destroy() });
    first.append(second);
    find('f').focus();
    expect([focused(), walk('Escape'), taken()]).toEqual(['f', 'd', '']);
    first.set({ visible: false });
    expect(focused()).toBe('b');
  });

  it('returns the keys to the game if a click opened it', async () => {
    const { column, pointer, focused, walk, taken } = await createFocusUi({ duringModal: true });
    column('pause');
    pointer.click(10, 10);
    focused();
    const menu = column('resume', { focusTrap: true });
    expect([focused(), walk('Escape'), taken()]).toEqual([
      'resume',
      'resume',
      'pause click, game keydown Escape, game keyup Escape',
    ]);
    menu.destroy();
    expect([walk('Enter'), taken()]).toEqual(['pause', 'game keydown Enter, game keyup Enter']);
  });

  it('lets one Tab leave the canvas after an Escape that nothing took', async () => {
    const { column, walk, taken } = await createFocusUi({ duringModal: true });
    column('a b', { focusTrap: true });
    expect([walk('Escape Tab Tab'), taken()]).toEqual([
      'a a b',
      'game keydown Escape, game keyup Escape, game keydown Tab, game keyup Tab',
    ]);
  });

  it('restores the oldest focus when dialogs close out of order', async () => {
    const { column, focused } = await createFocusUi();
    column('a').focus();
    const first = column('b', { focusTrap: true });
    focused();
    const second = column('c', { focusTrap: true });
    focused();
    first.destroy();
    expect(focused()).toBe('c');
    second.destroy();
    expect(focused()).toBe('a');
  });
});
