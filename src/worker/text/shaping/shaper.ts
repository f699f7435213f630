import { createColumns } from '../../../shared/memory.ts';
import type { Tree } from '../../tree/tree.ts';
import { Phase } from '../../probe.ts';
import { Group } from '../../props/property.ts';
import { Direction, RichText } from '../prop-kinds.ts';
import type { FontStyle, Styles } from '../styles.ts';
import { markBreaks } from './breaks.ts';
import { isNewline, Mark } from './characters.ts';
import type { Resources } from './itemizer.ts';
import { lineHeightOf, Run, ShapedText } from './shaped-text.ts';

/** Simple text up to this long is shaped again whenever it is needed, which is cheaper than keeping it. */
const LONGEST_UNKEPT = 1024;

/** But finding its breaks is not: a text that needs them more often than one layout does is being wrapped again. */
const MARKINGS_BEFORE_KEEPING = 4;
const SHORTEST_KEPT = 24;

/** A game may write the column itself, with a number for instance. */
export function plainTextOf(source: unknown): string {
  if (typeof source === 'string') return source;
  return source instanceof RichText ? source.plain : typeof source === 'number' ? `${source}` : '';
}

/** Whether a value is a string that takes one line if it is not wrapped. */
export function isOneLine(source: unknown): boolean {
  if (typeof source !== 'string') return false;
  for (let i = 0; i < source.length; i++) if (isNewline(source.charCodeAt(i))) return false;
  return source !== '';
}

/** Gives each node's text as glyphs, by the cheapest route that is exact. */
export class Shaper {
  readonly #tree: Tree;
  readonly #styles: Styles;
  readonly #resources: Resources;
  readonly #scratch = new ShapedText(LONGEST_UNKEPT);
  /** By node: how often the scratch's marks were filled in since its text changed. */
  readonly markings: Uint8Array;
  readonly #kept = new Map<number, ShapedText>();

  constructor(tree: Tree, styles: Styles, resources: Resources) {
    this.markings = createColumns({ markings: 'u8' }, tree.capacity).markings;
    this.#tree = tree;
    this.#styles = styles;
    this.#resources = resources;
  }

  /** The result may be shared: it holds until the next call. */
  shape(id: number): ShapedText {
    const { props, groups } = this.#tree;
    const source = props.text[id];
    const font = this.#fontOf(id);
    const size = this.#styles.sizes[id];
    const direction: Direction = (groups[id] & Group.Paragraph && props.textDirection[id]) || font.direction;

    if (this.#kept.size > 0) {
      const kept = this.#kept.get(id);
      if (kept && kept.source === source && kept.font === font && kept.size === size && kept.direction === direction) {
        return kept;
      }
      if (kept) this.#kept.delete(id);
    }
    if (typeof source === 'string' && direction !== Direction.Rtl) {
      const isPassing = source.length < SHORTEST_KEPT || this.markings[id] < MARKINGS_BEFORE_KEEPING;
      const scratch = this.#scratch;
      if (isPassing && source.length <= LONGEST_UNKEPT && this.#shapeSimple(source, font, size, scratch))
        return scratch;
    }
    const { probe } = this.#tree;
    probe?.enter(Phase.Text);
    const shaped = this.#shapeAndKeep(id, source, font, size, direction);
    probe?.exit();
    return shaped;
  }

  /** The same, but the result is never written over. */
  shapeToHold(id: number): ShapedText {
    const shaped = this.shape(id);
    if (shaped !== this.#scratch) return shaped;
    const own = new ShapedText(shaped.text.length);
    this.#shapeSimple(shaped.text, shaped.font!, shaped.size, own);
    return own;
  }

  /** The height of a line of the node's own font, which takes no shaping to know. */
  lineHeight(id: number): number {
    const { chain, lineHeight } = this.#fontOf(id);
    return lineHeightOf(chain, this.#styles.sizes[id], lineHeight);
  }

  /** Fills in the marks, which a text that fits on one line has no use for. */
  addMarks(id: number, shaped: ShapedText): void {
    if (shaped.hasMarks) return;
    shaped.hasMarks = true;
    if (this.markings[id] < MARKINGS_BEFORE_KEEPING) this.markings[id]++;
    shaped.marks.fill(Mark.Grapheme | Mark.Cluster, 0, shaped.text.length + 1);
    if (shaped.joined) for (const index of shaped.joined) shaped.marks[index] = Mark.Grapheme;
    markBreaks(shaped.text, shaped.marks, this.#resources.modules);
  }

  release(id: number): void {
    this.markings[id] = 0;
    if (this.#kept.size > 0) this.#kept.delete(id);
  }

  releaseAll(): void {
    this.#kept.clear();
  }

  #fontOf(id: number): FontStyle {
    const { font } = this.#styles.of(id);
    const { registry } = this.#resources;
    if (font.fontCount !== registry.size) font.bind(registry);
    return font;
  }

  #shapeSimple(text: string, font: FontStyle, size: number, out: ShapedText): boolean {
    if (!font.table.shape(text, size, font.letterSpacing, out)) return false;
    out.text = text;
    out.hasMarks = false;
    if (out.font !== font || out.size !== size || out.runs[0].chain !== font.chain) {
      const { face, thicken, slant } = font.chain.primary;
      const run = (out.runs[0] ??= new Run(face, font.chain));
      const ink = (out.inks[0] ??= { size, color: 0, thicken, slant });
      run.face = face;
      run.chain = font.chain;
      run.setExtent(size, font.lineHeight);
      out.font = font;
      out.size = ink.size = size;
      ink.thicken = thicken;
      ink.slant = slant;
    }
    out.runs[0].end = text.length;
    return true;
  }

  /** Stands in until the itemizer arrives. No font can have been loaded by then, so the built-in one sets it. */
  #sketch(text: string, font: FontStyle, size: number): ShapedText {
    const shaped = new ShapedText(text.length);
    this.#shapeSimple(text.replace(/[^ -~\n]/g, ' '), font, size, shaped);
    return shaped;
  }

  #shapeAndKeep(id: number, source: unknown, font: FontStyle, size: number, direction: Direction): ShapedText {
    const text = plainTextOf(source);
    const spans = source instanceof RichText && text !== '' ? source.spans : undefined;
    const maybeSimple = text === '' || (!spans && direction !== Direction.Rtl && font.table.mayShape(text));
    let shaped = maybeSimple ? new ShapedText(text.length) : undefined;
    if (!shaped || !this.#shapeSimple(text, font, size, shaped)) {
      const itemizer = this.#resources.modules.itemizer.get();
      shaped =
        itemizer?.shapeAny(text, spans, font, size, direction, this.#resources) ?? this.#sketch(text, font, size);
    }
    shaped.source = source;
    shaped.font = font;
    shaped.size = size;
    shaped.direction = direction;
    this.#kept.set(id, shaped);
    return shaped;
  }
}
