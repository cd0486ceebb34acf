import { isQuiet } from '../shared/controller/commands.js';
import type { Change } from './commands.js';
import type { Game } from './engine/game.js';
import type { EndReason } from './session.js';
import type { GameText } from './text/en.js';
import type { Model } from './types.js';
import { tileName, type TileLooks } from './views/tile.js';

const MESSAGE_KEYS = { undo: 'undone', redo: 'redone', reset: 'started', load: 'loaded' } as const;
/** From this many moves left, each move says how many. */
const FEW_MOVES = 5;

/** The sentence for a limit that has ended the game, or none. */
export function limitReached(reason: EndReason | undefined, text: GameText): string {
  if (reason === 'moves') return text.get('outOfMoves');
  return reason === 'time' ? text.get('outOfTime') : '';
}

export const joinSentences = (...all: (string | false | undefined)[]): string =>
  all.filter(Boolean).join(' ');

function describeMove(game: Game, direction: string, text: GameText, looks: TileLooks | null) {
  const { width, score, cells, report } = game;
  if (!report) return undefined;
  const made = new Set(report.paths.filter((path) => path.merged).map((path) => cells[path.to]));
  const [spawned] = report.spawned;
  return text.get(made.size ? 'merged' : 'moved', {
    direction,
    tiles: [...made].map((value) => tileName(value, looks)).join(', '),
    score,
    tile: tileName(cells[spawned], looks),
    row: Math.floor(spawned / width) + 1,
    column: (spawned % width) + 1,
  });
}

/** One short message for a screen reader, or none where the game itself has not changed. */
export function describeChange(
  change: Change,
  { game, state, endReason }: Model,
  text: GameText,
  looks: TileLooks | null,
): string | undefined {
  const { width, height, score, target, movesLeft } = state;
  if (isQuiet(change)) return undefined;
  if (change.reason !== 'move' && change.reason !== 'over')
    return text.get(MESSAGE_KEYS[change.reason], { width, height, score });

  const isFew = !!movesLeft && movesLeft <= FEW_MOVES && !endReason;
  const warning = isFew && text.get('fewMoves', { count: movesLeft });
  if (change.reason === 'move' && !change.won && !endReason)
    return joinSentences(warning, describeMove(game, text.get(change.direction), text, looks));
  return joinSentences(
    change.reason === 'move' && change.won && text.get('won', { tile: tileName(target, looks) }),
    warning,
    limitReached(endReason, text),
    endReason && `${text.get('over')}.`,
    `${text.get('score')} ${text.number(score)}`,
  );
}
