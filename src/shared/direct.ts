/**
 * The transport within one thread. What is written can be read at once, and the other side is told in a microtask, so
 * never in the middle of an update.
 */

import type { Message } from './bridge.ts';
import { FrameSource, SLOTS, type ApplyPacket, type FrameSink } from './frames.ts';
import { enqueue, type InputRecord, type InputSink, type InputSource } from './input.ts';
import { slotBytes, type Attachment } from './packet.ts';

/** Both ends. Attachments pass by reference, and stay the UI's. */
export class DirectFrames extends FrameSource implements FrameSink {
  override direct = true;
  onRoom = (): void => {};
  onResend = (): void => {};
  readonly #slots = Array.from({ length: SLOTS }, () => new Int32Array(0));
  /** One entry for each packet that waits. */
  readonly #attachments: (Attachment | undefined)[] = [];
  #blocked = false;

  hasRoom(): boolean {
    this.#blocked = this.#attachments.length === SLOTS;
    return !this.#blocked;
  }

  begin(words: number): Int32Array {
    const slot = (this.consumed + this.#attachments.length) % SLOTS;
    if (this.#slots[slot].length < words) this.#slots[slot] = new Int32Array(new ArrayBuffer(slotBytes(words)));
    return this.#slots[slot];
  }

  commit(attachment: Attachment | undefined): void {
    this.#attachments.push(attachment);
    queueMicrotask(() => this.onPacket());
  }

  sleep(): boolean {
    return this.#attachments.length === 0;
  }

  resend(): void {
    queueMicrotask(() => this.onResend());
  }

  override close(): void {
    super.close();
    this.onPacket = this.onRoom = this.onResend = () => {};
  }

  protected applyNext(apply: ApplyPacket): boolean {
    if (this.sleep() || !apply(this.#slots[this.consumed % SLOTS], this.#attachments[0])) return false;
    this.#attachments.shift();
    this.consumed++;
    if (this.#blocked) queueMicrotask(() => this.onRoom());
    this.#blocked = false;
    return true;
  }
}

/** Both ends. */
export class DirectInput implements InputSink, InputSource {
  onInput = (): void => {};
  onMessage: InputSink['onMessage'] = () => {};
  readonly #queue: InputRecord[] = [];

  push(record: InputRecord): void {
    if (this.#queue.length === 0) queueMicrotask(() => this.onInput());
    enqueue(this.#queue, record);
  }

  take(): InputRecord[] {
    return this.#queue.splice(0);
  }

  post(message: Message): void {
    // The sender may reuse what it has sent, as it may across threads.
    const copy = structuredClone(message);
    queueMicrotask(() => this.onMessage(copy));
  }

  close(): void {
    this.onInput = this.onMessage = () => {};
  }
}
