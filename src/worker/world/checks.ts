import { hasOnly, show } from '../arguments.ts';

export function refuse(name: string, takes: string, value: unknown): never {
  throw new TypeError(`Weft: ${name} takes ${takes}, not ${show(value)}`);
}

/** Gives a copy, so that the game may reuse its array. */
export function numbers(name: string, value: unknown, ...lengths: number[]): number[] {
  const list = Array.isArray(value) || ArrayBuffer.isView(value) ? Array.from(value as ArrayLike<number>) : [];
  const isValid = lengths.includes(list.length) && list.every(Number.isFinite);
  return isValid ? list : refuse(name, `${lengths.join(' or ')} finite numbers`, value);
}

export function checkKeys(name: string, value: unknown, ...keys: string[]): void {
  if (!hasOnly(value, ...keys)) refuse(name, `{ ${keys.join(', ')} }`, value);
}

export function checkPositive(values: Readonly<Record<string, unknown>>): void {
  for (const [name, value] of Object.entries(values)) {
    if (!(typeof value === 'number' && value > 0)) refuse(name, 'a number above 0', value);
  }
}
