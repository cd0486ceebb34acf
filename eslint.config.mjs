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
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [STORAGE_DOOR, ...patterns] }] },
});
const anyOf = (games) => ban(`/(${games.join('|')})/`, 'Only a game itself imports its files.');
const LIT = ban('^(lit|@lit)', 'Rules and search run without a page.');
const ONE_WAY = 'Imports run from element to features and views, to controller, to engine.';
const ELEMENT = ban('/game-(element|2048|sokoban|square|runner)\\.js$', ONE_WAY);
const CONTROLLER = ban('/game-controller\\.js$', 'A controller is reached through the host.');
const STORAGE_DOOR = ban('/storage/(?!index\\.js$)', 'Storage has one door: storage/index.ts.');
const OUTSIDE_CONTROLLER = ban(
  '^lit|/(storage|source|files)/|/(stored|page-reader)\\.js$',
  'A controller knows nothing of storage, files or the page.',
);
const FEATURES = ban('/features/', ONE_WAY);
const VIEWS = ban('/(views|ui)/', ONE_WAY);
const ABOVE_ENGINE = ban(
  '^\\.\\./(?!engine/|\\.\\./shared/core/)',
  'Rules and search import only the engine and shared/core.',
);

const layers = NAMES.flatMap((game) => {
  const otherGames = anyOf(NAMES.filter((other) => other !== game));
  return [
    forbid([`src/${game}/**`], otherGames),
    forbid([`src/${game}/features/**`], otherGames, ELEMENT, CONTROLLER),
    forbid([`src/${game}/views/**`], otherGames, ELEMENT, CONTROLLER, FEATURES),
    forbid(
      [`src/${game}/{commands,events,stored,page-reader}.ts`],
      otherGames,
      ELEMENT,
      FEATURES,
      VIEWS,
    ),
    forbid(
      [`src/${game}/game-controller.ts`],
      otherGames,
      ELEMENT,
      FEATURES,
      VIEWS,
      OUTSIDE_CONTROLLER,
    ),
    forbid([`src/${game}/{engine,hint,solver}/**`], LIT, ABOVE_ENGINE),
  ];
});

export default defineConfig(
  { ignores: ['dist', 'site', 'coverage', '.cache', '**/.next', '**/next-env.d.ts'] },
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
  forbid(['src/shared/{features,ui,input}/**'], anyOf(NAMES), ELEMENT, CONTROLLER),
  forbid(['src/shared/{source,storage}/**'], anyOf(NAMES), ELEMENT, FEATURES, VIEWS),
  forbid(['src/shared/controller/**'], anyOf(NAMES), ELEMENT, FEATURES, VIEWS, OUTSIDE_CONTROLLER),
  forbid(['demo/**']),
  {
    files: ['src/**'],
    ignores: ['src/shared/storage/internal/browser-storage.ts'],
    rules: { 'no-restricted-globals': ['error', 'localStorage', 'sessionStorage'] },
  },
  forbid(['src/shared/core/**'], LIT, ban('^\\.\\./', 'shared/core stands alone.')),
  {
    ignores: ['src/**', 'demo/**'],
    // Scripts and tests hand functions to the browser, so they see both worlds.
    languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.mocha } },
  },
);
