import type { Children, FocusEvent, NavigateEvent, Point, PointerEvent, Props, Ui, Widget } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { closeFrame, createBody, frameOptions, withBody, type FrameMethods, type FrameOwn } from './frame.ts';
import { closeButton, ONE_LINE, PANEL } from './look.ts';
import { clamp, isShown, screenBounds, stepAlong } from './nodes.ts';
import { callback, flag } from './options.ts';
import { usableArea } from './popup.ts';

interface WindowOwn extends FrameOwn {
  /** Whether it has a close button, and closes on Escape or a gamepad's B. The default is `true`. */
  closable: boolean;
  /** The player finished moving it. It gets the new `x` and `y` props, for a game that saves them. */
  onMoved: ((position: Point) => unknown) | undefined;
}

export type WindowProps = ControlProps<WindowOwn>;
export type DraggableWindow = Control<WindowOwn> & FrameMethods;

/** How far one press of an arrow moves a window. */
const STEP = 16;

function position(node: Widget): Point {
  const { width = 0, height = 0 } = node.parent?.rect ?? {};
  const resolve = (length: number | string = 0, whole: number): number =>
    typeof length === 'number' ? length : (Number.parseFloat(length) / 100) * whole;
  return { x: resolve(node.get('x'), width), y: resolve(node.get('y'), height) };
}

/** The `x` and `y` that move a node this far across the screen, or as far as the screen allows. */
function movedBy(ui: Ui, node: Widget, parent: Widget, across: number, down: number): Point {
  const bounds = screenBounds(node);
  const area = usableArea(ui, 0);
  const from = parent.toLocal(bounds.x, bounds.y);
  const to = parent.toLocal(
    clamp(bounds.x + across, area.x, area.x + area.width - bounds.width),
    clamp(bounds.y + down, area.y, area.y + area.height - bounds.height),
  );
  const anchor = node.get('anchor') ?? '';
  const { x, y } = position(node);
  return {
    x: x + (to.x - from.x || 0) * (anchor.includes('right') ? -1 : 1),
    y: y + (to.y - from.y || 0) * (anchor.includes('bottom') ? -1 : 1),
  };
}

/** A panel that the player moves by its title, and that stays on screen. Place it with `anchor`, `x` and `y`. */
export function draggableWindow(ui: Ui, props: WindowProps = {}, children?: Children): DraggableWindow {
  const definition: Definition<WindowOwn> = {
    kind: 'window',
    options: { ...frameOptions(), closable: flag(true), onMoved: callback() },
  };
  const [own, rest] = readProps(ui, definition, props);
  const body = createBody(ui, { padding: 14 }, children);
  const close = (): void => closeFrame(node, own);
  const handle = ui.text('', {
    ...ONE_LINE,
    flexGrow: 1,
    padding: [6, 10],
    radius: '$control',
    fontWeight: 700,
    role: 'button',
    cursor: 'move',
    onPress: (event) => (grab = node.toLocal(event.x, event.y)),
    onDrag: drag,
    onDragEnd: () => own.onMoved?.(position(node)),
    onClick: ({ pointerId }) => carry(pointerId < 0 && !carried),
    onFocus: ({ focused }) => focused || carry(false),
    onNavigate: nudge,
  });
  const cross = closeButton(ui, close);
  const bar: Props = { alignItems: 'center', gap: 4, padding: 5, flexShrink: 0, borderBottomWidth: 1 };
  const header = ui.row({ ...bar, borderColor: '$border' }, [handle, cross]);
  const size: Props = { x: 0, y: 0, minWidth: 160 };
  const node = ui.column({ ...PANEL, ...size, role: 'dialog' }, [header, body]);
  const setNode = node.set.bind(node);
  const getNode = node.get.bind(node);
  /** The point of the window that stays under the pointer. */
  let grab: Point = { x: 0, y: 0 };
  /** Whether the arrows move the window, and not the focus. */
  let carried = false;
  /** Whether it is drawn over its siblings for having the keyboard's focus. */
  let lifted = false;
  /** The sizes for which the window is known to be on screen. */
  let fitted = '';
  /** Which limits are the screen's, as the game has set none. */
  const limits = { maxWidth: true, maxHeight: true };

  function move(across: number, down: number): void {
    if (node.parent) setNode(movedBy(ui, node, node.parent, across, down));
  }

  function drag({ x, y }: PointerEvent): void {
    ui.layout();
    const held = node.toRoot(grab.x, grab.y);
    move(x - held.x, y - held.y);
  }

  function carry(on: boolean): void {
    if (on === carried) return;
    carried = on;
    handle.set({ background: on ? '$accent' : null, color: on ? '$onAccent' : null, checked: on });
    handle.set({ onBack: on ? () => carry(false) : null });
    if (!on) own.onMoved?.(position(node));
  }

  function nudge(event: NavigateEvent): void {
    if (!carried) return;
    event.stopPropagation();
    ui.layout();
    const { direction } = event;
    move(
      STEP * (Number(direction === 'right') - Number(direction === 'left')),
      STEP * stepAlong(node, 'vertical', direction),
    );
  }

  // Only new sizes bring it back on screen, so that the game can still slide it in and out.
  const stopWatching = ui.onLayout(() => {
    if (!node.alive) return stopWatching();
    const area = usableArea(ui, 0);
    const sizes = (): string => JSON.stringify([area, node.rect.width, node.rect.height]);
    if (sizes() === fitted) return;
    if (limits.maxWidth) setNode({ maxWidth: area.width });
    if (limits.maxHeight) setNode({ maxHeight: area.height });
    ui.layout();
    fitted = sizes();
    if (isShown(node)) move(0, 0);
  });

  function render(before: WindowOwn | undefined, given: Props): void {
    const { title, closable } = own;
    handle.set({ text: title || ' ', label: `Move ${title}`.trim() });
    cross.set({ visible: closable });
    if (title !== (before?.title ?? '')) setNode({ label: title || undefined });
    for (const name of ['maxWidth', 'maxHeight'] as const)
      if (name in given) limits[name] = getNode(name) === undefined;
    if (['x', 'y', 'anchor', 'maxWidth', 'maxHeight'].some((name) => name in given)) fitted = '';
  }

  // Moving in the tree would change the order that Tab is in the middle of.
  function onFocus({ visible }: FocusEvent): void {
    if (visible !== lifted) setNode({ zIndex: getNode('zIndex') + (visible ? 1 : -1) });
    lifted = visible;
  }

  const control = defineControl(node, definition, [own, rest], {
    handlers: {
      onPress: ({ pointerId }) => pointerId >= 0 && node.bringToFront(),
      onFocus,
      onBack: () => (own.closable ? close() : node.blur()),
    },
    children,
    render,
  });
  return withBody(control, body, close);
}
