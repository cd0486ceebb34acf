// @vitest-environment jsdom
import { afterEach, expect, test, vi } from 'vitest';
import 'tile-arcade';

afterEach(() => document.body.replaceChildren());

test('the page hears the final score', () => {
  document.body.innerHTML = '<game-2048 seed="test" move-limit="1" no-storage></game-2048>';
  const game = document.querySelector('game-2048');
  const onOver = vi.fn();
  game.addEventListener('game-over', ({ detail }) => onOver(detail.reason, detail.score));

  ['left', 'right'].some((direction) => game.move(direction));

  expect(game.state.moves).toBe(1);
  expect(onOver).toHaveBeenCalledWith('moves', game.state.score);
});
