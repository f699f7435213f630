/**
 * The two ends of the way that frame packets take from a UI to its renderer, whatever carries them: shared memory
 * (`frame-ring.ts`), transferred buffers (`transferred.ts`) or a queue on one thread (`direct.ts`). At most `SLOTS`
 * packets are under way. Beyond that the writer keeps its changes, merged, and is told when there is room.
 */

import type { Attachment } from './packet.ts';

export const SLOTS = 4;

/** Where the worker writes packets. */
export interface FrameSink {
  /** Whether `begin` would succeed. If not, the sink calls `onRoom` once it would. */
  hasRoom(): boolean;
  /** Gives memory for a packet of at least this many words. `hasRoom` comes first. */
  begin(words: number): Int32Array;
  commit(attachment: Attachment | undefined): void;
  onRoom: () => void;
  /** Called when the renderer has lost the scene, and needs all of it again. */
  onResend?: () => void;
  close(): void;
}

/** Takes a packet in, or returns false to leave it for a later `drain`. The memory is valid only during the call. */
export type ApplyPacket = (packet: Int32Array, attachment: Attachment | undefined) => boolean;

/** One end of a way between threads. It has `control` where memory is shared. */
export interface Link {
  readonly port: MessagePort;
  readonly control?: Int32Array;
}

/** Where the renderer reads packets. */
export abstract class FrameSource {
  /** The number of packets applied so far. */
  consumed = 0;
  /** Whether the UI runs on this thread. */
  direct = false;
  /** What to add to this thread's `performance.now()` to get the page's. */
  skew = 0;
  onPacket = (): void => {};
  #waiters: { packets: number; resolve: () => void }[] = [];
  #closed = false;

  /** Applies the packets that wait, in order, until one is refused, and returns how many were applied. */
  drain(apply: ApplyPacket): number {
    let count = 0;
    // A writer on another thread can refill each slot as soon as it is free.
    while (count < SLOTS && !this.#closed && this.applyNext(apply)) count++;
    if (count > 0 && this.#waiters.length > 0) this.#release();
    return count;
  }

  /** Resolves once this many packets are applied, or no more will be. */
  reached(packets: number): Promise<void> {
    return new Promise((resolve) => {
      this.#waiters.push({ packets, resolve });
      this.#release();
    });
  }

  close(): void {
    this.#closed = true;
    this.#release();
  }

  /** Asks for `onPacket` at the next packet. Returns false if one waits. */
  abstract sleep(): boolean;

  /** Asks for a packet that holds the whole scene. Those already under way come first. */
  abstract resend(): void;

  /** Applies one packet and counts it consumed. Returns false if none waits, or it was refused. */
  protected abstract applyNext(apply: ApplyPacket): boolean;

  #release(): void {
    this.#waiters = this.#waiters.filter(({ packets, resolve }) => {
      if (!this.#closed && this.consumed < packets) return true;
      resolve();
      return false;
    });
  }
}

/** A packet, and what came with it. */
export interface Arrival {
  readonly packet: Int32Array;
  readonly attachment?: Attachment | undefined;
}

/** What a transport between threads does on the renderer's side. */
export interface PacketReader {
  /** Takes a message from the writer. */
  receive(message: unknown): void;
  /** As `FrameSource.sleep`. */
  sleep(): boolean;
  /** The oldest packet, if all of it is here. */
  peek(): Arrival | undefined;
  /** Gives the oldest packet's memory back to the writer. */
  release(): void;
}

/** A source whose writer is on another thread. */
export class PortFrameSource extends FrameSource {
  readonly #port: MessagePort;
  readonly #reader: PacketReader;

  constructor(port: MessagePort, reader: PacketReader) {
    super();
    this.#port = port;
    this.#reader = reader;
    port.onmessage = ({ data }) => {
      reader.receive(data);
      this.onPacket();
    };
  }

  sleep(): boolean {
    return this.#reader.sleep();
  }

  resend(): void {
    this.#port.postMessage('resend');
  }

  override close(): void {
    super.close();
    this.#port.close();
  }

  protected applyNext(apply: ApplyPacket): boolean {
    const next = this.#reader.peek();
    if (!next || !apply(next.packet, next.attachment)) return false;
    if (next.attachment) closeBitmaps(next.attachment);
    this.consumed++;
    this.#reader.release();
    return true;
  }
}

/** Frees the bitmaps that came in a message. They are its own copies, and the collector is slow to see their size. */
function closeBitmaps({ pages, images }: Attachment): void {
  for (const { source } of [...pages, ...(images?.uploads ?? [])]) {
    if (source && 'close' in source) source.close();
  }
}
