import { measure, type DrawReports } from '../../shared/profile.ts';
import { checkOptions, FLAG, FUNCTION, isRecord, NUMBER, show, type Check, type Checks } from '../arguments.ts';
import type { Ui } from '../ui.ts';
import { Budgets, type BudgetOptions, type Overrun } from './budgets.ts';
import { checkUi } from './checks.ts';
import type { Draw, DrawPhase, Frame } from './frame.ts';
import { History } from './history.ts';
import { PageLink } from './page-link.ts';
import { Session, type Measured } from './session.ts';
import { statusLine, summarize, type Summary } from './summary.ts';
import { traceOf, type Trace } from './trace.ts';

const DEFAULT_FRAMES = 600;
const MOST_FRAMES = 100_000;

export interface ProfilerOptions extends BudgetOptions {
  /** Called after the update of each frame that passes a budget. Its own time counts for no frame. */
  readonly onOverBudget?: (overrun: Overrun) => void;
  /** How many frames, and how many draws, are kept. The default is 600. */
  readonly maxFrames?: number;
  /** Also writes each phase and span as a User Timing entry, for the browser's own profiler. */
  readonly userTiming?: boolean;
  /** The clock, in milliseconds, for tests. The default is the page's. */
  readonly now?: () => number;
}

const BUDGETS: Check = ['an object', isRecord];

const OPTIONS: Checks<ProfilerOptions> = {
  budgetMs: NUMBER,
  phaseBudgets: BUDGETS,
  spanBudgets: BUDGETS,
  onOverBudget: FUNCTION,
  maxFrames: NUMBER,
  userTiming: FLAG,
  now: FUNCTION,
};

/** Records a UI's frames, and holds them to budgets. Its functions work apart from it: `const { span } = profiler`. */
export class Profiler {
  /** @internal */
  readonly session: Session;
  /** @internal */
  readonly history: History;
  /** @internal */
  readonly budgets: Budgets;
  /** @internal The overlays that show. Each is told of what changes between updates. */
  readonly viewers = new Set<() => void>();
  /** @internal Called as the profiler is destroyed. */
  readonly dependants = new Set<() => void>();
  readonly #options: ProfilerOptions;
  readonly #link: PageLink | undefined;
  readonly #unwatch: () => void;
  #overrun: Frame | undefined;
  #destroyed = false;

  /** @internal */
  constructor(ui: Ui, options: ProfilerOptions) {
    const { maxFrames = DEFAULT_FRAMES, userTiming = false, now } = options;
    if (!(Number.isInteger(maxFrames) && maxFrames >= 1 && maxFrames <= MOST_FRAMES)) {
      throw new RangeError(`Weft: maxFrames takes a whole number from 1 to ${MOST_FRAMES}, not ${show(maxFrames)}`);
    }
    const session = Session.of(ui);
    const { host } = session.scene;
    this.budgets = new Budgets(options);
    if (session.profiled) throw new Error('Weft: this UI already has a profiler; destroy that one first');
    this.session = session;
    this.history = new History(maxFrames);
    this.#options = { ...options };
    session.profiled = true;
    session.timeline.now = now ?? (() => host.now());
    session.timeline.skip();
    this.#unwatch = session.watch({
      frame: (frame) => this.#record(frame),
      report: () => this.#reportFrame(),
      close: this.destroy,
    });
    if (!host.profile) return;
    this.#link = new PageLink(host, userTiming);
    this.#link.onDraws = (reports) => this.#recordDraws(reports);
    this.#link.onVisibility = (visibility) => this.history.setVisibility(visibility);
  }

  /** While true, nothing is recorded or reported, and what was recorded stays. */
  get paused(): boolean {
    return this.history.paused;
  }

  set paused(paused: boolean) {
    if (typeof paused !== 'boolean') throw new TypeError(`Weft: paused is true or false, not ${show(paused)}`);
    this.history.paused = paused;
    this.#tellViewers();
  }

  /** @internal */
  get destroyed(): boolean {
    return this.#destroyed;
  }

  /** Runs a function, times it under a name, and returns its result. Of an async one it times the first stretch. */
  readonly span = <Result>(name: string, run: () => Result): Result => {
    if (typeof name !== 'string' || name === '' || typeof run !== 'function') {
      throw new TypeError(`Weft: span takes a name and a function, not ${show(name)} and ${show(run)}`);
    }
    return this.#destroyed ? run() : this.session.span(name, run);
  };

  /** The recorded frames, oldest first. */
  readonly frames = (): Frame[] => this.history.frames.toArray().map(({ frame }) => frame);

  /** The recorded draws, oldest first. The page reports them about ten times a second. */
  readonly draws = (): Draw[] => this.history.draws.toArray().map(({ draw }) => draw);

  /** p50, p95, p99 and the maximum of the recorded frames, and of each phase. */
  readonly summary = (): Summary => summarize(this.frames(), this.draws(), this.budgets);

  /** The summary and the last frame's counters, in one line. */
  readonly status = (): string => statusLine(this.summary(), this.history.frames.at(this.history.frames.last)?.frame);

  /** What is recorded, as Chrome trace events. Its JSON opens in Perfetto and in DevTools. */
  readonly trace = (): Trace => traceOf(this.history, this.budgets);

  /** Has the page download `trace()`. */
  readonly save = (fileName = 'weft-trace.json'): void => {
    if (typeof fileName !== 'string') throw new TypeError(`Weft: save takes a file name, not ${show(fileName)}`);
    if (this.#destroyed) throw new Error('Weft: this profiler is destroyed');
    if (!this.#link) throw new Error('Weft: the test UI has no page to save through; write trace() to a file');
    this.#link.download(fileName, new Blob([JSON.stringify(this.trace())], { type: 'application/json' }));
  };

  /** Forgets what is recorded. */
  readonly clear = (): void => {
    this.history.clear();
    this.#tellViewers();
  };

  /** Stops recording on all threads, and destroys its overlays. What is recorded can still be read. */
  readonly destroy = (): void => {
    if (this.#destroyed) return;
    this.#destroyed = true;
    this.session.profiled = false;
    for (const destroy of this.dependants) destroy();
    this.#link?.close();
    this.#unwatch();
  };

  #record(measured: Measured): void {
    const { history } = this;
    if (history.paused) return;
    const { lap, work, packet, inputTime } = measured;
    const { start, end, ms, phases, spans, slices } = lap;
    const isOver = this.budgets.passedBy(lap).length > 0;
    const causes = isOver || this.viewers.size > 0 ? measured.causes() : null;
    const frame = { index: history.frames.last + 1, start, end, ms, phases, spans, work, causes, draw: null };
    history.frames.push({ frame, slices, packet, inputTime });
    if (isOver) this.#overrun = frame;
    if (!this.#options.userTiming) return;
    const skew = this.session.timeline.now() - performance.now();
    for (const slice of slices) measure(`weft: ${slice.name}`, slice.start - skew, slice.end - skew);
  }

  #reportFrame(): void {
    const frame = this.#overrun;
    this.#overrun = undefined;
    if (frame && this.#options.onOverBudget) this.#report(this.budgets.reportFrame(frame));
  }

  #recordDraws(reports: DrawReports): void {
    const { drawn, timed } = this.history.addDraws(reports);
    const check = (draw: Draw, phases: readonly DrawPhase[]): void => {
      const frame = this.history.frames.at(draw.frames.at(-1) ?? 0)?.frame ?? null;
      this.#report(this.budgets.reportDraw(draw, phases, frame));
    };
    for (const draw of drawn) check(draw, ['waiting', 'upload', 'submit', 'latency']);
    for (const draw of timed) check(draw, ['gpu']);
    if (drawn.length + timed.length > 0) this.#tellViewers();
  }

  #report(overrun: Overrun | undefined): void {
    const { onOverBudget } = this.#options;
    if (overrun && onOverBudget && !this.#destroyed) this.session.scene.guard(onOverBudget, overrun, '');
  }

  #tellViewers(): void {
    for (const tell of this.viewers) tell();
  }
}

/** Starts recording a UI's frames on all threads. A UI has one profiler at a time. */
export function createProfiler(ui: Ui, options: ProfilerOptions = {}): Profiler {
  checkUi(ui, 'createProfiler');
  checkOptions('createProfiler', options, OPTIONS);
  return new Profiler(ui, options);
}
