/** The share of a phone's height that the preview keeps. playground.css keeps the focus clear of it. */
const KEPT_SHARE = 0.4;

/**
 * In one column, the preview shrinks as the page scrolls, and then sticks. It is scaled and not laid
 * out anew, so it stays a true picture and the form under it does not jump.
 */
export function stayInView(holder: HTMLElement, stage: HTMLElement): void {
  const fit = () => {
    const { bottom, height } = holder.getBoundingClientRect();
    const kept = Math.min(height, document.documentElement.clientHeight * KEPT_SHARE);
    const scale = 1 - (height - Math.max(kept, bottom)) / (stage.offsetHeight || 1);
    holder.style.setProperty('--top', `${kept - height}px`);
    holder.style.setProperty('--scale', String(Math.min(1, scale)));
  };
  for (const type of ['scroll', 'resize']) addEventListener(type, fit, { passive: true });
  new ResizeObserver(fit).observe(holder);
}
