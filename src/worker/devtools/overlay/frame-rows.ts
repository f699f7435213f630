/** The details of a frame and of a draw, as rows of a table. */

import { DRAW_STEPS, WORKER_PHASES, type Draw, type Frame, type NodeRef } from '../frame.ts';
import { describeNodes, formatBytes, formatCount, formatMs, plural } from '../wording.ts';
import { INK, PHASE_INK } from './look.ts';
import type { Row } from './table.ts';

const MOST_SPANS = 4;
const MOST_CAUSES = 4;

/** Phases shorter than this part of their frame are left out. */
const NEGLIGIBLE = 0.01;

function inMs(ms: number): string {
  return `${formatMs(ms)} ms`;
}

function section(label: string, rows: Row[], value = ''): Row[] {
  return rows.length > 0 ? [{ label, value, heading: true }, ...rows] : [];
}

export function phaseRows({ ms, phases }: Frame): Row[] {
  const slowest = WORKER_PHASES.filter((name) => phases[name] > ms * NEGLIGIBLE).sort((a, b) => phases[b] - phases[a]);
  return section(
    'Phases',
    slowest.map((name) => ({ label: name, value: inMs(phases[name]), key: PHASE_INK[name], share: phases[name] / ms })),
  );
}

export function causeRows({ spans, causes, work }: Frame, onNode: (node: NodeRef) => void): Row[] {
  const passes = work.passes === 1 ? '1 pass' : `${formatCount(work.passes)} passes`;
  const counts = `${formatCount(work.layoutNodes)} laid out in ${passes}, ${formatCount(work.paintedNodes)} painted`;
  return [
    ...section(
      'Spans and callbacks',
      spans.slice(0, MOST_SPANS).map(({ name, calls, selfMs }) => ({
        label: calls > 1 ? `${name} × ${formatCount(calls)}` : name,
        value: inMs(selfMs),
      })),
      'own time',
    ),
    ...section(
      'Changes',
      (causes ?? []).slice(0, MOST_CAUSES).map((cause) => ({
        label: `${cause.props.join(', ')} of ${describeNodes(cause)}`,
        value: formatCount(cause.work),
        ink: INK.name,
        onClick: () => onNode(cause.nodes[0]),
      })),
      'nodes affected',
    ),
    ...section('Work', [
      { label: counts, value: `${formatBytes(work.uploadBytes)} sent` },
      { label: `${plural(work.nodes, 'node')}, ${plural(work.instances, 'instance')}` },
    ]),
  ];
}

export function drawRows(draw: Draw): Row[] {
  const { latency, dropped } = draw;
  const phases = DRAW_STEPS.filter((name) => draw[name] !== null);
  const rows: Row[] = phases.map((name) => ({ label: name, value: inMs(draw[name] ?? 0), key: PHASE_INK[name] }));
  if (latency !== null) rows.push({ label: 'input to submit', value: inMs(latency) });
  if (dropped > 0) rows.push({ label: 'dropped frames', value: formatCount(dropped), ink: INK.alarm });
  return section(`Draw ${draw.index}`, rows);
}
