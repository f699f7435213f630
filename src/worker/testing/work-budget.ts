import { isRecord, show } from '../arguments.ts';
import type { Work } from '../devtools/frame.ts';
import { checkUi } from '../devtools/checks.ts';
import { Session } from '../devtools/session.ts';
import { describeCause } from '../devtools/wording.ts';
import type { Ui } from '../ui.ts';

/** The most that any one update may do. */
export type WorkBudget = Partial<Work>;

const NO_WORK: Work = { nodes: 0, instances: 0, layoutNodes: 0, paintedNodes: 0, uploadBytes: 0, passes: 0 };
const COUNTERS = Object.keys(NO_WORK) as (keyof Work)[];

function checkBudget(budget: WorkBudget): void {
  if (!isRecord(budget)) throw new TypeError(`Weft: a work budget is an object, not ${show(budget)}`);
  for (const [name, most] of Object.entries(budget)) {
    if (!Object.hasOwn(NO_WORK, name)) {
      throw new TypeError(`Weft: a work budget has ${COUNTERS.join(', ')}, but no ${show(name)}`);
    }
    if (most === undefined || (typeof most === 'number' && most >= 0)) continue;
    throw new RangeError(`Weft: ${name} takes a number from 0 up, not ${show(most)}`);
  }
}

/**
 * Calls `run`, which makes changes and steps, and throws if one of its updates did more than the budget allows. The
 * error names the nodes and props behind the work. Counts, unlike times, are the same on every machine.
 * @returns The most that an update did, for each counter.
 */
export function assertWork(ui: Ui, budget: WorkBudget, run: () => void): Work {
  checkUi(ui, 'assertWork');
  checkBudget(budget);
  if (typeof run !== 'function') throw new TypeError(`Weft: assertWork takes a function third, not ${show(run)}`);
  const most = { ...NO_WORK };
  let updates = 0;
  let failure: string | undefined;
  const unwatch = Session.of(ui).watch({
    frame({ work, causes }) {
      updates++;
      for (const name of COUNTERS) most[name] = Math.max(most[name], work[name]);
      const passed = COUNTERS.filter((name) => work[name] > (budget[name] ?? Infinity));
      if (passed.length === 0 || failure) return;
      const figures = passed.map((name) => `${name} is ${work[name]}, and at most ${budget[name]} is allowed`);
      const lines = causes().map((cause) => `\n  ${describeCause(cause)}`);
      failure = `Weft: update ${updates} is over its work budget: ${figures.join('; ')}${lines.join('')}`;
    },
  });
  try {
    const result: unknown = run();
    if (result instanceof Promise) throw new TypeError('Weft: assertWork cannot wait for an async function');
  } finally {
    unwatch();
  }
  if (updates === 0) throw new Error('Weft: assertWork saw no update; call step() in its function');
  if (failure) throw new Error(failure);
  return most;
}
