import { BitmapFont, BitmapText, Container, Sprite, Texture, Ticker, WebGLRenderer } from 'pixi.js';
import 'pixi.js/events';
import { nextFrame, SCREEN, type Stage } from '../page/scene.ts';
import { COLOR, FONT_FAMILY } from '../page/style.ts';
import { addCanvas } from './canvas.ts';
import { loadBrowserFont } from './font.ts';

export interface PixiStage extends Stage {
  readonly root: Container;
  readonly renderer: WebGLRenderer;
}

const BITMAP_FONT = 'bitmap';

export async function pixiStage(fontSize = 16): Promise<PixiStage> {
  await loadBrowserFont();
  BitmapFont.install({
    name: BITMAP_FONT,
    style: { fontFamily: FONT_FAMILY, fontSize, fill: COLOR.text },
    chars: [[' ', '~']],
    resolution: 2,
  });
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas: addCanvas(), ...SCREEN, backgroundAlpha: 0 });
  // Its housekeeping would hit test and collect textures in frames that are charged to something else.
  Ticker.system.stop();
  const root = new Container();
  return {
    root,
    renderer,
    present() {
      renderer.render(root);
      return nextFrame();
    },
  };
}

/** A tinted sprite is the cheapest rectangle that PixiJS has. */
export function rectangle(x: number, y: number, width: number, height: number, tint: string): Sprite {
  return new Sprite({ texture: Texture.WHITE, x, y, width, height, tint });
}

/** Shares one style between labels. */
export function labelMaker(fontSize: number): (text: string, x: number, y: number) => BitmapText {
  const { style } = new BitmapText({ style: { fontFamily: BITMAP_FONT, fontSize } });
  return (text, x, y) => new BitmapText({ text, style, x, y });
}
