import type { Props, Ui, Widget } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { closeButton, PANEL, ROUND } from './look.ts';
import { callback, oneOf, requiredText } from './options.ts';
import { LAYERS, usableArea } from './popup.ts';

type Corner = 'top' | 'top-left' | 'top-right' | 'bottom' | 'bottom-left' | 'bottom-right';

interface ToastOwn {
  text: string;
  /** Sets the colour of its mark. Screen readers break off for `'warning'` and `'danger'`. */
  tone: 'info' | 'success' | 'warning' | 'danger';
  /** How long it shows, in milliseconds; `Infinity` until it is closed. The default is 4000. */
  duration: number;
  /** Where on screen it stacks up with others. The default is `'top'`. */
  placement: Corner;
  /** It closed: its time ran out, the player closed it, or `close()` did. */
  onClose: (() => unknown) | undefined;
}

export type ToastProps = ControlProps<ToastOwn>;
export type Toast = Control<ToastOwn> & { close(): void };

/** More than this many in one place wait their turn. */
const MOST_SHOWN = 4;

const FADE = 160;
const MARGIN = 16;
const WIDEST = 420;

const CARD: Props = { alignItems: 'center', gap: 12, padding: [6, 6, 6, 14], minWidth: 0 };

/** The column that toasts share. It is found by name, as a UI has no other place to keep it, and goes with the last. */
function stackAt(ui: Ui, corner: Corner): Widget {
  const name = `weft-toasts-${corner}`;
  const found = ui.find(name);
  if (found) return found;
  const stack = ui.box({
    name,
    position: 'absolute',
    inset: 0,
    padding: MARGIN,
    safeArea: true,
    gap: 8,
    layer: LAYERS.toast,
    flexDirection: corner.startsWith('top') ? 'column' : 'column-reverse',
    alignItems: corner.endsWith('left') ? 'flex-start' : corner.endsWith('right') ? 'flex-end' : 'center',
  });
  ui.root.append(stack);
  return stack;
}

function tidyStack(stack: Widget | undefined): void {
  const toasts = stack?.children ?? [];
  if (toasts.length === 0) stack?.destroy();
  for (const waiting of toasts.slice(0, MOST_SHOWN)) waiting.set({ visible: true });
}

/** Shows a short message that goes away by itself. Its time starts again after a pointer or the focus has been on it. */
export function toast(ui: Ui, props: ToastProps): Toast {
  const definition: Definition<ToastOwn> = {
    kind: 'toast',
    options: {
      text: requiredText(),
      tone: oneOf('info', 'success', 'warning', 'danger'),
      duration: {
        takes: 'milliseconds above 0',
        passes: (value) => typeof value === 'number' && value > 0,
        initial: 4000,
      },
      placement: oneOf('top', 'top-left', 'top-right', 'bottom', 'bottom-left', 'bottom-right'),
      onClose: callback(),
    },
  };
  const [own, rest] = readProps(ui, definition, props);
  const mark = ui.box({ width: 8, height: 8, flexShrink: 0, radius: ROUND });
  const message = ui.text('', { flexGrow: 1, minWidth: 0, padding: [4, 0], fontSize: 15 });
  // Without a limit within the screen's, one long word would keep the card wider than that.
  const maxWidth = Math.min(WIDEST, usableArea(ui, MARGIN).width || WIDEST);
  const node = ui.row({ ...PANEL, ...CARD, maxWidth }, [mark, message, closeButton(ui, close)]);
  const setNode = node.set.bind(node);
  const holds = { waiting: true, hovered: false, focused: false };
  let stack: Widget | undefined;
  let cancelTimer: (() => void) | undefined;
  let closing = false;

  function close(): void {
    if (closing || !node.alive) return;
    closing = true;
    node.animate({ opacity: 0 }, { duration: FADE });
    ui.after(FADE, () => node.destroy());
    own.onClose?.();
  }

  function restartTimer(changes?: Partial<typeof holds>): void {
    cancelTimer?.();
    const held = Object.values(Object.assign(holds, changes)).includes(true);
    if (!held && own.duration < Infinity) cancelTimer = ui.after(own.duration, close);
  }

  function onResize(): void {
    if (!holds.waiting) return;
    node.animate({ opacity: 1 }, { from: { opacity: 0 }, duration: FADE });
    restartTimer({ waiting: false });
  }

  function onDestroy(): void {
    cancelTimer?.();
    tidyStack(stack);
  }

  function render(before: ToastOwn | undefined): void {
    const { text, tone, duration, placement } = own;
    message.set({ text });
    mark.set({ background: tone === 'info' ? '$accent' : `$${tone}` });
    setNode({ role: tone === 'warning' || tone === 'danger' ? 'alert' : 'status' });
    if (text !== before?.text || duration !== before.duration) restartTimer();
    if (placement === before?.placement) return;
    const left = stack;
    stack = stackAt(ui, placement).append(node);
    setNode({ visible: stack.children.length <= MOST_SHOWN });
    tidyStack(left);
  }

  const control = defineControl(node, definition, [own, rest], {
    handlers: {
      onResize,
      onDestroy,
      onBack: close,
      onHover: ({ hovered }) => restartTimer({ hovered }),
      onFocus: ({ focused, visible }) => restartTimer({ focused: focused && visible }),
    },
    render,
  });
  return Object.assign(control, { close });
}
