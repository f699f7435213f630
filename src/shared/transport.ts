/** Opens the ends of a link with the code that its kind calls for. */

import { SharedFrameSink, SharedPacketReader } from './frame-ring.ts';
import { PortFrameSource, type FrameSink, type FrameSource, type Link } from './frames.ts';
import { SharedInputSink, SharedInputSource } from './input-ring.ts';
import { enqueue, type InputSink, type InputSource } from './input.ts';

/** What carries frames and input: shared memory, transferred buffers, or queues within one thread. */
export type Transport = 'shared' | 'transferred' | 'direct';

/** The page's end of the input. */
export interface PageSink extends InputSink {
  /** Resolves once the worker can take every record pushed so far, where that takes time. */
  arrived?(): Promise<void>;
}

/** Makes both ends of a link. With `words`, they share that much memory. */
export function createLinks(words: number | false): [Link, Link] {
  const shared = words && { control: new Int32Array(new SharedArrayBuffer(words * 4)) };
  const { port1, port2 } = new MessageChannel();
  return [
    { ...shared, port: port1 },
    { ...shared, port: port2 },
  ];
}

const transferred = (): Promise<typeof import('./transferred.ts')> => import('./transferred.ts');

export async function openFrameSink({ control, port }: Link): Promise<FrameSink> {
  return control ? new SharedFrameSink({ control, port }) : new (await transferred()).TransferredFrameSink(port);
}

export async function openFrameSource({ control, port }: Link): Promise<FrameSource> {
  const reader = control
    ? new SharedPacketReader({ control, port })
    : new (await transferred()).TransferredPacketReader(port);
  return new PortFrameSource(port, reader);
}

export async function openInputSink({ control, port }: Link): Promise<PageSink> {
  return control
    ? new SharedInputSink({ control, port })
    : new (await transferred()).TransferredInputSink(port, enqueue);
}

export async function openInputSource({ control, port }: Link): Promise<InputSource> {
  return control
    ? new SharedInputSource({ control, port })
    : new (await transferred()).TransferredInputSource(port, enqueue);
}
