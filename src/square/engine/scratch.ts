/** Working memory that is kept between turns, since allocating it costs more than a small search. */
export function scratch<T extends Int32Array | Uint8Array>(
  Type: new (length: number) => T,
): (length: number) => T {
  let memory = new Type(0);
  return (length) => (memory.length < length ? (memory = new Type(length)) : memory);
}
