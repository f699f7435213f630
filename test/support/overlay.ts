import type { Widget } from 'weft-ui/worker';
import type { App } from '../browser/harness.ts';

/** The centre of the first shown node with a text, as of the last update. */
export function pointOf<Scratch>(app: Pick<App<Scratch>, 'game'>, text: string): Promise<[x: number, y: number]> {
  return app.game((ui, wanted): [number, number] => {
    const shown = (node: Widget): Widget[] => (node.get('visible') ? [node, ...node.children.flatMap(shown)] : []);
    const node = shown(ui.root).find((each) => each.get('text') === wanted);
    if (!node) throw new Error(`No node says ${wanted}`);
    const { x, y } = node.toRoot(node.rect.width / 2, node.rect.height / 2);
    return [x, y];
  }, text);
}
