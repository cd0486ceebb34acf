// Judges a level with the game's own search. The editor ends this worker when the level changes.
import type { Kit } from './kit.js';
import { search2048 } from './searches/2048.js';
import { searchRunner } from './searches/runner.js';
import { searchSokoban } from './searches/sokoban.js';
import { searchSquare } from './searches/square.js';

const SEARCHES = {
  2048: search2048,
  sokoban: searchSokoban,
  square: searchSquare,
  runner: searchRunner,
};

onmessage = ({ data }: MessageEvent<{ name: Kit['name']; text: string }>) =>
  postMessage(SEARCHES[data.name](data.text));
