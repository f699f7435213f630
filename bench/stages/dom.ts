import { nextFrame, type Stage } from '../page/scene.ts';
import { COLOR, FONT_FAMILY } from '../page/style.ts';
import { loadBrowserFont } from './font.ts';

/** Changes are made in an animation frame callback, so the browser styles, lays out and paints them in that frame. */
export async function domStage(css: string): Promise<Stage> {
  await loadBrowserFont();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`body { font-family: ${FONT_FAMILY}; color: ${COLOR.text} } div { box-sizing: border-box } ${css}`);
  document.adoptedStyleSheets = [sheet];
  return { present: nextFrame };
}

export function div(className: string, ...children: Node[]): HTMLDivElement {
  const element = document.createElement('div');
  element.className = className;
  for (const child of children) element.appendChild(child);
  return element;
}
