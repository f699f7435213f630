import type { Widget } from '../../tree/widget.ts';
import { WORKER_PHASES, type Draw, type Frame, type NodeRef } from '../frame.ts';
import { pathOf } from '../node-names.ts';
import { percentilesOf } from '../summary.ts';
import { formatMs } from '../wording.ts';
import { causeRows, drawRows, phaseRows } from './frame-rows.ts';
import { BARS, Graph, type Bar } from './graph.ts';
import { BAR, button, INK, LINE, SCROLLS_ASIDE, showSwitch, SMALL, spacer } from './look.ts';
import type { Context } from './state.ts';
import { Table } from './table.ts';

/** The last index that a graph shows: the newest, or what keeps the chosen one in view while moving least. */
function viewEnd(end: number, newest: number, chosen: number): number {
  if (chosen === 0) return newest;
  return chosen <= end && chosen > end - BARS ? Math.min(end, newest) : Math.min(newest, chosen + (BARS >> 1));
}

/** The graphs of each thread, and the details of a chosen frame. */
export class FramesTab {
  readonly node: Widget;
  readonly #context: Context;
  readonly #pause: Widget;
  readonly #totals: Widget;
  readonly #worker: Graph;
  readonly #renderer: Graph;
  readonly #gpu: Graph;
  readonly #details: Widget;
  readonly #title: Widget;
  readonly #verdict: Widget;
  readonly #tables: Record<'phases' | 'draw' | 'causes', Table>;
  #frameEnd = 0;
  #drawEnd = 0;

  constructor(context: Context) {
    const { ui, profiler, state } = context;
    const chooseDraw = (index: number): void => this.#chooseDraw(profiler.history.draws.at(index)?.draw);
    const step = (by: number) => (): void =>
      this.#chooseFrame(this.#frameAt(state.frame === 0 ? profiler.history.frames.last : state.frame + by));
    this.#context = context;
    this.#pause = button(ui, 'Pause', () => context.setPaused(!profiler.paused), { width: 64 });
    this.#totals = ui.text('', SMALL);
    this.#worker = new Graph(ui, 'Game worker', WORKER_PHASES, 76, (index) => this.#chooseFrame(this.#frameAt(index)));
    this.#renderer = new Graph(ui, 'Renderer', ['upload', 'submit', 'waiting'], 44, chooseDraw);
    this.#gpu = new Graph(ui, 'GPU', ['gpu'], 30, chooseDraw);
    this.#title = ui.text('', { ...LINE, fontSize: 13 });
    this.#verdict = ui.text('', { ...SMALL, color: INK.alarm, flexShrink: 100 });
    const tables = (this.#tables = { phases: new Table(ui), draw: new Table(ui), causes: new Table(ui) });
    const halves = [tables.phases, tables.draw].map(({ node }) => (node.set({ flex: 1, minWidth: 0 }), node));
    this.#details = ui.column({ gap: 6, paddingTop: 8, borderTopWidth: 1, borderColor: INK.line, flexShrink: 0 }, [
      ui.row({ ...BAR, padding: [0, 6] }, [this.#title, spacer(ui), this.#verdict]),
      ui.row({ gap: 12 }, halves),
      tables.causes.node,
    ]);
    this.node = ui.column({ gap: 10, minHeight: 0 }, [
      ui.row(BAR, [
        this.#pause,
        button(ui, 'Slowest', () => this.#chooseSlowest()),
        button(ui, '‹', step(-1)),
        button(ui, '›', step(1)),
        spacer(ui),
        this.#totals,
      ]),
      ui.scrollView({ ...SCROLLS_ASIDE, gap: 10 }, [
        this.#worker.node,
        this.#renderer.node,
        this.#gpu.node,
        this.#details,
      ]),
    ]);
  }

  show(): void {
    const { profiler, state } = this.#context;
    const { history, budgets, paused } = profiler;
    const summary = profiler.summary();
    const { overBudget, dropped } = summary;
    const frame = paused ? this.#frameAt(state.frame) : undefined;
    const draw = paused ? (frame?.draw ?? history.draws.at(state.draw)?.draw) : undefined;
    this.#frameEnd = viewEnd(this.#frameEnd, history.frames.last, frame?.index ?? 0);
    this.#drawEnd = viewEnd(this.#drawEnd, history.draws.last, draw?.index ?? 0);
    this.#pause.set({ text: paused ? 'Resume' : 'Pause' });
    showSwitch(this.#pause, paused);
    this.#totals.set({
      text: `${overBudget} of ${summary.count} over budget, ${dropped} dropped`,
      color: overBudget + dropped > 0 ? INK.alarm : INK.muted,
    });

    const { frameMs } = budgets;
    this.#worker.show({
      last: this.#frameEnd,
      at: (index) => this.#barOf(this.#frameAt(index)),
      lineMs: frameMs > 0 && frameMs < Infinity ? frameMs : history.refreshMs,
      chosen: frame?.index ?? 0,
      times: summary,
    });
    const draws = profiler.draws();
    const showDraws = (graph: Graph, timesOf: (draw: Draw) => number[] | undefined, flags: boolean): void => {
      const times = percentilesOf(draws.map((each) => timesOf(each)?.reduce((sum, ms) => sum + ms) ?? null));
      const at = (index: number): Bar | undefined => {
        const each = history.draws.at(index)?.draw;
        const parts = each && timesOf(each);
        return parts && { times: parts, flagged: flags && each.dropped > 0 };
      };
      graph.node.set({ visible: times.count > 0 });
      graph.show({ last: this.#drawEnd, at, lineMs: history.refreshMs, chosen: draw?.index ?? 0, times });
    };
    showDraws(this.#renderer, ({ upload, submit, waiting }) => [upload, submit, waiting], true);
    showDraws(this.#gpu, ({ gpu }) => (gpu === null ? undefined : [gpu]), false);
    this.#showDetails(frame, draw);
  }

  #showDetails(frame: Frame | undefined, draw: Draw | undefined): void {
    const exceeded = frame ? this.#context.profiler.budgets.passedBy(frame) : [];
    const title = frame ? `Frame ${frame.index}: ${formatMs(frame.ms)} ms` : 'An animation, with no update';
    const excesses = exceeded.map(
      ({ name, ms, budgetMs }) => `${name === 'frame' ? 'budget' : name} passed by ${formatMs(ms - budgetMs)} ms`,
    );
    this.#details.set({ visible: frame !== undefined || draw !== undefined });
    this.#title.set({ text: frame || draw?.frames.length === 0 ? title : 'A frame that is no longer kept' });
    this.#verdict.set({ text: excesses.join(', ') });
    this.#tables.phases.show(frame ? phaseRows(frame) : []);
    this.#tables.draw.show(draw ? drawRows(draw) : []);
    this.#tables.causes.show(frame ? causeRows(frame, (node) => this.#inspect(node)) : []);
  }

  #frameAt(index: number): Frame | undefined {
    return this.#context.profiler.history.frames.at(index)?.frame;
  }

  #barOf(frame: Frame | undefined): Bar | undefined {
    if (!frame) return undefined;
    const flagged = this.#context.profiler.budgets.passedBy(frame).length > 0;
    return { times: WORKER_PHASES.map((name) => frame.phases[name]), flagged };
  }

  #chooseFrame(frame: Frame | undefined): void {
    if (!frame) return;
    this.#context.setPaused(true);
    this.#context.change({ frame: frame.index, draw: 0 });
  }

  #chooseDraw(draw: Draw | undefined): void {
    if (!draw) return;
    this.#context.setPaused(true);
    this.#context.change({ frame: draw.frames.at(-1) ?? 0, draw: draw.index });
  }

  #chooseSlowest(): void {
    const frames = this.#context.profiler.frames();
    this.#chooseFrame(frames.sort((a, b) => b.ms - a.ms).at(0));
  }

  /** The id may have gone to another node since. */
  #inspect({ id, path }: NodeRef): void {
    const { ui, profiler, change } = this.#context;
    const node = ui.node(id);
    if (node && pathOf(profiler.session.scene.tree, id) === path) change({ tab: 'inspector', node });
  }
}
