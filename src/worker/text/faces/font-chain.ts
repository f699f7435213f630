import { Mark } from '../shaping/characters.ts';
import { PairTable } from '../shaping/pair-table.ts';
import { NO_GLYPH, type Face } from './face.ts';

/** A face, and what must be faked for it to look as asked. */
export interface Choice {
  readonly face: Face;
  /** How far to thicken the strokes on each side, in ems. */
  readonly thicken: number;
  readonly slant: boolean;
  /** The same with `face.enlarged()`, once that has been needed. */
  enlarged?: Choice;
}

/** A character on its own. */
export interface LoneGlyph {
  readonly face: Face;
  readonly glyph: number;
  /** In ems. */
  readonly advance: number;
}

/** The loaded faces that a font style tries for each character, best first. */
export class FontChain {
  /** Sets the height of lines, and serves simple text. */
  readonly primary: Choice;
  readonly choices: readonly Choice[];
  /** How many of the choices were asked for by name. */
  readonly named: number;
  /** Filled in by `asciiOf`. */
  ascii: readonly boolean[] | undefined;
  readonly #tables: WeakMap<Face, PairTable[]>;
  readonly #lone = new Map<string, LoneGlyph>();

  /** @param tables Each face's pair tables, shared by all chains. */
  constructor(choices: readonly Choice[], named: number, tables: WeakMap<Face, PairTable[]>) {
    this.primary = choices[0];
    this.choices = choices;
    this.named = named;
    this.#tables = tables;
  }

  /** For what layout adds to a text, all of which the built-in font has: a dot, an ellipsis, a hyphen, a space. */
  glyphOf(character: string): LoneGlyph {
    let lone = this.#lone.get(character);
    if (lone) return lone;
    const { face } = this.choices.find((choice) => choice.face.covers(character.charCodeAt(0))) ?? this.primary;
    const { length, glyphs, advances } = face.shape(character, 0, 1, {}, Uint8Array.of(Mark.Grapheme, Mark.Grapheme));
    lone = length > 0 ? { face, glyph: glyphs[0], advance: advances[0] } : { face, glyph: NO_GLYPH, advance: 0 };
    this.#lone.set(character, lone);
    return lone;
  }

  pairTable(tabular: boolean, ligatures: boolean): PairTable {
    const { face } = this.primary;
    const tables = this.#tables.get(face) ?? [];
    this.#tables.set(face, tables);
    return (tables[Number(tabular) * 2 + Number(ligatures)] ??= new PairTable(face, { tabular, ligatures }));
  }
}
