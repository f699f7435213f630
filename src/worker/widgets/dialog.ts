import type { Children, Props, Ui, Widget } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { closeFrame, createBody, frameOptions, withBody, type FrameMethods, type FrameOwn } from './frame.ts';
import { closeButton, PANEL } from './look.ts';
import { flag, isNode } from './options.ts';
import { LAYERS } from './popup.ts';

interface DialogOwn extends FrameOwn {
  /** Buttons for a row at its foot. The dialog owns them. */
  actions: readonly Widget[];
  /** Whether Escape, a gamepad's B, the close button and a press outside close it. The default is `true`. */
  dismissible: boolean;
}

export type DialogProps = ControlProps<DialogOwn>;
export type Dialog = Control<DialogOwn> & FrameMethods;

const PADDING = 20;
const APPEAR = { duration: 160, easing: 'ease-out' } as const;

/** These are about the dialog as a whole. All other props style its panel. */
const OUTER_PROPS = ['name', 'visible', 'layer', 'zIndex', 'opacity', 'onDestroy'];

const OVERLAY: Props = {
  position: 'absolute',
  inset: 0,
  padding: 12,
  safeArea: true,
  alignItems: 'center',
  justifyContent: 'center',
};

/** Opens a panel in the middle of the screen. Until it closes, no input reaches what is behind it, or the game. */
export function dialog(ui: Ui, props: DialogProps = {}, children?: Children): Dialog {
  const definition: Definition<DialogOwn> = {
    kind: 'dialog',
    options: {
      ...frameOptions(),
      dismissible: flag(true),
      actions: {
        takes: 'an array of nodes',
        passes: (value) => Array.isArray(value) && Array.from(value).every(isNode),
        initial: [],
        copy: (actions: Widget[]) => Object.freeze([...actions]),
      },
    },
  };
  const [own, rest] = readProps(ui, definition, props);
  const close = (): void => closeFrame(node, own);
  const dismiss = (): void => (own.dismissible ? close() : undefined);

  const body = createBody(ui, { padding: [4, PADDING] }, children);
  const heading = ui.text('', { role: 'heading', fontSize: 20, fontWeight: 700, flexGrow: 1, minWidth: 0 });
  // The keyboard and the gamepad have their own way out, and should start on the content.
  const cross = closeButton(ui, dismiss, { focusable: false, margin: [-3, -7] });
  const header = ui.row({ alignItems: 'flex-start', gap: 16, padding: [4, PADDING, 0], flexShrink: 0 }, [
    heading,
    cross,
  ]);
  const footer = ui.row({ justifyContent: 'flex-end', flexWrap: 'wrap', gap: 8, padding: [4, PADDING], flexShrink: 0 });
  const size: Props = { width: 420, minWidth: 0, maxWidth: '100%', maxHeight: '100%', padding: [PADDING - 4, 0] };
  const panel = ui.column({ ...PANEL, ...size, gap: 10, role: 'dialog', focusTrap: true }, [header, body, footer]);
  const backdrop = ui.box({ position: 'absolute', inset: 0, background: '$backdrop', onPress: dismiss });
  const node = ui.box({ ...OVERLAY, layer: LAYERS.dialog }, [backdrop, panel]);
  let visible = false;

  function render(before: DialogOwn | undefined): void {
    const { title, actions, dismissible } = own;
    heading.set({ text: title });
    cross.set({ visible: dismissible });
    header.set({ visible: title !== '' });
    if (title !== (before?.title ?? '')) panel.set({ label: title || undefined });
    if (actions !== before?.actions) {
      for (const old of footer.children) if (!actions.includes(old)) old.destroy();
      footer.append(...actions).set({ visible: actions.length > 0 });
    }
    if (node.get('visible') && !visible) {
      // The newest dialog has the focus, so it must be the one in front.
      node.bringToFront();
      backdrop.animate({ opacity: 1 }, { ...APPEAR, from: { opacity: 0 } });
      panel.animate({ opacity: 1 }, { ...APPEAR, from: { opacity: 0 } });
    }
    visible = node.get('visible');
  }

  const control = defineControl(node, definition, [own, rest], {
    handlers: { onBack: dismiss },
    inner: { node: panel, except: OUTER_PROPS },
    children,
    render,
  });
  ui.root.append(node);
  return withBody(control, body, close);
}
