import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Props } from '../props/table.ts';
import { loadBlockFont } from '../../../test/support/block-font.ts';
import { openTextRig, type TextRig } from '../../../test/support/text.ts';

let rig: TextRig;

beforeAll(async () => {
  rig = await openTextRig();
  await loadBlockFont(rig.ui);
  rig.ui.root.set({ fontFamily: 'Block', fontSize: 10 });
});

const add = (text: NonNullable<Props['text']>, props?: Props) => rig.add(text, { anchor: 'top-left', ...props });
const read = (text: string, props?: Props) => rig.read(add(text, props));
const sizeOf = (text: NonNullable<Props['text']>, props?: Props) => {
  const { width, height } = add(text, props).rect;
  return [width, height];
};

describe('size', () => {
  test('an axis with no size fits its text', () => {
    expect(sizeOf('abc de')).toEqual([60, 10]);
    expect(sizeOf('abc de', { width: 40 })).toEqual([40, 20]);
    expect(sizeOf('abc\nde\r\nf', { padding: 2 })).toEqual([34, 34]);
    expect(sizeOf(1250)).toEqual([40, 10]);
  });

  test('empty text, and a final newline, take no room', () => {
    expect(sizeOf('')).toEqual([0, 0]);
    expect(sizeOf([])).toEqual([0, 0]);
    expect(sizeOf('a\n')).toEqual([10, 10]);
    expect(sizeOf('a\n\n')).toEqual([10, 20]);
  });

  test('line height and letter spacing', () => {
    expect(sizeOf('ab\ncd', { lineHeight: 1.5, letterSpacing: 3 })).toEqual([26, 30]);
    expect(rig.quads(add('a', { lineHeight: 2 }))[0].y).toBe(13);
  });

  test('a tab is four spaces, and other control characters are nothing', () => {
    expect(sizeOf('a\tb\0\x1b\u200d\ufeff')).toEqual([60, 10]);
  });

  test('a larger span makes only its own line taller, and shares its baseline', () => {
    const node = add(['a', { text: 'b', fontSize: 20 }, '\nc']);
    expect(node.rect).toMatchObject({ width: 30, height: 30 });
    expect(rig.quads(node).map(({ y }) => y)).toEqual([16, 16, 28]);
  });
});

describe('wrapping', () => {
  test('breaks at spaces, hyphens and zero-width spaces', () => {
    expect(read('one two-three\u200bfour', { width: 80 })).toEqual(['onetwo-', 'three', 'four']);
  });

  test('an overlong word breaks, after moving to a line of its own', () => {
    expect(read('a bcdefgh i', { width: 30 })).toEqual(['a', 'bcd', 'efg', 'hi']);
    expect(sizeOf('ab\u200bc', { width: 0 })).toEqual([0, 30]);
  });

  test('or stays whole, if it may not break', () => {
    const props = { width: 50, breakWords: false } as const;
    expect(read('a bcdefgh i\njklmnop', { ...props, textOverflow: 'visible' })).toEqual([
      'a',
      'bcdefgh',
      'i',
      'jklmnop',
    ]);
    expect(read('a bcdefgh i', props)).toEqual(['a', 'bc...', 'i']);
  });

  test('a soft hyphen shows only where a line ends at it', () => {
    expect(read('ab\u00adcd\u00adef', { width: 50 })).toEqual(['abcd-', 'ef']);
    expect(read('ab\u00adcd\u00adef', { width: 45 })).toEqual(['ab-', 'cdef']);
  });

  test('agrees with a greedy filler on random words', () => {
    const words = fc.array(fc.stringMatching(/^[a-z]{1,6}$/), { minLength: 1, maxLength: 30 });
    const property = fc.property(words, fc.integer({ min: 6, max: 30 }), (list, columns) => {
      const lines = [list[0]];
      for (const word of list.slice(1)) {
        if (lines.at(-1)!.length + 1 + word.length <= columns) lines[lines.length - 1] += ` ${word}`;
        else lines.push(word);
      }
      const node = add(list.join(' '), { width: 300 });
      // A text that is wrapped again and again takes another route.
      for (const width of [70, 90, 110, columns * 10]) {
        node.set({ width });
        rig.step();
      }
      expect(rig.read(node)).toEqual(lines.map((line) => line.replaceAll(' ', '')));
      expect(node.rect.height).toBe(lines.length * 10);
      node.destroy();
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('overflow', () => {
  // The font has no ellipsis, so three dots stand in.
  test('ends in an ellipsis', () => {
    expect(read('abcdefghij', { width: 70, wrap: false })).toEqual(['abcd...']);
    expect(read('abcdefg', { width: 70, wrap: false })).toEqual(['abcdefg']);
    expect(read('abc defghij', { width: 70, wrap: false })).toEqual(['abc...']);
    expect(read('abcdef', { width: 25, wrap: false })).toEqual([]);
  });

  test('uses the real ellipsis of a font that has one', () => {
    expect(read('Wwwwwwwwwwww', { width: 40, wrap: false, fontFamily: 'Inter' })[0]).toMatch(/^Ww+…$/);
  });

  test('drops the lines past maxLines or past the box', () => {
    expect(read('aa bb cc dd ee ff', { width: 60, maxLines: 2 })).toEqual(['aabb', 'cc...']);
    expect(sizeOf('aa bb cc dd ee ff', { width: 60, maxLines: 2 })).toEqual([60, 20]);
    expect(read('aa bb cc dd ee ff', { width: 60, height: 25 })).toEqual(['aabb', 'cc...']);
    expect(read('a\nb', { width: 60, maxLines: 1 })).toEqual(['a...']);
    expect(read('abc', { height: 4 })).toEqual(['abc']);
  });

  test('can cut off, or spill', () => {
    expect(read('abcdefghij', { width: 75, wrap: false, textOverflow: 'clip' })).toEqual(['abcdefg']);
    expect(read('abcdefghij', { width: 50, height: 10, textOverflow: 'visible' })).toEqual(['abcde', 'fghij']);
  });

  test('a label that does not wrap gives way in a row', () => {
    const label = rig.ui.text('abcdefghij', { wrap: false });
    rig.ui.root.append(rig.ui.row({ width: 100 }, [label, rig.ui.box({ width: 30, flexShrink: 0 })]));
    rig.step();
    expect(rig.read(label)).toEqual(['abcd...']);
  });

  test('a right-to-left line has its ellipsis on the left', () => {
    const quads = rig.quads(add('אבגדהוזחטיכלמנסעפצ', { width: 60, wrap: false }));
    const letters = quads.slice(0, -3);
    expect(Math.max(...quads.slice(-3).map(({ x }) => x))).toBeLessThan(Math.min(...letters.map(({ x }) => x)));
    expect(letters[0].x).toBeCloseTo(60 - 5.5);
  });

  test('neither wrapping nor cutting splits a grapheme', () => {
    const graphemes = ['e\u0301\u0323', '👨‍👩‍👧‍👦', '🇯🇵', '👍🏽', 'क्षि', 'น้ำ', '한', 'x', '1️⃣'];
    const texts = fc.array(fc.constantFrom(...graphemes), { minLength: 1, maxLength: 12 });
    const property = fc.property(texts, fc.integer({ min: 0, max: 60 }), (list, width) => {
      const text = list.join('');
      const starts = [...new Intl.Segmenter().segment(text)].map(({ index }) => index);
      const wrapped = add(text, { width });
      const clipped = add(text, { width, wrap: false, textOverflow: 'clip' });
      const records = rig.quads(add(text)).map(({ record }) => record);
      const kept = rig.quads(clipped).map(({ record }) => record);
      expect(starts).toEqual(expect.arrayContaining(rig.lineStarts(wrapped)));
      expect(rig.quads(wrapped).map(({ record }) => record)).toEqual(records);
      expect(kept).toEqual(records.slice(0, kept.length));
      expect([...starts, text.length]).toContain(rig.text.geometry(clipped.id).indexAt(1000, 0));
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

describe('alignment', () => {
  const firstPen = (text: string, props: Props) => {
    const [{ x, y }] = rig.quads(add(text, { width: 100, height: 50, ...props }));
    return [x, y];
  };

  test('places lines in the content box', () => {
    expect(firstPen('ab', { padding: 5 })).toEqual([5, 13]);
    expect(firstPen('ab', { textAlign: 'center', verticalAlign: 'middle' })).toEqual([40, 28]);
    expect(firstPen('ab', { textAlign: 'right', verticalAlign: 'bottom' })).toEqual([80, 48]);
  });

  test('ignores the spaces at which a line wraps', () => {
    expect(firstPen('abcdef   ghijkl', { textAlign: 'end' })[0]).toBe(40);
  });

  test('start and end follow the direction', () => {
    expect(firstPen('ab', { direction: 'rtl' })[0]).toBe(80);
    expect(firstPen('ab', { direction: 'rtl', textDirection: 'auto' })[0]).toBe(0);
    expect(firstPen('ab', { textDirection: 'rtl', textAlign: 'end' })[0]).toBe(0);
    expect(firstPen('ab', { textDirection: 'rtl', textAlign: 'right' })[0]).toBe(80);
  });

  test('an emoji before Hebrew does not make the paragraph left to right', () => {
    expect(rig.text.geometry(add('😀 שלום', { width: 100 }).id).caretAt(0).x).toBeCloseTo(100);
  });
});
