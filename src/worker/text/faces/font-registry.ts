import type { Clock } from '../../clock.ts';
import type { GlyphAtlas } from '../atlas/glyph-atlas.ts';
import { loadBuiltinFont } from '../builtin/load.ts';
import type { Modules } from '../modules.ts';
import { FIELD_FORMAT } from '../outline/field-format.ts';
import { ELLIPSIS } from '../shaping/characters.ts';
import type { PairTable } from '../shaping/pair-table.ts';
import { Lazy, type Tasks } from '../tasks.ts';
import { BakedFace } from './baked-face.ts';
import { hasScreen, type Face } from './face.ts';
import { bareName, keyOf } from './family-names.ts';
import { FontChain, type Choice } from './font-chain.ts';
import { MissedFamilies } from './missed-families.ts';
import type { SystemFonts } from './system-face.ts';

/** A loaded font file. */
export interface FontEntry {
  readonly family: string;
  /** The least and greatest weight, which differ in a variable font. */
  readonly weights: readonly [number, number];
  readonly italic: boolean;
  /** Takes a weight within `weights`. */
  faceAt(weight: number): Face;
  close?(): void;
}

const BUILTIN_FAMILY = 'Inter';
const MAX_CHAINS = 256;
const BOLD = 600;

/** How far a regular face is thickened to pass for weight 700, in ems. */
const FAKE_BOLD = 0.02;

const nearestWeight = ({ weights }: FontEntry, wanted: number): number =>
  Math.min(weights[1], Math.max(weights[0], wanted));

/** Ranks a weight as CSS does; lower is better. https://www.w3.org/TR/css-fonts-4/#font-style-matching */
function weightRank(weight: number, wanted: number): number {
  const distance = Math.abs(weight - wanted);
  if (wanted > 500) return weight >= wanted ? distance : 1000 + distance;
  if (wanted < 400) return weight <= wanted ? distance : 1000 + distance;
  if (weight < wanted) return 1000 + distance;
  return weight <= 500 ? distance : 2000 + distance;
}

/** The fonts of one UI. */
export class FontRegistry {
  readonly missed: MissedFamilies;
  /** The built-in font, then the others in the order they were loaded. */
  readonly #entries: FontEntry[] = [];
  readonly #chains = new Map<string, FontChain>();
  readonly #tables = new WeakMap<Face, PairTable[]>();
  readonly #modules: Modules;
  readonly #atlas: GlyphAtlas;
  readonly #onAdd: () => void;
  readonly #builtinBold: Lazy<void>;
  #system: SystemFonts | undefined;

  constructor(modules: Modules, atlas: GlyphAtlas, tasks: Tasks, clock: Clock, onAdd: () => void) {
    this.missed = new MissedFamilies(clock, tasks, () => this.#entries.map(({ family }) => family));
    this.#modules = modules;
    this.#atlas = atlas;
    this.#onAdd = onAdd;
    this.#builtinBold = new Lazy(() => this.addBuiltin(700), tasks);
  }

  get size(): number {
    return this.#entries.length;
  }

  /** Of two fonts that fit a style equally, the one later in the list wins. */
  add(entry: FontEntry, position = this.#entries.length): void {
    this.#entries.splice(position, 0, entry);
    this.#chains.clear();
    this.#onAdd();
  }

  async addBuiltin(weight: 400 | 700): Promise<void> {
    const builtin = await loadBuiltinFont(weight);
    const atlas = this.#atlas;
    const face = new BakedFace(builtin.font, (glyph) => {
      const { width, height } = glyph;
      const pixels = hasScreen() ? builtin.drawGlyph(glyph) : new Uint8Array(4 * width * height);
      return atlas.addBaked({ ...glyph, ...FIELD_FORMAT }, atlas.addSheet(pixels, width, height));
    });
    // Drawn now, the commonest glyphs never add to the time or the upload of an update.
    const common = builtin.font.glyphs.filter(({ codePoint }) => codePoint < 0x7f || codePoint === ELLIPSIS);
    if (weight === 400) for (const { index } of common) face.addRecord(index + 1);
    this.add({ family: BUILTIN_FAMILY, weights: [weight, weight], italic: false, faceAt: () => face }, 0);
  }

  preloadBold(): Promise<void> {
    return this.#builtinBold.load();
  }

  close(): void {
    for (const entry of this.#entries) entry.close?.();
  }

  /** The system's fonts, or `undefined` while their module is on its way. */
  system(): SystemFonts | undefined {
    const module = this.#modules.system.get();
    return module && (this.#system ??= new module.SystemFonts(this.#atlas));
  }

  /** The families asked for, then the built-in one, then every other. */
  chain(families: string, weight: number, italic: boolean): FontChain {
    const key = `${weight} ${italic} ${families}`;
    let chain = this.#chains.get(key);
    if (chain) return chain;
    const choicesIn = (family: string): Choice[] => this.#choices(family, weight, italic);
    const names = families.split(',').map(bareName);
    const named = new Set(names.map(keyOf));
    const loaded = new Set(this.#entries.map(({ family }) => keyOf(family)));
    for (const name of names) if (name && !loaded.has(keyOf(name))) this.missed.add(name);
    const others = [...loaded].filter((name) => !named.has(name));
    const first = [...named].flatMap(choicesIn);
    chain = new FontChain([...first, ...others.flatMap(choicesIn)], first.length, this.#tables);
    if (weight > 500 && (first.length === 0 || named.has(keyOf(BUILTIN_FAMILY)))) this.#builtinBold.get();
    if (this.#chains.size >= MAX_CHAINS) this.#chains.clear();
    this.#chains.set(key, chain);
    return chain;
  }

  #choices(family: string, weight: number, italic: boolean): Choice[] {
    const ranked = this.#entries
      .filter((entry) => keyOf(entry.family) === family)
      .map((entry) => {
        const nearest = nearestWeight(entry, weight);
        const face = entry.faceAt(nearest);
        const thicken = weight >= BOLD && nearest < BOLD ? (FAKE_BOLD * (weight - Math.max(400, nearest))) / 300 : 0;
        // Of a family that is split into subsets, the Latin one leads, since simple text is set in the first.
        const rank = (entry.italic === italic ? 0 : 4000) + weightRank(nearest, weight) + (face.covers(0x61) ? 0 : 0.5);
        return { face, thicken, slant: italic && !entry.italic, rank };
      });
    return ranked.toReversed().toSorted((a, b) => a.rank - b.rank);
  }
}
