/** Passes the inherited text properties down the tree. */

import { createColumns } from '../../shared/memory.ts';
import { COMPONENT_BITS, Group } from '../props/property.ts';
import { Dirty } from '../tree/dirty.ts';
import type { Tree } from '../tree/tree.ts';
import type { FontChain } from './faces/font-chain.ts';
import type { FontRegistry } from './faces/font-registry.ts';
import { Direction, NORMAL_LINE_HEIGHT, Slope, type StoredOutline, type StoredShadow } from './prop-kinds.ts';
import type { PairTable } from './shaping/pair-table.ts';

/** The inherited properties that shaping depends on, apart from the size. Nodes that agree share one. */
export class FontStyle {
  family = '';
  weight = 400;
  italic = false;
  lineHeight = NORMAL_LINE_HEIGHT;
  letterSpacing = 0;
  tabular = false;
  language: string | undefined = undefined;
  direction = Direction.Unset;
  /** Looked up by `bind`, when the registry held `fontCount` fonts. */
  chain!: FontChain;
  table!: PairTable;
  fontCount = 0;

  bind(registry: FontRegistry): void {
    this.chain = registry.chain(this.family, this.weight, this.italic);
    this.table = this.chain.pairTable(this.tabular, this.letterSpacing === 0);
    this.fontCount = registry.size;
  }

  copy(): FontStyle {
    return Object.assign(new FontStyle(), this);
  }

  equals(other: FontStyle): boolean {
    return (
      this.family === other.family &&
      this.weight === other.weight &&
      this.italic === other.italic &&
      this.lineHeight === other.lineHeight &&
      this.letterSpacing === other.letterSpacing &&
      this.tabular === other.tabular &&
      this.language === other.language &&
      this.direction === other.direction
    );
  }
}

/** Size and colour are kept apart from this, in columns, since they vary the most and may be animated. */
interface TextStyle {
  readonly font: FontStyle;
  readonly outline: StoredOutline | undefined;
  readonly shadow: StoredShadow | undefined;
}

const DEFAULT_SIZE = 16;
const WHITE = 0xffffffff;

export class Styles {
  readonly sizes: Float32Array;
  readonly colors: Uint32Array;
  readonly #tree: Tree;
  readonly #styles: (TextStyle | undefined)[] = [];
  readonly #default: TextStyle = { font: new FontStyle(), outline: undefined, shadow: undefined };
  /** The last style made. Siblings are usually styled alike, so it is tried before making another. */
  #latest = this.#default;
  #spare = new FontStyle();

  constructor(tree: Tree) {
    const { sizes, colors } = createColumns({ sizes: 'f32', colors: 'u32' }, tree.capacity);
    this.sizes = sizes;
    this.colors = colors;
    this.#tree = tree;
    // Node 0 stands for the parent of a node that has none.
    sizes[0] = DEFAULT_SIZE;
    colors[0] = WHITE;
    this.#styles.push(this.#default);
  }

  /** No node above this has been shaped or painted. */
  get highestId(): number {
    return this.#styles.length - 1;
  }

  of(id: number): TextStyle {
    const styles = this.#styles;
    if (id >= styles.length || styles[id] === undefined) this.#resolve(id);
    return styles[id]!;
  }

  release(id: number): void {
    if (id < this.#styles.length) this.#styles[id] = undefined;
  }

  /** Brings a node with `Dirty.Inherit` up to date, and what lies under it. */
  inherit(id: number): void {
    const { dirty, links } = this.#tree;
    // A dirty parent's own pass comes to this node.
    if ((dirty.bits[links.parent[id]] & Dirty.Inherit) === 0) this.#passDown(id);
  }

  #passDown(id: number): void {
    const { dirty, links, componentMask } = this.#tree;
    const change = this.#resolve(id);
    if (change !== 0 && componentMask[id] & COMPONENT_BITS.UiText) dirty.mark(id, change);
    for (let child = links.firstChild[id]; child !== 0; child = links.nextSibling[child]) {
      if (change !== 0 || dirty.bits[child] & Dirty.Inherit) this.#passDown(child);
    }
  }

  /** Returns the `Dirty` bits that the change means for a node with text. */
  #resolve(id: number): number {
    const { sizes, colors } = this;
    const { links, groups, props } = this.#tree;
    const styles = this.#styles;
    const parent = links.parent[id];
    let style = this.of(parent);
    let size = sizes[parent];
    let color = colors[parent];
    // Filling the gap keeps the array fast.
    while (styles.length <= id) styles.push(undefined);
    const before = styles[id];
    if (groups[id] & (Group.Font | Group.TextEffects) || props.direction[id] !== 0) {
      if (props.fontSize[id] > 0 && props.fontSize[id] < Infinity) size = props.fontSize[id];
      color = props.color[id] || color;
      style = this.#derive(id, style, before ?? style);
    }
    const reshaped = before?.font !== style.font || sizes[id] !== size;
    const repainted = before !== style || colors[id] !== color;
    styles[id] = style;
    sizes[id] = size;
    colors[id] = color;
    return reshaped ? Dirty.Text | Dirty.Content | Dirty.Paint : repainted ? Dirty.Paint : Dirty.None;
  }

  #derive(id: number, base: TextStyle, before: TextStyle): TextStyle {
    const { props, groups } = this.#tree;
    const font = this.#deriveFont(id, base.font, before.font);
    let { outline, shadow } = base;
    if (groups[id] & Group.TextEffects) {
      outline = (props.textOutline[id] as StoredOutline | undefined) ?? outline;
      shadow = (props.textShadow[id] as StoredShadow | undefined) ?? shadow;
    }
    if (before.font === font && before.outline === outline && before.shadow === shadow) return before;
    const latest = this.#latest;
    if (latest.font === font && latest.outline === outline && latest.shadow === shadow) return latest;
    return (this.#latest = { font, outline, shadow });
  }

  #deriveFont(id: number, base: FontStyle, before: FontStyle): FontStyle {
    const { props } = this.#tree;
    const font = this.#spare;
    const slope: Slope = props.fontStyle[id];
    const spacing = props.letterSpacing[id];
    font.family = (props.fontFamily[id] as string | undefined) ?? base.family;
    font.weight = props.fontWeight[id] || base.weight;
    font.italic = slope === Slope.Unset ? base.italic : slope === Slope.Italic;
    font.lineHeight = props.lineHeight[id] || base.lineHeight;
    font.letterSpacing = spacing || props.letterSpacingUnit[id] !== 0 ? spacing || 0 : base.letterSpacing;
    font.tabular = props.tabularDigits[id] === 0 ? base.tabular : props.tabularDigits[id] === 1;
    font.language = (props.language[id] as string | undefined) ?? base.language;
    font.direction = props.direction[id] || base.direction;
    if (font.equals(before)) return before;
    if (font.equals(base)) return base;
    if (font.equals(this.#latest.font)) return this.#latest.font;
    this.#spare = new FontStyle();
    return font;
  }
}
