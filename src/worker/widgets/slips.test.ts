/** Mistakes that plain JavaScript lets through, and what they are told. */

import { expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import { radioGroup, virtualList } from './index.ts';

it('names the mistake', async () => {
  const { ui, step, pointer } = await createDrawnUi();
  const list = { height: 50, count: 1, createItem: () => ui.box(), updateItem() {} };
  const slips: [() => unknown, RegExp][] = [
    [() => radioGroup(ui, { items: [] } as never), /options takes .* the props are { items }/],
    [
      () => virtualList(ui, { ...list, rowHeight: 3 } as never),
      /virtual list: unknown property "rowHeight".*itemHeight/,
    ],
    [() => ui.row([ui.box()] as never), /children come after them/],
    [() => ui.onInput(() => {}, { duringmodal: true } as never), /no option "duringmodal", only duringModal/],
    [() => pointer.click(null as never), /no node to click/],
  ];
  for (const [slip, message] of slips) expect(slip).toThrow(message);
  await expect(createDrawnUi({ stric: true } as never)).rejects.toThrow('no option "stric"');
  ui.root.append(virtualList(ui, { ...list, createItem() {} } as never));
  expect(step).toThrow('createItem must return a live node, not undefined');
});
