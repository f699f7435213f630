import type { Props, Ui, Widget } from 'weft-ui/worker';
import { PLATE } from '../look.ts';

/** Shows a panel over the dimmed game. It holds the focus and takes all input until it is destroyed. */
export function openOverlay(ui: Ui, label: string, props: Props, children: Widget[], onBack: () => void): Widget {
  const panel = ui.column(
    {
      ...PLATE,
      anchor: 'center',
      maxWidth: '94%',
      padding: 24,
      gap: 10,
      shadow: { offset: [0, 16], softness: 48 },
      ...props,
    },
    children,
  );
  const overlay = ui.box(
    { name: label, label, anchor: 'stretch', background: '$backdrop', blocksInput: true, focusTrap: true, onBack },
    [panel],
  );
  ui.root.append(overlay);
  panel.animate(
    { opacity: 1, translateY: 0 },
    { from: { opacity: 0, translateY: 16 }, duration: 180, easing: 'ease-out' },
  );
  return overlay;
}

export function title(ui: Ui, text: string): Widget {
  return ui.text(text, { role: 'heading', fontSize: 26, fontWeight: 700, marginBottom: 6 });
}
