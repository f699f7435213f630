import { messageOf } from '../../shared/errors.ts';
import { isRecord, show } from '../arguments.ts';
import type { Field } from './field.ts';
import type { Shorthand } from './property.ts';
import { PROPS } from './table.ts';
import type { Theme } from './theme.ts';

/** A shorthand with its parts looked up. */
export class Compound {
  readonly shorthand: Shorthand;
  readonly fields: readonly Field[];

  constructor(shorthand: Shorthand, fields: readonly Field[]) {
    this.shorthand = shorthand;
    this.fields = fields;
  }
}

/** Checked values, ready to be written: parallel lists, so that a call to `set` allocates nothing. */
export class Batch {
  readonly fields: Field[] = [];
  readonly values: unknown[] = [];
  /** The theme token that each value came from. */
  readonly tokens: (string | undefined)[] = [];
  length = 0;

  add(field: Field, value: unknown, token: string | undefined): void {
    const at = this.length++;
    this.fields[at] = field;
    this.values[at] = value;
    this.tokens[at] = token;
  }
}

/** A bad prop. Its message lacks the node, which the caller adds with `blame`. */
export class PropError extends Error {
  readonly #Type: typeof Error;

  constructor(message: string, Type: typeof Error = TypeError) {
    super(message);
    this.#Type = Type;
  }

  /** Turns a `PropError` into what the user sees, and passes any other error through. */
  static blame(error: unknown, node: string): unknown {
    return error instanceof PropError ? new error.#Type(`Weft: ${node}: ${error.message}`) : error;
  }
}

/** Names from CSS and other libraries that mean one of ours. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  backgroundcolor: 'background',
  borderradius: 'radius',
  border: 'borderWidth',
  alpha: 'opacity',
  rotation: 'rotate',
  font: 'fontFamily',
  colour: 'color',
  onpointerdown: 'onPress',
  onpointerup: 'onRelease',
  onpointermove: 'onMove',
  onpointerenter: 'onHover',
  draggable: 'dragData',
};

/** The same for names that differ only in case or the order of their letters. */
function lettersOf(name: string): string {
  return name.toLowerCase().split('').sort().join('');
}

const COLOR_CACHE_SIZE = 2048;
const DOLLAR = 36;

/** Checks props against the table, and turns them into what the columns hold. */
export class PropParser {
  theme: Theme;
  readonly #entries = new Map<string, Field | Compound>();
  readonly #colors = new Map<string, unknown>();

  constructor(fields: readonly Field[], theme: Theme) {
    this.theme = theme;
    for (const field of fields) this.#entries.set(field.name, field);
    for (const [name, entry] of Object.entries(PROPS)) {
      if (!('parts' in entry)) continue;
      const parts = entry.parts.map((part) => this.#entries.get(part) as Field);
      this.#entries.set(name, new Compound(entry, parts));
    }
  }

  entry(name: string): Field | Compound {
    const entry = this.#entries.get(name);
    if (entry !== undefined) return entry;
    const plain = String(name).replaceAll('-', '').toLowerCase();
    const meant = Object.hasOwn(OTHER_NAMES, plain)
      ? OTHER_NAMES[plain]
      : [...this.#entries.keys()].find(
          (known) => known.length === plain.length && lettersOf(known) === lettersOf(plain),
        );
    throw new PropError(`unknown property ${show(name)}${meant ? `; did you mean ${meant}?` : ''}`);
  }

  /** The columns behind a property: one, or a shorthand's several. */
  fieldsOf(name: string): readonly Field[] {
    return this.entry(name).fields;
  }

  /** Adds every prop to `batch`, or throws a `PropError`. */
  parse(props: unknown, batch: Batch): void {
    if (!isRecord(props)) {
      throw new PropError(
        `props must be an object, not ${show(props)}${Array.isArray(props) ? '; children come after them' : ''}`,
      );
    }
    for (const name in props) this.parseOne(name, props[name], batch);
  }

  check(props: unknown): void {
    this.parse(props, new Batch());
  }

  parseOne(name: string, value: unknown, batch: Batch): void {
    const entry = this.entry(name);
    if (!(entry instanceof Compound)) {
      if (!this.#add(entry, value, batch)) throw new PropError(`${name} takes ${entry.kind.takes}, not ${show(value)}`);
      return;
    }
    const { shorthand, fields } = entry;
    const parts = value === undefined || value === null ? [] : shorthand.split(value);
    for (let i = 0; i < fields.length; i++) {
      if (parts !== undefined && this.#add(fields[i], parts[i], batch)) continue;
      throw new PropError(`${name} takes ${shorthand.takes}, not ${show(value)}`);
    }
  }

  /** What a token stands for in a field, under the current theme. */
  resolve(field: Field, token: string): unknown {
    const set = field.kind.tokens as keyof Theme;
    const values = this.theme[set];
    const name = token.slice(1);
    if (Object.hasOwn(values, name)) return this.#parseValue(field, values[name]);
    throw new PropError(
      `${field.name} is ${show(token)}, but the theme's ${set} are ${Object.keys(values).join(', ')}`,
    );
  }

  #add(field: Field, value: unknown, batch: Batch): boolean {
    if (value === undefined || value === null) {
      batch.add(field, field.kind.initial, undefined);
      return true;
    }
    const isToken = field.kind.tokens !== undefined && typeof value === 'string' && value.charCodeAt(0) === DOLLAR;
    const parsed = isToken ? this.resolve(field, value) : this.#parseValue(field, value);
    if (parsed === undefined) return false;
    batch.add(field, parsed, isToken ? value : undefined);
    return true;
  }

  #parseValue(field: Field, value: unknown): unknown {
    const { kind } = field;
    if (kind.tokens === 'colors' && typeof value === 'string') {
      let packed = this.#colors.get(value);
      if (packed !== undefined) return packed;
      if (this.#colors.size === COLOR_CACHE_SIZE) this.#colors.clear();
      this.#colors.set(value, (packed = kind.parse(value)));
      return packed;
    }
    try {
      return kind.parse(value, this);
    } catch (error) {
      const Type = error instanceof RangeError ? RangeError : TypeError;
      throw new PropError(`${field.name} takes ${kind.takes}: ${messageOf(error)}`, Type);
    }
  }
}
