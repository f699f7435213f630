import { parseColor } from '../props/color.ts';
import { DEFAULT_THEME, type Theme } from '../props/theme.ts';
import type { LateColor } from './prop-kinds.ts';

/** Looks up the theme tokens that stand inside spans and effects. */
export class Palette {
  #theme = DEFAULT_THEME;
  /** Every token that has been looked up, and what it stands for. */
  readonly #colors = new Map<string, number>();
  readonly #families = new Map<string, string>();

  /** Returns whether any token that has been looked up stands for something else now. */
  setTheme(theme: Theme): boolean {
    const colors = [...this.#colors];
    const families = [...this.#families];
    this.#theme = theme;
    this.#colors.clear();
    const recolored = colors.filter(([token, before]) => this.color(token) !== before);
    return recolored.length + families.filter(([token, before]) => this.family(token) !== before).length > 0;
  }

  color(color: LateColor): number {
    if (typeof color === 'number') return color;
    const packed = this.#colors.get(color) ?? parseColor(this.#theme.colors[color.slice(1)]) ?? 0;
    this.#colors.set(color, packed);
    return packed;
  }

  family(family: string): string {
    if (!family.startsWith('$')) return family;
    const name = this.#theme.fonts[family.slice(1)];
    this.#families.set(family, name);
    return name;
  }
}
