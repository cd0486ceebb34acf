import type { Game } from '../engine/game.js';
import type { MoveChange } from '../game-controller.js';
import type { GameText } from '../text/index.js';
import { tileName, type TileLooks } from './tile.js';

const MESSAGE_KEYS = { undo: 'undone', redo: 'redone', reset: 'started', load: 'loaded' } as const;

/** One short message for a screen reader, or none where the game itself has not changed. */
export function describeChange(
  { reason, facts, won }: MoveChange,
  game: Game,
  target: number,
  text: GameText,
  looks: TileLooks | null,
): string {
  const { width, height, score, cells, report } = game;
  if (reason in MESSAGE_KEYS) {
    return text.get(MESSAGE_KEYS[reason as keyof typeof MESSAGE_KEYS], { width, height, score });
  }
  if (!facts || !report) return '';

  const win = won ? `${text.get('won', { tile: tileName(target, looks) })} ` : '';
  const loss = game.over ? `${text.get('over')}. ` : '';
  if (win || loss) return `${win}${loss}${text.get('score')} ${text.number(score)}`;

  const made = new Set(report.paths.filter((path) => path.merged).map((path) => cells[path.to]));
  const [spawned] = report.spawned;
  return text.get(made.size ? 'merged' : 'moved', {
    direction: text.get(facts.direction),
    tiles: [...made].map((value) => tileName(value, looks)).join(', '),
    score,
    tile: tileName(cells[spawned], looks),
    row: Math.floor(spawned / width) + 1,
    column: (spawned % width) + 1,
  });
}
