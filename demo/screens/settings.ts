import {
  checkbox,
  dialog,
  formRow,
  radioGroup,
  select,
  slider,
  tabs,
  textInput,
  toast,
  toggle,
  tooltip,
  type SliderProps,
} from 'weft-ui/widgets';
import type { Ui, Widget } from 'weft-ui/worker';
import { percent, quietButton } from '../look.ts';
import { applySettings, CROSSHAIR_COLORS, defaultSettings, DIFFICULTIES, THEMES, type Settings } from '../settings.ts';

const CONTROL_WIDTH = 260;

const keysOf = <Key extends string>(record: Record<Key, unknown>): Key[] => Object.keys(record) as Key[];

/** Builds controls that show a setting and change it, and can show them all again after a reset. */
class Form {
  readonly #ui: Ui;
  readonly #settings: Settings;
  readonly #refreshers: (() => void)[] = [];

  constructor(ui: Ui, settings: Settings) {
    this.#ui = ui;
    this.#settings = settings;
  }

  /** The props that tie a control to a setting. */
  bind<Key extends keyof Settings>(key: Key, label: string) {
    const name = `setting-${key}`;
    this.#refreshers.push(() => this.#ui.find(name)?.set({ value: this.#settings[key] as never }));
    return {
      name,
      label,
      value: this.#settings[key],
      onChange: (value: Settings[Key]) => this.change({ [key]: value }),
    };
  }

  row(control: Widget): Widget {
    control.set({ width: CONTROL_WIDTH, minWidth: 0 });
    return formRow(this.#ui, control);
  }

  percentRow(key: 'aimSpeed' | 'uiScale', label: string, range: SliderProps): Widget {
    // The setting waits for the end of a drag: a new scale would move the slider from under the pointer.
    const { onChange: onCommit, ...tie } = this.bind(key, label);
    return this.row(slider(this.#ui, { ...tie, ...range, format: percent, onCommit }));
  }

  toggleRow(key: 'showJoystick' | 'reducedMotion', label: string, tip: string): Widget {
    const control = toggle(this.#ui, { ...this.bind(key, label), labelPosition: 'start', minHeight: 38 });
    return tooltip(this.#ui, { text: tip, side: 'bottom' }, [control]);
  }

  change(changes: Partial<Settings>): void {
    applySettings(this.#ui, Object.assign(this.#settings, changes));
  }

  reset(): void {
    this.change(defaultSettings(this.#ui));
    for (const refresh of this.#refreshers) refresh();
  }
}

function createPages(ui: Ui, form: Form) {
  const page = (label: string, rows: Widget[]) => ({ value: label, label, content: ui.column({ gap: 12 }, rows) });
  const difficulty = form.bind('difficulty', 'Difficulty');
  return [
    page('Game', [
      form.row(textInput(ui, { ...form.bind('playerName', 'Name'), maxLength: 16 })),
      form.row(radioGroup(ui, { ...difficulty, options: DIFFICULTIES, orientation: 'horizontal' })),
      checkbox(ui, { ...form.bind('autoReload', 'Reload when empty'), labelPosition: 'start', minHeight: 38 }),
    ]),
    page('Controls', [
      form.percentRow('aimSpeed', 'Aim speed', { min: 0.2, max: 2, step: 0.1 }),
      form.row(select(ui, { ...form.bind('crosshair', 'Crosshair'), options: keysOf(CROSSHAIR_COLORS) })),
      form.toggleRow('showJoystick', 'On-screen stick', 'Aim with a thumb on a touch screen.'),
    ]),
    page('Display', [
      form.row(select(ui, { ...form.bind('theme', 'Theme'), options: keysOf(THEMES) })),
      form.percentRow('uiScale', 'Interface size', { min: 0.75, max: 1.5, step: 0.05 }),
      form.toggleRow('reducedMotion', 'Reduce motion', 'Things appear in place, and do not slide or bounce.'),
    ]),
  ];
}

function confirmReset(ui: Ui, form: Form): void {
  const cancel = quietButton(ui, 'Cancel', () => question.close());
  const reset = ui.button('Reset', {
    background: '$danger',
    onClick() {
      form.reset();
      question.close();
      toast(ui, { text: 'Settings are back to their defaults.', tone: 'success' });
    },
  });
  const question = dialog(ui, { title: 'Reset settings?', role: 'alertdialog', width: 360, actions: [cancel, reset] }, [
    ui.text('Your name and all other choices will be lost.', { color: '$textMuted' }),
  ]);
}

/** Opens the settings over the game. Each change applies at once. */
export function openSettings(ui: Ui, settings: Settings, onClose: () => void): void {
  const form = new Form(ui, settings);
  const pages = tabs(ui, { tabs: createPages(ui, form) });
  const actions = [
    quietButton(ui, 'Reset all', () => confirmReset(ui, form)),
    ui.button('Done', { onClick: () => menu.close() }),
  ];
  const menu = dialog(ui, { name: 'Settings', title: 'Settings', width: 500, actions, onClose }, [pages]);
  // The shoulder buttons also work from the dialog's foot, which lies outside the tabs.
  menu.set({ keys: ['GamepadLB', 'GamepadRB'], onKey: ({ key }) => pages.cycle(key === 'GamepadRB' ? 1 : -1) });
}
