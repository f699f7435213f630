/** Checks the arguments of the tools' public functions. */

import { isRecord, show } from '../props/parser.ts';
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

/** Throws unless each option is one of `types`, and of that type. */
export function checkOptions(caller: string, options: unknown, types: Readonly<Record<string, string>>): void {
  if (!isRecord(options)) throw new TypeError(`Weft: the options of ${caller} are an object, not ${show(options)}`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name)) throw new TypeError(`Weft: ${caller} has no option ${show(name)}`);
    if (value === undefined || typeof value === types[name]) continue;
    throw new TypeError(
      `Weft: ${name} takes ${types[name] === 'object' ? 'an' : 'a'} ${types[name]}, not ${show(value)}`,
    );
  }
}
