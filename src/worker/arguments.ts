/** Checks what a game passes in, and words it for an error. */

/** Shows a value in a message, briefly. */
export function show(value: unknown, nested = false): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value) && !nested && value.length <= 6) return `[${value.map((v) => show(v, true)).join(', ')}]`;
  if (value instanceof Promise) return 'a promise';
  if (isRecord(value) && Object.getPrototypeOf(value) === Object.prototype) {
    const keys = Object.keys(value).join(', ');
    if (keys !== '' && keys.length < 60) return `{ ${keys} }`;
  }
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'an array' : 'an object';
  return String(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Whether a value is an object with no keys but these. */
export function hasOnly(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return isRecord(value) && Object.keys(value).every((key) => keys.includes(key));
}

/** What an option takes, in words that finish "… takes", and as a test. */
export type Check = readonly [takes: string, passes: (value: unknown) => boolean];

export type Checks<Options> = { readonly [Name in keyof Options]-?: Check };

export const FLAG: Check = ['true or false', (value) => typeof value === 'boolean'];
export const NUMBER: Check = ['a number', (value) => typeof value === 'number'];
export const STRING: Check = ['a string', (value) => typeof value === 'string'];
export const FUNCTION: Check = ['a function', (value) => typeof value === 'function'];

/** Says what is wrong with an object of options, if anything is. Any option may be `undefined`. */
export function faultIn(options: unknown, checks: Readonly<Record<string, Check>>): string | undefined {
  if (!isRecord(options)) return `the options are an object, not ${show(options)}`;
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(checks, name)) return `there is no option ${show(name)}, only ${Object.keys(checks).join(', ')}`;
    const [takes, passes] = checks[name];
    if (value !== undefined && !passes(value)) return `${name} takes ${takes}, not ${show(value)}`;
  }
  return undefined;
}

export function checkOptions(caller: string, options: unknown, checks: Readonly<Record<string, Check>>): void {
  const fault = faultIn(options, checks);
  if (fault) throw new TypeError(`Weft: ${caller}: ${fault}`);
}
