/** The trees of the layout benchmark. Each has room to spare, so that all engines agree on it. */

import { times } from '../page/scene.ts';

export interface Style {
  readonly flexDirection?: 'row' | 'column';
  readonly flexWrap?: 'wrap';
  readonly alignItems?: 'center';
  readonly width?: number;
  readonly height?: number;
  readonly flexGrow?: number;
  readonly flexBasis?: 0;
  readonly padding?: number;
  readonly gap?: number;
}

export interface Spec {
  readonly style: Style;
  readonly children: readonly Spec[];
}

/** A top node whose width and height the benchmark changes. */
export type Shape = (nodes: number) => Spec;

const FAN_OUT = 10;
const CHAIN = 20;

const node = (style: Style, children: Spec[] = []): Spec => ({ style, children });
const direction = (level: number): Style['flexDirection'] => (level % 2 === 0 ? 'row' : 'column');
const leaf = (index: number): Spec => node({ width: 8 + (index % 5), height: 8 + (index % 3) });

function pyramid(nodes: number, style: Style): Spec {
  const levels = Math.round(Math.log10(nodes));
  const branch = (level: number, index: number): Spec =>
    level === levels
      ? leaf(index)
      : node(
          { flexDirection: direction(level), ...style },
          times(FAN_OUT, (i) => branch(level + 1, index * 7 + i)),
        );
  const { children } = branch(0, 0);
  return node({ flexDirection: 'row', width: 20_000, height: 20_000 }, [...children]);
}

function chain(level: number): Spec {
  return level === CHAIN
    ? leaf(0)
    : node({ flexDirection: direction(level), flexGrow: 1, padding: 1 }, [chain(level + 1)]);
}

export const SHAPES: Record<string, Shape> = {
  /** Ten children a node, rows and columns in turn, in equal shares. */
  nested: (nodes) => pyramid(nodes, { flexGrow: 1, flexBasis: 0 }),
  /** One parent. */
  wide: (nodes) =>
    node(
      { flexDirection: 'column', alignItems: 'center', width: 1000, height: nodes * 12 },
      times(nodes, (index) => node({ width: 100 + (index % 50), height: 10 })),
    ),
  /** Chains of twenty. Taffy's time grows too fast for longer ones. */
  deep: (nodes) =>
    node(
      { flexDirection: 'column', width: 1000, height: (nodes / CHAIN) * 150 },
      times(nodes / CHAIN, () => chain(1)),
    ),
  /** Like `nested`, but every size starts from the content. */
  'content-sized': (nodes) => pyramid(nodes, { flexGrow: 1, padding: 2, gap: 2 }),
  /** Cards of three parts that wrap and fill their lines. */
  wrapping: (nodes) =>
    node(
      { flexDirection: 'row', flexWrap: 'wrap', gap: 4, width: 1900.5, height: nodes * 2 },
      times(nodes / 4, (index) =>
        node({ flexDirection: 'row', alignItems: 'center', flexGrow: 1, padding: 2, gap: 2 }, [
          node({ width: 16, height: 16 }),
          node({ width: 30 + ((index * 7) % 41), height: 10, flexGrow: 1 }),
          node({ width: 24, height: 6 }),
        ]),
      ),
    ),
};
