/** Flexbox cases with Chromium's rectangles, laid out through the public API. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { createTestUi } from 'weft-ui/testing';
import type { Ui, Widget } from 'weft-ui/worker';
import { firstDifference, WORD_BREAK, type Bounds, type TreeSpec } from '../support/layout/trees.ts';

interface Case {
  name: string;
  tree: TreeSpec;
  rects: Bounds[];
}

const FAMILY = 'Squares';

/** A font in which every printable ASCII character, and the line, is one em square. */
async function loadSquareFont(ui: Ui): Promise<void> {
  const squares = Array.from({ length: 95 }, (_, index) => ({ unicode: 32 + index, advance: 1 }));
  const font = {
    atlas: { type: 'hardmask', size: 10, width: 10, height: 10 },
    metrics: { lineHeight: 1, ascender: 0.8, descender: -0.2 },
    glyphs: [...squares, { unicode: WORD_BREAK.codePointAt(0), advance: 0 }],
  };
  const atlas = PNG.sync.write(new PNG({ width: 10, height: 10 }));
  await ui.loadFont(new Blob([JSON.stringify(font)]), { family: FAMILY, atlas: new Uint8Array(atlas) });
}

function build(ui: Ui, { props, text, children = [] }: TreeSpec): Widget[] {
  // The cases are CSS, which leaves an overlong word whole and an empty text without a line.
  const node = text ? ui.text(text, { ...props, breakWords: false, textOverflow: 'visible' }) : ui.box(props);
  const subtrees = children.map((child) => build(ui, child));
  node.append(...subtrees.map(([top]) => top));
  return [node, ...subtrees.flat()];
}

export async function run(folder: string): Promise<{ passed: number; failures: string[] }> {
  const lines = readFileSync(join(folder, 'layout-cases/flex.jsonl'), 'utf8').trim().split('\n');
  const { ui, step } = await createTestUi({ width: 10_000, height: 10_000, strict: true });
  await loadSquareFont(ui);
  ui.root.set({ fontFamily: FAMILY, fontSize: 10 });
  const failures: string[] = [];
  for (const { name, tree, rects } of lines.map((line) => JSON.parse(line) as Case)) {
    try {
      const nodes = build(ui, { ...tree, props: { ...tree.props, position: 'absolute' } });
      ui.root.append(nodes[0]);
      step();
      const origin = nodes[0].rect;
      const actual = nodes.map(({ rect }): Bounds => [rect.x - origin.x, rect.y - origin.y, rect.width, rect.height]);
      const difference = firstDifference(tree, actual, rects);
      if (difference) failures.push(`${name}: ${difference}`);
      nodes[0].destroy();
    } catch (error) {
      failures.push(`${name}: ${String(error)}`);
    }
  }
  ui.destroy();
  return { passed: lines.length - failures.length, failures };
}
