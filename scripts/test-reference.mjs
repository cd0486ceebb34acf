// Checks the built engines against the reference folder: other people's levels and maps,
// which are not part of the project.
// Usage: npm run test:reference -- FOLDER
import { runNodeTests, testsIn } from './test-runner/node-tests.mjs';

if (!process.argv[2]) throw new Error('Give the folder that holds sokoban/ and runner/.');
process.env.REFERENCE_FOLDER = process.argv[2];
process.exitCode = runNodeTests('reference', testsIn('test/reference')) ? 0 : 1;
