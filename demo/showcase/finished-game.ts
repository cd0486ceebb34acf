import type { Direction, Game2048 } from '../../src/index.js';

/** A beginner's habit, which leaves the review something to find. */
const HABIT: Direction[] = ['left', 'down', 'right', 'down', 'left', 'down', 'up'];

/** Plays a game to its end once it nears the screen, so that its card offers the review. */
export function finishWhenNear(game: Game2048): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      for (let turn = 0; !game.state.over; turn++) game.move(HABIT[turn % HABIT.length]);
    },
    { rootMargin: '25%' },
  );
  observer.observe(game);
}
