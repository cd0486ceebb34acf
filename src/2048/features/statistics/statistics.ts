import { html, nothing, type TemplateResult } from 'lit';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import type { Table } from '../../../shared/storage/index.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import type { Change } from '../../commands.js';
import { maxTile, MAX_SIZE, MIN_SIZE, rankOf, type Size } from '../../engine/board.js';
import { bestIdOf } from '../../limits.js';
import { BEST } from '../../stored.js';
import type { GameHost } from '../../types.js';
import type { TileLooks } from '../../views/tile.js';
import { RESULTS, type GameResult } from './results.js';
import { sizeSection } from './size-section.js';
import { statisticsStyles } from './statistics.styles.js';
import { STATISTICS_WORDS } from './words.js';

type Host = GameHost<typeof STATISTICS_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    statistics: true;
  }
}

const SIDES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);
const SIZES = SIDES.flatMap((width) => SIDES.map((height) => ({ width, height })));

/** Notes each finished game that could set a best, and sums them up for each board size. */
export class Statistics implements Feature<Change> {
  readonly words = STATISTICS_WORDS;
  readonly styles = statisticsStyles;
  readonly menuGroup = 'games';
  readonly #host: Host;
  readonly #results: Table<readonly GameResult[]>;
  readonly #attributes: { readonly tiles: TileLooks | null };

  constructor(host: Host, attributes: { readonly tiles: TileLooks | null }) {
    this.#host = host;
    this.#results = host.store.table(RESULTS);
    this.#attributes = attributes;
  }

  changed({ reason }: Change): void {
    if (reason !== 'move' && reason !== 'over') return;
    const { session, endReason } = this.#host.model();
    const { id, game, ranked } = session;
    if (!endReason || !ranked || !game.moves) return;
    const result: GameResult = [id, Date.now(), game.score, rankOf(maxTile(game))];
    this.#results.put(bestIdOf(session), [result]);
  }

  menuItems(): (Button | undefined)[] {
    const command = { type: 'show', screen: 'statistics' } as const;
    return [this.#host.offer({ text: 'statistics', control: 'menu', command })];
  }

  render(slot: Slot): unknown {
    const [{ screen, game }, text] = [this.#host.model(), this.#host.text()];
    if (slot !== 'overlay' || screen !== 'statistics') return undefined;
    const others = SIZES.filter(
      ({ width, height }) => width !== game.width || height !== game.height,
    );
    return renderSheet(this.#host, {
      name: 'statistics-screen',
      title: text.get('statistics'),
      isText: true,
      content: html`${[game, ...others].map((size) => this.#renderSize(size, size === game))}
        <p class="explanation" part="card-text"><small>${text.get('statisticsAbout')}</small></p>`,
    });
  }

  #renderSize(size: Size, isInPlay: boolean): TemplateResult | typeof nothing {
    const { session, state } = this.#host.model();
    const id = bestIdOf({
      ...session,
      game: { ...session.game, width: size.width, height: size.height },
    });
    const results = this.#results.get(id) ?? [];
    const best = isInPlay ? state.best : (this.#host.store.table(BEST).get(id) ?? 0);
    if (!isInPlay && !results.length && !best) return nothing;
    return sizeSection({ size, best, results }, this.#attributes.tiles, this.#host.text());
  }
}
