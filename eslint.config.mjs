import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import litA11y from 'eslint-plugin-lit-a11y';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { GAMES } from './scripts/lib/games.mjs';

const NAMES = GAMES.map(({ name }) => name);

const ban = (regex, message) => ({ regex, message });
const DIRECTIVES = ban('^lit/', 'The bundles’ copy of Lit has no directives: see trim-lit.mjs.');
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [DIRECTIVES, ...patterns] }] },
});
const anyOf = (games) => ban(`/(${games.join('|')})/`, 'Only a game itself imports its files.');
const LIT = ban('^(lit|@lit)', 'Rules and search run without a page.');
const ELEMENTS = ban('/elements/', 'Imports run from elements to controller to engine.');
const ABOVE_ENGINE = ban(
  '^\\.\\./(?!engine/|\\.\\./shared/core/)',
  'Rules and search import only the engine and shared/core.',
);

const layers = NAMES.flatMap((game) => {
  const otherGames = anyOf(NAMES.filter((other) => other !== game));
  return [
    forbid([`src/${game}/**`], otherGames),
    {
      ...forbid([`src/${game}/*.ts`], otherGames, ELEMENTS),
      ignores: ['**/element.ts', '**/index.ts'],
    },
    forbid([`src/${game}/{engine,hint,solver}/**`], LIT, ABOVE_ENGINE),
  ];
});

export default defineConfig(
  { ignores: ['dist', 'site', 'coverage', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['src/**/*.ts', 'demo/**/*.ts'],
    extends: [
      typescript.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
      litA11y.configs.recommended,
    ],
    languageOptions: { parserOptions: { projectService: true } },
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  ...layers,
  forbid(['src/shared/**'], anyOf(NAMES)),
  forbid(['src/shared/core/**'], LIT, ban('^\\.\\./', 'shared/core stands alone.')),
  {
    ignores: ['src/**', 'demo/**'],
    // Scripts and tests hand functions to the browser, so they see both worlds.
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
);
