/** The controls that are on or off. */

import type { Ui, Widget } from '../index.ts';
import { defineControl, readProps, type Control, type ControlProps } from './control.ts';
import { glyph } from './glyphs.ts';
import { DIMS, feedback, QUICK, ROUND } from './look.ts';
import { callback, flag, oneOf, text, type Options } from './options.ts';

interface SwitchOwn {
  /** Whether it is on. */
  value: boolean;
  /** Its text, and its name for screen readers. */
  label: string;
  /** `'start'` puts the label first and the control at the far end. `'hidden'` keeps it for screen readers alone. */
  labelPosition: 'end' | 'start' | 'hidden';
  /** The player changed the value. */
  onChange: ((value: boolean) => unknown) | undefined;
}

export type SwitchProps = ControlProps<SwitchOwn>;
export type Switch = Control<SwitchOwn>;

/** The part that shows the value, and the function that makes it do so. */
type Indicator = [node: Widget, show: (on: boolean) => void];

function createSwitch(ui: Ui, kind: 'checkbox' | 'toggle', props: SwitchProps, draw: (ui: Ui) => Indicator): Switch {
  const options: Options<SwitchOwn> = {
    value: flag(),
    label: text(''),
    labelPosition: oneOf('end', 'start', 'hidden'),
    onChange: callback(),
  };
  const definition = { kind, options };
  const [own, rest] = readProps(ui, definition, props);
  const [indicator, show] = draw(ui);
  const caption = ui.text('', { states: DIMS });
  const role = kind === 'toggle' ? 'switch' : kind;
  const node = ui.row({ role, alignItems: 'center', gap: 10, minHeight: 28, radius: '$small', cursor: 'pointer' }, [
    indicator,
    caption,
  ]);
  const setNode = node.set.bind(node);

  function render(): void {
    const { value, label, labelPosition } = own;
    show(value);
    caption.set({ text: label, visible: label !== '' && labelPosition !== 'hidden', flexGrow: 1 });
    if (labelPosition === 'start') indicator.bringToFront();
    else indicator.sendToBack();
    setNode({ checked: value, label: label || undefined });
  }

  function onClick(): void {
    own.value = !own.value;
    render();
    own.onChange?.(own.value);
  }

  return defineControl(node, definition, [own, rest], { handlers: { ...feedback(indicator), onClick }, render });
}

function drawBox(ui: Ui): Indicator {
  const mark = glyph(ui, 'check', '$onAccent', { anchor: 'center' });
  const look = { width: 20, height: 20, flexShrink: 0, borderWidth: 2, radius: '$small' } as const;
  const box = ui.box({ ...look, transition: QUICK, states: DIMS }, [mark]);
  const show = (on: boolean): void => {
    box.set({ background: on ? '$accent' : '$field', borderColor: on ? '$accent' : '$textMuted' });
    mark.set({ visible: on });
  };
  return [box, show];
}

function drawTrack(ui: Ui): Indicator {
  // A spacer moves the knob, so that it goes the other way where text runs from right to left.
  const spacer = ui.box({ transition: QUICK });
  const knob = ui.box({ width: 18, height: 18, radius: ROUND, transition: QUICK });
  const look = { width: 42, height: 24, padding: 3, flexShrink: 0, radius: ROUND };
  const track = ui.row({ ...look, transition: QUICK, states: DIMS }, [spacer, knob]);
  const show = (on: boolean): void => {
    track.set({ background: on ? '$accent' : '$track' });
    knob.set({ background: on ? '$onAccent' : '$textMuted' });
    spacer.set({ width: on ? 18 : 0 });
  };
  return [track, show];
}

/** A box that the player ticks, with a label. */
export function checkbox(ui: Ui, props: SwitchProps = {}): Switch {
  return createSwitch(ui, 'checkbox', props, drawBox);
}

/** A switch that slides on and off, with a label. */
export function toggle(ui: Ui, props: SwitchProps = {}): Switch {
  return createSwitch(ui, 'toggle', props, drawTrack);
}
