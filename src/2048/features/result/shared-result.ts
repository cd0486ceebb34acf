import type { Shared } from '../../../shared/features/share/share.js';
import { maxTile, rankOf } from '../../engine/board.js';
import type { Game } from '../../engine/game.js';
import type { GameText } from '../../text/en.js';
import type { GameHost } from '../../types.js';
import { tileName, type TileLooks } from '../../views/tile.js';
import type { RESULT_WORDS } from './words.js';

/** One square for each tile on the way up, from the 2 on. */
const LADDER = [...'🟦🟦🟦🟩🟩🟨🟨🟧🟧🟥'];

export function resultLine({ score, moves }: Game, text: GameText): string {
  return text.get('result', { score, count: moves });
}

/** How far the player climbed towards the target. The last board would tell a friend which tiles come. */
function ladderOf(tile: number, target: number): string {
  const rungs = Array.from(
    { length: rankOf(Math.max(tile, target)) },
    (_, rung) => LADDER[rung] ?? '🟪',
  );
  return rungs.fill('⬜', rankOf(tile)).join('');
}

export function sharedResult(host: GameHost<typeof RESULT_WORDS>, looks: TileLooks | null): Shared {
  const [{ game, state, options, day }, text] = [host.model(), host.text()];
  // A seed that the page chose says which game this was.
  const seed = options.seed && !game.fromSave && !day ? [game.seed] : [];
  const highest = text.get('highest', { tile: tileName(maxTile(game), looks) });
  return {
    title: [text.get('title'), ...seed, `${game.width}×${game.height}`].join(' · '),
    result: `${resultLine(game, text)} · ${highest}`,
    picture: ladderOf(maxTile(game), state.target),
    isHelped: game.assisted,
  };
}
