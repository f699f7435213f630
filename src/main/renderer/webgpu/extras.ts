/** What WebGPU needs for more than a plain scene. It is fetched with the first packet that has more. */

import { EXTRA_SHADERS, MIPMAP_SHADER } from '../extra-shaders.ts';
import type { Extras, Texture } from '../gpu.ts';
import { ImageTextures, MIPMAP_FLOATS } from '../image-textures.ts';
import type { WebGpuTexture } from './texture.ts';
import type { Bindable, WebGpu } from './web-gpu.ts';

/** The first of the bindings that `shaders/average.wgsl` reads: the sampler. */
const FIRST_BINDING = 3;

export class WebGpuExtras implements Extras {
  readonly shaders = EXTRA_SHADERS;
  readonly images: ImageTextures;
  readonly #gpu: WebGpu;
  /** Uniform buffers for `gameSource`, by their contents. Few differ, and each is 16 bytes. */
  readonly #sources = new Map<string, GPUBufferBinding>();
  #mipmapper: GPURenderPipeline | undefined;

  constructor(gpu: WebGpu) {
    this.#gpu = gpu;
    this.images = new ImageTextures(gpu, (...args) => this.#drawMipmap(...args));
  }

  /** What a batch binds besides the resources of a plain scene. */
  resources(texture: number): Bindable[] {
    const { pages, picture, game, source } = this.images.of(texture);
    return [pages, (game as GPUTextureView | undefined) ?? picture, this.#bufferOf(source)];
  }

  #bufferOf(source: Uint32Array<ArrayBuffer>): GPUBufferBinding {
    const key = source.join();
    const binding = this.#sources.get(key) ?? {
      buffer: this.#gpu.createBuffer(GPUBufferUsage.UNIFORM, source.byteLength, source),
    };
    this.#sources.set(key, binding);
    return binding;
  }

  #drawMipmap(target: Texture, level: number, page: number, instances: Float32Array<ArrayBuffer>): void {
    const { device, sampler } = this.#gpu;
    const { texture } = target as WebGpuTexture;
    const { noPages, noPicture } = this.images;
    const pipeline = (this.#mipmapper ??= this.#createMipmapper());
    const buffer = this.#gpu.createBuffer(GPUBufferUsage.VERTEX, instances.byteLength, instances);
    const dimension = page < 0 ? '2d' : '2d-array';
    const from = texture.createView({ dimension, baseMipLevel: level - 1, mipLevelCount: 1 });
    const baseArrayLayer = Math.max(page, 0);
    const view = texture.createView({ dimension: '2d', baseMipLevel: level, mipLevelCount: 1, baseArrayLayer });
    const views = page < 0 ? [noPages, from] : [from, noPicture];
    const resources = [sampler, ...views, this.#bufferOf(new Uint32Array(4))];
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({ colorAttachments: [{ view, loadOp: 'load', storeOp: 'store' }] });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.#gpu.createBindGroup(pipeline, resources, FIRST_BINDING));
    pass.setVertexBuffer(0, buffer);
    pass.draw(4, instances.length / MIPMAP_FLOATS);
    pass.end();
    device.queue.submit([encoder.finish()]);
    buffer.destroy();
  }

  #createMipmapper(): GPURenderPipeline {
    const { device } = this.#gpu;
    const module = device.createShaderModule({ code: MIPMAP_SHADER });
    const attributes: GPUVertexAttribute[] = [
      { shaderLocation: 0, offset: 0, format: 'float32x4' },
      { shaderLocation: 1, offset: 16, format: 'float32x3' },
    ];
    return device.createRenderPipeline({
      layout: 'auto',
      vertex: { module, buffers: [{ arrayStride: MIPMAP_FLOATS * 4, stepMode: 'instance', attributes }] },
      fragment: { module, targets: [{ format: 'rgba8unorm' }] },
      primitive: { topology: 'triangle-strip' },
    });
  }
}
