import { Bridge, type PageBridge } from '../../shared/bridge.ts';
import type { FrameSink } from '../../shared/frames.ts';
import { enqueue, inputRecord, InputType, messageRecord, type InputRecord } from '../../shared/input.ts';
import type { Attachment } from '../../shared/packet.ts';
import { FieldLink } from '../access/field-link.ts';
import { checkOptions, FLAG, FUNCTION, NUMBER, show, STRING, type Checks } from '../arguments.ts';
import { checkMaxNodes, Engine } from '../engine.ts';
import type { Ui } from '../ui.ts';
import { createQueries, type Queries } from './queries.ts';
import { StrictUi } from './strict-ui.ts';
import { createTestGamepad, createTestKeyboard, type TestGamepad, type TestKeyboard } from './test-controls.ts';
import { createTestHost } from './test-host.ts';
import { createTestPointer, type TestPointer } from './test-pointer.ts';

export interface TestUiOptions {
  /** The size of the imagined canvas, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio?: number;
  readonly maxNodes?: number;
  /** The folder that stands for the site's root, such as `'public'`. Without it, a path is one on disk. */
  readonly publicDir?: string;
  /** Makes `step` throw, once its update is complete, what a callback threw or what failed to load. */
  readonly strict?: boolean;
  /** Gets those errors in place of `step`. The default, unless `strict`, is `console.error`. */
  readonly onError?: (error: unknown) => void;
  /** @internal Gets each packet, as a renderer would. */
  readonly onPacket?: (packet: Int32Array, attachment: Attachment | undefined) => void;
}

export interface TestUi extends Queries {
  readonly ui: Ui;
  /** Handles queued input and runs one update, `dt` seconds after the last. The default is 1/60. */
  readonly step: (dt?: number) => void;
  /** Resizes the canvas at the next `step`. */
  readonly resize: (width: number, height: number) => void;
  readonly pointer: TestPointer;
  readonly keyboard: TestKeyboard;
  readonly gamepad: TestGamepad;
  /** What `ui.announce` has been given, oldest first. */
  readonly announcements: string[];
  /** @internal The page's end of the bridge. */
  readonly page: PageBridge;
  /** @internal */
  readonly engine: Engine;
}

const OPTIONS: Checks<TestUiOptions> = {
  width: NUMBER,
  height: NUMBER,
  pixelRatio: NUMBER,
  maxNodes: NUMBER,
  publicDir: STRING,
  strict: FLAG,
  onError: FUNCTION,
  onPacket: FUNCTION,
};

function checkSize(width: number, height: number, pixelRatio: number): void {
  if ([width, height, pixelRatio].every(Number.isFinite) && width >= 0 && height >= 0 && pixelRatio > 0) return;
  throw new RangeError(`Weft: a canvas cannot be ${show(width)} × ${show(height)} at pixel ratio ${show(pixelRatio)}`);
}

/** A sink that always has room. */
function createSink(onPacket: TestUiOptions['onPacket']): FrameSink {
  let memory = new Int32Array(0);
  return {
    hasRoom: () => true,
    begin: (words) => (memory.length >= words ? memory : (memory = new Int32Array(words * 2))),
    commit: (attachment) => onPacket?.(memory, attachment),
    onRoom: () => {},
    close: () => {},
  };
}

/** Makes a UI that runs the real pipeline, up to the packets for the GPU, in plain Node.js. Only `step` updates it. */
export async function createTestUi(options: TestUiOptions): Promise<TestUi> {
  checkOptions('createTestUi', options, OPTIONS);
  const reported: unknown[] = [];
  const { width, height, pixelRatio = 1, strict = false } = options;
  const { onError = (error: unknown) => (strict ? reported.push(error) : console.error(error)) } = options;
  checkSize(width, height, pixelRatio);
  const queue: InputRecord[] = [];
  const send = (type: InputType, fields: Partial<InputRecord>): void =>
    enqueue(queue, inputRecord(type, { time: ui.time, ...fields }));
  const page: PageBridge = new Bridge((message) => enqueue(queue, messageRecord(message, ui.time)));
  // There is no cursor to set, no browser to keep keys from, and no hidden field.
  for (const name of ['cursor', 'keys', 'field'] as const) page.on(name, () => {});
  const announcements: string[] = [];
  page.on('announce', ([text]) => announcements.push(text));
  const engine = new Engine(
    {
      host: createTestHost(onError, options.publicDir),
      surface: { width, height, pixelRatio },
      frames: createSink(options.onPacket),
      input: {
        take: () => queue.splice(0),
        onInput: () => {},
        post: (message) => page.receive(message),
        close: () => {},
      },
    },
    checkMaxNodes(options.maxNodes),
    false,
  );
  const ui: Ui = new StrictUi(engine, reported);
  await engine.scene.text.ready;
  await engine.scene.text.preload();
  await engine.input.loadExtras();
  new FieldLink(engine.scene, engine.input).follow();
  return {
    ...createQueries(engine),
    announcements,
    ui,
    pointer: createTestPointer(send, engine.scene.screen),
    keyboard: createTestKeyboard(send, page),
    gamepad: createTestGamepad(send),
    page,
    engine,
    step: (dt = 1 / 60) => ui.update(dt),
    resize(x, y) {
      checkSize(x, y, pixelRatio);
      send(InputType.Resize, { x, y, deltaX: pixelRatio });
    },
  };
}
