/** Follows what a renderer is told about images, so that tests in Node.js can say what is on the GPU. */

import { BLOCK_QUADS, CELL_WORDS, QuadKind } from '../../src/shared/cells.ts';
import type { ImageUpload } from '../../src/shared/images.ts';
import { Header, PATCH_WORDS, type Attachment } from '../../src/shared/packet.ts';
import { createTestUi } from '../../src/worker/testing/index.ts';
import { dataUrl, makePng } from './png.ts';

export class DrawnImages {
  pages = 0;
  uploads = 0;
  readonly textures = new Map<number, ImageUpload>();
  batches: number[] = [];
  readonly #paged = new Map<string, ImageUpload>();
  readonly #cells = new Map<number, Int32Array>();
  #header = new Int32Array(Header.Words);

  readonly apply = (packet: Int32Array, attachment: Attachment | undefined): void => {
    let at: number = Header.Words;
    this.#header = packet.slice(0, at);
    for (let i = 0; i < packet[Header.Patches]; i++, at += PATCH_WORDS) {
      this.#cells.set(packet[at], packet.slice(at + 1, at + PATCH_WORDS));
    }
    this.batches = [...packet.subarray(at, at + packet[Header.Batches] * 2)];
    if (!attachment?.images) return;
    this.pages = attachment.images.pages;
    for (const texture of attachment.images.freedTextures) this.textures.delete(texture);
    for (const upload of attachment.images.uploads) {
      this.uploads++;
      if (upload.texture !== 0) this.textures.set(upload.texture, upload);
      else this.#paged.set(String([upload.page, upload.x | (upload.y << 16)]), upload);
    }
  };

  /** For each image quad in paint order, the upload whose pixels it would read, and its fill amount. */
  quads(): (Partial<ImageUpload> & { fill: number })[] {
    const listed = (first: number, index: number) => this.#cell(first + Math.floor(index / CELL_WORDS))[index & 3];
    const quads = [];
    for (let slot = 0; slot < this.#header[Header.Blocks] * BLOCK_QUADS; slot++) {
      const cell = listed(listed(this.#header[Header.Directory], Math.floor(slot / BLOCK_QUADS)), slot % BLOCK_QUADS);
      const [head, , picture, look] = this.#cell(cell);
      if (head >>> 24 !== (QuadKind.Image as number)) continue;
      const [corner, , page] = this.#cell(picture);
      const batch = this.batches.findLastIndex((start, i) => i % 2 === 0 && start <= slot);
      const upload = page < 0 ? this.textures.get(this.batches[batch + 1]) : this.#paged.get(String([page, corner]));
      quads.push({ ...(page < this.pages ? upload : {}), fill: new Float32Array(this.#cell(look).buffer)[0] });
    }
    return quads;
  }

  #cell(index: number): Int32Array {
    return this.#cells.get(index) ?? new Int32Array(CELL_WORDS);
  }
}

/** A test UI, and its images on the GPU. */
export async function createImageUi() {
  const gpu = new DrawnImages();
  return { ...(await createTestUi({ width: 800, height: 600, onPacket: gpu.apply })), gpu };
}

const ONE_PIXEL = makePng(1, 1, () => [0, 0, 0]);

/** A file that claims a size. The test UI reads no more of it than that. */
export function pngOfSize(width: number, height: number): Buffer {
  const file = Buffer.from(ONE_PIXEL);
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

export const urlOfSize = (width: number, height: number): string => dataUrl(pngOfSize(width, height));
