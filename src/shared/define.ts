/** Defines a tag unless it is taken, so that loading the script twice is harmless. */
export function defineOnce(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

function newScopedRegistry(): CustomElementRegistry | undefined {
  try {
    const registry = new CustomElementRegistry();
    // The polyfill has the constructor, but cannot create elements from a registry.
    return 'initialize' in registry ? registry : undefined;
  } catch {
    return undefined;
  }
}

const customElementRegistry = newScopedRegistry();

/** Creates one of a game's inner elements without taking its name away from the page. */
export function createChild<T extends HTMLElement>(tag: string, element: new () => T): T {
  if (customElementRegistry) {
    if (!customElementRegistry.get(tag)) customElementRegistry.define(tag, element);
    return document.createElement(tag, { customElementRegistry }) as T;
  }
  let free = tag;
  while ((customElements.get(free) ?? element) !== element) free = `arcade-${free}`;
  defineOnce(free, element);
  return new element();
}
