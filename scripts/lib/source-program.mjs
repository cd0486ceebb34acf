import { resolve } from 'node:path';
import ts from 'typescript';

/** Compiles `src` as `tsc` does. `texts` maps absolute paths to what to read in place of the files. */
export function sourceProgram(texts = new Map()) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  return ts.createProgram(fileNames, options, host);
}
