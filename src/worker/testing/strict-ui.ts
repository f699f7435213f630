import { messageOf } from '../../shared/errors.ts';
import type { Engine } from '../engine.ts';
import { Ui } from '../ui.ts';

/** A UI that finishes each update as in a browser, and then throws any errors that were kept for it. */
export class StrictUi extends Ui {
  readonly #reported: unknown[];

  /** @param reported Where the engine's host puts its errors, under `strict`. */
  constructor(engine: Engine, reported: unknown[]) {
    super(engine, { presented: async () => {}, destroy: () => {} });
    this.#reported = reported;
  }

  override update(dtSeconds?: number): void {
    super.update(dtSeconds);
    this.#throwReported();
  }

  override async presented(): Promise<void> {
    await super.presented();
    this.#throwReported();
  }

  #throwReported(): void {
    const errors = this.#reported.splice(0);
    if (errors.length === 1) throw errors[0];
    if (errors.length === 0) return;
    throw new AggregateError(errors, [`Weft: ${errors.length} errors:`, ...errors.map(messageOf)].join('\n  '));
  }
}
