import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Segments } from './segments.ts';

const PARTS = [
  'a',
  ' ',
  '\n',
  'é',
  '\u0301',
  '©',
  '\u200d',
  '👩',
  '🏽',
  '🇯',
  '漢',
  '한',
  '\u11ab',
  'क',
  '\u094d',
  '\u0600',
];

test('finds the graphemes that one pass over the whole text does', () => {
  const run = fc.tuple(fc.constantFrom(...PARTS), fc.constantFrom(1, 1, 1, 2, 63, 300));
  const property = fc.property(fc.array(run, { maxLength: 30 }), fc.option(fc.nat(400)), (runs, most) => {
    const text = runs.map(([part, times]) => part.repeat(times)).join('');
    const starts = Array.from(new Intl.Segmenter().segment(text), ({ index }) => index);
    const expected = [...starts, text.length].slice(0, (most ?? Infinity) + 1);
    expect(new Segments().boundaries(text, most ?? undefined)).toEqual(expected);
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test('gives the segmenter little of a long text at a time, and next to none of a plain one', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  onTestFinished(() => segment.mockRestore());
  new Segments().boundaries('lorem ipsum\n'.repeat(8000));
  expect(segment.mock.calls).toEqual([['\n']]);
  new Segments().boundaries('a👩🏽'.repeat(2000));
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(200);
});
