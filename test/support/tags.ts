import '../../src/index.js';
import '../../src/square/index.js';
