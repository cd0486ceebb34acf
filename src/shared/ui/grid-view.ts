import { html, nothing, type TemplateResult } from 'lit';
import { preventFling } from '../input/fling.js';
import type { Text } from '../text/text.js';
import { ChildElement } from './child-element.js';
import { QUIET_FOCUS } from './focus.js';

export interface GridProps {
  text: Text<string>;
  playable?: boolean;
}

/** A board that takes the focus, and that a screen reader can walk as a grid. */
export abstract class GridView<Props extends GridProps, Request> extends ChildElement<
  Props,
  Request
> {
  /** When the pointer went down: a swipe may end the game before it ends itself. */
  #wasPlayable?: boolean;

  override focus(options?: FocusOptions): void {
    this.querySelector<HTMLElement>('.board')?.focus(options);
  }

  protected override firstUpdated(): void {
    this.className = 'stage';
  }

  protected renderGrid(width: number, height: number, rows: unknown): TemplateResult {
    const { text, playable } = this.props;
    return html`<div
        class="board"
        part="board"
        role="grid"
        tabindex=${playable ? 0 : nothing}
        aria-label=${text.get('board', { width, height })}
        aria-describedby="instructions"
        @pointerdown=${() => this.#press()}
        @touchmove=${(event: TouchEvent) => this.#wasPlayable && preventFling(event)}
      >
        ${rows}
      </div>
      <p id="instructions" hidden>${playable ? text.get('instructions') : nothing}</p>`;
  }

  #press(): void {
    this.#wasPlayable = this.props.playable;
    this.focus(QUIET_FOCUS);
  }
}
