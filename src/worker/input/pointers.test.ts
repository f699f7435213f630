import { beforeEach, expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import type { Props, Widget } from '../index.ts';

let app: Awaited<ReturnType<typeof createDrawnUi>>;
let log: string[];

function target(name: string, props: Props = {}): Widget {
  const note = (what: string) => () => void log.push(`${name} ${what}`);
  const node = app.ui.box({
    x: 0,
    y: 0,
    width: 100,
    height: 100,
    onPress: note('press'),
    onRelease: note('release'),
    onClick: note('click'),
    onDoubleClick: note('double'),
    onHover: ({ hovered }) => void log.push(`${name} ${hovered ? 'in' : 'out'}`),
    ...props,
  });
  app.ui.root.append(node);
  return node;
}

const taken = (dt?: number) => (app.step(dt), log.splice(0).join(', '));

beforeEach(async () => {
  app = await createDrawnUi();
  log = [];
  app.ui.onInput(({ type }) => void log.push(`game ${type}`));
});

it('fires hover, press, release and click in order, and keeps them from the game', () => {
  target('a');
  app.pointer.click(10, 10);
  expect(taken()).toBe('a in, a press, a release, a click');
  app.pointer.click(300, 300);
  expect(taken()).toBe('a out, game pointerdown, game pointerup');
});

it('clicks only when press and release are on the same node', () => {
  target('a');
  target('b', { x: 200 });
  app.pointer.down(10, 10);
  app.pointer.up(210, 10);
  expect(taken()).toBe('a in, a press, a out, b in, a release');
});

it('gives the game the release of a press that it got, wherever that happens', () => {
  target('a');
  app.pointer.down(300, 300);
  app.pointer.up(10, 10);
  expect(taken()).toBe('game pointerdown, a in, game pointerup');
});

it.each([
  [0.29, 3, true],
  [0.31, 0, false],
  [0.1, 5, false],
])('after %d s and %d px, a second click is a double: %s', (wait, distance, double) => {
  target('a');
  app.pointer.click(10, 10);
  taken(wait);
  app.pointer.click(10 + distance, 10);
  expect(taken().endsWith('a click, a double')).toBe(double);
});

it('looks through nodes with no handler, and stops at those that block', () => {
  target('a');
  const cover = app.ui.box({ anchor: 'stretch', background: 'red' });
  app.ui.root.append(cover);
  app.pointer.click(10, 10);
  expect(taken()).toContain('a click');
  cover.set({ blocksInput: true });
  app.pointer.click(10, 10);
  expect(taken()).toBe('a out');
});

it('lets the game have input too where blocksInput is false', () => {
  target('a', { blocksInput: false, onHover: null, onRelease: null });
  app.pointer.click(10, 10);
  expect(taken()).toBe('a press, game pointerdown, a click, game pointerup');
});

it('blocks on a disabled node, and fires nothing', () => {
  target('a', { disabled: true, onHover: null });
  app.pointer.click(10, 10);
  expect(taken()).toBe('');
});

it('keeps hover and press true to the tree under a still pointer', () => {
  const a = target('a');
  app.pointer.down(10, 10);
  taken();
  a.set({ visible: false });
  expect(taken().split(', ').sort()).toEqual(['a out', 'a release']);
  a.set({ visible: true });
  app.pointer.up();
  expect(taken()).toBe('a in');
});

it("does not click the next owner of a pressed node's id", () => {
  const a = target('a');
  app.pointer.down(10, 10);
  taken();
  a.destroy();
  expect(target('b').id).toBe(a.id);
  app.pointer.up();
  expect(taken()).toBe('b in');
});

it('hits each event against what the last one left', () => {
  target('below', { onHover: null, onPress: null, onRelease: null });
  const dialog = app.ui.box({ anchor: 'stretch', onClick: () => dialog.destroy() });
  app.ui.root.append(dialog);
  app.pointer.click(10, 10);
  app.pointer.click(10, 10);
  expect(taken()).toBe('below click');
});

it('ends a cancelled press with no click', () => {
  target('a', { onHover: null });
  app.pointer.down(10, 10);
  app.pointer.cancel();
  app.pointer.up(10, 10);
  expect(taken()).toBe('a press, a release');
});

it('reports a callback that throws, and goes on', () => {
  target('a', {
    onHover: null,
    onPress: () => {
      throw new Error('oops');
    },
  });
  app.pointer.click(10, 10);
  expect(app.step).toThrow(new Error('oops'));
  expect(taken()).toBe('a release, a click');
});
