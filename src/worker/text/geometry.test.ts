import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import type { Props } from '../props/table.ts';
import { loadBlockFont } from '../../../test/support/block-font.ts';
import { fontBytes } from '../../../test/support/font-files.ts';
import { openTextRig, type TextRig } from '../../../test/support/text.ts';

let rig: TextRig;

beforeAll(async () => {
  rig = await openTextRig();
  await loadBlockFont(rig.ui, {}, 10, 'abcdefgh אבגד()');
  rig.ui.root.set({ fontFamily: 'Block', fontSize: 10 });
});

const add = (text: NonNullable<Props['text']>, props?: Props) => rig.add(text, { anchor: 'top-left', ...props }).id;
const caret = (id: number, index: number) => {
  const { x, y } = rig.text.geometry(id).caretAt(index);
  return [x, y];
};

test('a caret follows wraps and newlines', () => {
  const id = add('ab cd\nef\n', { width: 35 });
  expect([0, 2, 3, 5, 6, 8, 9].map((index) => caret(id, index))).toEqual([
    [0, 0],
    [20, 0],
    [0, 10],
    [20, 10],
    [0, 20],
    [20, 20],
    [0, 30],
  ]);
  expect([0, 10, 20, 30].map((y) => rig.text.geometry(id).indexAt(500, y + 5))).toEqual([2, 5, 8, 9]);
});

test('empty text has a caret, where the alignment puts it', () => {
  const id = add('', { width: 100, height: 30, textAlign: 'center', verticalAlign: 'middle' });
  expect(rig.text.geometry(id).caretAt(0)).toEqual({ x: 50, y: 10, width: 0, height: 10 });
  expect(rig.text.geometry(id).indexAt(7, 7)).toBe(0);
  expect(rig.text.geometry(id).rangeRects(0, 5)).toEqual([]);
});

test('indices outside the text, or inside a grapheme, snap to one', () => {
  const id = add('a👍🏽b');
  expect([-3, NaN, 2, 4, 99].map((index) => caret(id, index)[0])).toEqual([0, 0, 10, 10, 32.5]);
});

test('a selection across two directions falls into parts', () => {
  // It shows as "ab דגבא ef".
  const id = add('ab אבגד ef');
  expect(caret(id, 4)).toEqual([60, 0]);
  expect(rig.text.geometry(id).indexAt(58, 5)).toBe(4);
  expect(
    rig.text
      .geometry(id)
      .rangeRects(5, 1)
      .map(({ x, width }) => [x, width]),
  ).toEqual([
    [10, 20],
    [50, 20],
  ]);
});

test('brackets are mirrored in right-to-left text', () => {
  const node = rig.add('א(ב)');
  const leftToRight = rig.quads(node).toSorted((a, b) => a.x - b.x);
  const [open, close] = rig.quads(rig.add('()'));
  expect([leftToRight[0].record, leftToRight[2].record]).toEqual([open.record, close.record]);
});

test('a caret can stand inside a ligature', async () => {
  await rig.ui.loadFont(fontBytes('lato', 'latin-400-normal.woff2'), { family: 'Lato' });
  const node = rig.add('fi', { fontFamily: 'Lato' });
  expect(rig.quads(node)).toHaveLength(1);
  expect(caret(node.id, 1)[0]).toBeCloseTo(node.rect.width / 2);
});

test('a click on a caret finds a caret at that very place', () => {
  const texts = fc.array(fc.constantFrom('a', 'b', ' ', '\n', 'א', 'ב', '(', '😀'), { maxLength: 20 });
  const property = fc.property(texts, fc.integer({ min: 15, max: 90 }), (list, width) => {
    const text = list.join('');
    const id = add(text, { width });
    for (let index = 0; index <= text.length; index++) {
      const [x, y] = caret(id, index);
      const found = caret(id, rig.text.geometry(id).indexAt(x, y + 5));
      expect(found[0]).toBeCloseTo(x);
      expect(found[1]).toBe(y);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test('a span takes clicks only where it is shown', () => {
  const onClick = () => {};
  const node = rig.add(['ab ', { text: 'cd ef', onClick }, ' gh'], { width: 55 });
  const at = (x: number, y: number) => rig.text.spanAt(node.id, x, y);
  expect([at(5, 5), at(35, 5), at(53, 5), at(15, 15), at(35, 15)]).toEqual([
    undefined,
    onClick,
    undefined,
    onClick,
    undefined,
  ]);
  node.set({ reveal: 4 });
  rig.step();
  expect([at(35, 5), at(15, 15)]).toEqual([onClick, undefined]);
});

test('it answers for the text as it was, in any order, after the node has changed', () => {
  const node = rig.add('ab cd ef gh ab', { anchor: 'top-left', width: 35, maxLines: 3 });
  const geometry = rig.ui.textGeometry(node);
  node.set({ text: 'h\nhhh', width: 500, maxLines: null, textAlign: 'right' });
  rig.step();
  expect([7, 1, 4, 12].map((index) => geometry.caretAt(index))).toMatchObject([
    { x: 10, y: 20 },
    { x: 10, y: 0 },
    { x: 10, y: 10 },
    { x: 20, y: 20 },
  ]);
  expect(geometry.rangeRects(3, 6).map(({ y }) => y)).toEqual([10]);
});

test('many empty lines before many spaces are not searched again for each line', () => {
  const id = add('\n'.repeat(200_000) + ' '.repeat(200_000), { width: 35 });
  expect(caret(id, 200_001)).toEqual([10, 2_000_000]);
});
