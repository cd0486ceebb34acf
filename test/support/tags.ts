import '../../src/index.js';
import '../../src/sokoban/index.js';
