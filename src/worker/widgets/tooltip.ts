import type { Children, FocusEvent, HoverEvent, Props, ReleaseEvent, Ui, Widget } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { PANEL, QUICK } from './look.ts';
import { callback, number, oneOf, text } from './options.ts';
import { floatingProps, follow, LAYERS, type Side } from './popup.ts';

interface TooltipOwn {
  /** What the tip says, and what screen readers add to the node's name. */
  text: string;
  /** Makes what the tip shows in place of the text, each time it opens. */
  content: (() => Widget) | undefined;
  /** Where the tip goes if it has room. The default is `'top'`. */
  side: Side;
  /** How long a pointer or the focus must stay first, in milliseconds. The default is 400. */
  delay: number;
}

export type TooltipProps = ControlProps<TooltipOwn>;
export type Tooltip = Control<TooltipOwn>;

const WIDEST = 320;

/** How long a tip stays after the finger that held it lifts, in milliseconds. */
const AFTER_TOUCH = 1500;

const BUBBLE: Props = {
  flexDirection: 'column',
  padding: [6, 10],
  radius: '$control',
  background: '$control',
  shadow: { offset: [0, 4], softness: 12 },
  fontSize: 14,
  blocksInput: false,
  role: 'tooltip',
};

/** Wraps a node, and explains it while a pointer rests on it, it has the keyboard's focus, or a finger holds it. */
export function tooltip(ui: Ui, props: TooltipProps, children?: Children): Tooltip {
  const definition: Definition<TooltipOwn> = {
    kind: 'tooltip',
    options: {
      text: text(''),
      content: callback(),
      side: oneOf('top', 'bottom', 'left', 'right'),
      delay: number(400, 0),
    },
  };
  const [own, rest] = readProps(ui, definition, props);
  const node = ui.grid({ columns: 1, keys: [] }, children);
  const setNode = node.set.bind(node);
  let bubble: Widget | undefined;
  let cancelTimer: (() => void) | undefined;
  let hovered = false;
  let focused = false;
  const onLongPress = (): void => show();

  function later(delay: number, action: () => void): void {
    cancelTimer?.();
    cancelTimer = ui.after(delay, action);
  }

  function hide(): void {
    cancelTimer?.();
    bubble?.destroy();
    bubble = undefined;
    setNode({ keys: [] });
  }

  function show(fades = true): void {
    hide();
    const { text, content, side } = own;
    if (!node.alive || (text === '' && !content)) return;
    const props = { ...PANEL, ...BUBBLE, ...floatingProps(node, LAYERS.tooltip), label: text || undefined };
    const shown = (bubble = ui.box(props, [content ? content() : ui.text(text)]));
    ui.root.append(shown);
    if (fades) shown.animate({ opacity: 1 }, { from: { opacity: 0 }, duration: QUICK });
    setNode({ keys: ['Escape'] });
    follow(ui, shown, node.children[0] ?? node, {
      side,
      align: 'center',
      fit: (_owner, area) => shown.set({ maxWidth: content ? area.width : Math.min(WIDEST, area.width) }),
      onOrphaned: hide,
    });
  }

  function describe(): void {
    node.children[0]?.set({ description: own.text || undefined });
  }

  function reconsider(): void {
    if (!hovered && !focused) hide();
    else if (!bubble) later(own.delay, show);
  }

  /** A long press takes the place of a click, so only a finger may make one: a slow click or key must still count. */
  function awaitLongPress(touched: boolean): void {
    if (node.get('onLongPress') === (touched ? undefined : onLongPress))
      setNode({ onLongPress: touched ? onLongPress : null });
  }

  function onHover(event: HoverEvent): void {
    if (event.pointerType === 'touch') return awaitLongPress(event.hovered);
    hovered = event.hovered;
    reconsider();
  }

  function onFocus(event: FocusEvent): void {
    const before = focused;
    focused = event.focused && event.visible;
    if (focused !== before) reconsider();
  }

  function onRelease({ pointerType }: ReleaseEvent): void {
    if (bubble && pointerType === 'touch') later(AFTER_TOUCH, hide);
  }

  return defineControl(node, definition, [own, rest], {
    handlers: {
      onHover,
      onFocus,
      onRelease,
      onPress: hide,
      onKey: ({ key }) => key === 'Escape' && hide(),
      onDestroy: hide,
      // Its child may have been appended since the start.
      onResize: describe,
    },
    children,
    render(before) {
      describe();
      if (bubble && (['text', 'content', 'side'] as const).some((name) => before?.[name] !== own[name])) show(false);
    },
  });
}
