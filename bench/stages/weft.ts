import { acceptCanvas } from 'weft-ui/canvas-worker';
import { connect, type Ui } from 'weft-ui/worker';
import { countSubmissions } from '../page/gpu-hooks.ts';
import { FRAME_SECONDS, nextFrame, type Stage } from '../page/scene.ts';
import { COLOR, FONT_FAMILY } from '../page/style.ts';
import { bakeFont } from './baked-font.ts';
import { fontUrl } from './font.ts';

export interface WeftStage extends Stage {
  readonly ui: Ui;
}

const FONT_LOADERS: Record<string, (ui: Ui, family: string) => Promise<unknown>> = {
  woff2: (ui, family) => ui.loadFont(fontUrl, { family }),
  async baked(ui, family) {
    const { atlasUrl, atlasDataUrl } = await bakeFont();
    await ui.loadFont(atlasDataUrl, { family, atlas: atlasUrl });
  },
};

/**
 * @param options With `font`, the typeface is loaded in that form in place of the built-in one. With `paced`, the
 *   worker follows its own animation frames, as a game does, and does not wait for the page. With `canvas`, it draws too.
 *   With `auto`, Weft also updates itself, as it does by default.
 * @param alwaysDraws Set it where Weft draws frames for which nothing is uploaded.
 */
export async function weftStage(options: URLSearchParams, { alwaysDraws = false } = {}): Promise<WeftStage> {
  const drawsHere = options.has('canvas');
  if (drawsHere) acceptCanvas();
  const ui = await connect({ autoUpdate: options.has('auto') });
  ui.root.set({ color: COLOR.text });
  const font = options.get('font');
  if (font) {
    await FONT_LOADERS[font](ui, `${FONT_FAMILY} file`);
    ui.root.set({ fontFamily: `${FONT_FAMILY} file` });
  }
  // Waiting for each frame to be drawn keeps Weft from merging frames. `ui.presented()` would add messages to each.
  const drawnFrames = new Int32Array(new SharedArrayBuffer(4));
  if (drawsHere) countSubmissions(drawnFrames);
  else postMessage({ drawnFrames });
  return {
    ui,
    async present() {
      const drawn = Atomics.load(drawnFrames, 0);
      ui.update(FRAME_SECONDS);
      const waits = !options.has('paced') && (alwaysDraws || ui.stats.uploadBytes > 0);
      await (waits ? Atomics.waitAsync(drawnFrames, 0, drawn).value : nextFrame());
    },
    finish: () => ui.presented(),
  };
}
