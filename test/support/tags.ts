import '../../src/index.js';
import '../../src/square/index.js';
import '../../src/runner/index.js';
import '../../src/sokoban/index.js';
