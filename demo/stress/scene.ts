/** Up to 100,000 widgets that change in every frame, beside what that costs. */

import type { Profiler } from 'weft-ui/devtools';
import { formRow, radioGroup, slider } from 'weft-ui/widgets';
import type { Ui } from 'weft-ui/worker';
import { CAPTION, formatCount, NOTE, percent, sliderRow, whenNarrower } from '../look.ts';
import { openSheet, type SheetActions } from '../screens/sheet.ts';
import { Camera } from './camera.ts';
import { createCounters } from './counters.ts';
import { Field } from './field.ts';

const SIZES = [1000, 10_000, 100_000];
const COUNTERS_MS = 250;

export function openStressScene(ui: Ui, profiler: Profiler, actions: SheetActions): void {
  let field: Field | undefined;
  let share = 0.1;
  let countedAt = -Infinity;

  function build(widgets: number): void {
    field?.node.destroy();
    field = profiler.span('build', () => new Field(ui, widgets));
    camera.show(field);
  }

  function frame(): void {
    if (!sheet.alive) return stop();
    profiler.span('change', () => field?.change(share, ui.time));
    if (ui.time - countedAt >= COUNTERS_MS) {
      countedAt = ui.time;
      counters.sync();
    }
  }

  const counters = createCounters(ui, profiler);
  const camera = new Camera(ui, (value) => {
    zoom.set({ value });
    camera.zoomTo(zoom.get('value'));
  });
  const zoom = slider(ui, { label: 'Zoom', width: '100%', format: percent, onChange: (value) => camera.zoomTo(value) });
  const sizes = radioGroup(ui, {
    label: 'Widgets',
    options: SIZES.map((value) => ({ value, label: formatCount(value) })),
    value: SIZES[1],
    orientation: 'horizontal',
    autoFocus: true,
    onChange: build,
  });
  const changing = { label: 'Changing each frame', step: 0.01, value: share, format: percent };
  const panel = ui.scrollView({ padding: 16, gap: 12, fontSize: 14, flexShrink: 0, background: '$panel' }, [
    ui.text('WIDGETS', CAPTION),
    sizes,
    sliderRow(ui, { ...changing, onChange: (value) => (share = value) }),
    formRow(ui, zoom),
    counters.node,
    ui.text('Each cell is a panel, an icon, a label and a bar. Zoom in, drag, and point at one.', NOTE),
  ]);
  const body = ui.row({}, [panel, camera.node]);
  body.set({
    onResize: whenNarrower(600, (narrow) => {
      body.set({ flexDirection: narrow ? 'column-reverse' : 'row' });
      panel.set({ width: narrow ? null : 300, maxHeight: narrow ? '58%' : null });
      counters.node.set({ columns: narrow ? 3 : 2 });
    }),
  });
  const sheet = openSheet(ui, 'Stress scene', body, actions);
  build(SIZES[1]);
  const stop = ui.onFrame(frame);
}
