import { RendererMain, SdfTrFontFace } from '@lightningjs/renderer';
import { SdfTextRenderer, WebGlCoreRenderer } from '@lightningjs/renderer/webgl';
import { nextFrame, SCREEN, type Stage } from '../page/scene.ts';
import { FONT_FAMILY } from '../page/style.ts';
import { bakeFont } from './baked-font.ts';

export interface LightningStage extends Stage {
  readonly renderer: RendererMain;
}

export async function lightningStage(): Promise<LightningStage> {
  const renderer = new RendererMain(
    {
      appWidth: SCREEN.width,
      appHeight: SCREEN.height,
      renderEngine: WebGlCoreRenderer,
      fontEngines: [SdfTextRenderer],
      numImageWorkers: 0,
      quadBufferSize: 16 << 20,
    },
    document.body,
  );
  const { stage } = renderer;
  const face = new SdfTrFontFace('msdf', { fontFamily: FONT_FAMILY, descriptors: {}, stage, ...(await bakeFont()) });
  stage.fontManager.addFontFace(face);
  await new Promise((resolve) => face.once('loaded', resolve));
  return {
    renderer,
    async present() {
      // Text is laid out in microtasks. Drawing here leaves Lightning's own loop nothing to do, so a frame is drawn once.
      await Promise.resolve();
      stage.drawFrame();
      return nextFrame();
    },
  };
}

/** Turns `#rrggbb` into Lightning's `0xrrggbbaa`. */
export function rgba(color: string): number {
  return Number.parseInt(`${color.slice(1)}ff`, 16);
}
