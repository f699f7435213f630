/** Checks the arguments of the tools' public functions. */

import { show } from '../arguments.ts';
import { Widget } from '../tree/widget.ts';
import { Ui } from '../ui.ts';

export function checkUi(ui: Ui, caller: string): void {
  if (!(ui instanceof Ui)) throw new TypeError(`Weft: ${caller} takes a UI first, not ${show(ui)}`);
  if (ui.engine.destroyed) throw new Error('Weft: this UI is destroyed');
}

export function checkNode(ui: Ui, node: Widget, caller: string): void {
  checkUi(ui, caller);
  if (node instanceof Widget && ui.node(node.id) === node) return;
  const what = node instanceof Widget ? 'one that is destroyed or of another UI' : show(node);
  throw new TypeError(`Weft: ${caller} takes a node of the UI, not ${what}`);
}
