import { expect } from 'chai';
import { startGame } from '../../../src/sokoban/engine/game.js';
import { Board } from '../../../src/sokoban/solver/board.js';
import { courseOf } from '../../../src/sokoban/solver/course.js';
import { DeadEnds } from '../../../src/sokoban/solver/dead-ends.js';
import { forcedBoxes } from '../../../src/sokoban/solver/forced-boxes.js';
import { Puzzle } from '../../../src/sokoban/solver/puzzle.js';
import { seeded } from '../support.js';
import { crowdedLevel, nameOf, stepsFrom, winnable } from './brute-force.js';

const ROUNDS = 150;
/** A roomy level has too many positions to check quickly, and few that are dead. */
const MAX_POSITIONS = 1500;

function* randomCourses(seed, pull) {
  const below = seeded(seed);
  for (let round = 0; round < ROUNDS; round++) {
    const level = crowdedLevel(below);
    const puzzle = level && new Puzzle(startGame(level));
    if (!puzzle || puzzle.hopeless) continue;
    const course = courseOf(puzzle, pull);
    const alive = winnable(course, MAX_POSITIONS);
    if (alive) yield { course, alive };
  }
}

describe("the solver's pruning", () => {
  for (const pull of [false, true]) {
    it(`rejects no position that ${pull ? 'pulls' : 'pushes'} can win, whatever it has learned`, () => {
      const counts = { kept: 0, rejected: 0, learned: 0 };
      for (const { course, alive } of randomCourses('dead ends', pull)) {
        const { puzzle } = course;
        const [board, deadEnds] = [new Board(course), new DeadEnds(course)];
        const isDead = ({ boxes, player, box = 0 }) => {
          board.load(boxes, player);
          return deadEnds.isDead(board, boxes[box]);
        };
        const near = [...alive.values()].flatMap((position) => stepsFrom(puzzle, position, pull));
        const passed = near.filter((position) => {
          if (isDead(position)) return false;
          deadEnds.suspect(board);
          return true;
        });
        const wronglyRejected = [...alive.values(), ...near]
          .filter(isDead)
          .map((position) => nameOf(puzzle, position))
          .filter((name) => alive.has(name));
        expect(wronglyRejected, JSON.stringify(puzzle.level)).to.deep.equal([]);
        counts.kept += alive.size;
        counts.rejected += near.length - passed.length;
        counts.learned += passed.filter(isDead).length;
      }
      expect(Math.min(...Object.values(counts)), JSON.stringify(counts)).to.be.above(40);
    });
  }

  it('leaves a push of a shortest solution when a corral forces its choice', () => {
    let forcings = 0;
    for (const { course, alive } of randomCourses('corrals', false)) {
      const { puzzle } = course;
      const board = new Board(course);
      for (const position of alive.values()) {
        board.load(position.boxes, position.player);
        const forced = position.steps && forcedBoxes(board);
        if (!forced) continue;
        forcings++;
        const goesOn = stepsFrom(puzzle, position, false).some(
          (next) =>
            forced.includes(next.box) && alive.get(nameOf(puzzle, next))?.steps < position.steps,
        );
        if (!goesOn) expect.fail(`${nameOf(puzzle, position)} in ${JSON.stringify(puzzle.level)}`);
      }
    }
    expect(forcings).to.be.above(100);
  });
});
