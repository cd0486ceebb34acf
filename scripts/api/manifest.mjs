import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { BOARD, GAMES } from '../lib/games.mjs';

const BASE_CLASS = 'src/shared/game-element.ts';
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

/** The element's class, with all that it inherits. */
function analyze({ name, tag, source = `src/${name}/${tag}.ts` }) {
  const modules = [source, BASE_CLASS].map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  return create({ modules, plugins: litPlugin() })
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName === tag);
}

/** The analyzer also lists private and internal members, but only public ones are described. */
const isPublic = ({ name, description, privacy = 'public' }) =>
  description && privacy === 'public' && !name.startsWith('#');

/** The base class is not exported, so nothing may point at it. */
const asOwn = (item) => ({ ...item, inheritedFrom: undefined });

function describeElement(game) {
  const path = `dist/${game.entry}.js`;
  const element = analyze(game);
  const { name, description } = element;
  const lists = Object.fromEntries(
    LISTS.map((list) => [list, element[list].filter(isPublic).map(asOwn)]),
  );
  for (const event of lists.events) event.type = { text: `${name}EventMap['${event.name}']` };
  const state = lists.members.find((member) => member.name === 'state');
  if (state) state.type = { text: `${name}State` };
  const declaration = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [
      { kind: 'class', name, description, tagName: game.tag, customElement: true, ...lists },
    ],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: game.tag, declaration },
    ],
  };
}

/** Each public element as one flat class, under a path that the package exports. */
export function buildManifest() {
  return { schemaVersion: '1.0.0', modules: [...GAMES, BOARD].map(describeElement) };
}
