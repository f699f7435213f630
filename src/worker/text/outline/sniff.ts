/** The containers that hold glyph outlines. `sfnt` is TTF, OTF or TTC. */
type OutlineFormat = 'sfnt' | 'woff' | 'woff2';

/** Tells from a file's first four bytes whether it is an outline font. Anything else is for `readBakedFont`. */
export function sniffOutlineFormat(bytes: Uint8Array): OutlineFormat | undefined {
  switch (String.fromCharCode(...bytes.subarray(0, 4))) {
    case '\0\x01\0\0':
    case 'true':
    case 'OTTO':
    case 'ttcf':
      return 'sfnt';
    case 'wOFF':
      return 'woff';
    case 'wOF2':
      return 'woff2';
    default:
      return undefined;
  }
}
