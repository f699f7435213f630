import { hasScreen } from './face.ts';

/** CSS's generic families, and the names that browsers have for the system's own font. */
const GENERIC =
  /^(?:(?:ui-)?(?:serif|sans-serif|monospace)|ui-rounded|system-ui|cursive|fantasy|math|emoji|fangsong|-apple-system|blinkmacsystemfont)$/i;

/** A font that the browser knows sets a sample in another width than at least one of two fallbacks would. */
function isInstalled(name: string): boolean {
  if (!hasScreen()) return false;
  const context = new OffscreenCanvas(1, 1).getContext('2d')!;
  const widthIn = (families: string): number => {
    context.font = `72px ${families}`;
    return context.measureText('Wide mill 10').width;
  };
  return ['monospace', 'serif'].some((other) => widthIn(`${JSON.stringify(name)}, ${other}`) !== widthIn(other));
}

/** Warns of the names that are likely mistakes, and not the tail of a list written for CSS. */
export function warnOfFamilies(missing: readonly string[], loaded: readonly string[]): void {
  const known = [...new Set(loaded)].join(', ');
  for (const name of missing) {
    if (GENERIC.test(name) || isInstalled(name)) continue;
    console.warn(`Weft: fontFamily names '${name}', which is not loaded, so it is skipped. The families are ${known}.`);
  }
}
