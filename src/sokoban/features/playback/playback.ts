import type { Feature, Slot } from '../../../shared/features/feature.js';
import { keyName } from '../../../shared/input/key-name.js';
import type { Change } from '../../commands.js';
import { isSolved, type Game } from '../../engine/game.js';
import type { GameHost } from '../../types.js';
import { renderAdvice } from '../../views/advice.js';
import { adviceStyles } from '../../views/advice.styles.js';
import { PLAYBACK_WORDS } from './words.js';

type Host = GameHost<typeof PLAYBACK_WORDS>;

const STEP_MS = 120;

/** Plays moves one at a time, until they end or anything else happens. Each can be undone. */
export class Playback implements Feature<Change> {
  readonly words = PLAYBACK_WORDS;
  readonly styles = adviceStyles;
  readonly #host: Host;
  /** The position that it has come to, while it plays. */
  #reached?: Game;
  #timer = 0;

  constructor(host: Host) {
    this.#host = host;
  }

  /** `isHelp`: the moves are not the player's own. */
  play({
    moves,
    isHelp,
    fromStart,
  }: {
    moves: string;
    isHelp?: boolean;
    fromStart?: boolean;
  }): void {
    this.stop();
    if (fromStart) this.#host.dispatch({ type: 'restart' });
    this.#host.dispatch({ type: 'queue', moves, isHelp });
    this.#goOn();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#reached = undefined;
    this.#host.element.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  changed(change: Change): void {
    if (!this.#reached) return;
    const { game, screen } = this.#host.model();
    if (change.reason === 'redo' && change.byPlayback) this.#goOn();
    else if (screen !== 'game' || game !== this.#reached) this.stop();
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    if (!this.#reached || keyName(event) !== 'escape') return undefined;
    this.stop();
    return true;
  }

  render(slot: Slot): unknown {
    if (slot !== 'remark' || !this.#reached) return undefined;
    const text = this.#host.text();
    return renderAdvice(text.get('playing'), { label: text.get('stop'), click: () => this.stop() });
  }

  #goOn(): void {
    const { game, future } = this.#host.model().history;
    if (!future || isSolved(game)) return this.stop();
    this.#reached = game;
    this.#timer = setTimeout(() => {
      if (!this.#host.dispatch({ type: 'redo', byPlayback: true })) this.stop();
    }, STEP_MS);
  }
}
