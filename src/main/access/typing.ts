/** Reports what the browser does to the hidden field with the focus, and makes that field like the worker's. */

import type { PageBridge } from '../../shared/bridge.ts';
import {
  insertion,
  SELECT_ALL,
  selectedText,
  shortcutEdit,
  type FieldNews,
  type FieldReport,
  type FieldText,
} from '../../shared/text-field.ts';
import { difference } from './difference.ts';
import { isField, setBox, type Elements, type FieldElement } from './elements.ts';

/** The worker acts on these, so the DOM field must not. */
const EDITING_KEY = /^(Arrow\w+|Page\w+|Home|End|Backspace|Delete|Enter)$/;

/** The `keyCode` of a key that an IME has taken. Safari marks the Enter that ends a composition in no other way. */
const IME_KEY = 229;

function read({ value, selectionStart, selectionEnd, selectionDirection }: FieldElement): FieldText {
  const ends = [selectionStart ?? 0, selectionEnd ?? 0];
  const [anchor, caret] = selectionDirection === 'backward' ? ends.reverse() : ends;
  return { value, anchor, caret };
}

export class Typing {
  readonly #bridge: PageBridge;
  readonly #elements: Elements;
  #sent = 0;
  /** The number of the last report of a copy or a cut. */
  #copiedAt = 0;
  /** How many of the worker's texts are on their way to the clipboard. */
  #writing = 0;
  #news: FieldNews = { seen: 0 };
  /** The field as the reports so far leave it; during a composition, as it was before. */
  #known: FieldText = { value: '', anchor: 0, caret: 0 };
  /** During a composition, what its next step is called. */
  #step: 'start' | 'update' | undefined;

  /** @param onNews Called when the worker has answered, or has changed a field by itself. */
  constructor(bridge: PageBridge, elements: Elements, signal: AbortSignal, onNews: () => void) {
    this.#bridge = bridge;
    this.#elements = elements;
    bridge.on('field', (news) => {
      this.#news = news;
      onNews();
    });
    bridge.on('clipboard', (text) => void this.#writeClipboard(text));

    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hear: (event: HTMLElementEventMap[Name]) => void,
    ): void => elements.layer.addEventListener(name, hear, { signal });
    on('beforeinput', (event) => {
      const type = ({ historyUndo: 'undo', historyRedo: 'redo' } as const)[event.inputType];
      this.#checkSelection();
      if (!type) return;
      event.preventDefault();
      this.report({ edit: { type } });
    });
    on('input', ({ target }) => isField(target) && this.#onInput(target));
    on('compositionstart', () => {
      this.#checkSelection();
      this.#step = 'start';
    });
    on('compositionend', () => this.finishComposition());
    on('copy', (event) => this.#copy(event));
    on('cut', (event) => this.#copy(event));
    on('paste', (event) => {
      if (!this.#copying) return;
      event.preventDefault();
      this.report({ pasted: event.clipboardData?.getData('text/plain') ?? '' });
    });
    document.addEventListener('selectionchange', () => this.#checkSelection(), { signal });
  }

  /** Whether the worker has answered every report, so that what it last said is newer than what the page has done. */
  get answered(): boolean {
    this.#checkSelection();
    return this.#news.seen === this.#sent;
  }

  get composing(): boolean {
    return this.#step !== undefined;
  }

  /** Whether the clipboard may still be waiting for what a copy took. */
  get #copying(): boolean {
    return this.#news.seen < this.#copiedAt || this.#writing > 0;
  }

  report(report: FieldReport): void {
    this.#sent++;
    this.#bridge.send('field', report);
  }

  /**
   * Follows the browser's focus.
   * @param keepsSelection Whether the field's selection was chosen on the page, as by a screen reader.
   */
  enter(field: FieldElement | undefined, keepsSelection: boolean): void {
    const elements = this.#elements;
    const left = elements.editing;
    if (field === left) return;
    this.finishComposition();
    elements.editing = field;
    if (left) elements.restore(left);
    if (field) this.#known = { ...read(field), ...(keepsSelection && { anchor: -1 }) };
    this.#checkSelection();
  }

  /** Keeps from the DOM field the keys that the worker acts on. Returns whether the key is for the worker to hear. */
  filterKey(event: KeyboardEvent, modifiers: number): boolean {
    // Shift+Delete cuts.
    if (event.keyCode === IME_KEY || event.isComposing || (event.key === 'Delete' && event.shiftKey)) return false;
    this.#checkSelection();
    if (!event.key) return false;
    if (EDITING_KEY.test(event.key) || shortcutEdit(event.key, event.code, modifiers)) event.preventDefault();
    return true;
  }

  finishComposition(): void {
    const { editing } = this.#elements;
    const step = this.#step;
    this.#step = undefined;
    if (editing && step) this.#reportChange(editing, step === 'update' ? 'end' : undefined);
  }

  /**
   * Writes the worker's news into the field. Call it only when all is answered.
   * @param resetIme Makes the IME forget a composition that the worker has ended.
   */
  write(resetIme: () => void): void {
    const { editing } = this.#elements;
    const { field } = this.#news;
    if (!editing || !field || field.key !== this.#elements.keyOf(editing)) return;
    // So narrow a field scrolls to keep its own caret in sight, which is where the IME looks.
    setBox(editing, field.box);
    if (this.#step === 'start' || (this.#step && field.composing)) return;
    if (this.#step) {
      this.#step = undefined;
      this.#known = read(editing);
      resetIme();
    }
    const { value, anchor, caret } = field;
    // Writing what is there already would make an on-screen keyboard forget its suggestions.
    if (editing.value !== value) editing.value = value;
    const now = read(editing);
    if (now.anchor !== anchor || now.caret !== caret) {
      editing.setSelectionRange(
        Math.min(anchor, caret),
        Math.max(anchor, caret),
        caret < anchor ? 'backward' : 'forward',
      );
    }
    this.#known = read(editing);
  }

  #onInput(field: FieldElement): void {
    const key = this.#elements.keyOf(field);
    if (field !== this.#elements.editing) {
      // A password manager has filled it in.
      for (const edit of [SELECT_ALL, insertion(field.value)]) this.report({ edit, key });
    } else if (this.#step) {
      this.report({ edit: { ...difference(this.#known, read(field)), composition: this.#step } });
      this.#step = 'update';
    } else {
      this.#reportChange(field, undefined);
    }
  }

  #reportChange(field: FieldElement, composition: 'end' | undefined): void {
    const known = this.#known;
    const now = (this.#known = read(field));
    // Firefox follows the end of a composition with an input event that changes nothing.
    const same = now.value === known.value && now.anchor === known.anchor && now.caret === known.caret;
    if (composition || !same) this.report({ edit: { ...difference(known, now), composition } });
  }

  /** Reports a selection made on the page: by a screen reader, or by dragging on a keyboard's space bar. */
  #checkSelection(): void {
    const { editing } = this.#elements;
    if (!editing || this.#step) return;
    const known = this.#known;
    const { value, anchor, caret } = read(editing);
    if (value !== known.value || (anchor === known.anchor && caret === known.caret)) return;
    this.#known = { value, anchor, caret };
    this.report({ edit: { type: 'select', anchor, caret }, key: this.#elements.keyOf(editing) });
  }

  async #writeClipboard(text: string): Promise<void> {
    this.#writing++;
    // Outside a secure context there is no such API, and the browser may refuse it. The event's copy then stands.
    await navigator.clipboard?.writeText(text).catch(() => {});
    this.#writing--;
  }

  #copy(event: ClipboardEvent): void {
    const { editing } = this.#elements;
    if (!editing || editing.type === 'password') return;
    this.#checkSelection();
    const copied = selectedText(read(editing));
    event.preventDefault();
    if (copied !== '') event.clipboardData?.setData('text/plain', copied);
    this.report({ copied, cut: event.type === 'cut', overlaps: this.#copying });
    this.#copiedAt = this.#sent;
  }
}
