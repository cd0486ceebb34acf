import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { serve } from '../../scripts/lib/static-server.mjs';
import { partOf, usePages } from './harness.mjs';

const read = (path) => readFileSync(path, 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];
const SAMPLES = PAGES.flatMap((path) =>
  [...read(path).matchAll(/^( *)```(\w*)\n([^]*?)^ *```/gm)].map(
    ([, indent, language, code], index) => ({
      name: `${path}, sample ${index + 1}`,
      language,
      code: code.replaceAll(new RegExp(`^${indent}`, 'gm'), ''),
    }),
  ),
);
const ELEMENTS = JSON.parse(read('custom-elements.json')).modules.map(
  ({ declarations }) => declarations[0],
);
const namesIn = (tag, list) =>
  ELEMENTS.find(({ tagName }) => tagName === tag)[list].map(({ name }) => name);
/** CI runs `npm test`, and the package tests run the others. */
const COMMANDS = [
  /^npm (start|test|pack|run contest|run release)$/,
  /^npm test --( --(no-build|full|coverage)| test\/\S+)+$/,
  /^npm install \S*tile-arcade-[\d.]+\.tgz$/,
  /^npm install (--allow-git=root )?git\+\S+$/,
];
/** The package tests build and play these, which need packages of their own. */
const EXAMPLES = {
  tsx: ['examples/next/app/garden.tsx'],
  jsx: ['test/package/hosts/dialogs.jsx'],
  importMap: ['examples/import-map/index.html'],
  tests: ['examples/testing/unit.test.js', 'examples/testing/end-to-end.test.js'],
};
const GAME = '<script type="module" src="/arcade/game-2048.js"></script><game-2048></game-2048>';

/** Inside the checkout, an import of the package's name resolves. */
function writeModule({ name, code }, before = '') {
  mkdirSync('.cache/samples', { recursive: true });
  const path = resolve(`.cache/samples/${name.replace(/\W+/g, '-')}.mjs`);
  writeFileSync(path, before + code);
  return path;
}

function assertPartOf(examples, code) {
  const unindented = (text) => text.replace(/^ +/gm, '');
  const hasIt = (example) => unindented(read(example)).includes(unindented(code));
  assert.ok(examples.some(hasIt), `It is not in ${examples.join(' or ')}.`);
}

function typeErrorsIn(path) {
  const { Bundler } = ts.ModuleResolutionKind;
  const options = {
    checkJs: true,
    noEmit: true,
    skipLibCheck: true,
    strict: false,
    types: [],
    moduleResolution: Bundler,
  };
  const program = ts.createProgram([path], { ...options, module: ts.ModuleKind.ESNext });
  const errors = program.getSemanticDiagnostics(program.getSourceFile(path));
  return errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
}

describe('the docs', () => {
  const site = usePages();
  let server;
  before(async () => {
    server = await serve({ folders: { '/arcade/': 'dist/cdn', '/': 'site' } });
    server.pages.set('/collection.slc', { body: read('test/fixtures/sokoban/sample.slc') });
    server.pages.set('/my-games/2048', { body: '' });
    server.pages.set('/sprout.svg', { body: read('site/tiles/sprout.svg') });
  });
  after(() => server.close());

  /** Opens a page, waits until each game on it is drawn, and fails on any error or warning. */
  async function assertRuns(body) {
    const head = '<!doctype html><link rel="icon" href="icon.svg">';
    server.pages.set('/sample.html', {
      body: head + body.replace(/https:\/\/\w+\.example/g, server.origin),
    });
    const page = await site.newTab();
    page.on(
      'console',
      (message) => /warn|error/.test(message.type()) && page.problems.push(message.text()),
    );
    await page.goto(`${server.origin}/sample.html`, { waitUntil: 'networkidle0' });
    const frame = page.frames().at(-1);
    await partOf(frame, 'board');
    const games = await frame.$$eval(ELEMENTS.map(({ tagName }) => tagName).join(), (all) =>
      all.map((game) => [
        game.localName,
        game.getAttributeNames(),
        !!game.shadowRoot.querySelector('[part=notice]'),
      ]),
    );
    for (const [tag, attributes, showsError] of games) {
      const known = [...namesIn(tag, 'attributes'), 'style'];
      assert.deepEqual(
        [attributes.filter((name) => !known.includes(name)), showsError],
        [[], false],
      );
    }
    assert.deepEqual(page.problems, []);
    return page;
  }

  const checks = {
    async html({ code }) {
      if (code.includes('"importmap"')) return assertPartOf(EXAMPLES.importMap, code);
      const tag = /<(game-\w+)/.exec(code)?.[1];
      const needsScript = tag && !code.includes(`/${tag}.js`);
      await assertRuns(
        needsScript ? `<script type="module" src="/arcade/${tag}.js"></script>${code}` : code,
      );
    },

    async js(sample) {
      const { code } = sample;
      if (sample.name.startsWith('docs/testing')) return assertPartOf(EXAMPLES.tests, code);
      if (code.startsWith('import ')) return import(pathToFileURL(writeModule(sample)));
      const game = code.includes('const game')
        ? ''
        : "const game = document.querySelector('game-2048');\n";
      assert.deepEqual(typeErrorsIn(writeModule(sample, `import 'tile-arcade';\n${game}`)), []);
      const page = await assertRuns(
        `${GAME}<script type="module">${game}${code}; window.ran = true</script>`,
      );
      assert.ok(await page.evaluate(() => window.ran));
    },

    async css({ code }) {
      const page = await assertRuns(`${GAME}<style>${code}</style>`);
      const parsed = await page.$eval('style', ({ sheet }) =>
        [...sheet.cssRules].map((rule) => rule.cssText).join(),
      );
      assert.equal(parsed.match(/;/g).length, code.match(/;/g).length);
      const known = [...namesIn('game-2048', 'cssProperties'), ...namesIn('game-2048', 'cssParts')];
      for (const name of code.match(/--arcade[\w-]+|(?<=::part\()[a-z-]+?(?=(-\d+)?\))/g))
        assert.ok(known.includes(name), name);
    },

    tsx: ({ code }) => assertPartOf(EXAMPLES.tsx, code),
    jsx: ({ code }) => assertPartOf(EXAMPLES.jsx, code),

    // It takes WordPress to run one, so this checks the files, tags and attributes that it names.
    php({ code }) {
      const tags = ELEMENTS.map(({ tagName }) => tagName).filter((tag) => tag.startsWith('game-'));
      const files = code.match(/(?<=['"])cdn\/[^'"]+/g);
      for (const path of files.flatMap((file) => tags.map((tag) => file.replace('$tag', tag))))
        assert.ok(existsSync(`dist/${path}`), path);

      const known = { tag: tags, name: tags.flatMap((tag) => namesIn(tag, 'attributes')) };
      for (const [, list, variable] of code.matchAll(/foreach \(\['(.*)'\] as \$(\w+)/g))
        for (const each of list.split("', '")) assert.ok(known[variable].includes(each), each);
    },

    sh({ code }) {
      for (const line of code.trim().split('\n')) {
        assert.ok(
          COMMANDS.some((command) => command.test(line.replace(/ +#.*/, ''))),
          line,
        );
        for (const path of line.match(/ test\/\S+/g) ?? [])
          assert.ok(existsSync(path.trim()), path);
      }
    },

    // The tests of a strict page read their policy from this line.
    http: ({ name, code }) =>
      assert.match(`${name} ${code}`, /^docs\/embedding.* Content-Security-Policy: .*\n$/),
  };

  // A block of `text` is a diagram.
  for (const sample of SAMPLES.filter(({ language }) => language !== 'text')) {
    it(`have working ${sample.language} in ${sample.name}`, () => checks[sample.language](sample));
  }

  it('link only to files and headings that exist, and name only scripts that exist', () => {
    const { scripts } = JSON.parse(read('package.json'));
    const anchorOf = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-');
    for (const path of PAGES) {
      for (const [link, file, anchor] of read(path).matchAll(
        /(?:\]\(|<img src=")(?!http)([^)#"]*)#?([^)"]*)/g,
      )) {
        const target = file ? join(dirname(path), file) : path;
        assert.ok(existsSync(target), `${path}: ${link}`);
        if (anchor)
          assert.ok(
            read(target)
              .match(/^#+ .*/gm)
              .map(anchorOf)
              .includes(anchor),
            `${path}: ${link}`,
          );
      }
      for (const [, name] of read(path).matchAll(/npm run ([\w:]+)/g))
        assert.ok(name in scripts, `${path}: ${name}`);
      for (const [, file] of read(path).matchAll(
        /`(?:node )?((?:scripts|src|test|bench|demo)\/[\w./-]+)[` ]/g,
      )) {
        assert.ok(existsSync(file), `${path}: ${file}`);
      }
    }
  });
});
