/** The element and all above it, across shadow roots. */
export function* selfAndAncestors(element: Element): Generator<Element> {
  let current: Element | undefined = element;
  while (current) {
    yield current;
    current = current.parentElement ?? (current.parentNode as ShadowRoot | null)?.host;
  }
}
