import type { KeyEvent, NavigateEvent, PointerEvent, Props, ReleaseEvent, Ui } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps, type Definition } from './control.ts';
import { DIMS, feedback, ROUND } from './look.ts';
import { clamp, isRightToLeft, stepAlong, type Orientation } from './nodes.ts';
import { callback, number, oneOf, refuse } from './options.ts';

interface SliderOwn {
  /** Kept between `min` and `max`, and on a step. The default is `min`. */
  value: number;
  /** The default is 0. */
  min: number;
  /** The default is 1. */
  max: number;
  /** The distance between values, counted from `min`. With 0, the default, any value can be chosen. */
  step: number;
  orientation: Orientation;
  /** Words the value for screen readers, such as `'40%'`. */
  format: ((value: number) => string) | undefined;
  /** The player changed the value; during a drag, many times. */
  onChange: ((value: number) => unknown) | undefined;
  /** The player finished a change: let go of the thumb, or pressed a key. */
  onCommit: ((value: number) => unknown) | undefined;
}

export type SliderProps = ControlProps<SliderOwn>;
export type Slider = Control<SliderOwn>;

const THUMB = 18;
const RAIL = 6;
const LENGTH = 200;
const BREADTH = 28;

/** Drops the noise of binary fractions, so that three steps of 0.1 make 0.3. */
function tidy(value: number, range: number): number {
  return Number(value.toFixed(clamp(12 - Math.ceil(Math.log10(range)), 0, 100))) + 0;
}

/** Both ends can be chosen, even if the steps do not meet `max`. */
function snap(value: number, { min, max, step }: SliderOwn): number {
  if (value <= min || value >= max) return clamp(value, min, max);
  const nearest = step > 0 ? min + Math.round((value - min) / step) * step : value;
  return max - value < Math.abs(nearest - value) ? max : clamp(tidy(nearest, max - min), min, max);
}

function define(): Definition<SliderOwn> {
  return {
    kind: 'slider',
    options: {
      value: number(-Infinity),
      min: number(0),
      max: number(1),
      step: number(0, 0),
      orientation: oneOf('horizontal', 'vertical'),
      format: callback(),
      onChange: callback(),
      onCommit: callback(),
    },
    reconcile(own) {
      if (own.max < own.min) refuse('slider', 'max', `a number from min (${own.min}) up`, own.max, RangeError);
      own.value = snap(own.value, own);
    },
  };
}

/** A thumb that the player drags along a rail, to choose a number. */
export function slider(ui: Ui, props: SliderProps = {}): Slider {
  const definition = define();
  const [own, rest] = readProps(ui, definition, props);
  const filled = ui.box({ radius: ROUND, background: '$accent', states: DIMS });
  const empty = ui.box({ radius: ROUND, background: '$track', states: DIMS });
  const thumb = ui.box({
    width: THUMB,
    height: THUMB,
    margin: -THUMB / 2,
    flexShrink: 0,
    zIndex: 1,
    radius: ROUND,
    background: '$onAccent',
    borderWidth: 4,
    borderColor: '$accent',
    states: { disabled: { background: '$textMuted', borderColor: '$control' } },
  });
  const rail = ui.box({ flexGrow: 1, alignItems: 'center' }, [filled, thumb, empty]);
  const keys = ['Home', 'End', 'PageUp', 'PageDown'];
  const node = ui.box({ role: 'slider', focusable: true, radius: '$small', cursor: 'pointer', keys }, [rail]);
  const setNode = node.set.bind(node);
  const light = feedback(thumb, 0.25);
  /** The pointer that is on the slider. A finger holds the thumb only once it is known not to be scrolling. */
  let grip: { pointerId: number; holds: boolean; offset: number; from: number } | undefined;

  function orient(): void {
    const { orientation } = own;
    const vertical = orientation === 'vertical';
    const bar: Props = { width: vertical ? RAIL : null, height: vertical ? null : RAIL };
    filled.set(bar);
    empty.set(bar);
    // The rail's content gives the natural length, so that the slider can still stretch and shrink.
    rail.set({
      flexDirection: vertical ? 'column-reverse' : 'row',
      padding: vertical ? [THUMB / 2, BREADTH / 2] : [BREADTH / 2 - RAIL / 2, THUMB / 2],
      width: vertical ? BREADTH : LENGTH,
      height: vertical ? LENGTH : null,
      minWidth: 0,
      minHeight: 0,
    });
    setNode({ orientation, dragAxis: vertical ? 'y' : 'x', flexDirection: vertical ? 'column' : 'row' });
  }

  function showValue(): void {
    const { value, min, max } = own;
    const share = max > min ? (value - min) / (max - min) : 0;
    filled.set({ flexGrow: share });
    empty.set({ flexGrow: 1 - share });
    setNode({ range: { value, min, max, text: own.format?.(value) } });
  }

  function change(to: number): void {
    const value = snap(to, own);
    if (value === own.value || Number.isNaN(value)) return;
    own.value = value;
    showValue();
    own.onChange?.(value);
  }

  function commit(from: number): void {
    if (own.value !== from) own.onCommit?.(own.value);
  }

  function jump(to: number): void {
    const from = own.value;
    change(to);
    commit(from);
  }

  /** About this share of the range, in whole steps. */
  function stride(share: number): number {
    const distance = (own.max - own.min) * share;
    return own.step > 0 ? Math.max(1, Math.round(distance / own.step)) * own.step : distance;
  }

  function valueAt({ x, y }: PointerEvent): number {
    const local = rail.toLocal(x, y);
    const { width, height } = rail.rect;
    const vertical = own.orientation === 'vertical';
    const along = vertical ? height - local.y : isRightToLeft(node) ? width - local.x : local.x;
    return own.min + ((along - THUMB / 2) / ((vertical ? height : width) - THUMB)) * (own.max - own.min);
  }

  function onPress(event: PointerEvent): void {
    if (grip || event.pointerId < 0) return;
    light.onPress?.(event);
    const { x, y } = thumb.toLocal(event.x, event.y);
    const onThumb = Math.hypot(x - THUMB / 2, y - THUMB / 2) <= THUMB / 2;
    const offset = onThumb ? own.value - valueAt(event) : 0;
    grip = { pointerId: event.pointerId, holds: event.pointerType !== 'touch', offset, from: own.value };
    onMove(event);
  }

  function onMove(event: PointerEvent): void {
    if (grip?.holds && grip.pointerId === event.pointerId) change(valueAt(event) + grip.offset);
  }

  function onDrag(event: PointerEvent): void {
    if (grip?.pointerId === event.pointerId) grip.holds = true;
    onMove(event);
  }

  function onRelease(event: ReleaseEvent): void {
    if (grip?.pointerId !== event.pointerId) return;
    const { from, offset } = grip;
    grip = undefined;
    light.onRelease?.(event);
    if (!event.cancelled) change(valueAt(event) + offset);
    commit(from);
  }

  function onNavigate(event: NavigateEvent): void {
    const way = stepAlong(node, own.orientation, event.direction) * (own.orientation === 'vertical' ? -1 : 1);
    if (way === 0) return;
    event.stopPropagation();
    // Holding a direction crosses a slider of many steps in a few seconds.
    jump(own.value + way * (own.step === 0 ? stride(1 / 20) : event.repeat ? stride(1 / 50) : own.step));
  }

  function onKey({ key }: KeyEvent): void {
    if (key === 'Home' || key === 'End') jump(key === 'Home' ? own.min : own.max);
    else if (key === 'PageUp' || key === 'PageDown') jump(own.value + stride(1 / 10) * (key === 'PageUp' ? 1 : -1));
  }

  return defineControl(node, definition, [own, rest], {
    handlers: { onHover: light.onHover, onPress, onMove, onDrag, onRelease, onNavigate, onKey },
    render(before) {
      if (before?.orientation !== own.orientation) orient();
      showValue();
    },
  });
}
