import type { Direction, Game2048 } from '../../src/index.js';
import { find } from '../find.js';

/** Drives a bare board from the page's own buttons. */
export function connectPad(game: Game2048): void {
  const undo = find<HTMLButtonElement>('#undo');
  const show = () => {
    const { score, moves, canUndo } = game.state;
    find('#score').textContent = `Score ${score}, moves ${moves}`;
    undo.disabled = !canUndo;
  };
  for (const button of document.querySelectorAll<HTMLElement>('[data-move]')) {
    button.onclick = () => game.move(button.dataset.move as Direction);
  }
  undo.onclick = () => game.undo();
  find('#restart').onclick = () => game.restart();
  game.addEventListener('game-change', show);
  show();
}
