const ID_RANGE = 2 ** 23;

function push(heap: number[], entry: number): void {
  let at = heap.length;
  for (; at && heap[(at - 1) >> 1] > entry; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = entry;
}

function pop(heap: number[]): number {
  const top = heap[0];
  const entry = heap.pop() as number;
  let at = 0;
  for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (heap[child] >= entry) break;
    heap[at] = heap[child];
  }
  if (heap.length) heap[at] = entry;
  return top;
}

/** Positions that wait their turn, in a queue for each cell of the feature space. The cells take turns. */
export class Frontier {
  /** The cell of the position last taken. */
  cell = 0;
  readonly #heaps = new Map<number, number[]>();
  #turns = this.#heaps.entries();

  /** Lower costs go first. A cost must be below 2³⁰, to share one number with the position. */
  add(cell: number, cost: number, id: number): void {
    const heap = this.#heaps.get(cell);
    if (heap) push(heap, cost * ID_RANGE + id);
    else this.#heaps.set(cell, [cost * ID_RANGE + id]);
  }

  /** 0 when there is none left. */
  take(): number {
    const turn = this.#turns.next().value ?? (this.#turns = this.#heaps.entries()).next().value;
    if (!turn) return 0;
    const [cell, heap] = turn;
    this.cell = cell;
    if (heap.length === 1) this.#heaps.delete(cell);
    return pop(heap) % ID_RANGE;
  }
}
