// Never run: it only shows what the compiler knows.
import { useRef } from 'react';
import type { Game2048 } from 'tile-arcade';
import { move, newGame } from 'tile-arcade/2048/engine';

const game = document.querySelector('game-2048')!;
game.width = '5';
game.addEventListener('game-over', ({ detail }) => detail.maxTile satisfies number);
document.addEventListener('game-over', ({ detail }) => detail.game === '2048' && detail.maxTile);
game.save() satisfies Blob;
move(newGame({ seed: 42 }), 'left').cells satisfies readonly number[];

document.querySelector('game-sokoban')!.state.pushes satisfies number;
document.querySelector('game-square')!.addEventListener('game-over', ({ detail }) => detail.turns);
document.querySelector('game-runner')!.addEventListener('game-won', ({ detail }) => detail.steps);

// @ts-expect-error: a runner has no moves
document.querySelector('game-runner')!.move('up');
// @ts-expect-error: the controller is not the page's
game.controller.sync();
// @ts-expect-error: there is no such direction
game.move('north');
// @ts-expect-error: game-quit carries no score
game.addEventListener('game-quit', ({ detail }) => detail.score);
// @ts-expect-error: the state is read-only
game.state.score = 1;

export function Typed() {
  // @ts-expect-error: there is no such theme
  return <game-2048 ref={useRef<Game2048>(null)} readOnly theme="beige" />;
}

export const others = [
  <game-sokoban level={2} ignoreColors ongame-won={({ detail }) => detail.lurd satisfies string} />,
  <game-square seed="daily" noPreview />,
  <game-runner muted practice />,
];
