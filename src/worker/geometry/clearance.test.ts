import { expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import type { Props } from '../index.ts';

it.each<[string, Props, Props, number]>([
  ['outside, where nothing clips', {}, {}, 2],
  ['outside, in a view with padding', { scroll: 'vertical', padding: 4 }, {}, 2],
  ['outside, away from the edges of a clip', { overflow: 'hidden' }, { margin: 10 }, 2],
  ['outside, for a lifted node', { overflow: 'hidden' }, { layer: 1 }, 2],
  ['inside, against the edge of a clip', { overflow: 'hidden' }, {}, -2],
  ['inside, where scrolling can bring it to the edge', { scroll: 'vertical' }, { margin: 10 }, -2],
])('the focus ring lies %s', async (_, outer, own, offset) => {
  const { ui, step, keyboard } = await createDrawnUi();
  const row = ui.box({ height: 20, focusable: true, ...own });
  ui.root.append(ui.column({ width: 100, height: 100, ...outer }, [ui.column({}, [row])]));
  keyboard.press('Tab');
  step();
  expect([row.get('outlineWidth'), row.get('outlineOffset')]).toEqual([2, offset]);
});
