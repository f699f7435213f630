import { beforeEach, describe, expect, test } from 'vitest';
import type { Props } from '../props/table.ts';
import { loadBlockFont } from '../../../test/support/block-font.ts';
import { fontBytes } from '../../../test/support/font-files.ts';
import { openTextRig, type TextRig } from '../../../test/support/text.ts';
import { RunFlag } from './atlas/glyph-format.ts';

const RED = 0xff0000ff;
const GREEN = 0xff00ff00;
const BLUE = 0xffff0000;

let rig: TextRig;

beforeEach(async () => {
  rig = await openTextRig();
  return () => {
    rig.ui.destroy();
    // It throws whatever has been reported since the last step.
    rig.step();
  };
});

describe('inheritance', () => {
  test('font, size and colour pass down, and follow changes and moves', async () => {
    const { ui, step, quads } = rig;
    await loadBlockFont(ui);
    const label = ui.text('ab');
    const own = ui.text('ab', { fontSize: 5, color: 'blue' });
    const panel = ui.column({ fontFamily: 'Block', fontSize: 20, color: 'red', alignItems: 'flex-start' }, [
      ui.row({}, [label, own]),
    ]);
    const other = ui.row({ fontFamily: 'Block', fontSize: 40 });
    ui.root.append(panel, other);
    step();
    expect([label.rect.width, quads(label)[0].color, own.rect.width, quads(own)[0].color]).toEqual([40, RED, 10, BLUE]);

    panel.set({ color: 'lime' });
    step();
    expect(quads(label)[0].color).toBe(GREEN);
    expect(ui.stats).toMatchObject({ layoutNodes: 0, paintedNodes: 1 });

    other.append(label);
    own.set({ fontSize: undefined });
    step();
    expect([label.rect.width, own.rect.width]).toEqual([80, 40]);
    expect(quads(label)[0].color).not.toBe(GREEN);
  });

  test('an inherited effect can be turned off', () => {
    rig.ui.root.set({ textOutline: { width: 2 }, textShadow: {}, letterSpacing: 5 });
    const plain = rig.add('a', { textOutline: { width: 0 }, textShadow: { color: 'transparent' }, letterSpacing: 0 });
    const styled = rig.add('a');
    expect([rig.quads(plain).length, rig.quads(styled).length]).toEqual([1, 3]);
    expect(styled.rect.width - plain.rect.width).toBeCloseTo(5);
  });

  test("a new node owes nothing to its id's last owner", () => {
    const old = rig.add('مرحبا', { fontSize: 50, textOutline: {} });
    const { id } = old;
    old.destroy();
    const fresh = rig.add('abc');
    expect(fresh.id).toBe(id);
    expect(rig.quads(fresh)).toEqual(rig.quads(rig.add('abc')));
  });

  test('columns written directly may hold numbers, or nonsense', () => {
    const node = rig.add('a', { fontSize: 30 });
    const { UiText, UiFont } = rig.ui.components;
    UiText.text[node.id] = 123;
    UiFont.fontSize[node.id] = UiFont.letterSpacing[node.id] = UiFont.lineHeight[node.id] = NaN;
    rig.ui.markDirty(node.id);
    rig.step();
    expect(rig.quads(node)).toEqual(rig.quads(rig.add('123')));
  });
});

describe('painting', () => {
  test('all shadows come before all outlines, and those before all fills', () => {
    const node = rig.add(['a', { text: 'b', color: 'lime' }], {
      color: 'white',
      textOutline: { color: 'red' },
      textShadow: { color: 'blue', offset: [2, 3] },
    });
    const quads = rig.quads(node);
    expect(quads.map(({ color }) => color)).toEqual([BLUE, BLUE, RED, RED, 0xffffffff, GREEN]);
    expect(quads[0].x - quads[4].x).toBeCloseTo(2);
    expect(quads[0].y - quads[4].y).toBeCloseTo(3);
  });

  test('reveal counts graphemes, lays nothing out, and sends one cell a step', () => {
    const node = rig.add('a👨‍👩‍👧 e\u0301 and a good deal more to come', { width: 100, reveal: 0 });
    const shown = () => rig.quads(node).filter(({ record }) => record !== 0).length;
    const { rect } = node;
    const counts = [1, 2, 3, 4.9].map((reveal) => {
      node.set({ reveal });
      rig.step();
      expect(rig.ui.stats.layoutNodes).toBe(0);
      expect(rig.ui.stats.uploadBytes).toBeLessThan(100);
      return shown();
    });
    expect(counts).toEqual([1, 2, 2, 3]);
    node.set({ reveal: undefined });
    rig.step();
    expect(shown()).toBe(rig.quads(node).length);
    expect(node.rect).toEqual(rect);
  });

  test('no ASCII label in the built-in font sends pixels', () => {
    const node = rig.add('a', { tabularDigits: true, width: 900, wrap: false });
    node.set({ text: String.fromCharCode(...Array(127).keys()).slice(32) });
    rig.step();
    expect(rig.ui.stats.uploadBytes).toBeLessThan(4096);
  });

  test('a label that still fits is not painted again when its box changes', () => {
    const node = rig.add('Health', { width: 200, wrap: false });
    const paints = (props: Props) => {
      node.set(props);
      rig.step();
      return rig.ui.stats.paintedNodes;
    };
    const changes: Props[] = [{ width: 90, height: 50 }, { paddingLeft: 4 }, { width: 30 }, { width: 200 }];
    expect(changes.map(paints)).toEqual([0, 1, 1, 1]);
    paints({ textAlign: 'center' });
    expect(paints({ width: 210 })).toBe(1);
  });

  test('size, spacing and reveal can be animated', () => {
    const node = rig.add('abcd', { reveal: 0 });
    void node.animate({ reveal: 4, fontSize: 32, letterSpacing: 2 }, { duration: 1000, easing: 'linear' });
    rig.ui.update(0.6);
    expect(rig.quads(node).map(({ record }) => record !== 0)).toEqual([true, true, false, false]);
    expect(rig.quads(node)[0].size).toBeCloseTo(25.6);
  });

  test('tabular digits keep a counter at one width', async () => {
    await rig.ui.loadFont(fontBytes('inter', 'latin-400-normal.woff2'), { family: 'File' });
    for (const fontFamily of ['Inter', 'File']) {
      const width = (text: string, tabularDigits: boolean) => rig.add(text, { fontFamily, tabularDigits }).rect.width;
      expect(width('111', true)).toBeCloseTo(width('408', true));
      expect(width('111', false)).toBeLessThan(width('408', false) - 5);
    }
  });

  test('italic is faked where the family has none', () => {
    expect(rig.quads(rig.add('a', { fontStyle: 'italic' }))[0].flags).toBe(RunFlag.Slanted);
  });

  test('spans and effects follow the theme', () => {
    const node = rig.add([{ text: 'a', color: '$accent' }], { textOutline: { color: '$danger' } });
    rig.ui.setTheme({ colors: { accent: 'lime', danger: 'red' } });
    rig.step();
    expect(rig.quads(node).map(({ color }) => color)).toEqual([RED, GREEN]);
  });

  test('spans that differ only in colour keep their kerning', () => {
    expect(rig.add(['A', { text: 'V', color: 'red' }, 'A']).rect.width).toBeCloseTo(rig.add('AVA').rect.width);
  });

  test('hidden text is not shaped, so it fetches nothing', async () => {
    const lazy = await openTextRig(false);
    lazy.add('shown');
    lazy.add('שלום 你好', { visible: false, fontWeight: 700 });
    await lazy.text.settled();
    lazy.step();
    // Any module's arrival would have painted all text again.
    expect(lazy.ui.stats.paintedNodes).toBe(0);
  });

  test('text that came before its modules is laid out again', async () => {
    const lazy = await openTextRig(false);
    const text = 'שלום 👨‍👩‍👧 「你好」 bold';
    const early = lazy.add(text, { fontWeight: 700, width: 90 });
    expect(lazy.quads(early)).toHaveLength(4);
    for (let round = 0; round < 2; round++) {
      await lazy.text.settled();
      lazy.step();
    }
    const pens = (quads: { x: number; y: number }[]) => quads.map(({ x, y }) => [x, y]);
    expect(pens(lazy.quads(early))).toEqual(pens(rig.quads(rig.add(text, { fontWeight: 700, width: 90 }))));
  });

  test('texts that come and go leave no cells behind', () => {
    const churn = () => {
      const nodes = ['a', 'b c', 'שלום'].map((text) => rig.add([text, { text, color: 'red' }], { textShadow: {} }));
      nodes[0].set({ text: '' });
      nodes[1].set({ text: 'plain', textShadow: undefined });
      rig.step();
      for (const node of nodes) node.destroy();
      rig.step();
      return rig.heap.top;
    };
    churn();
    const top = churn();
    for (let i = 0; i < 20; i++) churn();
    expect(rig.heap.top).toBe(top);
  });
});

describe('bad input', () => {
  test.each<[Props, RegExp]>([
    [{ text: [{ txt: 'a' }] as never }, /'txt' is not one of text/],
    [{ text: [{ text: 'a', color: 'nope' }] }, /'color' takes a CSS colour/],
    [{ text: [{ text: 'a', color: '$nope' }] }, /\$nope/],
    [{ text: [{ text: 'a', fontFamily: '$nope' }] }, /\$nope/],
    [{ text: [null] as never }, /text takes a string, a number or an array of spans/],
    [{ text: ['a'.repeat(2 ** 21), 'a'] }, /the limit is 2097152 characters/],
    [{ lineHeight: 24 }, /lineHeight takes a number from 0.1 to 10, or 'normal'/],
    [{ fontFamily: [] }, /fontFamily takes/],
    [{ textOutline: { width: -1 } }, /'width' takes a number from 0/],
    [{ textShadow: { offset: [NaN, 0] } }, /'offset' takes \[x, y\]/],
    [{ textGradient: ['red'] as never }, /textGradient takes/],
  ])('is refused at the call (%#)', (props, message) => {
    const node = rig.add('kept');
    expect(() => node.set(props)).toThrow(message);
    expect(node.get('text')).toBe('kept');
  });

  test('spans are copied, and read back as given', () => {
    const span = { text: 'a', color: 'red' };
    const node = rig.add(['b', span]);
    span.text = 'changed';
    expect(node.get('text')).toEqual(['b', { text: 'a', color: 'red' }]);
    expect(rig.text.plainText(node.id)).toBe('ba');
  });

  const MEGABYTE = 2 ** 20;
  const fill = (unit: string, length: number) => unit.repeat(Math.ceil(length / unit.length));

  test.each<[string, string, number]>([
    ['lone surrogates', 'a\ud800b\udfff\udc00\ud800', 6],
    ['control characters', String.fromCharCode(...Array(160).keys()), 94],
    ['stacked marks', `a${fill('\u0301\u0323', 20_000)}b`, 40],
    ['a run of joiners', `a${fill('\u200d', 20_000)}b`, 3],
    ['a chain of emoji', fill('👩\u200d', 20_000), 1],
    ['nested embeddings', `${fill('\u202b\u202a(', 20_000)}א`, 7000],
    ['a megabyte of words', fill('lorem ipsum ', MEGABYTE), MEGABYTE],
    ['one endless word', fill('x', MEGABYTE / 4), MEGABYTE / 4],
    ['nothing but newlines', fill('\n', MEGABYTE / 8), 0],
    ['nothing but spaces', fill(' ', MEGABYTE / 4), 0],
    ['a long paragraph in two directions', fill('שלום (abc) 12 ', MEGABYTE / 16), MEGABYTE / 16],
    ['a long stretch of Thai', fill('ภาษาไทย', 70_000), 70_000],
  ])('%s paints in bounded quads', (_, text, mostQuads) => {
    const node = rig.add(text, { width: 300 });
    expect(Number.isFinite(node.rect.height)).toBe(true);
    expect(rig.ui.stats.instances).toBeLessThanOrEqual(mostQuads);
  });
});
