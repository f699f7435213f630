import { createColumns, type ColumnType } from '../../shared/memory.ts';
import { fromFloat32 } from './kinds.ts';
import { COMPONENT_BITS, Unit, type ComponentName, type Kind, type Property, type Storage } from './property.ts';
import { PROPS, type PropColumns } from './table.ts';
import { TokenUses } from './token-uses.ts';

type Columns = Record<string, unknown>;

/** One property's column in one UI. Values going in and out are in the form that its kind's `parse` gives. */
export class Field {
  readonly name: string;
  readonly kind: Kind;
  readonly storage: Storage;
  readonly component: ComponentName;
  readonly componentBit: number;
  readonly group: number;
  readonly dirty: number;
  /** Made when the first token is set. */
  tokens: TokenUses | undefined = undefined;
  /** Called after `set` changes a node's value. */
  onChange: ((id: number) => void) | undefined = undefined;
  /** Itself alone, so that a field can stand where a shorthand's several do. */
  readonly fields: readonly Field[] = [this];
  /** Turns a column's value into the one in effect, where the two may differ until the next update. */
  present: ((id: number, value: unknown) => unknown) | undefined = undefined;
  /** The bounds that animation keeps a number within. */
  readonly min: number;
  readonly max: number;
  readonly #column: unknown;
  readonly #units: Uint8Array;

  constructor(name: string, { kind, component, group, dirty }: Property, columns: Columns) {
    this.name = name;
    this.kind = kind;
    this.storage = kind.storage;
    this.component = component;
    this.componentBit = COMPONENT_BITS[component];
    this.group = group;
    this.dirty = dirty;
    [this.min, this.max] = kind.range ?? [-Infinity, Infinity];
    this.#column = columns[name];
    this.#units = columns[`${name}Unit`] as Uint8Array;
  }

  setToken(id: number, token: string | undefined): void {
    if (token !== undefined) this.tokens ??= new TokenUses();
    this.tokens?.set(id, token);
  }

  read(id: number): unknown {
    const value = (this.#column as unknown[])[id];
    if (this.storage !== 'length') return value;
    const unit: Unit = this.#units[id];
    if (unit === Unit.Auto) return 'auto';
    if (unit === Unit.Unset && value === 0) return null;
    const amount = fromFloat32(value as number);
    return unit === Unit.Percent ? `${amount}%` : amount;
  }

  /** Returns whether the column changed. Each storage has its own line so that each sees one type of array. */
  write(id: number, value: unknown): boolean {
    switch (this.storage) {
      case 'length':
        return this.#writeLength(id, value as number | string | null);
      case 'f32': {
        const floats = this.#column as Float32Array;
        if (floats[id] === Math.fround(value as number)) return false;
        floats[id] = value as number;
        return true;
      }
      case 'object': {
        const objects = this.#column as unknown[];
        if (objects[id] === value) return false;
        objects[id] = value;
        return true;
      }
      default: {
        const numbers = this.#column as Uint8Array | Uint32Array | Float64Array;
        if (numbers[id] === value) return false;
        numbers[id] = value as number;
        return true;
      }
    }
  }

  /** `write`, for a caller with a plain number, which then need not be boxed. */
  writeNumber(id: number, value: number): boolean {
    if (this.storage !== 'f32' && this.storage !== 'length') return this.write(id, value);
    const floats = this.#column as Float32Array;
    if (floats[id] === Math.fround(value)) return false;
    floats[id] = value;
    return true;
  }

  #writeLength(id: number, value: number | string | null): boolean {
    let amount = 0;
    let unit = Unit.Unset;
    if (typeof value === 'number') {
      amount = value;
      unit = Unit.Px;
    } else if (value === 'auto') {
      unit = Unit.Auto;
    } else if (value !== null) {
      amount = parseFloat(value);
      unit = Unit.Percent;
    }
    const amounts = this.#column as Float32Array;
    if ((this.#units[id] as Unit) === unit && amounts[id] === Math.fround(amount)) return false;
    amounts[id] = amount;
    this.#units[id] = unit;
    return true;
  }
}

/** Allocates every property's columns, and the fields that read and write them. */
export function createFields(length: number): { columns: PropColumns; fields: Field[] } {
  const properties = Object.entries(PROPS).filter(([, entry]) => 'kind' in entry) as [string, Property][];
  const schema: Record<string, ColumnType> = {};
  const arrays: [string, unknown[]][] = [];
  for (const [name, { kind }] of properties) {
    if (kind.storage === 'object') arrays.push([name, []]);
    else schema[name] = kind.storage === 'length' ? 'f32' : kind.storage;
    if (kind.storage === 'length') schema[`${name}Unit`] = 'u8';
  }
  const columns = Object.fromEntries<unknown>([...Object.entries(createColumns(schema, length)), ...arrays]);
  const fields = properties.map(([name, property]) => new Field(name, property, columns));
  return { columns: columns as PropColumns, fields };
}
