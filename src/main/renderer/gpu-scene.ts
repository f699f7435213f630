import box from '../../../shaders/box.wgsl?raw';
import cells from '../../../shaders/cells.wgsl?raw';
import glyph from '../../../shaders/glyph.wgsl?raw';
import place from '../../../shaders/place.wgsl?raw';
import scene from '../../../shaders/scene.wgsl?raw';
import standIns from '../../../shaders/stand-ins.wgsl?raw';
import { Feature, PAGE_SIZE, TABLE_WIDTH } from '../../shared/cells.ts';
import { Header, type Attachment } from '../../shared/packet.ts';
import { blockIndices, FrameState } from './frame-state.ts';
import type { Extras, Gpu, Texture } from './gpu.ts';

export function sceneShader(features: number, extras: Extras | undefined): string {
  return `const FEATURES=${features}u;${cells}${place}${box}${glyph}${scene}${extras?.shaders ?? standIns}`;
}

/** The `Feature` bits that a packet calls for. Images may come before any quad shows one. */
export function featuresOf(packet: Int32Array, attachment: Attachment | undefined): number {
  return packet[Header.Features] | Feature.Plain | (attachment?.images ? Feature.Images : 0);
}

/** A UI's scene on one device or context: it applies packets, and has a shader ready for all that they hold. */
export class GpuScene {
  readonly frame = new FrameState();
  table: Texture;
  glyphs: Texture;
  /** Set no sooner than the first shader that reads them. */
  extras: Extras | undefined;
  /** The `Feature` bits that the shader draws; 0 while there is none. */
  features = 0;
  /** Counts the changes to what must be bound. */
  revision = 0;
  readonly #gpu: Gpu;
  readonly #onError: (error: unknown) => void;
  #preparing = false;
  #destroyed = false;

  constructor(gpu: Gpu, onError: (error: unknown) => void) {
    this.#gpu = gpu;
    this.#onError = onError;
    gpu.setIndices(blockIndices());
    this.table = gpu.createTexture('cells', [TABLE_WIDTH, 1, 1], 1);
    this.glyphs = gpu.createTexture('pages', [PAGE_SIZE, PAGE_SIZE, 1], 1);
  }

  /**
   * Loads and compiles what draws these `Feature` bits. Hardware skips the branches that a quad does not take, so it
   * compiles at most twice: for a plain scene, and for all. A CPU runs every branch, so it gets only what is in use.
   */
  async prepare(needed: number): Promise<void> {
    const gpu = this.#gpu;
    const extras = this.extras ?? (needed & ~Feature.Plain ? await gpu.loadExtras() : undefined);
    const features = this.features | needed | (extras && !gpu.isSoftware ? Feature.All : Feature.Plain);
    const use = await gpu.compile(sceneShader(features, extras));
    if (this.#destroyed) return extras?.images.destroy();
    use();
    this.extras = extras;
    this.features = features;
    this.revision++;
  }

  /** Whether the shader draws these `Feature` bits. If not, it soon will. */
  covers(needed: number): boolean {
    if ((needed & ~this.features) === 0) return true;
    if (this.#preparing) return false;
    this.#preparing = true;
    this.prepare(needed).then(
      () => (this.#preparing = false),
      (error: unknown) => this.#destroyed || this.#onError(error),
    );
    return false;
  }

  /** Takes a packet, whose memory is then free again, or returns false while the code that draws it is on its way. */
  apply(packet: Int32Array, attachment: Attachment | undefined): boolean {
    if (!this.covers(featuresOf(packet, attachment))) return false;
    const rows = Math.ceil(packet[Header.Cells] / TABLE_WIDTH);
    if (rows > this.table.size[1]) {
      const { largest } = this.#gpu;
      if (rows > largest) throw new RangeError('Weft: the scene is too large for this GPU');
      this.table = this.table.resized(Math.min(Math.ceil(rows * 1.5), largest), 1);
      this.revision++;
    }
    for (const upload of attachment?.pages ?? []) {
      if (upload.page >= this.glyphs.size[2]) this.glyphs = this.glyphs.resized(PAGE_SIZE, upload.page + 1);
      this.glyphs.write(upload, false);
    }
    if (attachment?.images) this.extras?.images.apply(attachment.images);
    if (attachment) this.revision++;
    this.#gpu.patch(this.table, packet);
    this.frame.read(packet);
    return true;
  }

  destroy(): void {
    this.#destroyed = true;
    for (const resource of [this.table, this.glyphs, this.extras?.images, this.#gpu]) resource?.destroy();
  }
}
