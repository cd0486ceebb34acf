import '../../src/index.js';
import '../../src/runner/index.js';
