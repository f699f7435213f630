/** Whether two lists hold the same numbers in the same order. */
export function areEqual(first: ArrayLike<number>, second: ArrayLike<number>): boolean {
  if (first.length !== second.length) return false;
  for (let i = 0; i < first.length; i++) if (first[i] !== second[i]) return false;
  return true;
}

/** Copies a list to the start of a longer one, and returns that. */
export function grown<List extends Int32Array | Uint8Array | Float32Array | Float64Array>(from: List, to: List): List {
  to.set(from);
  return to;
}
