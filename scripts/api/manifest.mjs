import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { GAMES } from '../lib/games.mjs';

const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];

const sourceOf = ({ name, tag }) => `src/${name}/elements/${tag}.ts`;

/** The class in a file, and then each class of ours that it extends. */
function classesFrom(path) {
  const text = readFileSync(path, 'utf8');
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const [{ declarations }] = create({ modules: [source], plugins: litPlugin() }).modules;
  const own = declarations.find(({ kind }) => kind === 'class');
  const base = new RegExp(`import \\{ ${own.superclass.name} \\} from '(\\..*)\\.js'`).exec(text);
  return [own, ...(base ? classesFrom(join(dirname(path), `${base[1]}.ts`)) : [])];
}

/** The analyzer also lists private and internal members, but only public ones are described. */
const isPublic = ({ name, description, privacy = 'public' }) =>
  description && privacy === 'public' && !name.startsWith('#');

const firstOfName = (item, index, all) => all.findIndex(({ name }) => name === item.name) === index;

/** "A counter. Likewise `best` and `moves`." stands for three parts. */
function withLikeParts(part) {
  const others = part.description.split('Likewise')[1]?.match(/(?<=`)[a-z-]+(?=`)/g) ?? [];
  return [part, ...others.map((name) => ({ name, description: `Like \`${part.name}\`.` }))];
}

function describeElement(game) {
  const path = `dist/${game.entry}.js`;
  const classes = classesFrom(sourceOf(game));
  const [{ name, description }] = classes;
  const lists = Object.fromEntries(
    LISTS.map((list) => {
      const items = classes.flatMap((each) => each[list] ?? []).filter(isPublic);
      return [list, items.filter(firstOfName)];
    }),
  );
  lists.cssParts = lists.cssParts.flatMap(withLikeParts);
  for (const event of lists.events) event.type = { text: `${name}EventMap['${event.name}']` };
  lists.members.find((member) => member.name === 'state').type = { text: `${name}State` };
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

/** Each public element as one flat class, under the path that a page imports it from. */
export function buildManifest() {
  return { schemaVersion: '1.0.0', modules: GAMES.map(describeElement) };
}

/** The names that a game's `controls` takes. A manifest has no field for them. */
export function controlsOf(game) {
  const lists = readFileSync(sourceOf(game), 'utf8').match(/(?<=(counters|commands): \[).*(?=\])/g);
  return lists.join().match(/\w+/g);
}
