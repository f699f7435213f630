import type { GameInput, Props, Widget } from '../../src/worker/index.ts';
import { createDrawnUi } from './drawn.ts';

/** A test UI with a log, in which the game's listener already writes. */
export async function createLoggedUi(options?: { duringModal: boolean }) {
  const app = await createDrawnUi();
  const log: string[] = [];
  const listener = (input: GameInput) => {
    const what = 'key' in input ? input.key : 'stick' in input ? `${input.x},${input.y}` : input.button;
    log.push(typeof what === 'string' ? `game ${input.type} ${what}` : `game ${input.type}`);
  };
  app.ui.onInput(listener, options);
  const note = (what: string) => () => void log.push(what);
  return {
    ...app,
    log,
    note,
    /** Steps, and gives what was logged since the last call. */
    taken: (dt?: number) => (app.step(dt), log.splice(0).join(', ')),
    /** Adds a node to the root. */
    add: (node: Widget) => (app.ui.root.append(node), node),
    /** A 100 × 40 box that logs its clicks. */
    item: (name: string, props: Props = {}) =>
      app.ui.box({ name, width: 100, height: 40, onClick: note(`${name} click`), ...props }),
  };
}
