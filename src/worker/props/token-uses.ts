/** Which theme token each node's value of one property came from, and which nodes follow each token. */
export class TokenUses {
  readonly #tokens: (string | undefined)[] = [];
  /** Lists, and not sets: V8's slow down with their size when one member keeps leaving and returning, as on a hover. */
  readonly #followers = new Map<string, number[]>();
  /** Where each node stands in its token's list. */
  readonly #places: number[] = [];

  of(id: number): string | undefined {
    return this.#tokens[id];
  }

  /** The nodes that follow a token, in a new array. */
  followers(token: string): number[] {
    return [...(this.#followers.get(token) ?? [])];
  }

  set(id: number, token: string | undefined): void {
    const before = this.#tokens[id];
    if (before === token) return;
    this.#tokens[id] = token;
    if (before !== undefined) {
      const ids = this.#followers.get(before)!;
      const last = ids.pop()!;
      if (last !== id) ids[(this.#places[last] = this.#places[id])] = last;
    }
    if (token === undefined) return;
    let ids = this.#followers.get(token);
    if (ids === undefined) this.#followers.set(token, (ids = []));
    this.#places[id] = ids.push(id) - 1;
  }
}
