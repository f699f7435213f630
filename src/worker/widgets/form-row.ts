import type { Props, Ui, Widget } from '../index.ts';
import { DIMS } from './look.ts';
import { checkUi, isNode, refuse } from './options.ts';

const LOOK: Props = { alignItems: 'center', flexWrap: 'wrap', gap: [2, 12], minHeight: 38 };

/** That of a select or a slider, with which a radio group then lines up. */
const CONTROL_WIDTH = 200;

/**
 * Shows a control's `label` in front of it, and the value of a slider that has a `format`. Where the row is too narrow,
 * or the control's width is `'100%'`, the control goes underneath.
 */
export function formRow(ui: Ui, control: Widget, props?: Props): Widget {
  checkUi('formRow', ui);
  if (!isNode(control)) refuse('formRow', 'its second argument', 'a control', control);
  // Screen readers get both from the control itself.
  const name = ui.text('', { flexGrow: 1, decorative: true, states: DIMS });
  const figure = ui.text('', { tabularDigits: true, color: '$textMuted', decorative: true, states: DIMS });
  const isList = control.get('role') === 'radiogroup';
  const row = ui.row({ ...LOOK, ...(isList && { alignItems: 'flex-start' }), ...props }, [name, figure, control]);
  if (isList) name.set({ paddingTop: 4 });
  if (isList && control.get('minWidth') === 'auto') control.set({ minWidth: CONTROL_WIDTH });

  function follow(): void {
    if (!row.alive) return stop();
    const value = control.get('range')?.text;
    const disabled = control.get('disabled');
    name.set({ text: control.get('label') ?? '', disabled });
    figure.set({ text: value ?? '', visible: value !== undefined, disabled });
  }

  const stop = ui.onLayout(follow);
  follow();
  return row;
}
