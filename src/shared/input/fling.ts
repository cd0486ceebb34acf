/** For `touchmove`. Chromium turns a fast swipe into a fling even where nothing may scroll, and the next tap only stops it. */
export function preventFling(event: TouchEvent): void {
  if (!event.touches[1]) event.preventDefault();
}
