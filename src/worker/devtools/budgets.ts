/** Which budgets a frame or a draw has passed, and the report on it. */

import { show } from '../arguments.ts';
import {
  DRAW_PHASES,
  DRAW_STEPS,
  WORKER_PHASES,
  type Cause,
  type Draw,
  type DrawPhase,
  type Frame,
  type Span,
  type Timing,
  type WorkerPhase,
} from './frame.ts';
import { describeCause, formatMs } from './wording.ts';

const DEFAULT_BUDGET_MS = 1000 / 60;

/** How many phases, spans and causes a message names. */
const NAMED = 3;

export interface BudgetOptions {
  /** The most that a frame may take on the worker. The default is a sixtieth of a second. */
  readonly budgetMs?: number;
  /** The most that a phase may take in one frame, or in one draw. */
  readonly phaseBudgets?: Readonly<Partial<Record<WorkerPhase | DrawPhase, number>>>;
  /** The most that all calls of a span may take in one frame. */
  readonly spanBudgets?: Readonly<Record<string, number>>;
}

export interface Excess extends Timing {
  readonly budgetMs: number;
}

/** A frame, or a draw, that passed a budget. */
export interface Overrun {
  /** `'renderer'` for the budgets of a draw, which are checked when the page has reported. */
  readonly thread: 'worker' | 'renderer';
  /** The frame's time, or the draw's. */
  readonly ms: number;
  /** The budgets passed. That of the whole frame is called `'frame'`. */
  readonly exceeded: readonly Excess[];
  /** The phases that took any time, slowest first. */
  readonly phases: readonly Timing[];
  /** Spans and callbacks, slowest first. */
  readonly spans: readonly Span[];
  /** The changes behind the work, heaviest first. */
  readonly causes: readonly Cause[];
  /** For a draw, the last frame that it shows, if any. */
  readonly frame: Frame | null;
  /** All of that in one line. */
  readonly message: string;
}

function checkMs(option: string, ms: unknown): number {
  if (typeof ms === 'number' && ms >= 0) return ms;
  throw new RangeError(`Weft: ${option} takes milliseconds from 0 up, not ${show(ms)}`);
}

function readBudgets(option: string, budgets: object = {}, names?: readonly string[]): Map<string, number> {
  const entries = Object.entries(budgets).filter(([, ms]) => ms !== undefined);
  const [unknown] = entries.find(([name]) => names?.includes(name) === false) ?? [];
  if (unknown !== undefined) throw new TypeError(`Weft: ${option} has ${names?.join(', ')}, but no ${show(unknown)}`);
  return new Map(entries.map(([name, ms]) => [name, checkMs(`${option}.${name}`, ms)]));
}

function excesses(timings: readonly Timing[], budgets: ReadonlyMap<string, number>): Excess[] {
  return timings.flatMap(({ name, ms }) => {
    const budgetMs = budgets.get(name) ?? Infinity;
    return ms > budgetMs ? { name, ms, budgetMs } : [];
  });
}

function timingsOf<Name extends string>(times: Record<Name, number | null>, names: readonly Name[]): Timing[] {
  return names.map((name) => ({ name, ms: times[name] ?? 0 }));
}

function report(subject: string, overrun: Omit<Overrun, 'message'>): Overrun {
  const { exceeded, spans, causes } = overrun;
  const phases = overrun.phases.filter(({ ms }) => ms > 0).sort((a, b) => b.ms - a.ms);
  const list = <Item>(title: string, items: readonly Item[], describe: (item: Item) => string): string =>
    items.length === 0 ? '' : ` ${title}: ${items.slice(0, NAMED).map(describe).join('; ')}.`;
  const timed = ({ name, ms }: Timing): string => `${name} ${formatMs(ms)} ms`;
  const passed = exceeded.map((excess) => `${timed(excess)} of ${formatMs(excess.budgetMs)}`).join('; ');
  const details = list('Phases', phases, timed) + list('Spans', spans, timed) + list('Causes', causes, describeCause);
  return { ...overrun, phases, message: `${subject} is over budget: ${passed}.${details}` };
}

export class Budgets {
  readonly frameMs: number;
  readonly #phases: Map<string, number>;
  readonly #spans: Map<string, number>;

  constructor({ budgetMs = DEFAULT_BUDGET_MS, phaseBudgets, spanBudgets }: BudgetOptions) {
    this.frameMs = checkMs('budgetMs', budgetMs);
    this.#phases = readBudgets('phaseBudgets', phaseBudgets, [...WORKER_PHASES, ...DRAW_PHASES]);
    this.#spans = readBudgets('spanBudgets', spanBudgets);
  }

  passedBy({ ms, phases, spans }: Pick<Frame, 'ms' | 'phases' | 'spans'>): Excess[] {
    const exceeded = ms > this.frameMs ? [{ name: 'frame', ms, budgetMs: this.frameMs }] : [];
    if (this.#phases.size > 0) exceeded.push(...excesses(timingsOf(phases, WORKER_PHASES), this.#phases));
    if (this.#spans.size > 0) exceeded.push(...excesses(spans, this.#spans));
    return exceeded;
  }

  reportFrame(frame: Frame): Overrun {
    const { index, ms, spans, causes } = frame;
    const [exceeded, phases] = [this.passedBy(frame), timingsOf(frame.phases, WORKER_PHASES)];
    return report(`Frame ${index}`, { thread: 'worker', ms, exceeded, phases, spans, causes: causes ?? [], frame });
  }

  /** A report, if one of `checked` has passed its budget. */
  reportDraw(draw: Draw, checked: readonly DrawPhase[], frame: Frame | null): Overrun | undefined {
    const exceeded = excesses(timingsOf(draw, checked), this.#phases);
    if (exceeded.length === 0) return undefined;
    const phases = timingsOf(draw, DRAW_STEPS);
    const [ms, causes] = [draw.upload + draw.submit, frame?.causes ?? []];
    return report(`Draw ${draw.index}`, { thread: 'renderer', ms, exceeded, phases, spans: [], causes, frame });
  }
}
