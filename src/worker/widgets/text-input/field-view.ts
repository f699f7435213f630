/** The nodes that show a field's text, selection and caret. */

import type { Point, Props, Rect, TextGeometry, Ui, Widget } from '../../index.ts';
import { isRightToLeft } from '../nodes.ts';
import type { Editor } from './editor.ts';

const CARET_WIDTH = 1.5;

/** The room for text in a field that nothing sizes or stretches. */
const NATURAL_WIDTH = 174;

const BLINK_MS = 530;

/** After this many changes the caret stays lit, so that a field left alone costs nothing. */
const BLINKS = 20;

export interface Appearance {
  readonly multiline: boolean;
  readonly password: boolean;
  readonly placeholder: string;
}

/** A caret on the far side of a character, whichever way that runs. */
function edgeAfter(geometry: TextGeometry, start: number, end: number): Rect {
  const caret = geometry.caretAt(start);
  const { x, width } = geometry.rangeRects(start, end).at(0) ?? caret;
  return { ...caret, x: 2 * x + width - caret.x };
}

export class FieldView {
  /** Goes in the field's outermost node. */
  readonly node: Widget;
  readonly #ui: Ui;
  readonly #editor: Editor;
  readonly #look: Appearance;
  /** Scrolls a single line sideways. */
  readonly #port: Widget;
  readonly #marks: Widget;
  readonly #text: Widget;
  readonly #caret: Widget;
  /** For a password, where in the value each bullet starts, and then where the last one ends. */
  #bullets: number[] | undefined;
  /**
   * Where a line wraps with no space, one index both ends it and starts the next. This is set if the player chose the
   * former. `before` is the index of that line's last character.
   */
  #lineEnd: { readonly value: string; readonly index: number; readonly before: number } | undefined;
  #stopBlinking = (): void => {};

  constructor(ui: Ui, editor: Editor, look: Appearance) {
    this.#ui = ui;
    this.#editor = editor;
    this.#look = look;
    this.#marks = ui.box({ x: 0, y: 0 });
    this.#text = ui.text('', { flexGrow: 1, minWidth: 0, textOverflow: 'visible' });
    this.#caret = ui.box({ x: 0, y: 0, width: CARET_WIDTH, background: '$text', visible: false });
    // Places in text are measured from the left whichever way it runs. The text finds its direction for itself.
    const sheet = ui.row({ flexGrow: 1, minWidth: 0, paddingRight: CARET_WIDTH }, [
      this.#marks,
      this.#text,
      this.#caret,
    ]);
    const size: Props = { width: NATURAL_WIDTH, flexGrow: 1, minWidth: 0 };
    this.#port = ui.row({ ...size, direction: 'ltr', scrollbar: 'none' }, [sheet]);
    this.node = ui.row({ flexShrink: 0 }, [this.#port]);
  }

  /** Brings the text up to date. Call it before any of the questions below. */
  showText(): void {
    const { multiline, password, placeholder } = this.#look;
    const { value } = this.#editor.now;
    this.#bullets = password ? this.#editor.segments.boundaries(value) : undefined;
    let text = this.#bullets ? '•'.repeat(this.#bullets.length - 1) : value;
    // A final space or newline takes no room in plain text, but the caret must have some after it.
    if (!multiline && text.endsWith(' ')) text = `${text.slice(0, -1)}\u00a0`;
    if (text.endsWith('\n')) text += '\u00a0';
    // Bullets, or nothing, have no direction of their own.
    const hasLetters = value === '' ? placeholder !== '' : !password;
    this.#text.set({
      text: text || placeholder || '\u00a0',
      color: text ? null : '$textMuted',
      wrap: multiline,
      textDirection: hasLetters || !isRightToLeft(this.node) ? 'auto' : 'rtl',
    });
    this.#text.parent?.set({ flexShrink: Number(multiline) });
    this.#port.set({ scroll: multiline ? 'none' : 'horizontal' });
  }

  /** Shows the selection and the caret. Returns where the caret is in `field`. */
  showSelection(field: Widget, reveal: boolean): Rect {
    const { now, selection, composition } = this.#editor;
    const geometry = this.#geometry;
    if (this.#lineEnd?.index !== now.caret) this.#lineEnd = undefined;
    const [start, end] = (composition?.span ?? selection).map((index) => this.#toShown(index));
    const looks = geometry.rangeRects(start, end).map((rect): Props => {
      if (composition) return { ...rect, y: rect.y + rect.height - 1, height: 1, background: '$text' };
      return { ...rect, background: '$accent', opacity: 0.5 };
    });
    const marks = this.#marks.children;
    for (const spare of marks.slice(looks.length)) spare.destroy();
    looks.forEach((look, i) => marks.at(i)?.set(look) ?? this.#marks.append(this.#ui.box(look)));

    const { x, y, height } = this.caretAt(now.caret, geometry);
    const showing = this.#caret.get('visible');
    // A font or a script's shaper that arrives late moves the caret too.
    reveal ||= showing && Math.hypot(x - Number(this.#caret.get('x')), y - Number(this.#caret.get('y'))) > 0.5;
    if (reveal || !showing) this.#blink(BLINKS);
    this.#caret.set({ x, y, height, visible: true, background: selection[0] === selection[1] ? '$text' : null });
    if (reveal) {
      this.#caret.scrollIntoView();
      this.#ui.layout();
    }
    const inRoot = this.#text.toRoot(x, y);
    return { ...field.toLocal(inRoot.x, inRoot.y), width: 0, height };
  }

  hideSelection(): void {
    this.#stopBlinking();
    this.#caret.set({ visible: false });
    this.#marks.clear();
  }

  /** The place for a caret that is nearest to a point of the root. */
  indexAt(point: Point): number {
    const { x, y } = this.#text.toLocal(point.x, point.y);
    return this.#indexAt(x, y);
  }

  indexBeside(index: number, side: 'left' | 'right'): number {
    return this.#toValue(this.#geometry.indexBeside(this.#toShown(index), side));
  }

  caretAt(index: number, geometry = this.#geometry): Rect {
    const before = this.#characterBefore(index);
    return before === undefined ? geometry.caretAt(this.#toShown(index)) : edgeAfter(geometry, before, index);
  }

  /** The index at `x` on the line that lies `distance` below an index's. Past the first or last line, that end. */
  indexBelow(index: number, x: number, distance: number): number {
    const { y, height } = this.caretAt(index);
    const found = this.#indexAt(x, y + height / 2 + distance);
    if (this.caretAt(found).y !== y) return found;
    return distance < 0 ? 0 : this.#editor.now.value.length;
  }

  /** The start of the line that holds an index, or with `step` 1 its end. */
  endOfLine(index: number, step: number): number {
    const geometry = this.#geometry;
    const { start, end } = geometry.lineAt(this.#characterBefore(index) ?? this.#toShown(index));
    this.#lineEnd = undefined;
    return step < 0 ? this.#toValue(start) : this.#pastBreak(geometry, end, () => true);
  }

  #indexAt(x: number, y: number): number {
    const geometry = this.#geometry;
    const found = geometry.indexAt(x, y);
    this.#lineEnd = undefined;
    return this.#pastBreak(geometry, found, (edge) => Math.abs(edge - x) < Math.abs(geometry.caretAt(found).x - x));
  }

  /** Goes past the last character of a line that wraps with no space, if `prefers` the x there. */
  #pastBreak(geometry: TextGeometry, shown: number, prefers: (x: number) => boolean): number {
    const { now, segments } = this.#editor;
    const [before, index] = segments.graphemeAt(now.value, this.#toValue(shown));
    const breaks =
      this.#look.multiline && /\S/.test(now.value.charAt(before)) && geometry.lineAt(before).end === before;
    if (!breaks || !prefers(edgeAfter(geometry, before, index).x)) return before;
    this.#lineEnd = { value: now.value, index, before };
    return index;
  }

  /** Set if a caret at an index stands at the end of a wrapped line. */
  #characterBefore(index: number): number | undefined {
    const end = this.#lineEnd;
    return end?.index === index && end.value === this.#editor.now.value ? end.before : undefined;
  }

  get #geometry(): TextGeometry {
    return this.#ui.textGeometry(this.#text);
  }

  #toShown(index: number): number {
    return this.#bullets?.findLastIndex((start) => start <= index) ?? index;
  }

  #toValue(index: number): number {
    return Math.min(this.#editor.now.value.length, this.#bullets?.[index] ?? index);
  }

  #blink(left: number): void {
    this.#stopBlinking();
    const alive = this.#caret.set({ opacity: left % 2 === 0 ? 1 : 0 });
    if (!alive || left === 0 || (this.#ui.reducedMotion && left % 2 === 0)) return;
    this.#stopBlinking = this.#ui.after(BLINK_MS, () => this.#blink(left - 1));
  }
}
