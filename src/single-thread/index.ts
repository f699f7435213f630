/** Both sides of Weft on the page's thread, for a game that is not on a worker. */

import { expose, wrap } from 'comlink';
import { endWith } from '../main/handshake.ts';
import { present } from '../main/presenter.ts';
import { claimCanvas } from '../main/surface.ts';
import { openView, type View, type ViewOptions } from '../main/view.ts';
import { DirectFrames, DirectInput } from '../shared/direct.ts';
import type { WorkerApi } from '../shared/protocol.ts';
import { openUi, type ConnectOptions } from '../worker/connect.ts';
import { checkMaxNodes } from '../worker/engine.ts';
import { awaitPage } from '../worker/handshake.ts';
import type { Ui } from '../worker/ui.ts';

export interface SingleThreadOptions extends ViewOptions, ConnectOptions {
  /** With `'game-page'`, the game draws the UI in its own pass, with `weft-ui/renderer`. */
  readonly draw?: 'page' | 'game-page';
  /** Gets what callbacks throw, what fails to load, and what ends the view. The default is `reportError`. */
  readonly onError?: (error: unknown) => void;
}

/** Does what `mount` and `connect` do together, with no worker. */
export async function createUi(
  canvas: HTMLCanvasElement,
  options: SingleThreadOptions = {},
): Promise<{ ui: Ui; view: View }> {
  const { draw = 'page', backend } = options;
  if (draw !== 'page' && draw !== 'game-page') throw new TypeError("Weft: draw takes 'page' or 'game-page'");
  checkMaxNodes(options.maxNodes);
  const frames = new DirectFrames();
  const input = new DirectInput();
  const { port1, port2 } = new MessageChannel();
  const connecting = awaitPage((api) => expose(api, port1));
  const opening = openView(canvas, options, async (life) => {
    const remote = wrap<WorkerApi>(port2);
    endWith(remote, life.signal);
    const display =
      draw === 'page' ? await present(claimCanvas(canvas, life.signal), frames, backend, life) : undefined;
    const setup = { transport: 'direct', gameDraws: !display, frames: undefined, input: undefined } as const;
    return { remote, sink: input, source: frames, display, setup };
  });
  const [view, connection] = await Promise.all([opening, connecting]);
  try {
    return { ui: await openUi(connection, { frames, input, queue: frames, skew: 0 }, options), view };
  } catch (error) {
    view.destroy();
    throw error;
  }
}
