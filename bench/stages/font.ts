import fontUrl from '@fontsource/inter/files/inter-latin-400-normal.woff2?url';
import { FONT_FAMILY } from '../page/style.ts';

export { fontUrl };

/** Gives the browser's text engine, on this thread, the typeface that is built into Weft. */
export async function loadBrowserFont(): Promise<void> {
  // A worker has its own set.
  const { fonts } = globalThis.document ?? globalThis;
  fonts.add(await new FontFace(FONT_FAMILY, `url(${fontUrl})`).load());
}
