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
  const registry = customElementRegistry ?? customElements;
  // The page or another game may have the name.
  let free = tag;
  while ((registry.get(free) ?? element) !== element) free = `arcade-${free}`;
  if (!registry.get(free)) registry.define(free, element);
  return document.createElement(free, { customElementRegistry }) as T;
}
