/** The worker's end of text entry: it gives the page's reports to the field with the focus, and says how that stands. */

import { insertion, selectedText, type Edit, type FieldNews, type FieldReport } from '../../shared/text-field.ts';
import type { InputSystem } from '../input/input-system.ts';
import type { Scene } from '../scene.ts';
import { ROOT } from '../tree/tree.ts';
import type { Widget } from '../tree/widget.ts';
import { boxOnCanvas, keyOf, nodeOf } from './describe.ts';

export class FieldLink {
  /** Called before the page is told anything. */
  beforeNews = (): void => {};
  readonly #scene: Scene;
  readonly #input: InputSystem;
  #seen = 0;
  #told = JSON.stringify({ seen: 0 });
  #hadField = false;
  #due = false;
  /** The field in which the IME's present composition began. */
  #composingIn: Widget | null = null;
  /** What a paste gets while the clipboard lags behind; empty if the copies since it last caught up took nothing. */
  #copied = '';

  constructor(scene: Scene, input: InputSystem) {
    this.#scene = scene;
    this.#input = input;
    scene.watchers.push(() => this.follow());
    input.bridge.on('field', (report) => {
      this.#seen++;
      this.#tellSoon();
      if (report) this.#receive(report);
    });
  }

  /** Looks, once the update under way is over, whether the field with the focus has changed. */
  follow(): void {
    if (this.#hadField || this.#focused) this.#tellSoon();
  }

  get #focused(): Widget | null {
    const { node } = this.#input.focus;
    return node?.alive && this.#scene.tree.props.textField[node.id] ? node : null;
  }

  #receive(report: NonNullable<FieldReport>): void {
    const scene = this.#scene;
    if ('left' in report) return nodeOf(scene, report.left)?.blur();
    const node = 'edit' in report && report.key !== undefined ? nodeOf(scene, report.key) : this.#focused;
    const field = node?.get('textField');
    if (!node || !field) return;
    if ('edit' in report) {
      const step = report.edit.type === 'insert' ? report.edit.composition : undefined;
      if (step === 'start') this.#composingIn = node;
      // The field has already ended this composition, and kept its text or set another.
      else if (step && (node !== this.#composingIn || !field.composing)) return;
      return this.#edit(node, report.edit);
    }
    if ('pasted' in report) return this.#edit(node, insertion(this.#copied || report.pasted));
    const selected = field.password ? '' : selectedText(field);
    if (selected !== '' || !report.overlaps) this.#copied = selected;
    if (selected === '') return;
    if (selected !== report.copied) this.#input.bridge.send('clipboard', selected);
    if (report.cut) this.#edit(node, insertion(''));
  }

  #edit(node: Widget, edit: Edit): void {
    const { dispatcher } = this.#input.context;
    dispatcher.fire([node], 'onEdit', { ...dispatcher.describeNow(), ...edit });
  }

  #tellSoon(): void {
    if (!this.#due) queueMicrotask(() => this.#tell());
    this.#due = true;
  }

  #tell(): void {
    const scene = this.#scene;
    this.#due = false;
    if (!scene.tree.isAlive(ROOT)) return;
    const node = this.#focused;
    const field = node?.get('textField');
    let news: FieldNews = { seen: this.#seen };
    if (node && field) {
      const { value, anchor, caret, composing, caretRect } = field;
      const { x, y, height } = caretRect ?? { x: 0, y: 0, height: node.rect.height };
      const box = boxOnCanvas(scene, node.id, [x, y, x + 1, y + height]);
      news = { ...news, field: { key: keyOf(scene, node.id), value, anchor, caret, composing, box } };
    }
    const told = JSON.stringify(news);
    this.#hadField = node !== null;
    if (told === this.#told) return;
    this.#told = told;
    this.beforeNews();
    this.#input.bridge.send('field', news);
  }
}
