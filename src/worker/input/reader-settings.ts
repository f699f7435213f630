import type { WorkerBridge } from '../../shared/bridge.ts';
import { checkOptions, FLAG, show, STRING } from '../arguments.ts';

export interface ScreenReaderOptions {
  /** Gives screen readers all of a large UI, as the button that they otherwise find at its end does. */
  readonly showAll?: boolean;
  /** That button's name. The default is `'Show all'`. */
  readonly showAllLabel?: string;
}

/** What the game says to screen readers, apart from its nodes. It is here before the mirror has loaded. */
export class ReaderSettings {
  showAll = false;
  showAllLabel = 'Show all';
  onChange = (): void => {};
  readonly #bridge: WorkerBridge;

  constructor(bridge: WorkerBridge) {
    this.#bridge = bridge;
  }

  announce(text: unknown, urgency: unknown): void {
    if (typeof text !== 'string' || (urgency !== 'polite' && urgency !== 'assertive')) {
      throw new TypeError(`Weft: announce takes a string and 'polite' or 'assertive', not ${show([text, urgency])}`);
    }
    this.#bridge.send('announce', [text, urgency === 'assertive']);
  }

  configure(options: ScreenReaderOptions): void {
    checkOptions('setScreenReader', options, { showAll: FLAG, showAllLabel: STRING });
    this.showAll = options.showAll ?? this.showAll;
    this.showAllLabel = options.showAllLabel ?? this.showAllLabel;
    this.onChange();
  }
}
