import { css } from './css.js';

export const progressStyles = css`
  [part='progress'] {
    flex: none;
    width: 100%;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--_surface);
    direction: ltr;
  }

  /* A border, which forced colours keep. */
  [part='progress-value'] {
    border-top: 0.375em solid var(--_accent);
    transform-origin: 0;
  }
`;

/** Not a `<progress>`, which needs a layout for each new value: the runner's changes on every frame. */
export class ProgressBar {
  readonly element = document.createElement('div');
  readonly #value = this.element.appendChild(document.createElement('div'));

  constructor() {
    Object.assign(this.element, { role: 'progressbar', part: 'progress' });
    this.#value.part.add('progress-value');
  }

  /** `share` is from 0 to 1. */
  show(label: string, share: number): HTMLElement {
    const { element } = this;
    const percent = String(Math.floor(share * 100));
    if (element.ariaLabel !== label) element.ariaLabel = label;
    if (element.ariaValueNow !== percent) element.ariaValueNow = percent;
    this.#value.style.scale = `${share} 1`;
    return element;
  }
}
