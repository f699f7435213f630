/** Shapes any text: splits it by span, face, direction and script, and has each piece shaped by its face. */

import type { ImageSystem } from '../../image/image-system.ts';
import type { StoredImage } from '../../image/source.ts';
import type { Choice } from '../faces/font-chain.ts';
import type { FontRegistry } from '../faces/font-registry.ts';
import type { Modules } from '../modules.ts';
import type { ShapedRun } from '../outline/outline-font.ts';
import type { Palette } from '../palette.ts';
import { Direction, Slope, type StoredSpan } from '../prop-kinds.ts';
import type { FontStyle } from '../styles.ts';
import { markBreaks } from './breaks.ts';
import { graphemeEnd, isIdeograph, isInvisible, Mark, TAB } from './characters.ts';
import { asciiOf, choose, endOfIdeographs } from './fallback.ts';
import { HAN, JOINED_SCRIPTS, LATIN, MAY_COMBINE, RIGHT_TO_LEFT, scriptOf } from './scripts.ts';
import { CAP_HEIGHT, Run, ShapedText, type Icon } from './shaped-text.ts';

const DIRECTIONS = ['auto', 'ltr', 'rtl', 'auto'] as const;

/** Marks stacked past this many code units are dropped: they cost the shaper quadratic time, and cover the screen. */
const LONGEST_GRAPHEME = 32;

/** A longer piece is cut at the next chance, to bound the shaper's buffers. */
const LONGEST_PIECE = 4096;

const SPACES_IN_TAB = 4;

/** Above this size, the strokes of dense ideographs need a finer distance field to stay apart. */
const LARGEST_PLAIN_HAN = 40;

/** A span with its font looked up. */
interface Section {
  readonly end: number;
  readonly font: FontStyle;
  readonly size: number;
  readonly span?: StoredSpan;
  readonly icon?: Icon | undefined;
}

/** Graphemes that are shaped together. */
interface Piece {
  readonly start: number;
  readonly font: FontStyle;
  readonly size: number;
  readonly choice: Choice;
  readonly level: number;
  script: number;
}

/** The work of shaping one text. */
class Job {
  readonly #shaped: ShapedText;
  readonly #registry: FontRegistry;
  /** The text with lone surrogates replaced. */
  readonly #text: string;
  readonly #levels: Uint8Array | undefined;
  #piece: Piece | undefined;
  #section: Section | undefined;
  #glyphCount = 0;
  #x = 0;

  constructor(shaped: ShapedText, registry: FontRegistry, modules: Modules) {
    const { marks, direction } = shaped;
    const text = shaped.text.toWellFormed();
    this.#shaped = shaped;
    this.#registry = registry;
    this.#text = text;

    const unicode = MAY_COMBINE.test(text) ? modules.unicode.get() : undefined;
    if (unicode) unicode.markGraphemes(text, marks);
    else for (let i = 0; i < text.length; i += text.codePointAt(i)! > 0xffff ? 2 : 1) marks[i] = Mark.Grapheme;
    markBreaks(text, marks, modules);
    shaped.hasMarks = true;

    const bidi = direction === Direction.Rtl || RIGHT_TO_LEFT.test(text) ? modules.bidi.get() : undefined;
    this.#levels = bidi?.resolveLevels(text, DIRECTIONS[direction], marks);
    shaped.hasRtl = bidi !== undefined;
    marks[text.length] = Mark.Grapheme | Mark.Cluster | (marks[text.length - 1] & Mark.Rtl);
  }

  run(sections: readonly Section[]): void {
    const { marks, offsets, glyphStarts } = this.#shaped;
    let at = 0;
    for (const section of sections) {
      // A grapheme belongs to the span in which it starts.
      while (at < section.end) {
        const end = graphemeEnd(marks, at);
        if (section.icon) this.#addIcon(at, end, section, section.icon);
        else this.#addGrapheme(at, end, section);
        const isOneIdeograph = end - at === 1 && isIdeograph(this.#text.charCodeAt(at));
        at = isOneIdeograph ? this.#addIdeographs(end, section) : this.#addAscii(end, section);
      }
    }
    this.#flush(at);
    offsets[at] = this.#x;
    glyphStarts[at] = this.#glyphCount;
  }

  #addGrapheme(start: number, end: number, section: Section): void {
    const text = this.#text;
    const { font, size } = section;
    const level = this.#levels?.[start] ?? 0;
    const codePoint = text.codePointAt(start)!;
    const shownEnd = end - start > LONGEST_GRAPHEME ? this.#wholeCharacters(start + LONGEST_GRAPHEME) : end;
    const isBlank = isInvisible(codePoint);
    const script = scriptOf(codePoint);
    let choice = isBlank
      ? undefined
      : (choose(font.chain, text, start, shownEnd) ?? this.#registry.system()?.choose(font, size));
    if (choice?.face.enlarged && script === HAN && size > LARGEST_PLAIN_HAN) {
      choice = choice.enlarged ??= { ...choice, face: choice.face.enlarged() };
    }

    if (choice) this.#addToPiece(start, section, choice, level, script);
    else this.#flush(start);
    this.#addToRun(start, end, section, choice ?? font.chain.primary, level);

    if (this.#shaped.marks[start] & Mark.Newline) this.#shaped.hasNewline = true;
    if (!choice) {
      // While the system's fonts are on their way, a character holds about the room that it will take.
      const guess = isBlank ? 0 : codePoint < 0x2e80 ? 0.55 : 1;
      this.#addBlank(start, end, size * (codePoint === TAB ? SPACES_IN_TAB * font.chain.glyphOf(' ').advance : guess));
    } else if (shownEnd < end) {
      this.#flush(shownEnd);
      this.#addBlank(shownEnd, end, 0);
    }
  }

  /** A page of them may come at once, while this code is still cold, so those that follow one take a short cut. */
  #addIdeographs(start: number, { font, end: sectionEnd }: Section): number {
    if (!this.#piece) return start;
    const { marks, runs } = this.#shaped;
    const limit = Math.min(sectionEnd, this.#piece.start + LONGEST_PIECE);
    return (runs.at(-1)!.end = endOfIdeographs(font.chain, this.#text, start, limit, marks));
  }

  /** Most of a long text is plain characters in the first face, which need no choice of face or script. */
  #addAscii(start: number, { font, end: sectionEnd }: Section): number {
    const piece = this.#piece;
    if (piece?.choice !== font.chain.primary || piece.script !== LATIN) return start;
    const { marks, runs } = this.#shaped;
    const limit = Math.min(sectionEnd, piece.start + LONGEST_PIECE);
    const covered = asciiOf(font.chain);
    let end = start;
    while (end < limit && marks[end + 1] & Mark.Grapheme) {
      const code = this.#text.charCodeAt(end);
      if (code >= covered.length || !covered[code] || (this.#levels?.[end] ?? 0) !== piece.level) break;
      end++;
    }
    return (runs.at(-1)!.end = end);
  }

  #addIcon(start: number, end: number, section: Section, icon: Icon): void {
    const shaped = this.#shaped;
    const level = this.#levels?.[start] ?? 0;
    this.#flush(start);
    const run = this.#addToRun(start, end, section, section.font.chain.primary, level);
    run.icon = icon;
    run.above = Math.max(run.above, -icon.top);
    run.below = Math.max(run.below, icon.top + icon.height);
    const left = level & 1 ? -(this.#x + icon.width) : this.#x;
    this.#addBlank(start, end, icon.width);
    shaped.reserveGlyphs(this.#glyphCount + 1);
    shaped.glyphX[this.#glyphCount++] = left;
  }

  #wholeCharacters(end: number): number {
    return this.#text.codePointAt(end - 1)! > 0xffff ? end - 1 : end;
  }

  #addToPiece(start: number, { font, size }: Section, choice: Choice, level: number, script: number): void {
    const piece = this.#piece;
    if (piece?.choice === choice && piece.font === font && piece.size === size && piece.level === level) {
      const room = this.#shaped.marks[start] & Mark.Break ? LONGEST_PIECE : 2 * LONGEST_PIECE;
      piece.script ||= script;
      if ((script === 0 || script === piece.script) && start - piece.start < room) return;
    }
    this.#flush(start);
    this.#piece = { start, font, size, choice, level, script };
  }

  #addToRun(start: number, end: number, section: Section, { face, thicken, slant }: Choice, level: number): Run {
    const { runs, inks } = this.#shaped;
    let run = runs.at(-1);
    if (!run || run.face !== face || run.level !== level || this.#section !== section) {
      const { font, size, span } = section;
      const color = span?.color ?? 0;
      const ink = inks.at(-1);
      if (ink?.size !== size || ink.color !== color || ink.thicken !== thicken || ink.slant !== slant) {
        inks.push({ size, color, thicken, slant });
      }
      run = new Run(face, font.chain);
      run.start = start;
      run.ink = inks.length - 1;
      run.level = level;
      run.span = span;
      run.setExtent(size, font.lineHeight);
      runs.push(run);
      this.#section = section;
    }
    run.end = end;
    return run;
  }

  #addBlank(start: number, end: number, width: number): void {
    const { marks, offsets, glyphStarts } = this.#shaped;
    if (marks[start] & Mark.Grapheme) marks[start] |= Mark.Cluster;
    glyphStarts.fill(this.#glyphCount, start, end);
    offsets[start] = this.#x;
    offsets.fill((this.#x += width), start + 1, end);
  }

  /** Shapes the open piece, which ends here. */
  #flush(end: number): void {
    const piece = this.#piece;
    if (!piece) return;
    this.#piece = undefined;
    const { marks } = this.#shaped;
    const { start, font } = piece;
    const rtl = (piece.level & 1) === 1;
    const spacing = JOINED_SCRIPTS.has(piece.script) ? 0 : font.letterSpacing;
    const options = { rtl, tabular: font.tabular, ligatures: spacing === 0, language: font.language };
    const glyphs = piece.choice.face.shape(this.#text, start, end, options, marks);
    this.#shaped.reserveGlyphs(this.#glyphCount + glyphs.length);

    const { length, clusters } = glyphs;
    if (!rtl && length === end - start && this.#addOneToOne(piece, spacing, glyphs)) return;
    const clusterOf = (i: number): number => clusters[rtl ? length - 1 - i : i];
    // A cluster runs on until both the shaper and the grapheme rules see a boundary.
    const startsCluster = (i: number): boolean =>
      clusterOf(i) > clusterOf(i - 1) && (marks[clusterOf(i)] & Mark.Grapheme) !== 0;
    for (let at = start, taken = 0; at < end;) {
      const first = taken;
      while (taken < length && (taken === first || !startsCluster(taken))) taken++;
      const next = taken < length ? clusterOf(taken) : end;
      this.#addCluster(piece, spacing, at, next, glyphs, rtl ? length - taken : first, taken - first);
      at = next;
    }
  }

  /** The usual case, in which each code unit is a grapheme with one glyph. Returns false if that is not so. */
  #addOneToOne({ start, size }: Piece, spacing: number, from: ShapedRun): boolean {
    const { marks, offsets, glyphStarts, glyphs, glyphX, glyphY } = this.#shaped;
    const { length, clusters, advances, offsetsX, offsetsY, glyphs: ids } = from;
    for (let i = 0; i < length; i++) {
      if (clusters[i] !== start + i || (marks[start + i] & Mark.Grapheme) === 0) return false;
    }
    let x = this.#x;
    let count = this.#glyphCount;
    for (let i = 0, at = start; i < length; i++, at++) {
      offsets[at] = x;
      glyphStarts[at] = count;
      if (((marks[at] |= Mark.Cluster) & Mark.Space) === 0) {
        glyphs[count] = ids[i];
        glyphX[count] = x + offsetsX[i] * size;
        glyphY[count++] = offsetsY[i] * size;
      }
      x += advances[i] * size + spacing;
    }
    this.#x = x;
    this.#glyphCount = count;
    return true;
  }

  #addCluster(
    piece: Piece,
    spacing: number,
    start: number,
    end: number,
    from: ShapedRun,
    first: number,
    count: number,
  ): void {
    const { marks, offsets, glyphStarts, glyphs, glyphX, glyphY } = this.#shaped;
    const { size } = piece;
    let graphemes = 0;
    for (let i = start; i < end; i++) graphemes += marks[i] & Mark.Grapheme;
    let width = spacing * graphemes;
    for (let i = first; i < first + count; i++) width += from.advances[i] * size;

    marks[start] |= Mark.Cluster;
    glyphStarts[start] = this.#glyphCount;
    const isSpace = marks[start] & Mark.Space && end - start === 1;
    let pen = piece.level & 1 ? -(this.#x + width) : this.#x;
    for (let i = first; i < first + count && !isSpace; i++) {
      const glyph = this.#glyphCount++;
      glyphs[glyph] = from.glyphs[i];
      glyphX[glyph] = pen + from.offsetsX[i] * size;
      glyphY[glyph] = from.offsetsY[i] * size;
      pen += from.advances[i] * size;
    }
    // The graphemes of a ligature share its width, so that a caret can stand inside it.
    for (let i = start, passed = 0; i < end; i++) {
      offsets[i] = this.#x + (width * passed) / graphemes;
      passed += marks[i] & Mark.Grapheme;
      if (i > start) glyphStarts[i] = this.#glyphCount;
    }
    this.#x += width;
  }
}

/** What spans are looked up in. */
export interface Resources {
  readonly registry: FontRegistry;
  readonly modules: Modules;
  readonly palette: Palette;
  readonly images: ImageSystem;
}

/** An icon is centred on the capitals around it, and is square until its image arrives. */
function iconOf(source: StoredImage, height: number, textSize: number, images: ImageSystem): Icon {
  const natural = images.nodes?.assets.graphicOf(source);
  const width = natural ? (height * natural.width) / natural.height : height;
  return { source, width, height, top: -(CAP_HEIGHT * textSize + height) / 2 };
}

function sectionsOf(spans: readonly StoredSpan[], base: FontStyle, size: number, resources: Resources): Section[] {
  let end = 0;
  let previous = base;
  return spans.map((span) => {
    const font = base.copy();
    if (span.fontFamily) font.family = resources.palette.family(span.fontFamily);
    if (span.fontWeight) font.weight = span.fontWeight;
    if (span.fontStyle) font.italic = span.fontStyle === Slope.Italic;
    // Spans that differ only in colour share a font, and so are kerned and joined as one.
    if (!font.equals(previous)) (previous = font).bind(resources.registry);
    const icon = span.icon === undefined ? undefined : iconOf(span.icon, span.fontSize ?? size, size, resources.images);
    end += span.text?.length ?? 0;
    return { end, font: previous, size: icon ? size : (span.fontSize ?? size), span, icon };
  });
}

export function shapeAny(
  text: string,
  spans: readonly StoredSpan[] | undefined,
  font: FontStyle,
  size: number,
  direction: Direction,
  resources: Resources,
): ShapedText {
  const shaped = new ShapedText(text.length);
  shaped.text = text;
  shaped.direction = direction;
  const sections = spans ? sectionsOf(spans, font, size, resources) : [{ end: text.length, font, size }];
  new Job(shaped, resources.registry, resources.modules).run(sections);
  return shaped;
}
