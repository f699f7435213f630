import type { Ui } from 'weft-ui/worker';
import { CAPTION, quietButton } from '../look.ts';
import { openOverlay } from './overlay.ts';

interface Line {
  readonly text: string;
  /** What the player may answer, and the line that each answer leads to; `undefined` ends the talk. */
  readonly choices: Readonly<Record<string, string | undefined>>;
}

const LETTERS_A_SECOND = 70;

const SCRIPT: Readonly<Record<string, Line>> = {
  start: {
    text: 'Drones are crossing the valley again. Every one that gets past costs us. What do you need?',
    choices: { 'How do I shoot?': 'shooting', 'What is in my pack?': 'items', 'Nothing. Out.': undefined },
  },
  shooting: {
    text: 'Point and click, or steer with the left stick and press A. Press R to reload before you run dry.',
    choices: { 'And my pack?': 'items', 'Understood.': undefined },
  },
  items: {
    text: 'Four tools, on the keys 1 to 4. Each needs time to recharge, so keep the pulse for a crowded sky.',
    choices: { 'And the gun?': 'shooting', 'Understood.': undefined },
  },
};

export function openDialogue(ui: Ui, onClose: () => void): void {
  const speech = ui.text('', { fontSize: 19, lineHeight: 1.45, minHeight: 56 });
  const answers = ui.row({ gap: 8, flexWrap: 'wrap', marginTop: 6 });
  const speaker = ui.text('COMMAND', { ...CAPTION, color: '$warning' });
  const close = (): void => {
    overlay.destroy();
    onClose();
  };
  const say = ({ text, choices }: Line): void => {
    const duration = (text.length / LETTERS_A_SECOND) * 1000;
    speech.set({ text });
    speech.animate({ reveal: text.length }, { from: { reveal: 0 }, duration, easing: 'linear' });
    answers.clear();
    for (const [label, next] of Object.entries(choices)) {
      answers.append(quietButton(ui, label, () => (next ? say(SCRIPT[next]) : close())));
    }
    answers.focus();
  };
  const overlay = openOverlay(ui, 'Radio', { anchor: 'bottom', y: 32, width: 640 }, [speaker, speech, answers], close);
  say(SCRIPT.start);
}
