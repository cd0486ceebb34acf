import { existsSync, readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { GAMES } from './games.mjs';

const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

function classIn(path) {
  const source = ts.createSourceFile(
    path,
    readFileSync(path, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const [{ declarations }] = create({ modules: [source], plugins: litPlugin() }).modules;
  return declarations.find(({ kind }) => kind === 'class');
}

/** The analyzer also lists private and internal members, but only public ones are described. */
const isPublic = ({ name, description, privacy = 'public' }) =>
  description && privacy === 'public' && !name.startsWith('#');

function describeElement({ name: game, tag, entry: module }) {
  const entry = `dist/${module}.js`;
  // The class and those that it extends, base first.
  const own = [`${tag}-settings`, tag].map((file) => `src/${game}/elements/${file}.ts`);
  const classes = ['src/shared/arcade-element.ts', ...own].filter(existsSync).map(classIn);
  const { name, description } = classes.at(-1);
  const lists = LISTS.map((list) => [
    list,
    classes.toReversed().flatMap((each) => (each[list] ?? []).filter(isPublic)),
  ]);
  const element = { kind: 'class', name, description, tagName: tag, customElement: true };
  const declaration = { name, module: entry };
  return {
    kind: 'javascript-module',
    path: entry,
    declarations: [{ ...element, ...Object.fromEntries(lists) }],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

/** Each public element as one flat class, under the path that a page imports it from. */
export function buildManifest() {
  return { schemaVersion: '1.0.0', modules: GAMES.map(describeElement) };
}
