/** The values of `animation`, each with its pace. */
export const ANIMATIONS = { normal: 1, fast: 0.5, off: 0 };
export type AnimationName = keyof typeof ANIMATIONS;

let query: MediaQueryList | undefined;

/** Whether the player has asked for reduced motion. A DOM that draws nothing, such as jsdom, is calm too. */
export function prefersCalm(): boolean {
  if (!window.matchMedia || !document.timeline) return true;
  query ??= matchMedia('(prefers-reduced-motion: reduce)');
  return query.matches;
}

/** How long animations take in the game around an element, as a share of their normal time. */
export function paceAt(element: Element): number {
  return prefersCalm() ? 0 : Number(element.closest<HTMLElement>('.frame')?.dataset.pace ?? 1);
}

export interface Movement {
  keyframes: PropertyIndexedKeyframes;
  duration: number;
  easing: string;
  /** Meanwhile it shows its first keyframe. */
  delay?: number;
}

/**
 * Plays an element's movements, each in place of the last. They share one animation, because
 * Chromium starts that over in far less time than it makes another, or a CSS transition.
 */
export class Mover {
  readonly element: Element;
  #animation?: Animation;

  constructor(element: Element) {
    this.element = element;
  }

  /** `onEnd` is called if the movement runs to its end. */
  play(
    { keyframes, duration, easing, delay = 0 }: Movement,
    pace: number,
    onEnd?: () => void,
  ): void {
    const { element } = this;
    if (!element.isConnected) return;
    const timing = {
      duration: duration * pace,
      easing,
      delay: delay * pace,
      fill: 'backwards',
    } as const;
    // An animation keeps time by the document in which it was made.
    if (this.#animation?.timeline !== element.ownerDocument.timeline) {
      this.#animation = element.animate(keyframes, timing);
    } else {
      const effect = this.#animation.effect as KeyframeEffect;
      effect.setKeyframes(keyframes);
      effect.updateTiming(timing);
      this.#animation.currentTime = 0;
      this.#animation.play();
    }
    this.#animation.onfinish = onEnd ?? null;
  }

  /** Needed when the element leaves the page: a running animation would keep it in memory. */
  stop(): void {
    if (!this.#animation) return;
    this.#animation.onfinish = null;
    // Not `cancel()`, which rejects a promise that happy-dom then reports as unhandled.
    this.#animation.finish();
  }
}
