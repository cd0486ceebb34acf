// Checks the tags and bindings in the Lit templates of `src`, which are only strings to `tsc`.
import { relative } from 'node:path';
import { sourceProgram } from './lib/source-program.mjs';
import { templateErrors } from './lib/template-errors.mjs';

for (const { file, start, messageText } of templateErrors(sourceProgram())) {
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  console.error(`${relative('.', file.fileName)}:${line + 1}:${character + 1}: ${messageText}`);
  process.exitCode = 1;
}
