/** Defines a tag unless it is taken, so that loading the script twice is harmless. */
export function defineOnce(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

let scopedRegistry: CustomElementRegistry | undefined;

/** Creates one of a game's inner elements without taking its name away from the page. */
export function createChild<T extends HTMLElement>(tag: string, element: new () => T): T {
  if ('initialize' in CustomElementRegistry.prototype) {
    const customElementRegistry = (scopedRegistry ??= new CustomElementRegistry());
    if (!customElementRegistry.get(tag)) customElementRegistry.define(tag, element);
    return document.createElement(tag, { customElementRegistry }) as T;
  }
  let free = tag;
  while ((customElements.get(free) ?? element) !== element) free = `arcade-${free}`;
  defineOnce(free, element);
  return new element();
}
