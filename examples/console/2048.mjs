// 2048 in a terminal, on the engine alone. Usage: node 2048.mjs [FILE.2048]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { emitKeypressEvents } from 'node:readline';
import * as engine from 'tile-arcade/2048/engine';

const RULES = { fourChance: 0.5 };
const path = process.argv[2] ?? 'game.2048';
let game = engine.newGame(RULES);
let layout = 'standard';

if (existsSync(path)) {
  try {
    const save = engine.decodeSave(readFileSync(path));
    [game, layout] = [engine.gameFromSave(save, RULES), save.layout];
  } catch (error) {
    console.error(`${path}: ${error.message}`);
    process.exit(1);
  }
}

function draw() {
  console.clear();
  const cells = game.cells.map((value) => String(value || '.').padStart(7));
  while (cells.length) console.log(`${cells.splice(0, game.width).join('')}\n`);
  console.log(`${game.over ? 'Game over. ' : ''}Score ${game.score}, moves ${game.moves}.`);
  console.log(`Arrows move, U undoes, N starts again, Q saves to ${path} and quits.`);
}

emitKeypressEvents(process.stdin);
process.stdin.setRawMode?.(true);
process.stdin.on('keypress', (_, { name, ctrl }) => {
  if (name === 'q' || (ctrl && name === 'c')) {
    writeFileSync(path, engine.encodeSave(engine.saveFromGame(game, layout)));
    process.exit();
  }
  if (['up', 'down', 'left', 'right'].includes(name)) game = engine.move(game, name);
  if (name === 'u') game = engine.undo(game);
  if (name === 'n') game = engine.newGame({ ...RULES, width: game.width, height: game.height });
  draw();
});
draw();
