/** Follows what a renderer is told about images, so that tests in Node.js can say what is on the GPU. */

import { BLOCK_QUADS, CELL_WORDS, QuadKind } from '../../src/shared/cells.ts';
import type { ImageUpload } from '../../src/shared/images.ts';
import { BATCH_WORDS, Header, PATCH_WORDS, type Attachment } from '../../src/shared/packet.ts';
import { createTestUi } from '../../src/worker/testing/index.ts';
import { Drawn } from './drawn.ts';
import { dataUrl, makePng } from './png.ts';

export class DrawnImages {
  pages = 0;
  uploads = 0;
  readonly textures = new Map<number, ImageUpload>();
  batches: number[] = [];
  readonly #paged = new Map<string, ImageUpload>();
  readonly #drawn = new Drawn();

  readonly apply = (packet: Int32Array, attachment: Attachment | undefined): void => {
    const at = Header.Words + packet[Header.Patches] * PATCH_WORDS;
    this.#drawn.apply(packet);
    this.batches = [...packet.subarray(at, at + packet[Header.Batches] * BATCH_WORDS)];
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
    const { header } = this.#drawn;
    const quads = [];
    for (let slot = 0; slot < header[Header.Blocks] * BLOCK_QUADS; slot++) {
      const cell = listed(listed(header[Header.Directory], Math.floor(slot / BLOCK_QUADS)), slot % BLOCK_QUADS);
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
    return this.#drawn.words.slice(index * CELL_WORDS, (index + 1) * CELL_WORDS);
  }
}

/** A test UI, and its images on the GPU. */
export async function createImageUi() {
  const gpu = new DrawnImages();
  return { ...(await createTestUi({ width: 800, height: 600, strict: true, onPacket: gpu.apply })), gpu };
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
