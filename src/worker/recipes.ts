/** What each factory makes. There are no widget classes: a widget is a node with some props set. */

import { isRecord } from './arguments.ts';
import type { Props, States } from './props/table.ts';
import type { Recipe } from './tree/widgets.ts';

function recipe(kind: string, defaults?: Props, argument = ''): Recipe {
  return { kind, defaults, argument };
}

/** These lighten and darken whatever colour or sprite the button has, so they suit any. */
const BUTTON_STATES: States = {
  hover: { highlight: 0.14 },
  pressed: { highlight: -0.2 },
  disabled: { background: '$control', color: '$textMuted', opacity: 0.6 },
};

const SCROLLS: Props = { scroll: 'vertical', blocksInput: true, scrollbarColor: '$scrollbar' };

const CENTRED: Props = { textAlign: 'center', verticalAlign: 'middle' };
const BAR: Props = { value: 0, width: 160, radius: '$small', background: '$track', fillColor: '$accent' };

export const RECIPES = {
  box: recipe('box'),
  row: recipe('row'),
  column: recipe('column', { flexDirection: 'column' }),
  grid: recipe('grid', { display: 'grid' }),
  scrollView: recipe('scroll view', { ...SCROLLS, flexDirection: 'column' }),
  scrollRow: recipe('scroll view', SCROLLS),
  text: recipe('text', undefined, 'text'),
  image: recipe('image', undefined, 'image'),
  button: recipe(
    'button',
    {
      interactive: true,
      focusable: true,
      cursor: 'pointer',
      padding: [9, 18],
      radius: '$control',
      background: '$accent',
      color: '$onAccent',
      ...CENTRED,
      states: BUTTON_STATES,
    },
    'text',
  ),
  progress: recipe('progress', { ...BAR, height: 10 }),
  labelledProgress: recipe('progress', {
    ...BAR,
    ...CENTRED,
    padding: [2, 8],
    background: '$textTrack',
    fontSize: 13,
    wrap: false,
    color: '$onAccent',
    textOutline: { width: 1, color: '#0009' },
  }),
};

/** A sprite stands in for a button's box. */
const SPRITE_BUTTON: Props = { background: null, radius: 0 };
const SPRITE_STATES: States = { ...BUTTON_STATES, disabled: { color: '$textMuted', opacity: 0.6 } };

/** The theme's surfaces, on which `$onAccent` may not show. */
const SURFACES: readonly unknown[] = ['$control', '$panel', '$field', '$track'];

/** Fits a button's defaults to its props. It keeps the default look of each state that they do not restyle. */
export function buttonProps(text: unknown, props: Props | undefined): Props | undefined {
  if (!isRecord(props)) return props;
  const { image, width, height, background, states }: Props = props;
  const isIcon = text === '' && Boolean(image ?? (width && height));
  const merges = states === undefined ? Boolean(image) : isRecord(states);
  return {
    ...(image ? SPRITE_BUTTON : undefined),
    ...(isIcon && { padding: 0 }),
    ...(SURFACES.includes(background) && { color: '$text' }),
    ...props,
    ...(merges && { states: { ...(image ? SPRITE_STATES : BUTTON_STATES), ...states } }),
  };
}
