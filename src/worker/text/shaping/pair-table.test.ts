import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fontBytes } from '../../../../test/support/font-files.ts';
import { openTextRig } from '../../../../test/support/text.ts';

const PIECES = [...'0123456789 :/x-+>.,()[]%AVTHPfilé', 'HP: ', 'fi', 'ffl', '->', ' x ', '12:30', '\n'];

// Spans always go to the full shaper, and plain strings to the tables.
test.each([
  ['inter', 'latin-400-normal.woff2'],
  ['lato', 'latin-400-normal.woff2'],
])('tables set text in %s exactly as HarfBuzz does', async (family, file) => {
  const { ui, add, quads } = await openTextRig();
  ui.root.set({ fontFamily: await ui.loadFont(fontBytes(family, file), { family: 'Tested' }) });
  const props = fc.record({
    tabularDigits: fc.boolean(),
    letterSpacing: fc.constantFrom(0, 0, 2),
    width: fc.constantFrom(25, 60, 500),
  });
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }), props, (pieces, style) => {
    for (const shift of [0, 3, 7]) {
      const text = pieces.join('').replace(/\d/g, (digit) => `${(Number(digit) + shift) % 10}`);
      const nodes = [add(text, style), add([text], style)];
      const [simple, full] = nodes.map((node) => quads(node));
      expect(simple).toEqual(full.map((quad) => ({ ...quad, x: expect.closeTo(quad.x, 3) })));
      for (const node of nodes) node.destroy();
    }
  });
  fc.assert(property, { seed: 4, numRuns: 250 });
});

test('a specimen of every built-in letter leaves room for ASCII, before any module has arrived', async () => {
  const rig = await openTextRig(false);
  const codes = Array.from({ length: 0x180 }, (_, i) => 0x17f - i);
  rig.ui.root.append(...codes.map((code) => rig.ui.text(String.fromCharCode(code))));
  expect(rig.add('Hello there!').rect.width).toBeGreaterThan(50);
});
