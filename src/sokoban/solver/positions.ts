const FIELDS = 6;
const [LOW, HIGH, PARENT, MOVE, DETAILS, WEIGHT] = [0, 1, 2, 3, 4, 5];
const FIRST_CAPACITY = 2 ** 12;

/**
 * Every position that either search has seen, in 32 bytes each: a 64-bit hash, and the move that
 * led to it. Positions count from 1.
 */
export class Positions {
  count = 0;
  #data = new Int32Array(FIRST_CAPACITY * FIELDS);
  #table = new Int32Array(FIRST_CAPACITY * 2);

  /** The position with this hash, or 0. */
  find(low: number, high: number): number {
    const table = this.#table;
    const data = this.#data;
    for (let slot = low & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      const id = table[slot];
      if (!id || (data[id * FIELDS + LOW] === low && data[id * FIELDS + HIGH] === high)) return id;
    }
  }

  add(
    low: number,
    high: number,
    parent: number,
    from: number,
    to: number,
    player: number,
    pull: boolean,
  ): number {
    const id = ++this.count;
    if (id * FIELDS === this.#data.length) this.#grow();
    const data = this.#data;
    data[id * FIELDS + LOW] = low;
    data[id * FIELDS + HIGH] = high;
    data[id * FIELDS + PARENT] = parent;
    data[id * FIELDS + MOVE] = from | (to << 16);
    data[id * FIELDS + DETAILS] = player | (Number(pull) << 16);
    this.#index(id);
    return id;
  }

  parent(id: number): number {
    return this.#data[id * FIELDS + PARENT];
  }

  from(id: number): number {
    return this.#data[id * FIELDS + MOVE] & 0xffff;
  }

  to(id: number): number {
    return this.#data[id * FIELDS + MOVE] >>> 16;
  }

  player(id: number): number {
    return this.#data[id * FIELDS + DETAILS] & 0xffff;
  }

  isPulled(id: number): boolean {
    return this.#data[id * FIELDS + DETAILS] > 0xffff;
  }

  /** How many moves on the way here made no progress. */
  weight(id: number): number {
    return this.#data[id * FIELDS + WEIGHT];
  }

  setWeight(id: number, weight: number): void {
    this.#data[id * FIELDS + WEIGHT] = weight;
  }

  /** The positions from a search's root to `id`, without the root. */
  path(id: number): number[] {
    const path = [];
    for (; this.parent(id); id = this.parent(id)) path.push(id);
    return path.reverse();
  }

  #index(id: number): void {
    const table = this.#table;
    let slot = this.#data[id * FIELDS + LOW] & (table.length - 1);
    while (table[slot]) slot = (slot + 1) & (table.length - 1);
    table[slot] = id;
  }

  #grow(): void {
    const data = new Int32Array(this.#data.length * 2);
    data.set(this.#data);
    this.#data = data;
    this.#table = new Int32Array(this.#table.length * 2);
    for (let id = 1; id < this.count; id++) this.#index(id);
  }
}
