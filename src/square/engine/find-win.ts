import { DIRECTIONS, type Direction } from '../../shared/core/direction.js';
import { finish } from '../../shared/core/steps.js';
import { BUTTON, FLOOR, stepsOf, VOID } from './board.js';
import { move, type Game } from './game.js';
import { findRoute } from './route.js';

/** The search gives up after this many turns times cells, or `MOST_TURNS` on a small board. */
const WORK_LIMIT = 3e7;
const MOST_TURNS = 40_000;
/** However large the board, it may try this many turns for each step of the shortest route. */
const TURNS_PER_STEP = 4;
/** Routes that meet at one cell and turn differ only in what has fallen, so a few stand for all. */
const VISITS_PER_PLACE = 3;
/** A step still to go counts for this many steps taken, which finds a short win with little search. */
const GREED = 2;

/** A position without its board, which `gameAt` builds again from the line of parents. */
interface Position {
  facts: Omit<Game, 'tiles'> & { tiles: undefined };
  arrival?: Step;
}

interface Step {
  from: Position;
  direction: Direction;
}

function gameAt(start: Game, position: Position): Game {
  const tiles = start.tiles.slice();
  for (let at = position; at.arrival; at = at.arrival.from) {
    const { player, fell } = at.facts;
    if (tiles[player] === BUTTON) tiles[player] = FLOOR;
    tiles[fell] = VOID;
  }
  return { ...position.facts, tiles };
}

function directionsTo(last: Step): Direction[] {
  const directions: Direction[] = [];
  for (let step: Step | undefined = last; step; step = step.from.arrival) {
    directions.push(step.direction);
  }
  return directions.reverse();
}

/** Best first over real turns. It yields after each one, so that a page can run it in slices. */
export function* searchForWin(start: Game): Generator<void, Direction[] | null> {
  if (start.status !== 'playing') return start.status === 'won' ? [] : null;
  const steps = stepsOf(start.stride);
  const stepsByCost: (Step[] | undefined)[] = [];
  const visits = new Map<number, number>();
  let cheapest = Infinity;

  const offerSteps = (game: Game, arrival?: Step) => {
    const route = findRoute(game) ?? [];
    const from = { facts: { ...game, tiles: undefined }, arrival };
    DIRECTIONS.forEach((direction, index) => {
      const toGo = route.length + (game.player + steps[index] === route[0] ? -1 : 1);
      const cost = game.turns - start.turns + GREED * toGo;
      (stepsByCost[cost] ??= []).push({ from, direction });
      cheapest = Math.min(cheapest, cost);
    });
    return route.length;
  };

  const size = start.tiles.length;
  let turnsLeft = Math.min(MOST_TURNS, WORK_LIMIT / size) + TURNS_PER_STEP * offerSteps(start);
  while (turnsLeft > 0 && cheapest < stepsByCost.length) {
    const step = stepsByCost[cheapest]?.pop();
    if (!step) {
      cheapest++;
      continue;
    }
    const before = gameAt(start, step.from);
    const game = move(before, step.direction);
    if (game.status === 'won') return directionsTo(step);
    if (game === before || game.status === 'over') continue;
    const place = (game.turns * 2 + Number(game.doorsOpen)) * size + game.player;
    const count = visits.get(place) ?? 0;
    visits.set(place, count + 1);
    if (count < VISITS_PER_PLACE) offerSteps(game, step);
    turnsLeft--;
    yield;
  }
  return null;
}

/** Directions that win from here, or `null` if the search finds none. They may not be the fewest. */
export function findWin(game: Game): Direction[] | null {
  return finish(searchForWin(game));
}
