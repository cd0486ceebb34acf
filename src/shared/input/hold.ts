/** About a keyboard's own delay and rate. */
const FIRST_MS = 400;
const REPEAT_MS = 70;

/** A button's `pointerdown` listener that repeats an action for as long as a finger or mouse holds it. */
export const repeatWhileHeld =
  (action: () => void) =>
  (press: PointerEvent): void => {
    if (press.button) return;
    const button = press.currentTarget as HTMLButtonElement;
    const page = button.ownerDocument;
    const hold = new AbortController();
    const options = { signal: hold.signal, capture: true };
    let hasRepeated = false;
    let timer = setTimeout(function repeat() {
      if (button.disabled || !button.isConnected || button.closest('[inert]')) return;
      hasRepeated = true;
      action();
      timer = setTimeout(repeat, REPEAT_MS);
    }, FIRST_MS);

    const stop = () => clearTimeout(timer);
    const release = () => {
      stop();
      // The click that ends a hold is no further press. A long touch may end without one.
      setTimeout(() => hold.abort(), hasRepeated ? REPEAT_MS : 0);
    };
    button.addEventListener('pointerleave', stop, { signal: hold.signal });
    page.addEventListener('pointerup', release, options);
    page.addEventListener('pointercancel', release, options);
    button.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    button.addEventListener('click', (event) => hasRepeated && event.stopPropagation(), options);
  };
