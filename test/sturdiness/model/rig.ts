/** A UI with the images and fonts that scripts name. */

import { createTestUi } from 'weft-ui/testing';
import type { Props, Widget } from 'weft-ui/worker';
import { loadBlockFont } from '../../support/block-font.ts';
import { DrawnImages, pngOfSize } from '../../support/drawn-images.ts';
import { Drawn } from '../../support/drawn.ts';
import { pictureOf } from './picture.ts';
import type { Step } from './script.ts';
import { SPRITES, type Json } from './values.ts';

export type Rig = Awaited<ReturnType<typeof createRig>>;

const FILES = Array.from({ length: SPRITES }, (_, i) => (i < 3 ? pngOfSize(12 + i * 9, 20) : pngOfSize(600 + i, 520)));

/** @param perform Does what a callback's `{ does }` says. */
export async function createRig(width: number, height: number, perform: (step: Step) => void) {
  const drawn = new Drawn();
  const gpu = new DrawnImages();
  const test = await createTestUi({
    width,
    height,
    strict: true,
    maxNodes: 4096,
    onPacket: (packet, attachment) => (drawn.apply(packet), gpu.apply(packet, attachment)),
  });
  const { ui } = test;
  const images = await Promise.all(FILES.map((file) => ui.loadImage(file)));
  await loadBlockFont(ui);

  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(revive);
    if ('sprite' in value) return images[value.sprite as number];
    if ('does' in value) return () => perform(value.does as Step);
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, revive(each)]));
  };
  return {
    ...test,
    props: (json: Json) => revive(json) as Props,
    make({ factory, argument, props }: Step & { op: 'make' }): Widget {
      const args = argument === undefined ? [props] : [argument, props];
      return Reflect.apply(Reflect.get(ui, factory), ui, args.map(revive));
    },
    loadLateFont: () => loadBlockFont(ui, { family: 'Late' }, 7, 'abcdeHP 10'),
    picture: () => ({
      quads: pictureOf(drawn),
      uploads: gpu.quads().map(({ width, height }) => [width, height]),
      instances: ui.stats.instances,
    }),
  };
}
