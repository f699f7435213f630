import type { Asset } from './assets.ts';
import type { Picture } from './atlas.ts';
import { Graphic, type Slice } from './source.ts';

/** A still picture: a whole image, or one of a sheet. */
export class Sprite extends Graphic {
  /** Source pixels for each UI unit. */
  readonly scale: number;
  /** The borders that apply where a node has no `slice` of its own. */
  readonly slice: Slice | undefined;
  /** @internal */
  readonly picture: Picture;

  /** @internal */
  constructor(asset: Asset, picture: Picture, scale: number, slice: Slice | undefined) {
    super(asset, picture.fullWidth / scale, picture.fullHeight / scale);
    this.picture = picture;
    this.scale = scale;
    this.slice = slice;
  }

  /** @internal */
  spriteAt(): Sprite {
    return this;
  }
}
