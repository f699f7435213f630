/** The look that all scenes share. */

export const FONT_FAMILY = 'Inter';

export const COLOR = { panel: '#232a3b', text: '#ffffff', bar: '#46c37b' } as const;

/** Nothing else has these, so an upload that holds one shows a click. */
export const CLICK_COLORS = ['#fe01fe', '#fe02fe'];

const ACCENTS = ['#e5484d', '#f5a524', '#3e8bff', '#a06bff', '#2ec5ce', '#f06bb5', '#9ad14b'];

export function accent(index: number): string {
  return ACCENTS[index % ACCENTS.length];
}
