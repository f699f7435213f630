/**
 * The transport for a page with no shared memory, loaded only there. Packets travel in transferred buffers, which come
 * back to be filled again. Each side sends only so much that the other has not answered, so a stall fills no port.
 */

import type { Message } from './bridge.ts';
import { SLOTS, type Arrival, type FrameSink, type PacketReader } from './frames.ts';
import type { enqueue, InputRecord, InputSink, InputSource } from './input.ts';
import { slotBytes, type Attachment } from './packet.ts';

type Enqueue = typeof enqueue;

/** Buffers go back in pairs, which halves the messages and still leaves the writer three slots. */
const RETURNED_TOGETHER = 2;

/** The most input messages under way. The reader answers each half of them. */
const INPUT_WINDOW = 64;

/** An `ArrayBuffer` alone is much cheaper to send than an object around it. */
type Parcel = ArrayBuffer | [ArrayBuffer, Attachment];

export class TransferredFrameSink implements FrameSink {
  onRoom = (): void => {};
  onResend = (): void => {};
  readonly #port: MessagePort;
  /** The last is the next to be filled. */
  readonly #free = Array.from({ length: SLOTS }, () => new ArrayBuffer(0));
  #blocked = false;

  constructor(port: MessagePort) {
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<ArrayBuffer[] | 'resend'>) => {
      if (data === 'resend') return this.onResend();
      this.#free.push(...data);
      if (!this.#blocked) return;
      this.#blocked = false;
      this.onRoom();
    };
  }

  hasRoom(): boolean {
    this.#blocked = this.#free.length === 0;
    return !this.#blocked;
  }

  begin(words: number): Int32Array {
    const last = this.#free.length - 1;
    if (this.#free[last].byteLength < words * 4) this.#free[last] = new ArrayBuffer(slotBytes(words));
    return new Int32Array(this.#free[last]);
  }

  commit(attachment: Attachment | undefined): void {
    const [buffer] = this.#free.splice(-1);
    this.#port.postMessage((attachment ? [buffer, attachment] : buffer) satisfies Parcel, [buffer]);
  }

  close(): void {
    this.#port.close();
  }
}

export class TransferredPacketReader implements PacketReader {
  readonly #port: MessagePort;
  readonly #waiting: Arrival[] = [];
  readonly #spent: ArrayBufferLike[] = [];

  constructor(port: MessagePort) {
    this.#port = port;
  }

  receive(parcel: Parcel): void {
    const [buffer, attachment] = Array.isArray(parcel) ? parcel : [parcel];
    this.#waiting.push({ packet: new Int32Array(buffer), attachment });
  }

  sleep(): boolean {
    return this.#waiting.length === 0;
  }

  peek(): Arrival | undefined {
    return this.#waiting[0];
  }

  release(): void {
    if (this.#spent.push(this.#waiting.shift()!.packet.buffer) < RETURNED_TOGETHER) return;
    const buffers = this.#spent.splice(0);
    this.#port.postMessage(buffers, buffers);
  }
}

/** Sends each record at once while the worker keeps up. Otherwise records wait here, moves coalesced. */
export class TransferredInputSink implements InputSink {
  onMessage: InputSink['onMessage'] = () => {};
  readonly #port: MessagePort;
  readonly #enqueue: Enqueue;
  readonly #waiting: InputRecord[] = [];
  /** One for each empty list that is under way, which the worker answers with `null`. */
  readonly #arrivals: (() => void)[] = [];
  #unanswered = 0;
  #closed = false;

  constructor(port: MessagePort, enqueue: Enqueue) {
    this.#port = port;
    this.#enqueue = enqueue;
    port.onmessage = ({ data }: MessageEvent<Message | number | null>) => {
      if (data === null) return this.#arrivals.shift()?.();
      if (typeof data !== 'number') return this.onMessage(data);
      this.#unanswered -= data;
      this.#flush();
    };
  }

  push(record: InputRecord): void {
    this.#enqueue(this.#waiting, record);
    if (this.#unanswered < INPUT_WINDOW) this.#flush();
  }

  /** Resolves once the worker has every record pushed so far. Messages on different ports keep no order. */
  async arrived(): Promise<void> {
    if (this.#closed) return;
    this.#flush();
    this.#port.postMessage([]);
    await new Promise<void>((resolve) => this.#arrivals.push(resolve));
  }

  close(): void {
    this.#closed = true;
    this.#port.close();
    for (const resolve of this.#arrivals.splice(0)) resolve();
  }

  #flush(): void {
    if (this.#waiting.length === 0) return;
    this.#unanswered++;
    this.#port.postMessage(this.#waiting.splice(0));
  }
}

export class TransferredInputSource implements InputSource {
  onInput = (): void => {};
  readonly #port: MessagePort;
  readonly #queue: InputRecord[] = [];
  #unanswered = 0;

  constructor(port: MessagePort, enqueue: Enqueue) {
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<InputRecord[]>) => {
      if (data.length === 0) return port.postMessage(null);
      if (++this.#unanswered === INPUT_WINDOW / 2) {
        port.postMessage(this.#unanswered);
        this.#unanswered = 0;
      }
      for (const record of data) enqueue(this.#queue, record);
      this.onInput();
    };
  }

  take(): InputRecord[] {
    return this.#queue.splice(0);
  }

  post(message: Message): void {
    this.#port.postMessage(message);
  }

  close(): void {
    this.#port.close();
  }
}
