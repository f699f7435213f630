/**
 * Carries frame packets through a ring of shared slots. The writer fills a slot and then counts it published; the
 * reader applies it and then counts it consumed. Neither side waits.
 *
 * The port is a doorbell, rung only for a side that has said it is idle, and carries what shared memory cannot.
 */

import { SLOTS, type Arrival, type FrameSink, type Link, type PacketReader } from './frames.ts';
import { slotBytes, type Attachment } from './packet.ts';

const enum Control {
  /** The writer's: packets published. */
  Published,
  /** The writer's: the value of `Published` when it last found no room. */
  BlockedAt,
  /** The reader's: packets consumed. */
  Consumed,
  /** The reader's: the value of `Consumed` when it last went idle. */
  IdleAt,
  /** The writer's, one for each slot: 1 if the packet has a `Parcel`. */
  HasParcel,
}

export const FRAME_CONTROL_WORDS = Control.HasParcel + SLOTS;

/** The part of a packet that travels by message. */
interface Parcel {
  readonly slot: number;
  /** The slot's new memory, if it had to grow. */
  readonly memory: Int32Array | undefined;
  readonly attachment: Attachment | undefined;
}

export class SharedFrameSink implements FrameSink {
  onRoom = (): void => {};
  onResend = (): void => {};
  readonly #control: Int32Array;
  readonly #port: MessagePort;
  readonly #slots: Int32Array[] = [];
  #published = 0;
  #grown: Int32Array | undefined;

  constructor({ control, port }: Required<Link>) {
    this.#control = control;
    this.#port = port;
    port.onmessage = ({ data }: MessageEvent<'resend' | null>) => (data ? this.onResend() : this.onRoom());
  }

  hasRoom(): boolean {
    if (this.#unread() < SLOTS) return true;
    Atomics.store(this.#control, Control.BlockedAt, this.#published);
    // The reader may have caught up just before it could see that.
    return this.#unread() < SLOTS;
  }

  begin(words: number): Int32Array {
    const slot = this.#published & (SLOTS - 1);
    const size = this.#slots[slot]?.length ?? 0;
    if (size >= words) return this.#slots[slot];
    return (this.#grown = this.#slots[slot] = new Int32Array(new SharedArrayBuffer(slotBytes(words))));
  }

  commit(attachment: Attachment | undefined): void {
    const control = this.#control;
    const previous = this.#published;
    const slot = previous & (SLOTS - 1);
    const hasParcel = this.#grown !== undefined || attachment !== undefined;
    this.#published = (previous + 1) | 0;
    control[Control.HasParcel + slot] = Number(hasParcel);
    Atomics.store(control, Control.Published, this.#published);
    if (hasParcel) this.#port.postMessage({ slot, memory: this.#grown, attachment } satisfies Parcel);
    else if (Atomics.load(control, Control.IdleAt) === previous) this.#port.postMessage(null);
    this.#grown = undefined;
  }

  close(): void {
    this.#port.close();
  }

  #unread(): number {
    return (this.#published - Atomics.load(this.#control, Control.Consumed)) | 0;
  }
}

export class SharedPacketReader implements PacketReader {
  readonly #control: Int32Array;
  readonly #port: MessagePort;
  readonly #slots: Int32Array[] = [];
  readonly #parcels: (Parcel | undefined)[] = [];
  #consumed = 0;

  constructor({ control, port }: Required<Link>) {
    this.#control = control;
    this.#port = port;
  }

  receive(parcel: Parcel | null): void {
    if (!parcel) return;
    this.#parcels[parcel.slot] = parcel;
    if (parcel.memory) this.#slots[parcel.slot] = parcel.memory;
  }

  sleep(): boolean {
    Atomics.store(this.#control, Control.IdleAt, this.#consumed);
    return Atomics.load(this.#control, Control.Published) === this.#consumed;
  }

  peek(): Arrival | undefined {
    if (Atomics.load(this.#control, Control.Published) === this.#consumed) return undefined;
    const slot = this.#consumed & (SLOTS - 1);
    const parcel = this.#parcels[slot];
    if (this.#control[Control.HasParcel + slot] && !parcel) return undefined;
    return { packet: this.#slots[slot], attachment: parcel?.attachment };
  }

  release(): void {
    const full = (this.#consumed + SLOTS) | 0;
    this.#parcels[this.#consumed & (SLOTS - 1)] = undefined;
    this.#consumed = (this.#consumed + 1) | 0;
    Atomics.store(this.#control, Control.Consumed, this.#consumed);
    if (Atomics.load(this.#control, Control.BlockedAt) === full) this.#port.postMessage(null);
  }
}
