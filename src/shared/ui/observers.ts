type Observers = Pick<typeof window, 'ResizeObserver' | 'IntersectionObserver'>;

/** For a DOM with no layout, such as jsdom, where there is never anything to report. */
class Silent {
  observe(): void {}
  disconnect(): void {}
}

/** The observers of the element's own window: another's would report a loop to that page on every frame. */
export function observersFor(element: Element): Observers {
  const view = element.ownerDocument.defaultView ?? window;
  const { ResizeObserver = Silent, IntersectionObserver = Silent } = view as Partial<Observers>;
  return { ResizeObserver, IntersectionObserver } as Observers;
}
