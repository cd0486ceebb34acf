import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** The classes that a page can see. What they mark `@internal` is not for the page. */
const PUBLIC_CLASS = /^(\w+Element|Game(2048|Sokoban|Square|Runner)(Settings)?|ArcadeError)$/;
const LIT_FILES = [
  '@lit/reactive-element/reactive-element.js',
  '@lit/reactive-element/reactive-controller.d.ts',
  'lit-element/lit-element.js',
];

function visit(path, visitor) {
  const walk = (node) => {
    visitor(node);
    ts.forEachChild(node, walk);
  };
  walk(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
}

const isInternal = (member) =>
  ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal');

/** Every name in Lit's base classes, which the elements extend. */
export function litNames() {
  const names = new Set();
  for (const file of LIT_FILES) visit(`node_modules/${file}`, ({ name }) => names.add(name?.text));
  return [...names];
}

/**
 * The names that src uses only for members of its own classes, and that a bundle may so shorten.
 * A name stays if the page or Lit uses it, or if it is ever a key of plain data or a string: data
 * is stored, sent to workers and looked up by name.
 */
export function internalNames() {
  const [members, kept] = [new Set(), new Set(litNames())];
  const sources = readdirSync('src', { recursive: true }).filter((file) => file.endsWith('.ts'));
  for (const file of sources) {
    visit(`src/${file}`, (node) => {
      const { name, parent } = node;
      if (ts.isClassElement(node) && name && ts.isIdentifier(name)) {
        const isPublic = PUBLIC_CLASS.test(parent.name?.text ?? '') && !isInternal(node);
        (isPublic ? kept : members).add(name.text);
      } else if (ts.isObjectLiteralElement(node) && name && ts.isObjectLiteralExpression(parent)) {
        kept.add(name.text);
      } else if (ts.isStringLiteral(node) && !ts.isElementAccessExpression(parent)) {
        if (!ts.isLiteralTypeNode(parent)) kept.add(node.text);
      }
    });
  }
  return [...members].filter((name) => !kept.has(name));
}
