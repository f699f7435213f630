import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createImageUi, pngOfSize, urlOfSize } from '../../../test/support/drawn-images.ts';
import type { LoadedImage, Widget } from '../index.ts';

const sizeOf = ({ rect }: Widget) => [rect.width, rect.height];

describe('size', () => {
  test('an image lays out again when it arrives, and keeps its shape', async () => {
    const { ui, step } = await createImageUi();
    const url = urlOfSize(190, 229);
    const nodes = [ui.image(url), ui.image(url, { width: 95 }), ui.image(url, { padding: 5 })];
    ui.root.append(...nodes);
    step();
    expect(sizeOf(nodes[0])).toEqual([0, 0]);
    await ui.presented();
    expect(nodes.map(sizeOf)).toEqual([
      [190, 229],
      [95, 114.5],
      [200, 239],
    ]);
  });

  test('text or children in the flow size a node, but a badge does not', async () => {
    const { ui, step } = await createImageUi();
    const image = await ui.loadImage(pngOfSize(200, 100), { scale: 2 });
    const child = ui.box({ width: 10, height: 20 });
    const nodes = [ui.button('Go', { image }), ui.button('Go'), ui.button('', { image }), ui.box({ image }, [child])];
    ui.root.append(...nodes);
    step();
    expect(nodes.map(sizeOf)).toEqual([sizeOf(nodes[1]), sizeOf(nodes[1]), [100, 50], [10, 20]]);
    child.set({ anchor: 'top-right' });
    step();
    expect(sizeOf(nodes[3])).toEqual([100, 50]);
    nodes[3].append(ui.box({ width: 7, height: 8 }));
    nodes[2].set({ image: null });
    step();
    expect([sizeOf(nodes[3]), nodes[2].rect.width]).toEqual([[7, 8], 0]);
  });
});

describe('lifetime', () => {
  test('a URL is loaded once, handed from node to node, and freed with the last', async () => {
    const { ui, step, gpu } = await createImageUi();
    const url = urlOfSize(20, 20);
    ui.root.append(ui.image(url), ui.image(new URL(url)));
    await ui.presented();
    for (const node of ui.root.children) node.destroy();
    const heir = ui.image(url);
    ui.root.append(heir);
    step();
    expect([gpu.uploads, gpu.pages, heir.rect.width]).toEqual([1, 1, 20]);
    heir.set({ image: null });
    step();
    expect([gpu.pages, gpu.quads()]).toEqual([0, []]);
  });

  test('a released image lasts while a node shows it, and is refused after', async () => {
    const { ui, step, gpu } = await createImageUi();
    const image = await ui.loadImage(pngOfSize(2000, 20));
    const node = ui.image(image);
    image.release();
    image.release();
    step();
    expect(gpu.textures.size).toBe(1);
    node.destroy();
    step();
    expect(gpu.textures.size).toBe(0);
    expect(() => ui.image(image)).toThrow(/Weft: new image: image takes .* has been released/);
  });

  test("the images of a node's states are loaded ahead, and stay", async () => {
    const { ui, step, gpu, pointer } = await createImageUi();
    const states = { hover: { image: urlOfSize(2, 1) }, pressed: { image: urlOfSize(3, 1) } };
    const button = ui.button('Go', { image: urlOfSize(1, 1), states });
    ui.root.append(button);
    await ui.presented();
    const widths = [() => pointer.move(5, 5), () => pointer.down(5, 5), () => pointer.up(500, 5)].map((act) => {
      act();
      step();
      step();
      return gpu.quads()[0]?.width;
    });
    expect([widths, gpu.uploads]).toEqual([[2, 3, 1], 3]);
    button.destroy();
    step();
    expect(gpu.pages).toBe(0);
  });

  test('whatever is loaded, shown, moved and released, each quad reads its own pixels', async () => {
    const action = fc.tuple(fc.nat(6), fc.nat(999), fc.nat(999));
    const { ui, step, gpu } = await createImageUi();
    const run = async (actions: [number, number, number][]) => {
      const images: LoadedImage[] = [];
      for (const [kind, a, b] of actions) {
        const { children } = ui.root;
        const node = children[a % children.length] as Widget | undefined;
        const image = images[b % images.length] as LoadedImage | undefined;
        if (kind <= 1) images.push(await ui.loadImage(pngOfSize(1 + a * (kind + 1), 250 + (b >> 2))));
        if (kind <= 2 && images.length > 0) ui.root.insertBefore(ui.image(images.at(-1)!), node ?? null);
        if (kind === 3 && image) node?.set({ image, visible: a % 5 > 0 });
        if (kind === 4) node?.destroy();
        if (kind === 5) images.splice(b % images.length, 1)[0]?.release();
        if (kind === 6) ui.root.insertBefore(ui.text('x'.repeat(b % 200)), node ?? null);
        if (a % 3 === 0) continue;
        step();
        const shown = ui.root.children.filter((each) => each.get('visible') && each.get('image'));
        const expected = shown.map((each) => each.get('image') as LoadedImage).map((i) => [i.width, i.height]);
        expect(gpu.quads().map(({ width, height }) => [width, height])).toEqual(expected);
      }
      for (const image of images) image.release();
      for (const node of ui.root.children) node.destroy();
      step();
      expect([gpu.pages, gpu.textures.size, gpu.batches]).toEqual([0, 0, []]);
    };
    await fc.assert(fc.asyncProperty(fc.array(action, { minLength: 40, maxLength: 90 }), run), {
      seed: 5,
      numRuns: 12,
      endOnFailure: true,
    });
  });
});

describe('failure', () => {
  test('a URL that fails is reported once, however many nodes name it', async () => {
    const { ui } = await createImageUi();
    ui.root.append(ui.image('no/such.png'), ui.image('no/such.png'));
    await expect(ui.presented()).rejects.toThrow(/^Weft: the image no\/such.png could not .*ENOENT/);
    ui.root.append(ui.image('no/such.png'));
    await ui.presented();
  });

  test.for([
    [pngOfSize(4097, 1), {}, /4097 × 1 pixels, past the limit of 4096/],
    [pngOfSize(0, 5), {}, /could not be loaded/],
    [new Uint8Array(0), {}, /not a PNG, JPEG or WebP/],
    [new Blob(['<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>']), {}, /cannot decode SVG/],
    [null, {}, /an image is a URL, a Blob, bytes/],
    [pngOfSize(1, 1), { scale: 0 }, /scale takes a number/],
    [pngOfSize(1, 1), { slice: [1, 2] }, /slice takes source pixels/],
    [pngOfSize(1, 1), { size: 1 }, /the options are/],
  ] as [never, never, RegExp][])('loadImage refuses case %#', async ([source, options, message]) => {
    const { ui } = await createImageUi();
    await expect(ui.loadImage(source, options)).rejects.toThrow(message);
  });

  test('bad props throw, and an image of another UI is reported', async () => {
    const { ui } = await createImageUi();
    const bad = [
      { image: 5 },
      { slice: { middle: 1 } },
      { slice: -1 },
      { gradient: { colors: ['red'] } },
      { gradient: { colors: ['red', '$nothing', 'blue'] } },
      { gradient: { colors: ['red', 'blue'], stops: [0.6, 0.5] } },
      { shadow: { offset: 3 } },
    ];
    for (const props of bad) expect(() => ui.box(props as never)).toThrow(`${Object.keys(props)[0]} takes`);
    ui.root.append(ui.image(await (await createImageUi()).ui.loadImage(pngOfSize(1, 1))));
    await expect(ui.presented()).rejects.toThrow(/an image of another UI/);
  });
});

test('a fill changes one cell and lays out nothing, by set, by animate and by column', async () => {
  const { ui, step, gpu } = await createImageUi();
  const image = await ui.loadImage(pngOfSize(8, 8));
  const icons = [0, 1, 2].map(() => ui.image(image, { fillMode: 'radial' }));
  ui.root.append(...icons);
  step();
  expect(gpu.quads().map(({ fill }) => fill)).toEqual([1, 1, 1]);
  icons[0].set({ fillAmount: 0.25 });
  icons[1].animate({ fillAmount: 0 }, { duration: 1000, easing: 'linear' });
  ui.components.UiImage.fillAmount[icons[2].id] = NaN;
  ui.markDirty(icons[2].id, 'fillAmount');
  step(0.5);
  expect(gpu.quads().map(({ fill }) => fill)).toEqual([0.25, expect.closeTo(0.5), 0]);
  expect(ui.stats).toMatchObject({ layoutNodes: 0, uploadBytes: 64 + 3 * 20 });

  icons[0].set({ visible: false, fillAmount: 0.75 });
  step(0);
  icons[0].set({ visible: true });
  step(0);
  expect(gpu.quads()[0].fill).toBe(0.75);
});

test('fetches its code with the first image, and then loads what the nodes name by that time', async () => {
  const { ui, step, gpu, engine } = await createImageUi();
  ui.root.append(ui.button('No image'));
  step();
  await ui.presented();
  expect(engine.scene.images.nodes).toBeUndefined();

  const [gone, changed] = [ui.image('gone.png'), ui.image('changed.png')];
  ui.root.append(gone, changed, ui.text([{ icon: urlOfSize(3, 3) }]));
  step();
  gone.destroy();
  changed.set({ image: urlOfSize(5, 5) });
  await ui.presented();
  // This would throw the failure of either path, had it been fetched.
  step();
  expect(gpu.quads().map(({ width }) => width)).toEqual([5, 3]);
});
