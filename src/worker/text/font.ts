/** A font file: its URL, which may be relative to the page, or its contents. */
export type FontSource = string | URL | ArrayBuffer | ArrayBufferView | Blob;

/** What `loadFont` takes beside the file. Whatever is left out is read from the file. */
export interface FontOptions {
  /** The name that `fontFamily` will know it by. Files with the same name make up one family. */
  readonly family?: string;
  /** From 1 to 1000. For a variable font, this fixes the weight. */
  readonly weight?: number | 'normal' | 'bold';
  readonly style?: 'normal' | 'italic';
  /**
   * A baked font's image, or one for each page. By default they are those that the file names, beside it; for
   * msdf-atlas-gen, which names none, the file's own name ending in `.png`.
   */
  readonly atlas?: FontSource | readonly FontSource[];
  /** Picks one of the fonts that msdf-atlas-gen packed together with `-and`: by its name, or its place from 0. */
  readonly variant?: string | number;
  /** `'nearest'` keeps the pixels of a bitmap font square when it is enlarged. */
  readonly filter?: 'linear' | 'nearest';
}

/** A loaded font. It can stand for its family in `fontFamily`. */
export interface Font {
  readonly family: string;
  readonly weight: number;
  readonly style: 'normal' | 'italic';
}
