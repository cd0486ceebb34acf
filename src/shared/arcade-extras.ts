import type { Context } from './context.js';
import type { ArcadeError } from './core/error.js';
import type { LevelProblem } from './core/level-text.js';
import type { Problem } from './frame-element.js';
import { directionOf, keyName } from './input/key-name.js';
import { describeProblem } from './levels/problems.js';
import type { LoadRequest } from './loading.js';
import { addStyles } from './ui/add-styles.js';
import { FocusKeeper } from './ui/focus-keeper.js';
import { renderNotice } from './ui/notice.js';
import { noticeStyles } from './ui/notice.styles.js';

/** What `ArcadeElement` calls. */
export type ExtrasMethods = Pick<ArcadeExtras<never>, 'load' | 'onKey' | 'renderProblem'>;

/** All that the first move does not need, such as files, cards and hints. It loads on first use. */
export abstract class ArcadeExtras<GameContext extends Context> {
  protected readonly context: GameContext;

  constructor(context: GameContext) {
    this.context = context;
    new FocusKeeper(context.element);
  }

  /** Reads and checks a whole file, and gives the function that opens it. */
  protected abstract read(request: LoadRequest): Promise<() => void>;

  /** Opens a file, unless a later request has come by the time it is read. */
  async load(request: LoadRequest): Promise<void> {
    const { controller } = this.context;
    try {
      const open = await this.read(request);
      controller.sync();
      if (controller.awaitedLoad === request) open();
    } catch (error) {
      if (controller.awaitedLoad === request)
        this.context.showError(error, this.remedyFor?.(error, request));
      throw error;
    }
  }

  /** Returns whether the key is used up, or nothing to leave it to the game. */
  onKey(event: KeyboardEvent): boolean | undefined {
    const { controller } = this.context;
    const { screen } = controller;
    if (keyName(event) === 'enter' && this.#pressMainButton(event)) return true;
    if (screen === 'game') return undefined;
    const isCard = screen === 'home' || screen === 'won';
    if (keyName(event) === 'escape') {
      if (!event.repeat) controller.show(isCard ? 'game' : 'home');
      return true;
    }
    // The screens beyond these cards have fields, which need their arrows and letters.
    if (!isCard) return false;
    // An arrow pressed just as a card appears must not scroll the page away.
    return directionOf(event) ? true : undefined;
  }

  renderProblem({ error, remedy }: Problem): unknown {
    const { context } = this;
    addStyles(context.element, noticeStyles);
    // A new announcement takes the error away.
    const dismiss = { label: context.text.get('dismiss'), click: () => context.announce('') };
    return renderNotice({ message: this.#describe(error), dismiss, remedy });
  }

  /** The button to offer when a load fails. */
  protected remedyFor?(error: unknown, request: LoadRequest): Problem['remedy'];

  /** With `keyboard="page"` a card appears without the focus, and Enter must still answer it. */
  #pressMainButton(event: KeyboardEvent): boolean {
    const { renderRoot } = this.context.element;
    // The key may come within the same frame as the move that brought the card.
    this.context.drawNow();
    const button = renderRoot.querySelector<HTMLElement>('.card [part~=primary]');
    const onControl = (event.composedPath()[0] as Element).matches?.('button, input, select');
    if (!button || onControl) return false;
    if (!event.repeat) button.click();
    return true;
  }

  #describe({ code, cause, message }: ArcadeError): string {
    const { text } = this.context;
    if (code === 'bad-level' && cause) return describeProblem(cause as LevelProblem, text);
    return text.get(code) || message;
  }
}
