import { describe, expect, it } from 'vitest';
import { createDrawnUi } from '../../../test/support/drawn.ts';
import { PROPS, type PropName } from './table.ts';

describe('set and get', () => {
  it('gives back what was set', async () => {
    const { ui } = await createDrawnUi();
    const props = {
      width: '33.3%',
      height: 0,
      opacity: 0.3,
      x: -0.1,
      padding: [1, 2, 3, 4],
      radius: 5,
      anchor: 'top',
      pivot: [0, 1],
    } as const;
    const box = ui.box(props);
    for (const [name, value] of Object.entries(props)) expect(box.get(name as PropName), name).toEqual(value);
    expect(box.get('paddingLeft')).toBe(4);
  });

  it('restores a default for undefined or null, for every prop', async () => {
    const { ui } = await createDrawnUi();
    const [plain, reset] = [ui.box(), ui.button('Hi', { width: 5, opacity: 0, flex: 2, visible: false, scale: 3 })];
    for (const name of Object.keys(PROPS) as PropName[]) reset.set({ [name]: name.length % 2 ? null : undefined });
    for (const name of Object.keys(PROPS) as PropName[]) expect(reset.get(name), name).toEqual(plain.get(name));
  });

  it.each([
    ['#0008', '#00000088'],
    ['RebeccaPurple', '#663399'],
    [' rgb(255 0 0 / 50%) ', '#ff000080'],
    ['rgba(0, 128, 255, 0.2)', '#0080ff33'],
    ['hsl(120deg 100% 25%)', '#008000'],
    ['oklch(1 0 0)', '#ffffff'],
    ['hwb(240 0% 0%)', '#0000ff'],
    ['lch(54.29 106.84 40.85)', '#ff0000'],
    ['transparent', '#00000000'],
    [[1, 0.5, 0, 1], '#ff8000'],
  ] as const)('reads the colour %j', async (background, expected) => {
    const { ui } = await createDrawnUi();
    expect(ui.box({ background }).get('background')).toBe(expected);
  });

  it.each([
    [{ width: NaN }, /width takes a number.*percentage.*not NaN/],
    [{ width: '10px' }, /width takes.*not "10px"/],
    [{ width: Infinity }, /width takes.*limit/],
    [{ padding: [1, 2, 3, 4, 5] }, /padding takes/],
    [{ padding: -1 }, /padding takes a number from 0 up/],
    [{ background: 'blurple' }, /background takes a CSS colour/],
    [{ background: 'constructor' }, /background takes a CSS colour/],
    [{ background: [255, 0, 0, 1] }, /from 0 to 1, not \[255, 0, 0, 1\]/],
    [{ background: '$nope' }, /"\$nope".*theme's colors are.*accent/],
    [{ anchor: 'middle' }, /anchor takes 'top-left'/],
    [{ onClick: 'go' }, /onClick takes a function/],
    [{ value: NaN }, /value takes/],
    [{ backgroundColor: 'red' }, /unknown property "backgroundColor"; did you mean background/],
    [{ toString: 1 }, /unknown property/],
    [{ states: { hover: { width: 'wide' } } }, /states takes.*width takes/],
    [{ states: { active: {} } }, /no state "active"/],
  ])('refuses %j, naming the node, and applies nothing', async (bad, message) => {
    const { ui, step } = await createDrawnUi();
    const box = ui.box({ name: 'hud', height: 1 });
    expect(() => box.set({ height: 2, ...bad } as never)).toThrow(message);
    expect(() => box.set(bad as never)).toThrow(/^Weft: node \d+ "hud": /);
    expect(() => ui.button('Go', bad as never)).toThrow(/^Weft: new button: /);
    step();
    expect([box.get('height'), ui.stats.nodes]).toEqual([1, 1]);
  });

  it('clamps a bar to 0..1', async () => {
    const { ui } = await createDrawnUi();
    expect([-3, 0.25, 7, Infinity].map((value) => ui.progress({ value }).get('value'))).toEqual([0, 0.25, 1, 1]);
  });
});

describe('states', () => {
  it('layer over the base, which can change underneath them', async () => {
    const { ui, step, pointer } = await createDrawnUi();
    const states = { hover: { width: 60, opacity: 0.5 }, pressed: { width: 70 }, disabled: { width: 10 } };
    const box = ui.box({ width: 50, height: 50, interactive: true, states });
    const look = () => (step(), [box.rect.width, box.get('opacity')]);
    ui.root.append(box);
    pointer.move(5, 5);
    expect(look()).toEqual([60, 0.5]);
    pointer.down();
    expect(look()).toEqual([70, 0.5]);
    box.set({ width: 40 });
    pointer.up();
    expect(look()).toEqual([60, 0.5]);
    box.set({ disabled: true });
    expect(look()).toEqual([10, 1]);
    box.set({ disabled: false, states: null });
    expect(look()).toEqual([40, 1]);
  });
});

describe('themes', () => {
  it('restyle the props that follow a token, in states too, and no others', async () => {
    const { ui, step, pointer } = await createDrawnUi();
    const button = ui.button('Go', { states: { hover: { background: '$danger' } } });
    const fixed = ui.button('Stay');
    fixed.set({ background: '#3d6df2' });
    ui.root.append(button, fixed);
    pointer.move(5, 5);
    step();
    ui.setTheme({ colors: { accent: 'lime', danger: 'red' }, radii: { control: 2 } });
    expect([button.get('background'), button.get('radius'), fixed.get('background')]).toEqual([
      '#ff0000',
      2,
      '#3d6df2',
    ]);
    pointer.leave();
    step();
    expect(button.get('background')).toBe('#00ff00');
  });

  it('reach each follower of a token, however many came and went', async () => {
    const { ui } = await createDrawnUi();
    const boxes = Array.from({ length: 6 }, () => ui.box({ background: '$accent' }));
    boxes[0].destroy();
    boxes[2].set({ background: '$danger' });
    boxes[5].set({ background: 'blue' });
    boxes[0] = ui.box({ background: 'white' });
    ui.setTheme({ colors: { accent: 'lime', danger: 'red' } });
    expect(boxes.map((box) => box.get('background')).join(' ')).toBe('#ffffff #00ff00 #ff0000 #00ff00 #00ff00 #0000ff');
  });

  it('repaint only for a token that is in use', async () => {
    const { ui, step } = await createDrawnUi();
    ui.root.append(ui.box({ width: 9, borderWidth: 1 }), ui.text([{ text: 'Gold', color: '$warning' }]));
    step();
    const painted = (token: string) => (ui.setTheme({ colors: { [token]: 'red' } }), step(), ui.stats.paintedNodes);
    expect(['danger', 'border', 'warning', 'warning'].map(painted)).toEqual([0, 1, 1, 0]);
  });

  it('are refused whole if one value is bad', async () => {
    const { ui } = await createDrawnUi();
    expect(() => ui.setTheme({ colors: { accent: 'red', text: 'nope' } })).toThrow(/colors\.text takes .* not "nope"/);
    expect(() => ui.setTheme({ colours: {} } as never)).toThrow(/colours/);
    expect(ui.theme.colors.accent).toBe('#3d6df2');
  });
});
