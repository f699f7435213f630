import { expect, test } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import { packColor, type Color } from '../index.ts';

test('a number draws as its hex string does, wherever a colour goes', async () => {
  const pictureOf = async (black: Color, orange: Color) => {
    const { ui, step, drawn } = await createDrawnUi();
    ui.setTheme({ colors: { ink: black } });
    const node = ui.text([{ text: 'a', color: black }, 'b'], {
      background: orange,
      color: '$ink',
      gradient: { colors: [black, orange, black, black] },
      shadow: { color: black, softness: 2 },
      textOutline: { width: 1, color: orange },
    });
    ui.root.append(node, ui.text('c', { textGradient: [black, orange] }));
    node.animate({ background: black }, { from: { background: orange }, duration: 1000, easing: 'linear' });
    step(0.5);
    return [node.get('background'), node.get('color'), drawn.cells(), drawn.boxes()];
  };
  const picture = await pictureOf(0, 0xfe8002);
  expect(picture).toEqual(await pictureOf('#000', '#fe8002'));
  expect(picture.slice(0, 2)).toEqual(['#7f4001', '#000000']);
});

test('a packed colour goes in a column, and no prop takes it for another colour', async () => {
  const { ui } = await createDrawnUi();
  const node = ui.box({ background: 'white' });
  const packed = [packColor(0xff0000), packColor('#0000ff80'), packColor(1, 0, 0, 0), packColor('transparent')];
  const read = packed.map((each) => ((ui.components.UiColor.background[node.id] = each), node.get('background')));
  expect(read).toEqual(['#ff0000', '#0000ff80', '#ff000000', '#00000000']);
  for (const background of [...packed, -1, 0.5, NaN, 0x1000000]) {
    expect(() => node.set({ background })).toThrow('0xRRGGBB');
  }
  expect(() => packColor('$accent')).toThrow('no token');
});
