/**
 * Text, from props to quads. A node's text is shaped when layout measures it or the painter paints it, never before,
 * so hidden text costs nothing.
 */

import { createColumns } from '../../shared/memory.ts';
import type { Clock } from '../clock.ts';
import { toUrlOrBlob } from '../files.ts';
import type { Host } from '../host.ts';
import type { ImageSystem } from '../image/image-system.ts';
import { TOLERANCE } from '../layout/box.ts';
import type { CellHeap } from '../paint/cell-heap.ts';
import type { Pages } from '../paint/pages.ts';
import { Phase } from '../probe.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import type { Theme } from '../props/theme.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import { GlyphAtlas } from './atlas/glyph-atlas.ts';
import { FontRegistry } from './faces/font-registry.ts';
import type { Font, FontOptions, FontSource } from './font.ts';
import { TextGeometry } from './geometry.ts';
import { GlyphPainter } from './glyph-painter.ts';
import { FIT_TOLERANCE, LineCursor, Overflow } from './lines.ts';
import { Modules } from './modules.ts';
import { Palette } from './palette.ts';
import { hasClickableSpans, RichText, type StoredSpan } from './prop-kinds.ts';
import { isOneLine, plainTextOf, Shaper } from './shaping/shaper.ts';
import { Styles } from './styles.ts';
import { Tasks } from './tasks.ts';
import { Written } from './written.ts';

/** Which of a node's measures are up to date. */
const enum Known {
  /** `maxWidth`, and the height and baseline at that width. */
  Natural = 1,
  MinWidth = 2,
  /** The height at `wrapWidth`. */
  Wrapped = 4,
}

const MEASURES = {
  known: 'u8',
  maxWidth: 'f64',
  height: 'f64',
  baseline: 'f32',
  minWidth: 'f64',
  wrapWidth: 'f64',
  wrapHeight: 'f64',
} as const;

export class TextSystem {
  /** Resolves when the built-in font is usable. Nothing may be measured or painted before. */
  readonly ready: Promise<void>;
  readonly #tree: Tree;
  readonly #images: ImageSystem;
  /** The nodes whose text has icons. */
  readonly #withIcons = new Set<number>();
  /** The nodes whose text has spans to click. */
  readonly #withLinks = new Set<number>();
  readonly #tasks: Tasks;
  readonly #modules: Modules;
  readonly #palette = new Palette();
  readonly #styles: Styles;
  readonly #atlas: GlyphAtlas;
  readonly #registry: FontRegistry;
  readonly #shaper: Shaper;
  readonly #cursor: LineCursor;
  readonly #painter: GlyphPainter;
  readonly #measures: ReturnType<typeof createColumns<typeof MEASURES>>;

  /** @param shown 1 for each node that is in the draw list. */
  constructor(
    tree: Tree,
    heap: CellHeap,
    pages: Pages,
    host: Host,
    clock: Clock,
    shown: Uint8Array,
    images: ImageSystem,
  ) {
    const redo = (): void => this.#redoAll();
    const written = new Written(tree.capacity);
    const styles = new Styles(tree);
    this.#tree = tree;
    this.#images = images;
    this.#styles = styles;
    this.#measures = createColumns(MEASURES, tree.capacity);
    this.#tasks = new Tasks(host);
    this.#modules = new Modules(this.#tasks, redo);
    this.#atlas = new GlyphAtlas(heap, pages, this.#tasks, { tree, shown, written, styles });
    this.#registry = new FontRegistry(this.#modules, this.#atlas, this.#tasks, clock, redo);
    const palette = this.#palette;
    const resources = { registry: this.#registry, modules: this.#modules, palette, images };
    const shaper = (this.#shaper = new Shaper(tree, styles, resources));
    const cursor = (this.#cursor = new LineCursor(tree, shaper));
    this.#painter = new GlyphPainter({ tree, heap, written, styles, shaper, cursor, palette, images });
    this.ready = this.#registry.addBuiltin(400);
  }

  /** Runs before layout. */
  update(): void {
    const { dirty } = this.#tree;
    const { ids, bits } = dirty;
    if (dirty.any & Dirty.Destroyed) {
      for (let i = 0; i < dirty.count; i++) if (bits[ids[i]] & Dirty.Destroyed) this.#release(ids[i]);
    }
    if (dirty.any & Dirty.Inherit) {
      for (let i = 0; i < dirty.count; i++) if (bits[ids[i]] & Dirty.Inherit) this.#styles.inherit(ids[i]);
    }
    if (dirty.any & Dirty.Text) {
      const { known } = this.#measures;
      const { markings } = this.#shaper;
      const { componentMask, props } = this.#tree;
      const hasIcons = this.#withIcons.size > 0;
      const hasLinks = this.#withLinks.size > 0;
      for (let i = 0; i < dirty.count; i++) {
        const id = ids[i];
        if ((bits[id] & Dirty.Text) === 0) continue;
        known[id] = markings[id] = 0;
        if ((componentMask[id] & COMPONENT_BITS.UiText) === 0) this.#painter.release(id);
        if (typeof props.text[id] === 'object' || hasIcons) this.#holdIcons(id);
        if (typeof props.text[id] === 'object' || hasLinks) this.#noteLinks(id);
      }
      this.#painter.trim();
    }
  }

  /** Text that may be cut off instead of wrapping can shrink to nothing. */
  minWidth(id: number): number {
    const { props, groups } = this.#tree;
    if (groups[id] & Group.Paragraph && props.wrap[id] !== 0) {
      return (props.textOverflow[id] as Overflow) === Overflow.Visible ? this.maxWidth(id) : 0;
    }
    const { known, minWidth } = this.#measures;
    if ((known[id] & Known.MinWidth) === 0) {
      minWidth[id] = this.#cursor.widestWord(id);
      known[id] |= Known.MinWidth;
    }
    return minWidth[id];
  }

  maxWidth(id: number): number {
    if ((this.#measures.known[id] & Known.Natural) === 0) this.#measureNatural(id);
    return this.#measures.maxWidth[id];
  }

  heightAt(id: number, paddedWidth: number): number {
    const { props, groups } = this.#tree;
    if (groups[id] & Group.Paragraph && props.wrap[id] !== 0 && isOneLine(props.text[id]))
      return this.#shaper.lineHeight(id);
    // Lines bring their own tolerance, which must be the same here and when they are painted.
    const width = paddedWidth - TOLERANCE;
    const { known, height, wrapWidth, wrapHeight } = this.#measures;
    if (!(this.maxWidth(id) > width + FIT_TOLERANCE)) return height[id];
    if ((known[id] & Known.Wrapped) === 0 || wrapWidth[id] !== width) {
      const cursor = this.#cursor;
      const { probe } = this.#tree;
      probe?.enter(Phase.Text);
      cursor.begin(id, width, Infinity);
      while (cursor.next());
      probe?.exit();
      known[id] |= Known.Wrapped;
      wrapWidth[id] = width;
      wrapHeight[id] = cursor.line.bottom;
    }
    return wrapHeight[id];
  }

  baseline(id: number): number {
    if ((this.#measures.known[id] & Known.Natural) === 0) this.#measureNatural(id);
    return this.#measures.baseline[id];
  }

  /** Lays the text out in a content box, and returns its number of quads. */
  prepare(id: number, width: number, height: number): number {
    return this.#painter.prepare(id, width, height);
  }

  /** Writes the quads of the `prepare` just before. */
  write(id: number, firstCell: number, placeCell: number, left: number, top: number): void {
    this.#painter.write(id, firstCell, placeCell, left, top);
  }

  /** Whether a node that was resized, and changed in no other way, can keep the quads that it has. */
  keepsQuads(id: number): boolean {
    return this.#painter.keepsQuads(id);
  }

  async loadFont(source: FontSource, options: FontOptions = {}): Promise<Font> {
    const held = toUrlOrBlob(source);
    if (options?.atlas) options = { ...options, atlas: [options.atlas].flat().map(toUrlOrBlob) };
    const { missed } = this.#registry;
    missed.loads++;
    try {
      const [{ loadFont }] = await Promise.all([import('./loading/load-font.ts'), this.ready]);
      const context = { host: this.#tasks.host, atlas: this.#atlas, modules: this.#modules };
      const { font, entry } = await loadFont(held, options, context);
      if (this.#tasks.stopped) entry.close?.();
      else this.#registry.add(entry);
      return font;
    } finally {
      missed.loads--;
    }
  }

  /** Restyles spans and effects that name theme tokens. */
  setTheme(theme: Theme): void {
    const { dirty, componentMask, groups, props } = this.#tree;
    if (!this.#palette.setTheme(theme)) return;
    for (let id = this.#styles.highestId; id > 0; id--) {
      if ((componentMask[id] & COMPONENT_BITS.UiText) === 0) continue;
      const { outline, shadow } = this.#styles.of(id);
      if (props.text[id] instanceof RichText) {
        this.#shaper.release(id);
        dirty.mark(id, Dirty.Text | Dirty.Content | Dirty.Paint);
      } else if (outline || shadow || (groups[id] & Group.Paragraph && props.textGradient[id])) {
        dirty.mark(id, Dirty.Paint);
      }
    }
  }

  /** Fetches every module that text may need, so that no later update is provisional. */
  async preload(): Promise<void> {
    await this.ready;
    await Promise.all([this.#modules.loadAll(), this.#registry.preloadBold()]);
  }

  /** Resolves when no glyph picture or module is on its way. */
  settled(): Promise<void> {
    return this.#tasks.settled();
  }

  plainText(id: number): string {
    return plainTextOf(this.#tree.props.text[id]);
  }

  /** The handler of the span at a point of the content box. */
  spanAt(id: number, x: number, y: number): StoredSpan['onClick'] {
    if (!hasClickableSpans(this.#tree.props.text[id])) return undefined;
    const stretch = this.geometry(id).stretchAt(x, y);
    const revealed = this.#painter.revealedLength(id, this.#shaper.shape(id));
    return stretch && stretch.start < revealed ? stretch.run?.span?.onClick : undefined;
  }

  destroy(): void {
    if (this.#tasks.stopped) return;
    this.#tasks.stopped = true;
    this.#registry.close();
    this.#shaper.releaseAll();
  }

  geometry(id: number): TextGeometry {
    return new TextGeometry(this.#tree, id, this.#shaper);
  }

  #holdIcons(id: number): void {
    const text = this.#tree.props.text[id];
    const icons = text instanceof RichText ? text.icons : [];
    if (icons.length > 0) this.#withIcons.add(id);
    else if (!this.#withIcons.delete(id)) return;
    this.#images.holdInline(id, icons);
    // One may have arrived, with a shape of its own.
    this.#shaper.release(id);
  }

  #measureNatural(id: number): void {
    const { known, maxWidth, height, baseline } = this.#measures;
    const cursor = this.#cursor;
    cursor.begin(id, Infinity, Infinity);
    cursor.next();
    baseline[id] = cursor.line.baseline;
    let widest = Math.max(0, cursor.line.width);
    while (cursor.next()) widest = Math.max(widest, cursor.line.width);
    maxWidth[id] = widest;
    height[id] = cursor.shaped.text.length > 0 ? cursor.line.bottom : 0;
    known[id] |= Known.Natural;
  }

  /** A text takes the pointer for as long as it has a span to click. */
  #noteLinks(id: number): void {
    if (hasClickableSpans(this.#tree.props.text[id])) this.#withLinks.add(id);
    else if (!this.#withLinks.delete(id)) return;
    this.#tree.groups[id] |= Group.Input;
    this.#tree.dirty.mark(id, Dirty.Input);
  }

  #release(id: number): void {
    if (this.#withLinks.size > 0) this.#withLinks.delete(id);
    this.#measures.known[id] = 0;
    if (this.#withIcons.size > 0) this.#withIcons.delete(id);
    this.#styles.release(id);
    this.#shaper.release(id);
    this.#painter.release(id);
  }

  /** A font or a module arrived, and any text may look different. */
  #redoAll(): void {
    if (this.#tasks.stopped) return;
    const { dirty, componentMask } = this.#tree;
    this.#shaper.releaseAll();
    for (let id = this.#styles.highestId; id > 0; id--) {
      if (componentMask[id] & COMPONENT_BITS.UiText) dirty.mark(id, Dirty.Text | Dirty.Content | Dirty.Paint);
    }
  }
}
