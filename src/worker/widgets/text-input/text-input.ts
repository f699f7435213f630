import type { EditEvent, EnterKeyHint, FocusEvent, InputMode, KeyEvent, Props, TextField, Ui } from '../../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from '../control.ts';
import { DIMS } from '../look.ts';
import { callback, checkArgument, flag, number, oneOf, refuse, text, whole } from '../options.ts';
import { CaretKeys } from './caret-keys.ts';
import { clean, Editor, MOST_CHARACTERS, MOST_UNITS } from './editor.ts';
import { FieldView } from './field-view.ts';
import { pointerSelection } from './pointer-selection.ts';

interface TextInputOwn {
  /** The text, without any that an IME is still composing. */
  value: string;
  /** What it says while empty. */
  placeholder: string;
  /** Wraps the text and takes newlines. It then grows with the text, up to any `height` or `maxHeight`. */
  multiline: boolean;
  /** Shows bullets, and keeps the text off the clipboard. */
  password: boolean;
  /** The player can select and copy the text, and not change it. */
  readOnly: boolean;
  /** The most characters (graphemes) that the player can put in. */
  maxLength: number;
  /** These three are the HTML attributes. They choose the on-screen keyboard, its Enter key, and what browsers fill in. */
  inputMode: InputMode;
  enterKeyHint: EnterKeyHint;
  autocomplete: string;
  /** The player changed the text. */
  onChange: ((value: string) => unknown) | undefined;
  /** Enter; or in a field of several lines, Ctrl+Enter or Command+Enter. */
  onSubmit: ((value: string) => unknown) | undefined;
}

export type TextInputProps = ControlProps<TextInputOwn>;

export type TextInput = Control<TextInputOwn> & {
  /** The selection's fixed end and the one that moves, in UTF-16 code units. */
  getSelection(): { anchor: number; caret: number };
  /** With no arguments it selects all, and with one it puts the caret there. */
  select(anchor?: number, caret?: number): void;
};

const LOOK: Props = {
  minWidth: 0,
  padding: [8, 12],
  radius: '$control',
  background: '$field',
  borderWidth: 1,
  borderColor: '$border',
  scrollbarColor: '$scrollbar',
  cursor: 'text',
  states: { hover: { highlight: 0.05 }, ...DIMS },
};

function define(): Definition<TextInputOwn> {
  const kind = 'textInput';
  return {
    kind,
    options: {
      value: text(''),
      placeholder: text(''),
      multiline: flag(),
      password: flag(),
      readOnly: flag(),
      maxLength: whole(MOST_CHARACTERS, 0, MOST_CHARACTERS),
      inputMode: oneOf('text', 'numeric', 'decimal', 'tel', 'email', 'url', 'search', 'none'),
      enterKeyHint: oneOf('enter', 'done', 'go', 'next', 'previous', 'search', 'send'),
      autocomplete: text('off'),
      onChange: callback(),
      onSubmit: callback(),
    },
    reconcile(own) {
      const { length } = own.value;
      if (length > MOST_UNITS) refuse(kind, 'value', `at most ${MOST_UNITS} code units`, length, RangeError);
      if (own.password && own.multiline) refuse(kind, 'password', 'false in a field of several lines', true);
      own.value = clean(own.value, own.multiline);
    },
  };
}

/** A field for one line of text, or several. */
export function textInput(ui: Ui, props: TextInputProps = {}): TextInput {
  const definition = define();
  const [own, rest] = readProps(ui, definition, props);
  const editor = new Editor(own);
  const view = new FieldView(ui, editor, own);
  const caretKeys = new CaretKeys(editor, view, own);
  const node = ui.column({ ...LOOK, focusable: true, keys: 'all' }, [view.node]);
  const setNode = node.set.bind(node);
  /** Set while it has the focus. */
  let stopFollowing: (() => void) | undefined;
  let described: TextField | undefined;
  /** While `onChange` runs, a new `value` is a correction of what the player typed. */
  let correcting = false;

  function show(reveal: boolean): void {
    if (!node.alive) return stopFollowing?.();
    const { multiline, password, readOnly, placeholder, inputMode, enterKeyHint, autocomplete } = own;
    view.showText();
    const caretRect = stopFollowing && view.showSelection(node, reveal);
    const kind = { multiline, password, readOnly, placeholder, inputMode, enterKeyHint, autocomplete };
    const field = { ...kind, ...editor.now, composing: editor.composition !== undefined, caretRect };
    // This runs after each layout, and would cause another if it set what is already there.
    if (JSON.stringify(field) !== JSON.stringify(described)) setNode({ textField: (described = field) });
  }

  function act(change: () => unknown): void {
    const before = editor.now;
    change();
    const changed = editor.committed !== own.value;
    own.value = editor.committed;
    show(editor.now !== before);
    if (!changed) return;
    correcting = true;
    try {
      own.onChange?.(own.value);
    } finally {
      correcting = false;
    }
  }

  function onEdit(edit: EditEvent): void {
    if (edit.type === 'select') act(() => editor.select(edit.anchor, edit.caret));
    else if (!own.readOnly) act(() => (edit.type === 'insert' ? editor.insert(edit) : editor.travel(edit.type)));
  }

  function onKey(event: KeyEvent): void {
    if (event.key !== 'Enter') return act(() => caretKeys.handle(event) && event.stopPropagation());
    const breaks = own.multiline && !event.ctrlKey && !event.metaKey;
    act(() => {
      editor.commit();
      if (breaks && !own.readOnly) editor.replace(editor.selection, '\n');
    });
    if (!breaks && !event.repeat) own.onSubmit?.(own.value);
  }

  function onFocus({ focused, visible }: FocusEvent): void {
    stopFollowing?.();
    // A new size, font or script moves the text under the caret.
    stopFollowing = focused ? ui.onLayout(() => show(false)) : undefined;
    setNode({ borderColor: focused ? '$accent' : restingBorder });
    // A pointer is about to place the caret in the text as it lies now.
    if (focused) return show(visible);
    view.hideSelection();
    act(() => editor.commit());
  }

  let restingBorder = LOOK.borderColor;
  function render(before: TextInputOwn | undefined, given: Props): void {
    if ('borderColor' in given) restingBorder = given.borderColor ?? LOOK.borderColor;
    const { value, multiline } = own;
    const replaced = value !== editor.committed || multiline !== before?.multiline;
    if (replaced) editor[correcting ? 'amend' : 'reset'](value);
    if (multiline !== before?.multiline) {
      setNode({ scroll: multiline ? 'vertical' : 'none', justifyContent: multiline ? null : 'center' });
    }
    show(replaced);
  }

  const handlers: Props = { ...pointerSelection(ui, editor, view, own, act), onEdit, onKey, onFocus };
  return Object.assign(defineControl(node, definition, [own, rest], { handlers, render }), {
    getSelection: () => ({ anchor: editor.now.anchor, caret: editor.now.caret }),
    select(anchor?: number, caret = anchor ?? MOST_UNITS): void {
      checkArgument('textInput', 'select', number(0, 0), anchor ?? 0);
      checkArgument('textInput', 'select', number(0, 0), caret);
      act(() => editor.select(anchor ?? 0, caret));
    },
  });
}
