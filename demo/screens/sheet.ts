import type { Ui, Widget } from 'weft-ui/worker';
import { quietButton, SMALL } from '../look.ts';

export interface SheetActions {
  readonly onClose: () => void;
  readonly toggleProfiler: () => void;
}

/** A screen that covers the game, under a bar with its name and a way back. */
export function openSheet(ui: Ui, name: string, body: Widget, { onClose, toggleProfiler }: SheetActions): Widget {
  const close = (): void => (sheet.destroy(), onClose());
  const small = { ...SMALL, flexShrink: 0 };
  const bar = ui.row({ alignItems: 'center', gap: 14, padding: [10, 16], flexShrink: 0 }, [
    quietButton(ui, '‹ Back', close, { ...small, label: 'Back' }),
    ui.text(name, { role: 'heading', fontSize: 20, fontWeight: 700, flex: 1, wrap: false }),
    quietButton(ui, 'Profiler', toggleProfiler, small),
  ]);
  const feel = { blocksInput: true, focusTrap: true, onBack: close };
  const sheet = ui.column({ ...feel, name, label: name, anchor: 'stretch', safeArea: true, background: '$field' });
  body.set({ flex: 1, minHeight: 0 });
  ui.root.append(sheet.append(bar, body));
  return sheet;
}
