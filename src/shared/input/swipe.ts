import type { Direction } from '../core/direction.js';

const SWIPE_PX = 20;

/** Reports one direction for each swipe, as soon as it is clear rather than when it ends. */
export function onSwipe(surface: HTMLElement, report: (direction: Direction) => void): void {
  const starts = new Map<number, PointerEvent>();

  const follow = (event: PointerEvent) => {
    const start = starts.get(event.pointerId);
    if (!start) return;
    const dx = event.clientX - start.clientX;
    const dy = event.clientY - start.clientY;
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    starts.clear();
    if (Math.abs(dx) > Math.abs(dy)) report(dx > 0 ? 'right' : 'left');
    else report(dy > 0 ? 'down' : 'up');
  };

  surface.addEventListener('pointerdown', (event) => {
    // A second finger makes it a pinch.
    const pinching = starts.size > 0 && !event.isPrimary;
    starts.clear();
    if (event.button || pinching) return;
    starts.set(event.pointerId, event);
    // Only a real pointer can be captured.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', follow);
  surface.addEventListener('pointerup', (event) => {
    follow(event);
    starts.clear();
  });
  surface.addEventListener('pointercancel', () => starts.clear());
}
