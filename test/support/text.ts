/** A UI in Node.js whose text system and GPU cells can be looked at. */

import { CELL_WORDS, QuadKind, TAG_SHIFT } from '../../src/shared/cells.ts';
import { Engine } from '../../src/worker/engine.ts';
import { StrictUi } from '../../src/worker/testing/strict-ui.ts';
import { createTestHost } from '../../src/worker/testing/test-host.ts';
import type { Widget } from '../../src/worker/tree/widget.ts';
import type { Ui } from '../../src/worker/ui.ts';

export interface GlyphQuad {
  /** The cell of the glyph's record, which is the same wherever that glyph is drawn; 0 if not revealed. */
  record: number;
  x: number;
  y: number;
  color: number;
  size: number;
  flags: number;
}

export type TextRig = Awaited<ReturnType<typeof openTextRig>>;

/** @param preload False leaves the lazy modules to arrive as they do in a browser. */
export async function openTextRig(preload = true) {
  const errors: unknown[] = [];
  const engine = new Engine(
    {
      host: createTestHost((error) => errors.push(error)),
      surface: { width: 2000, height: 2000, pixelRatio: 1 },
      frames: { hasRoom: () => true, begin: (words) => new Int32Array(words), commit() {}, onRoom() {}, close() {} },
      input: { take: () => [], onInput() {}, post() {}, close() {} },
    },
    20_000,
    false,
  );
  const ui: Ui = new StrictUi(engine, errors);
  const { text, heap, pages } = engine.scene;
  await (preload ? text.preload() : text.ready);

  // The painter says where each node's quads go only in this call.
  const written = new Map<number, { first: number; count: number }>();
  const [prepare, write] = [text.prepare.bind(text), text.write.bind(text)];
  text.prepare = (id, ...box) => written.set(id, { first: 0, count: prepare(id, ...box) }).get(id)!.count;
  text.write = (id, first, ...rest) => write(id, (written.get(id)!.first = first), ...rest);

  const step = (): void => ui.update(1 / 60);
  const add = (...args: Parameters<Ui['text']>): Widget => {
    const node = ui.text(...args);
    ui.root.append(node);
    step();
    return node;
  };

  /** A node's glyphs in paint order. */
  const quads = (node: Widget): GlyphQuad[] => {
    const { first, count } = written.get(node.id) ?? { first: 0, count: 0 };
    return Array.from({ length: count }, (_, i) => {
      const { words, floats } = heap;
      const at = (first + i) * CELL_WORDS;
      const run = (words[at] ^ (QuadKind.Glyph << TAG_SHIFT)) * CELL_WORDS;
      const [x, y] = floats.subarray(at + 2, at + 4);
      return { record: words[at + 1], x, y, color: words[run + 1] >>> 0, size: floats[run + 2], flags: words[run + 3] };
    });
  };

  return {
    ui,
    text,
    heap,
    pages,
    step,
    add,
    quads,
    /** What a node draws, line by line and without spaces, read from its quads. Each character must be one glyph. */
    read(node: Widget, alphabet = `${text.plainText(node.id)}…-.`): string[] {
      const characters = [...new Set(alphabet.replace(/[\s\p{Cf}]/gu, ''))];
      const key = add(characters.join(' '), {
        wrap: false,
        textOverflow: 'visible',
        fontFamily: node.get('fontFamily'),
      });
      const names = new Map(quads(key).map(({ record }, i) => [record, characters[i]]));
      key.destroy();
      const lines = new Map<number, string>();
      for (const { record, y } of quads(node)) {
        if (record !== 0) lines.set(y, (lines.get(y) ?? '') + (names.get(record) ?? '?'));
      }
      return [...lines.values()];
    },
    /** The index at which each line starts. */
    lineStarts(node: Widget): number[] {
      const tops = text
        .plainText(node.id)
        .split('')
        .map((_, index) => text.geometry(node.id).caretAt(index).y);
      return tops.flatMap((top, index) => (top === tops[index - 1] ? [] : index));
    },
  };
}
