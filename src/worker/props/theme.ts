import type { FontFamily } from '../text/prop-kinds.ts';
import type { Color } from './color.ts';

/** Named values. A prop set to `'$accent'` follows the theme's `accent`, also when the theme changes. */
export interface Theme {
  readonly colors: Readonly<Record<string, Color>>;
  readonly fonts: Readonly<Record<string, string>>;
  readonly radii: Readonly<Record<string, number>>;
}

/** Tokens to add or replace. */
export type ThemeChanges = Partial<Omit<Theme, 'fonts'>> & { readonly fonts?: Readonly<Record<string, FontFamily>> };

export const DEFAULT_THEME: Theme = {
  colors: {
    text: '#f2f4f8',
    textMuted: '#9ba4b5',
    panel: '#161a23',
    control: '#2a3140',
    field: '#0d1017',
    border: '#ffffff26',
    accent: '#3d6df2',
    onAccent: '#ffffff',
    track: '#ffffff24',
    textTrack: '#ffffff24',
    focus: '#9dbcff',
    scrollbar: '#ffffff59',
    backdrop: '#05070bb3',
    shadow: '#00000073',
    success: '#2fb872',
    warning: '#f2a93b',
    danger: '#e5484d',
  },
  fonts: { body: 'Inter' },
  radii: { small: 4, control: 7, panel: 12 },
};

/** Dark text on light panels. */
export const LIGHT_THEME: Pick<Theme, 'colors'> = {
  colors: {
    text: '#181c25',
    textMuted: '#5b6475',
    panel: '#f7f8fb',
    control: '#e0e4ec',
    field: '#ffffff',
    border: '#0000002e',
    accent: '#2f5fe0',
    onAccent: '#ffffff',
    track: '#00000021',
    textTrack: '#4d566a',
    focus: '#1843b8',
    scrollbar: '#00000059',
    backdrop: '#1a1f2b73',
    shadow: '#00000038',
    success: '#1b8a52',
    warning: '#b86e00',
    danger: '#d0333a',
  },
};
