/** What radio groups, selects and tabs share: a list of values, of which one is chosen. */

import { describeValue, type KeyEvent, type NavigateEvent, type Widget } from '../index.ts';
import { contains, stepAlong, type Orientation } from './nodes.ts';
import { isRecord, refuse, type Option } from './options.ts';

/** One thing to choose. A string or a number stands for itself, as value and as label. */
export type Choice<Value> = (Value & (string | number)) | LabelledChoice<Value>;

export interface LabelledChoice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

/** The props from which TypeScript infers the type of the values, in a form that takes plain and labelled ones together. */
export interface Choices<Value> {
  value?: Value | null | undefined;
  options: readonly (Value | LabelledChoice<Value>)[];
}

export function labelled<Value>(choice: Choice<Value>): LabelledChoice<Value> {
  return typeof choice === 'object' ? choice : { value: choice, label: String(choice) };
}

export function isLabelled(choice: unknown, ...moreKeys: string[]): choice is Record<string, unknown> {
  return (
    isRecord(choice) &&
    choice.value !== undefined &&
    choice.value !== null &&
    typeof choice.label === 'string' &&
    typeof (choice.disabled ?? false) === 'boolean' &&
    Object.keys(choice).every((key) => ['value', 'label', 'disabled', ...moreKeys].includes(key))
  );
}

/** A required array of choices, no two with the same value. */
export function choiceList<Item>(takes: string, passes: (choice: unknown) => boolean): Option<readonly Item[]> {
  const values = (list: unknown[]): unknown[] => list.map((choice) => labelled(choice as Choice<unknown>).value);
  return {
    takes: `an array of ${takes}, each with a different value`,
    passes: (list) =>
      Array.isArray(list) && Array.from(list).every(passes) && new Set(values(list)).size === list.length,
    copy: (list: Item[]) => Object.freeze(list.map((item) => (isRecord(item) ? Object.freeze({ ...item }) : item))),
  };
}

export function plainChoices<Value>(): Option<readonly Choice<Value>[]> {
  const passes = (item: unknown): boolean => typeof item === 'string' || Number.isFinite(item) || isLabelled(item);
  return choiceList('strings, numbers or { value, label, disabled }', passes);
}

/** Its check is `checkChosen`, which needs the choices. */
export function chosen<Value>(): Option<Value | undefined> {
  return { takes: '', passes: () => true, initial: undefined };
}

/** Returns `value` if it is among the choices. One that was just given must be; an older one is dropped. */
export function checkChosen<Value>(
  kind: string,
  choices: readonly Choice<Value>[],
  value: Value | undefined,
  given: Value | undefined,
): Value | undefined {
  const values = choices.map((choice) => labelled(choice).value);
  if (values.includes(value as Value)) return value;
  if (given === undefined) return undefined;
  const shown = values.slice(0, 8).map((known) => describeValue(known));
  return refuse(kind, 'value', `one of its choices (${shown.join(', ')}${values.length > 8 ? ', …' : ''})`, given);
}

/** A choice and its node. */
export interface Entry<Value> extends LabelledChoice<Value> {
  readonly node: Widget;
}

/** Makes a row of choices one stop for Tab: the chosen one, or else the first that can be chosen. */
export function setTabStop<Value>(entries: readonly Entry<Value>[], value: Value | undefined): void {
  const enabled = entries.filter((entry) => !entry.disabled);
  const stop = enabled.find((entry) => entry.value === value) ?? enabled[0];
  for (const entry of entries) entry.node.set({ tabIndex: entry === stop ? 0 : -1 });
}

/** The enabled choice that an arrow leads to, having taken the event. At either end the focus is left to move on. */
export function entryToward<Item extends Entry<unknown>>(
  entries: readonly Item[],
  orientation: Orientation,
  event: NavigateEvent,
): Item | undefined {
  const enabled = entries.filter((entry) => !entry.disabled);
  const way = stepAlong(event.target, orientation, event.direction);
  const at = enabled.findIndex((entry) => contains(entry.node, event.target));
  const next = way === 0 || at < 0 ? undefined : enabled[at + way];
  if (next) event.stopPropagation();
  return next;
}

/** The enabled choice that Home or End leads to. */
export function entryAtEnd<Item extends Entry<unknown>>(entries: readonly Item[], { key }: KeyEvent): Item | undefined {
  if (key !== 'Home' && key !== 'End') return undefined;
  return entries.filter((entry) => !entry.disabled).at(key === 'Home' ? 0 : -1);
}
