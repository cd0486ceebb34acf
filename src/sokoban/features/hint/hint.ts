import { loadChunk } from '../../../shared/chunks.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { keyName } from '../../../shared/input/key-name.js';
import { Search, type SearchJob } from '../../../shared/search/search.js';
import { iconButton, textButton } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { placeOf, pointOf } from '../../describe.js';
import { isSolved, type Game } from '../../engine/game.js';
import type { GameSokobanHint } from '../../events.js';
import type { Advice } from '../../solver/adviser.js';
import type { GameHost } from '../../types.js';
import { renderAdvice } from '../../views/advice.js';
import type { HintedPush } from '../../views/pieces.js';
import { hintStyles } from './hint.styles.js';
import { firstPushOf, restOfPlan, type Plan } from './plan.js';
import { HINT_WORDS } from './words.js';

type Host = GameHost<typeof HINT_WORDS>;

const importAdviser = () => import('../../solver/adviser.js');

const SOLVER_JOB: SearchJob<Game, Advice> = {
  workerSource: () => import('../../solver/worker.js?worker-source'),
  loadSearcher: async () => (await loadChunk(importAdviser)).advise,
};

/** Asks the solver, and shows what it says: the next push, or how far to undo. */
export class Hint implements Feature {
  readonly words = HINT_WORDS;
  readonly styles = hintStyles;
  readonly #host: Host;
  readonly #search: Search<Game, Advice>;
  #shown?: { game: Game; hint: GameSokobanHint; push?: HintedPush };
  /** The last solution. Following it keeps one hint from undoing the one before. */
  #plan?: Plan;

  constructor(host: Host) {
    this.#host = host;
    this.#search = new Search(host, SOLVER_JOB);
  }

  /** The box to mark on the board. */
  get push(): HintedPush | undefined {
    return this.#shown?.push;
  }

  async show(game: Game): Promise<GameSokobanHint | null> {
    if (isSolved(game)) return null;
    this.#host.dispatch({ type: 'stop-playback' });
    if (!this.#isSearching) this.#close();
    const lurd = restOfPlan(this.#plan, game);
    const advice = await (lurd ? ({ status: 'solved', lurd } as const) : this.#search.ask(game));
    if (!advice || game !== this.#host.model().game) return null;

    const text = this.#host.text();
    const hint = this.#adopt(advice, game);
    const place = hint.status === 'push' ? text.get('boxAt', hint) : '';
    this.#host.announce(`${place} ${this.#describe(hint)}`.trim());
    return hint;
  }

  changed(): void {
    const { game, screen } = this.#host.model();
    if (screen !== 'game') return this.#close();
    this.#search.keepOnly(game);
    const shown = this.#shown;
    // A hint stays up while the squirrel walks to its box.
    const holds = shown?.push ? game.boxes === shown.game.boxes : game === shown?.game;
    if (!holds) this.#shown = undefined;
  }

  onKey(event: KeyboardEvent): boolean | undefined {
    if (keyName(event) !== 'escape' || !(this.#shown || this.#isSearching)) return undefined;
    this.#close();
    return true;
  }

  render(slot: Slot): unknown {
    if (slot !== 'remark') return undefined;
    const [text, count] = [this.#host.text(), this.#search.progress];
    const click = () => this.#close();
    if (count !== undefined) {
      return renderAdvice(text.get('searching', { count }), { label: text.get('stop'), click });
    }
    const hint = this.#shown?.hint;
    const dismiss = { label: text.get('dismiss'), click };
    return hint && renderAdvice(this.#describe(hint), dismiss, this.#renderAction(hint));
  }

  get #isSearching(): boolean {
    return this.#search.progress !== undefined;
  }

  #renderAction(hint: GameSokobanHint): unknown {
    const { offer } = this.#host;
    if (hint.status === 'push') {
      const play = offer({
        text: 'playRest',
        detail: 'countsAsHelp',
        part: 'play',
        click: () => this.#playRest(),
      });
      return play && textButton(play);
    }
    if (hint.status !== 'lost') return undefined;
    const command = { type: 'undo', count: hint.undo } as const;
    const undo = offer({ text: 'undoMany', part: 'remedy', command });
    const label = this.#host.text().get('undoMany', { count: hint.undo });
    return undo && iconButton(ICONS.undoMany, { ...undo, label });
  }

  #adopt(advice: Advice, game: Game): GameSokobanHint {
    if (advice.status !== 'solved') {
      this.#shown = { game, hint: advice };
      return advice;
    }
    const { lurd } = advice;
    this.#plan = { game, lurd };
    const push = firstPushOf(this.#plan);
    const place = placeOf(game.level, push.cell);
    this.#host.dispatch({ type: 'reveal', point: pointOf(game.level, push.cell) });
    this.#shown = {
      game,
      push,
      hint: { status: 'push', direction: push.direction, ...place, lurd },
    };
    return this.#shown.hint;
  }

  #playRest(): void {
    this.#close();
    const moves = restOfPlan(this.#plan, this.#host.model().game) ?? '';
    this.#host.dispatch({ type: 'play-back', moves, isHelp: true });
  }

  #close(): void {
    this.#search.stop();
    this.#shown = undefined;
    this.#host.element.requestUpdate();
  }

  #describe(hint: GameSokobanHint): string {
    const text = this.#host.text();
    switch (hint.status) {
      case 'push':
        return text.get('push', { direction: text.get(hint.direction) });
      case 'lost':
        return text.get(hint.certain ? 'lost' : 'lostAtLeast', { count: hint.undo });
      case 'unsolvable':
        return text.get('unsolvable');
      case 'gave-up':
        return text.get('gaveUp');
    }
  }
}
