import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The path of a font of the `@fontsource` packages, such as `fontPath('inter', 'latin-400-normal.woff2')`. */
export function fontPath(family: string, file: string, scope = '@fontsource'): string {
  return createRequire(import.meta.url).resolve(`${scope}/${family}/files/${family}-${file}`);
}

/** A fresh copy of such a font. */
export function fontBytes(...args: Parameters<typeof fontPath>): Uint8Array<ArrayBuffer> {
  return new Uint8Array(readFileSync(fontPath(...args)));
}

const OFTEN_USED = {
  inter: ['inter', 'latin-400-normal.woff2'],
  interWoff: ['inter', 'latin-400-normal.woff'],
  interBold: ['inter', 'latin-700-normal.woff2'],
  interBoldItalic: ['inter', 'latin-700-italic.woff2'],
  interVariable: ['inter', 'latin-wght-normal.woff2', '@fontsource-variable'],
  arabic: ['noto-sans-arabic', 'arabic-400-normal.woff2'],
  devanagari: ['noto-sans-devanagari', 'devanagari-400-normal.woff2'],
  kosugi: ['kosugi', 'japanese-400-normal.woff2'],
  lato: ['lato', 'latin-400-normal.woff2'],
} satisfies Record<string, Parameters<typeof fontPath>>;

export function fontFile(name: keyof typeof OFTEN_USED): Uint8Array<ArrayBuffer> {
  const args: Parameters<typeof fontPath> = OFTEN_USED[name];
  return fontBytes(...args);
}

/** A collection that lists one face so many times. Its directory is at the end. */
export function asCollection(font: Uint8Array, faces: number): Buffer<ArrayBuffer> {
  const header = Buffer.alloc(12 + 4 * faces);
  const directory = Buffer.from(font.subarray(0, 12 + 16 * ((font[4] << 8) | font[5])));
  header.write('ttcf\0\x01', 'latin1');
  header.writeUint32BE(faces, 8);
  for (let face = 0; face < faces; face++) header.writeUint32BE(header.length + font.length, 12 + 4 * face);
  for (let at = 20; at < directory.length; at += 16)
    directory.writeUint32BE(directory.readUint32BE(at) + header.length, at);
  return Buffer.concat([header, font, directory]);
}
