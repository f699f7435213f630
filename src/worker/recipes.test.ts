import { expect, it } from 'vitest';
import { createDrawnUi } from '../../test/support/drawn.ts';

it("gives an icon button's overlays its whole box", async () => {
  const { ui, step } = await createDrawnUi();
  const shade = ui.box({ anchor: 'stretch' });
  ui.root.append(ui.button('', { width: 72, height: 72 }).append(shade));
  step();
  expect(shade.rect).toEqual({ x: 0, y: 0, width: 72, height: 72 });
  expect(ui.button('', { width: 72 }).get('padding')).toEqual([9, 18, 9, 18]);
});

it('gives a button on a surface the text colour that shows there', async () => {
  const { ui } = await createDrawnUi();
  const colors = [{ background: '$control' }, { background: '$control', color: 'red' }, { background: '$danger' }];
  expect(colors.map((props) => ui.button('Go', props).get('color'))).toEqual(['#f2f4f8', '#ff0000', '#ffffff']);
});
