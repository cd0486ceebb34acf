import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

/** The classes that a page can see. What they mark `@internal` is not for the page. */
const PUBLIC_CLASS = /^((Frame|Arcade|Grid)Element|Game(?!Controller|Store)\w+|ArcadeError)$/;
const LIT_FILES = [
  '@lit/reactive-element/reactive-element.js',
  '@lit/reactive-element/reactive-controller.d.ts',
  '@lit/reactive-element/css-tag.js',
  'lit-element/lit-element.js',
  'lit-html/lit-html.js',
];
/** The browser calls or reads these on our objects, though src never does. */
const PLATFORM = ['constructor', 'connectedCallback', 'disconnectedCallback'];

function visit(node, visitor) {
  visitor(node);
  ts.forEachChild(node, (child) => visit(child, visitor));
}

const isInternal = (member) =>
  ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal');

/** Every name in Lit, which the elements extend and share a bundle with. */
export function litNames() {
  const names = new Set();
  for (const file of LIT_FILES) {
    const source = ts.createSourceFile(
      file,
      readFileSync(`node_modules/${file}`, 'utf8'),
      ts.ScriptTarget.Latest,
    );
    visit(source, ({ name }) => names.add(name?.text));
  }
  return [...names];
}

/** The property that a node reads, with the type that it reads it from. */
function accessIn(node, checker) {
  if (ts.isPropertyAccessExpression(node))
    return [node.name.text, checker.getTypeAtLocation(node.expression)];
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent)) return undefined;
  return [(node.propertyName ?? node.name).text, checker.getTypeAtLocation(node.parent)];
}

/**
 * The names that src uses only for members of its own classes, and that a bundle may so shorten.
 * A name stays if the page, Lit or the platform has a part in it, or if it is ever a key of plain
 * data or a string: data is stored, sent to workers and looked up by name.
 */
export function internalNames() {
  const [members, kept] = [new Set(), new Set([...PLATFORM, ...litNames()])];
  const paths = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `src/${file}`);
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')).compilerOptions,
    '.',
  );
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const isOurs = (symbol) =>
    symbol?.declarations?.every((node) => !node.getSourceFile().fileName.includes('node_modules'));
  for (const path of paths) {
    visit(program.getSourceFile(path), (node) => {
      const { name, parent } = node;
      const [property, owner] = accessIn(node, checker) ?? [];
      if (property) {
        if (!isOurs(checker.getApparentType(owner.getNonNullableType()).getProperty(property)))
          kept.add(property);
      } else if (ts.isClassElement(node) && name && ts.isIdentifier(name)) {
        const isPublic = PUBLIC_CLASS.test(parent.name?.text ?? '') && !isInternal(node);
        (isPublic ? kept : members).add(name.text);
      } else if (name && ts.isObjectLiteralExpression(parent)) {
        kept.add(name.text);
      } else if (ts.isStringLiteral(node) && !ts.isElementAccessExpression(parent)) {
        if (!ts.isLiteralTypeNode(parent)) kept.add(node.text);
      }
    });
  }
  return [...members].filter((name) => !kept.has(name));
}
