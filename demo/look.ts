/** What the screens share in looks. */

import { formRow, slider, type SliderProps } from 'weft-ui/widgets';
import type { Props, Ui, Widget } from 'weft-ui/worker';

export const PLATE: Props = {
  padding: [12, 16],
  gap: 8,
  radius: '$panel',
  background: '$panel',
  borderWidth: 1,
  borderColor: '$border',
};
export const CAPTION: Props = { fontSize: 12, fontWeight: 700, letterSpacing: 1, color: '$textMuted' };
export const FIGURE: Props = { fontSize: 30, fontWeight: 700, lineHeight: 1, tabularDigits: true };
export const NOTE: Props = { fontSize: 13, lineHeight: 1.4, color: '$textMuted' };
export const SMALL: Props = { fontSize: 14, padding: [8, 12] };

const COUNTS = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A button that is not the main choice. */
export function quietButton(ui: Ui, label: string, onClick: () => unknown, props?: Props): Widget {
  return ui.button(label, { background: '$control', onClick, ...props });
}

/** A slider under its name and its value. */
export function sliderRow(ui: Ui, props: SliderProps): Widget {
  return formRow(ui, slider(ui, { width: '100%', ...props }));
}

/** Two nodes at the ends of a line. */
export function spread(ui: Ui, first: Widget, second: Widget): Widget {
  return ui.row({ justifyContent: 'space-between', alignItems: 'baseline', gap: 8 }, [first, second]);
}

/** A handler for `onResize` that stands in for a media query. */
export function whenNarrower(width: number, adapt: (narrow: boolean) => void): Props['onResize'] {
  return (size) => adapt(size.width < width);
}
