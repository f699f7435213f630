import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_TEXT_LENGTH } from '../../shared/limits.ts';
import { createTestUi } from '../testing/index.ts';
import { checkbox } from '../widgets/index.ts';
import { openWriter, shareNodes, type RemoteProps, type Ticket } from './index.ts';

async function setUp(sharedMemory: boolean, count = 2) {
  const { ui, step, engine } = await createTestUi({ width: 200, height: 100, strict: true });
  onTestFinished(() => ui.destroy());
  const labels = Array.from({ length: count }, (_, i) => ui.text('', { name: `label ${i}` }));
  const bar = ui.progress();
  const share = shareNodes(ui, { labels, deep: { bar, again: [bar] } }, { sharedMemory });
  const ticket = structuredClone(share.ticket, { transfer: [share.ticket.port] });
  const sent = vi.spyOn(ticket.port, 'postMessage');
  /** Updates until a check passes. */
  const until = (check: () => unknown) => vi.waitFor(() => (step(), check()), { timeout: 20_000, interval: 1 });
  return { ui, step, engine, labels, bar, share, ticket, sent, until, writer: openWriter(ticket) };
}

describe.each([true, false])('with sharedMemory: %s', (sharedMemory) => {
  it('sets text, numbers, colours and visibility, as set on the node would', async () => {
    const { ui, bar, writer, until } = await setUp(sharedMemory);
    expect(writer.transport).toBe(sharedMemory ? 'shared' : 'messages');
    expect(writer.nodes.deep.again[0]).toBe(writer.nodes.deep.bar);
    const twin = ui.progress();
    const writes: RemoteProps[] = [
      { text: 'é😀\ud800<b>\0', value: 0.3, width: '50%', visible: false, color: 'tomato', textAlign: 'center' },
      { text: 0.1 + 0.2, fillColor: [0, 0.5, 1], background: '$accent', paddingTop: 9, padding: [1, 2] },
      { fillColor: 0xff8000, borderColor: 0 },
      { paddingLeft: 7, text: '', width: null, color: undefined, visible: true, radius: 0, x: -1e9 },
    ];
    const names = writes.flatMap((props) => Object.keys(props) as (keyof RemoteProps)[]);
    for (const props of writes) {
      twin.set(props);
      writer.nodes.deep.bar.set(props);
      await until(() => expect(names.map((name) => bar.get(name))).toEqual(names.map((name) => twin.get(name))));
    }
    ui.setTheme({ colors: { accent: '#123456' } });
    expect(bar.get('background')).toBe('#123456');
  });

  it('throws bad values at the call, and sends nothing of a call or a batch that threw', async () => {
    const { labels, writer, until } = await setUp(sharedMemory);
    const [first, second] = writer.nodes.labels;
    const refusals: [unknown, RegExp][] = [
      [{ text: 'lost', color: 'nope' }, /^Weft: .*"label 0".*color takes/],
      [{ text: 'lost', width: NaN }, /width takes/],
      [{ colour: 'red' }, /unknown property/],
      [{ color: '$missing' }, /theme's colors/],
      [{ onClick: () => {} }, /a writer sends text, numbers/],
      [{ text: [{ text: 'span' }] }, /a writer sends text, numbers/],
      [{ text: 'x'.repeat(MAX_TEXT_LENGTH + 1) }, /text takes/],
      ['text', /props must be an object/],
    ];
    for (const [props, message] of refusals) expect(() => first.set(props as RemoteProps)).toThrow(message);
    const spoiled = () => (first.set({ text: 'lost' }), first.set({ opacity: 'x' as never }));
    expect(() => writer.batch(spoiled)).toThrow(/opacity/);
    const late = async () => first.set({ text: 'lost' });
    expect(() => writer.batch(late as () => void)).toThrow(/cannot be async/);
    writer.batch(() => {
      second.set({ text: 'kept' });
      expect(() => writer.batch(spoiled)).toThrow(/opacity/);
      expect(() => writer.close()).toThrow(/inside its own batch/);
    });
    await until(() => expect(labels.map((label) => label.get('text'))).toEqual(['', 'kept']));
  });

  it('checks a prop as strictly after it has been written, and keeps the last of many writes in a batch', async () => {
    const { labels, writer, until } = await setUp(sharedMemory);
    const [first] = writer.nodes.labels;
    const good = { text: 'kept', color: '#ff0000', width: 4, tabIndex: 2, visible: false } as const;
    writer.batch(() => {
      for (let width = 0; width < 10_000; width++) first.set({ width, color: `rgb(0 0 ${width / 100})` });
      first.set(good);
    });
    const bad = { text: true, color: 'nope', width: 1e30, tabIndex: 0.5, visible: 'no' };
    for (const [name, value] of Object.entries(bad)) {
      expect(() => first.set({ text: 'lost', [name]: value })).toThrow(`${name} takes`);
    }
    const read = () => Object.keys(good).map((name) => labels[0].get(name as keyof typeof good));
    await until(() => expect(read()).toEqual(Object.values(good)));
  });

  it('takes the longest text', async () => {
    const { labels, writer, until } = await setUp(sharedMemory);
    const text = 'abcdefgh'.repeat(MAX_TEXT_LENGTH / 8);
    writer.nodes.labels[0].set({ text });
    await until(() => expect(labels[0].get('text') === text).toBe(true));
  });

  it('takes no more memory or messages for a flood into a stalled UI, and shows the last values', async () => {
    const { labels, writer, sent, until } = await setUp(sharedMemory, 100);
    for (let round = 1; round <= 2000; round++) {
      for (const label of writer.nodes.labels) label.set({ text: `score ${round}`, x: round });
      if (round % 100 === 0) await nextTask();
    }
    // A page that grew would have been announced.
    expect(sent).toHaveBeenCalledOnce();
    await until(() => expect(new Set(labels.map((label) => label.get('text')))).toEqual(new Set(['score 2000'])));
  });

  it('shows only states that the writer passed through between batches, in order, and ends on the last', async () => {
    const write = fc.record({ node: fc.nat(3), size: fc.constantFrom(0, 1, 5, 900, 9000, 40_000) });
    const action = fc.oneof(fc.array(write, { maxLength: 6 }), fc.constantFrom('update', 'yield'));
    const property = fc.asyncProperty(fc.array(action, { minLength: 30, maxLength: 60 }), async (actions) => {
      const { ui, labels, writer, step, until } = await setUp(sharedMemory, 4);
      const read = () => labels.map((label) => label.get('text') as string).join('|');
      const texts = ['', '', '', ''];
      const states = [read()];
      for (const [index, each] of actions.entries()) {
        if (each === 'yield') {
          await nextTask();
        } else if (each === 'update') {
          step();
          expect(states.includes(read())).toBe(true);
          states.splice(0, states.indexOf(read()));
        } else {
          writer.batch(() => {
            for (const { node, size } of each) {
              writer.nodes.labels[node].set({ text: (texts[node] = `${index}`.padEnd(size, '.')) });
            }
          });
          states.push(texts.join('|'));
        }
      }
      await until(() => expect(read() === texts.join('|')).toBe(true));
      ui.destroy();
    });
    await fc.assert(property, { seed: 7, numRuns: 12, endOnFailure: true });
  });

  it('does not repeat an old write over a later set by the game', async () => {
    const { labels, writer, until } = await setUp(sharedMemory);
    writer.nodes.labels[0].set({ text: 'remote' });
    await until(() => expect(labels[0].get('text')).toBe('remote'));
    labels[0].set({ text: 'local' });
    for (let text = 1; text <= 10_000; text++) writer.nodes.labels[1].set({ text });
    await until(() => expect(labels[1].get('text')).toBe('10000'));
    expect(labels[0].get('text')).toBe('local');
  });

  it('does nothing to a destroyed node, or to the one that takes its id', async () => {
    const { ui, labels, writer, until } = await setUp(sharedMemory);
    writer.nodes.labels[0].set({ text: 'early' });
    labels[0].destroy();
    const heir = ui.text('mine');
    for (const label of writer.nodes.labels) label.set({ text: 'late' });
    await until(() => expect(labels[1].get('text')).toBe('late'));
    expect([heir.id, heir.get('text')]).toEqual([labels[0].id, 'mine']);
  });

  it('shows all that a writer wrote before it closed, and forgets it', async () => {
    const { engine, labels, writer, until } = await setUp(sharedMemory);
    writer.nodes.labels[0].set({ text: 'first' });
    await nextTask();
    writer.nodes.labels[0].set({ text: 'last'.repeat(20_000) });
    writer.close();
    writer.nodes.labels[0].set({ text: 'too late' });
    await until(() => expect(engine.feeds.size).toBe(0));
    expect(labels[0].get('text')).toBe('last'.repeat(20_000));
  });

  it.each(['share', 'ui', 'nodes'])('closes the writer with the end of the %s', async (what) => {
    const { ui, engine, share, labels, bar, writer, until } = await setUp(sharedMemory);
    if (what === 'share') share.close();
    if (what === 'ui') ui.destroy();
    if (what === 'nodes') for (const node of [...labels, bar]) node.destroy();
    await until(() => expect([writer.closed, engine.feeds.size]).toEqual([true, 0]));
  });

  it('wakes an idle UI for a write, looks again in the next frame, and goes idle', async () => {
    const { engine, step, writer } = await setUp(sharedMemory);
    const wake = vi.spyOn(engine.scene.host, 'wake');
    for (const text of ['one', 'two']) {
      step();
      expect(engine.nextDue).toBe(Infinity);
      wake.mockClear();
      writer.nodes.labels[0].set({ text });
      await vi.waitFor(() => expect(wake).toHaveBeenCalled(), 20_000);
      step();
      expect(engine.nextDue).toBe(-Infinity);
    }
  });
});

it('sends no message while each frame finds a write in shared memory', async () => {
  const { labels, writer, sent, step } = await setUp(true);
  for (let frame = 0; frame < 50; frame++) {
    writer.nodes.labels[0].set({ text: frame });
    step();
    expect(labels[0].get('text')).toBe(`${frame}`);
  }
  expect(sent).toHaveBeenCalledOnce();
});

it('refuses what is no node of the UI, what is no ticket, and a second writer for a ticket', async () => {
  const { ui, ticket } = await setUp(true);
  const other = await setUp(true);
  expect(() => shareNodes(ui, { missing: ui.find('nobody')! })).toThrow('Weft: shareNodes takes nodes, not null');
  expect(() => shareNodes(ui, other.bar)).toThrow(/another UI/);
  expect(() => shareNodes([] as never, [])).toThrow(/takes a UI first/);
  expect(() => openWriter({ ticket } as unknown as Ticket)).toThrow(/takes the ticket/);
  expect(() => openWriter(ticket)).toThrow(/opens one writer/);
});

it('sets the value of a widget, which checks it on arrival', async () => {
  const { ui, step } = await createTestUi({ width: 200, height: 100, strict: true });
  onTestFinished(() => ui.destroy());
  const ready = checkbox(ui);
  const { nodes } = openWriter(shareNodes(ui, ready).ticket);
  nodes.set({ value: true });
  step();
  nodes.set({ value: 'yes' });
  expect(step).toThrow('checkbox: value takes');
  expect(ready.get('value')).toBe(true);
});
