/** One use of each public operation on a standing tree. The update that follows it is timed too. */

import type { TestUi } from 'weft-ui/testing';
import type { Props, Widget } from 'weft-ui/worker';
import { importBuilt } from '../runner/built.ts';
import type { Tree } from './trees.ts';

const widgets = await importBuilt('widgets');
const { openWriter, shareNodes } = await importBuilt('remote');

export interface Stand extends Tree, TestUi {
  /** A label that differs from step to step, from anywhere in the tree. */
  readonly pick: (step: number) => Widget;
}

/** Sets up, and gives the step to time. */
type Operation = (stand: Stand) => (step: number) => unknown;

/** Steps come in pairs on the same label, the second undoing the first. */
function toggles(props: Props): Operation {
  const undone = Object.fromEntries(Object.keys(props).map((name) => [name, undefined]));
  return ({ pick }) =>
    (step) =>
      pick(step >> 1).set(step & 1 ? undone : props);
}

/** Steps come in pairs, the first making something and the second destroying it. */
function makes(make: (stand: Stand, step: number) => Widget): Operation {
  return (stand) => {
    let made: Widget;
    return (step) => (step & 1 ? made.destroy() : (made = make(stand, step)));
  };
}

function widget(make: (ui: Stand['ui']) => Widget): Operation {
  return makes(({ ui }) => {
    const node = make(ui);
    return node.parent ? node : ui.root.append(ui.box({ anchor: 'center' }, [node])).children.at(-1)!;
  });
}

const OPTIONS = ['Easy', 'Normal', 'Hard'];

export const OPERATIONS: Record<string, Operation> = {
  'idle update': () => () => {},
  'set text':
    ({ pick }) =>
    (step) =>
      pick(step).set({ text: `Hit ${step}` }),
  'set a colour': toggles({ background: '#c33' }),
  'set a transform': toggles({ translateX: 3, rotate: 5 }),
  'set opacity': toggles({ opacity: 0.5 }),
  'set a radius': toggles({ radius: 3 }),
  'set a width': toggles({ width: 90 }),
  'set a height': toggles({ height: 30 }),
  'set a font size': toggles({ fontSize: 12 }),
  'set a handler': toggles({ onClick: () => {} }),
  'set zIndex': toggles({ zIndex: 1 }),
  'set layer': toggles({ layer: 1 }),
  'set a name': toggles({ name: 'chosen' }),
  'set a role': toggles({ role: 'status' }),
  'hide and show': toggles({ visible: false }),
  'create and destroy': makes(({ ui, pick }, step) => {
    const node = ui.text('New');
    pick(step).parent!.insertBefore(node, pick(step));
    return node;
  }),
  reparent({ ui, pick }) {
    const shelf = ui.box({ anchor: 'center' });
    ui.root.append(shelf);
    let home: Widget;
    return (step) => {
      const node = pick(step >> 1);
      if (step & 1) return home.append(node);
      home = node.parent!;
      return shelf.append(node);
    };
  },
  reorder:
    ({ pick }) =>
    (step) =>
      step & 1 ? pick(step >> 1).sendToBack() : pick(step >> 1).bringToFront(),
  'find a name':
    ({ ui, labels }) =>
    (step) =>
      ui.find(`label ${(step * 7919) % labels.length}`),
  'get and rect':
    ({ pick }) =>
    (step) => [pick(step).get('text'), pick(step).rect],
  hitTest:
    ({ ui }) =>
    (step) =>
      ui.hitTest((step * 37) % 1920, (step * 53) % 1080),
  'move the pointer':
    ({ pointer }) =>
    (step) =>
      pointer.move((step * 37) % 1920, (step * 53) % 1080),
  animate:
    ({ pick }) =>
    (step) =>
      pick(step).animate({ opacity: step & 1 ? 1 : 0.5 }, { duration: 30 }),
  'column: a colour'({ ui, pick }) {
    const { UiFont } = ui.components;
    return (step) => {
      UiFont.color[pick(step).id] = 0xff000000 + step;
      ui.markDirty(pick(step).id, 'color');
    };
  },
  'column: any prop'({ ui, pick }) {
    const { UiFont } = ui.components;
    return (step) => {
      UiFont.color[pick(step).id] = 0xff000000 + step;
      ui.markDirty(pick(step).id);
    };
  },
  'writer: text'({ ui, labels }) {
    const { nodes } = openWriter(shareNodes(ui, labels).ticket);
    return (step) => nodes[(step * 7919) % nodes.length].set({ text: `Ping ${step}` });
  },
  'theme: a token in use':
    ({ ui }) =>
    (step) =>
      ui.setTheme({ colors: { accent: step & 1 ? '#35c' : '#c53' } }),
  'theme: an unused token':
    ({ ui }) =>
    (step) =>
      ui.setTheme({ colors: { danger: step & 1 ? '#35c' : '#c53' } }),
  'hide and show all':
    ({ top }) =>
    (step) =>
      top.set({ visible: (step & 1) === 1 }),
  button: widget((ui) => ui.button('OK')),
  progress: widget((ui) => ui.progress({ value: 0.5 })),
  checkbox: widget((ui) => widgets.checkbox(ui, { label: 'Mute' })),
  toggle: widget((ui) => widgets.toggle(ui, { label: 'Mute' })),
  slider: widget((ui) => widgets.slider(ui, { label: 'Volume' })),
  radioGroup: widget((ui) => widgets.radioGroup(ui, { label: 'Level', options: OPTIONS })),
  select: widget((ui) => widgets.select(ui, { label: 'Level', options: OPTIONS })),
  tabs: widget((ui) =>
    widgets.tabs(ui, { tabs: OPTIONS.map((value) => ({ value, label: value, content: ui.box() })) }),
  ),
  textInput: widget((ui) => widgets.textInput(ui, { label: 'Name', value: 'Ada' })),
  joystick: widget((ui) => widgets.joystick(ui, {})),
  tooltip: widget((ui) => widgets.tooltip(ui, { text: 'Tip' }, [ui.button('OK')])),
  dialog: widget((ui) => widgets.dialog(ui, { title: 'Leave?' }, [ui.button('OK')])),
  toast: widget((ui) => widgets.toast(ui, { text: 'Saved' })),
  draggableWindow: widget((ui) => widgets.draggableWindow(ui, { title: 'Map' }, [ui.text('Here')])),
  virtualList: widget((ui) =>
    widgets.virtualList(ui, {
      width: 300,
      height: 400,
      count: 1_000_000,
      itemHeight: 20,
      createItem: () => ui.text(''),
      updateItem: (row, index) => row.set({ text: index }),
    }),
  ),
  // Last, as it leaves the tree larger.
  append:
    ({ ui, top }) =>
    () =>
      top.append(ui.text('New')),
};
