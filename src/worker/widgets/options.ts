/** Checks for the props that widgets add to those of their node. */

import { describeValue } from '../index.ts';

/** One prop of a widget. `initial` is its default; a prop without that key must be given. */
export interface Option<Value> {
  readonly takes: string;
  readonly passes: (value: unknown) => boolean;
  readonly initial?: Value;
  /** Copies what the caller could change later. */
  readonly copy?: (value: never) => Value;
}

export type Options<Own> = { readonly [Name in keyof Own]-?: Option<Own[Name]> };

export function refuse(kind: string, name: string, takes: string, value: unknown, Type = TypeError): never {
  throw new Type(`Weft: ${kind}: ${name} takes ${takes}, not ${describeValue(value)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isNode(value: unknown): boolean {
  return isRecord(value) && value.alive === true;
}

export function checkUi(kind: string, ui: unknown): void {
  if (!isRecord(ui) || typeof ui.box !== 'function')
    refuse(kind, 'its first argument', 'the UI that connect() gave', ui);
}

export function flag(initial = false): Option<boolean> {
  return { takes: 'true or false', passes: (value) => typeof value === 'boolean', initial };
}

export function requiredText(): Option<string> {
  return { takes: 'a string', passes: (value) => typeof value === 'string' };
}

export function text(initial: string): Option<string> {
  return { ...requiredText(), initial };
}

export function number<Initial extends number | undefined>(
  initial: Initial,
  min = -Infinity,
  max = Infinity,
): Option<number | Initial> {
  const range = min === -Infinity ? '' : max === Infinity ? ` from ${min} up` : ` from ${min} to ${max}`;
  const passes = (value: unknown): boolean =>
    Number.isFinite(value) && (value as number) >= min && (value as number) <= max;
  return { takes: `a number${range}`, passes, initial };
}

export function whole<Initial extends number | undefined>(
  initial: Initial,
  min: number,
  max: number,
): Option<number | Initial> {
  const { passes } = number(initial, min, max);
  const takes = `a whole number from ${min} to ${max}`;
  return { takes, passes: (value) => Number.isInteger(value) && passes(value), initial };
}

export function oneOf<const Value extends string>(...values: Value[]): Option<Value> {
  const takes = values.map((value) => `'${value}'`).join(' or ');
  return { takes, passes: (value) => values.includes(value as Value), initial: values[0] };
}

export function requiredCallback(): Option<never> {
  return { takes: 'a function', passes: (value) => typeof value === 'function' };
}

export function callback(): Option<undefined> {
  return { ...requiredCallback(), initial: undefined };
}

/** Throws unless an argument of a method passes. */
export function checkArgument(kind: string, name: string, option: Option<unknown>, value: unknown): void {
  if (!option.passes(value)) refuse(kind, name, option.takes, value);
}
