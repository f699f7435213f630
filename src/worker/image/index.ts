/** The public types of images. */

export type { GameTextureInput, ImageInput, ImageOptions, LoadedImage } from './library.ts';
export type { SpriteAnimation } from './sheets/animation.ts';
export type { SheetGrid, SheetOptions, SheetSource } from './sheets/load-sheet.ts';
export type { PlayOptions, SpriteSheet } from './sheets/sprite-sheet.ts';
export type { Graphic, ImageSource, Slice, SliceInput } from './source.ts';
export type { Sprite } from './sprite.ts';
