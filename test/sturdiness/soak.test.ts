import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it } from 'vitest';
import { createTestUi } from 'weft-ui/testing';
import type { LoadedImage, Widget } from 'weft-ui/worker';
import { Header } from '../../src/shared/packet.ts';
import { pngOfSize, urlOfSize } from '../support/drawn-images.ts';
import { fontFile } from '../support/font-files.ts';

const CYCLES = Number(process.env.CYCLES ?? 1_000_000);
/** Each round replaces a tenth of the live nodes. */
const LIVE = 2000;
const PER_ROUND = 200;
const MIB = 2 ** 20;

function usedBytes(): number {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;
  // Buffers are freed by the collection after the one that finds them dead.
  collect();
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A UI, and the room that a renderer would hold for it. */
async function createWatchedUi() {
  const gpu = { cells: 0, glyphPages: 0, imagePages: 0, textures: new Set<number>() };
  const test = await createTestUi({
    width: 800,
    height: 600,
    strict: true,
    onPacket(packet, attachment) {
      gpu.cells = packet[Header.Cells];
      for (const { page } of attachment?.pages ?? []) gpu.glyphPages = Math.max(gpu.glyphPages, page + 1);
      if (!attachment?.images) return;
      gpu.imagePages = attachment.images.pages;
      for (const texture of attachment.images.freedTextures) gpu.textures.delete(texture);
      for (const { texture } of attachment.images.uploads) if (texture !== 0) gpu.textures.add(texture);
    },
  });
  return { ...test, gpu };
}

it('holds no more memory after a million nodes with ever new text and images than after the first quarter', async () => {
  const { ui, step, pointer, gpu } = await createWatchedUi();
  await ui.loadFont(fontFile('lato'), { family: 'Lato' });
  const panels = Array.from({ length: LIVE / PER_ROUND }, (_, i) => {
    const props = { x: i * 80, y: 0, width: 80, height: 600 };
    return i % 2 ? ui.scrollView(props) : ui.column(props);
  });
  ui.root.append(...panels);
  let image: LoadedImage | undefined;
  let url = '';
  let destroyed = 0;
  const onDestroy = () => destroyed++;
  const kinds: ((n: number) => Widget)[] = [
    (n) => ui.text(n, { name: `score ${n}` }),
    (n) => ui.text(`Hit ${n.toString(36)}`, { fontFamily: 'Lato', fontSize: 8 + (n % 997) / 100 }),
    (n) => ui.text([{ text: `${n % 1000}`, color: `#${100_000 + (n % 899_999)}` }, { icon: image! }]),
    (n) => ui.button(n % 100, { onClick: () => n, transition: 50 }),
    () => ui.image(image!, { height: 12 }),
    () => ui.image(url, { height: 12, onDestroy }),
    (n) => ui.progress({ value: (n % 10) / 10, width: 60, shadow: { softness: 2 } }),
    (n) => ui.box({ height: 4, background: '$accent', borderWidth: 1, zIndex: n % 3, layer: n % 80 === 7 ? 1 : 0 }),
  ];
  // Most are of the cheap kinds, to keep the test quick.
  while (kinds.length < 40) kinds.push((n) => (n % 2 ? ui.text(n) : ui.image(image!, { height: 12 })));

  const samples = [];
  const rounds = CYCLES / PER_ROUND;
  for (let round = 1, n = 0; round <= rounds; round++) {
    if (round % 5 === 1) {
      // Node.js holds on to each response until the task that made it ends.
      await setImmediate();
      image?.release();
      image = await ui.loadImage(round % 25 === 1 ? pngOfSize(900, 700) : pngOfSize(8 + (round % 61), 40));
      url = urlOfSize(1 + (round % 199), 1 + (round % 211));
    }
    const panel = panels[round % panels.length];
    for (const node of panel.children) node.destroy();
    const nodes = Array.from({ length: PER_ROUND }, () => kinds[n % kinds.length](n++));
    panel.append(...nodes);
    nodes[0].animate({ opacity: 0.5, color: 'red' }, { loop: true, easing: [0.1, (round % 1000) / 1000, 0.5, 1] });
    nodes[3].focus();
    ui.after(1e6, onDestroy)();
    pointer.move((round * 7) % 800, 40);
    step();
    if (round % (rounds / 4) !== 0) continue;
    await ui.presented();
    samples.push({ ...gpu, textures: gpu.textures.size, bytes: usedBytes() });
  }

  const [first, last] = [samples[0], samples[3]];
  if (process.env.CYCLES) console.table(samples);
  expect(destroyed).toBe((CYCLES - LIVE) / kinds.length);
  expect(last.bytes - first.bytes).toBeLessThan(1.5 * MIB);
  expect(last.cells).toBeLessThan(first.cells * 1.1);
  expect(last.glyphPages).toBe(first.glyphPages);
  expect(Math.max(last.imagePages, last.textures)).toBeLessThanOrEqual(1);

  for (const panel of panels) panel.destroy();
  image!.release();
  step();
  expect([ui.stats.nodes, ui.stats.instances, gpu.imagePages, gpu.textures.size]).toEqual([0, 0, 0, 0]);
});
