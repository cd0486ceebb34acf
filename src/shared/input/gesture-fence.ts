/** What a slide deck or a carousel follows. Clicks and a mouse's presses still reach the page. */
const GESTURE_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'mousemove',
  'touchstart',
  'touchmove',
  'touchend',
];

const OWN_SURFACES = '.playable, .camera, .overlay, .sheet';

const isScrollable = (node: EventTarget) =>
  (node as Element).scrollHeight > (node as Element).clientHeight &&
  getComputedStyle(node as Element).overflowY === 'auto';

/** Keeps a swipe that begins on the board or on a dialog from also moving the page's slides. */
export function fenceGestures(host: HTMLElement & { readOnly: boolean }): void {
  let own: 'touch' | 'mouse' | undefined;

  function kindOf(press: PointerEvent): typeof own {
    const isOnSurface = (node: EventTarget) =>
      (node as Element).matches?.(OWN_SURFACES) && (node as Node).getRootNode() === host.shadowRoot;
    // Any other target is the page's own slotted content.
    if (host.readOnly || press.target !== host || !press.composedPath().some(isOnSurface)) return;
    return press.pointerType === 'mouse' ? 'mouse' : 'touch';
  }

  function fence(event: Event): void {
    const isDrag = event.type.endsWith('move') && (event as MouseEvent).buttons > 0;
    const isByMouse = (event as PointerEvent).pointerType === 'mouse' || event.type === 'mousemove';
    // A touch is kept back whole, because a library that saw it begin would wait for its end.
    if (isByMouse ? own === 'mouse' && isDrag : own === 'touch') event.stopPropagation();
    if (isByMouse && event.type === 'pointerup') own = undefined;
  }

  /** A dialog's scroll lock cannot see a list inside a shadow root, and would cancel its wheel. */
  function fenceWheel(event: Event): void {
    const path = event.composedPath();
    if (path.slice(0, path.indexOf(host)).some(isScrollable)) event.stopPropagation();
  }

  host.addEventListener('wheel', fenceWheel, { passive: true });
  // Before the game acts on the press, which may take the surface away.
  host.addEventListener('pointerdown', (press) => (own = kindOf(press)), true);
  for (const type of GESTURE_EVENTS) host.addEventListener(type, fence, { passive: true });
}
