import { DefaultLitAnalyzerContext, LitAnalyzer, makeConfig } from '@jackolope/lit-analyzer';
import { relative, sep } from 'node:path';
import ts from 'typescript';
import { GAMES } from './games.mjs';

const CONFIG = makeConfig({
  strict: true,
  // The analyzer's list of the browser's events lacks these.
  globalEvents: ['focusin', 'focusout', 'paste', 'touchmove'],
  rules: {
    // A game's `childScope` defines the children, so a template's file need not import them.
    'no-missing-import': 'off',
    // It asks for `type: Number` on properties whose setters read the text themselves.
    'no-incompatible-property-type': 'off',
    'no-unknown-event': 'error',
  },
});

/** The analyzer is made for editors, and gives up on a file after 7 s. A busy machine can need more. */
class PatientContext extends DefaultLitAnalyzerContext {
  get isCancellationRequested() {
    return false;
  }
}

/** Nothing for a file that all games share. */
function gameOf({ fileName }) {
  const [folder] = relative('src', fileName).split(sep);
  return GAMES.find(({ name }) => name === folder);
}

const isDomLibrary = ({ fileName }) => fileName.endsWith('/lib.dom.d.ts');
const hasElementTag = ({ text }) => text.includes('@element ');

/** `style` can be set to a string, but the analyzer knows only the type of its getter. */
const isStyleText = ({ message }) =>
  /^Type '(string|".*")' is not assignable to 'CSSStyleDeclaration\b/.test(message);

function asDiagnostic({ file, location, message, fixMessage, source }) {
  const messageText = [message, fixMessage, `(${source})`].filter(Boolean).join(' ');
  return { file, start: location.start, messageText };
}

/**
 * What is wrong in the program's Lit templates, each in the shape of a TypeScript diagnostic.
 *
 * `<board-view>` is a different class in each game, so the analyzer is shown one game's elements at
 * a time. One analyzer serves them all, since most of its time goes on learning the DOM.
 */
export function templateErrors(program) {
  const sources = program.getRootFileNames().map((name) => program.getSourceFile(name));
  const shared = sources.filter((file) => !gameOf(file));
  const common = [
    ...program.getSourceFiles().filter(isDomLibrary),
    ...shared.filter(hasElementTag),
  ];
  let shown = common;
  const narrowed = { ...program, getSourceFiles: () => shown };
  const context = new PatientContext({ ts, getProgram: () => narrowed });
  context.updateConfig(CONFIG);
  const analyzer = new LitAnalyzer(context);
  const check = (files) => files.flatMap((file) => analyzer.getDiagnosticsInFile(file));

  const errors = check(shared);
  for (const game of GAMES) {
    const files = sources.filter((file) => gameOf(file) === game);
    const views = files.filter(hasElementTag);
    shown = [...common, ...views];
    errors.push(...check(files));
    const definitions = views.flatMap((file) => context.definitionStore.getDefinitionsInFile(file));
    const tags = definitions.map(({ tagName }) => tagName);
    context.htmlStore.forgetCollection({ tags, global: {} });
  }
  return errors.filter((error) => !isStyleText(error)).map(asDiagnostic);
}
