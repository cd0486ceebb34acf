import { observersFor } from '../../../shared/ui/observers.js';

/** Calls `lost` when the player can no longer see the game or reach it, until `signal` aborts. */
export function watchAttention(host: HTMLElement, signal: AbortSignal, lost: () => void): void {
  const page = host.ownerDocument;
  const observer = new (observersFor(host).IntersectionObserver)((entries) => {
    if (!entries[entries.length - 1].isIntersecting || page.hidden) lost();
  });
  observer.observe(host);
  signal.onabort = () => observer.disconnect();
  for (const type of ['blur', 'pagehide'])
    page.defaultView?.addEventListener(type, lost, { signal });
  page.addEventListener('visibilitychange', () => page.hidden && lost(), { signal });
  const onFocusOut = (event: FocusEvent) => {
    const from = event.composedPath()[0] as Node;
    // A card that closes takes its focused button with it, which is not the player leaving.
    queueMicrotask(() => {
      if (from.isConnected && !host.contains(event.relatedTarget as Node | null)) lost();
    });
  };
  host.addEventListener('focusout', onFocusOut, { signal });
}
