// The nth item of a child <ol> is the caption of step n. It stays in the page, with the page's styles.

const itemsOf = (host: Element): Element[] =>
  [...host.children]
    .filter((child) => child.matches('ol:not([slot])'))
    .flatMap((list) => [...list.children]);

export const captionOf = (host: Element, step: number): string =>
  itemsOf(host)[step - 1]?.textContent ?? '';

/** Hides every other item. With no step, it is an ordinary list. */
export function showCaption(host: Element, step: number | undefined): void {
  for (const [index, item] of itemsOf(host).entries())
    item.toggleAttribute('hidden', step !== undefined && step !== index + 1);
}
