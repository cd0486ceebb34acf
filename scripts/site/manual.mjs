// The manual: the repository's Markdown as it is, and the files that it links to.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { liveExample } from './live-example.mjs';
import { highlight, markdown, plainText } from './markdown.mjs';

const CONTENTS = 'docs/README.md';
const RENAMED = { [CONTENTS]: 'index', 'README.md': 'readme', 'CHANGELOG.md': 'changelog' };
/** What a linked folder's page shows. An example's data and packages may lie there too. */
const SOURCE_FILE = /\.(m?js|tsx?|html|css|vue|svelte)$/;

const isPage = (source) => source in RENAMED || /^docs\/[^/]+\.md$/.test(source);

/** Where the site has a file of the repository. */
function pathOf(source) {
  if (isPage(source)) return `docs/${RENAMED[source] ?? posix.basename(source, '.md')}.html`;
  return source.startsWith('docs/images/') ? source : `docs/files/${source}.html`;
}

/** Points each relative link at its place on the site. Gives the files that they name. */
function rewriteLinks(tokens, source) {
  const targets = [];
  const rewrite = (link) => {
    const [, file, fragment] = /^([^#]*)(.*)$/.exec(link);
    if (!file || /^(\w+:|\/)/.test(file)) return link;
    const target = posix.join(posix.dirname(source), file).replace(/\/$/, '');
    targets.push(target);
    return posix.relative('docs', pathOf(target)) + fragment;
  };
  for (const token of tokens.flatMap((each) => [each, ...(each.children ?? [])])) {
    for (const pair of token.attrs ?? [])
      if (['href', 'src'].includes(pair[0])) pair[1] = rewrite(pair[1]);
    if (token.type.startsWith('html_'))
      token.content = token.content.replace(/(?<= (?:href|src)=")[^"]+/g, rewrite);
  }
  return targets;
}

/** Gives each example that has one of our tags a page of its own, where it cannot disturb another. */
function attachExamples(tokens, path, title) {
  const blocks = tokens.filter(({ type, info }) => type === 'fence' && info.trim() === 'html');
  return blocks
    .map((block) => ({ block, ...liveExample(block.content) }))
    .filter(({ tags }) => tags.length)
    .map(({ block, html, tags }, index) => {
      const href = `examples/${posix.basename(path, '.html')}-${index + 1}.html`;
      block.meta = { live: { href, title: `${title}: live example ${index + 1}` } };
      return { path: `docs/${href}`, title: block.meta.live.title, html, tags };
    });
}

/** Each heading, with the tokens up to the next. */
function sectionsOf(tokens) {
  const starts = tokens.flatMap(({ type }, at) => (type === 'heading_open' ? [at] : []));
  return starts.map((at, index) => ({
    level: Number(tokens[at].tag[1]),
    id: tokens[at].attrGet('id'),
    title: plainText([tokens[at + 1]]),
    body: tokens.slice(at + 3, starts[index + 1]),
  }));
}

/** The first paragraph, in as many whole sentences as a link preview shows. */
function descriptionOf(tokens) {
  const paragraphs = tokens.filter((_, at) => tokens[at - 1]?.type === 'paragraph_open');
  const text = plainText(paragraphs.slice(0, 1));
  return /^.{1,200}[.:](?= |$)/.exec(text)?.[0].replace(/:$/, '.') ?? text;
}

function readPage(source) {
  const tokens = markdown.parse(readFileSync(source, 'utf8'), {});
  const [path, sections] = [pathOf(source), sectionsOf(tokens)];
  const title = sections[0]?.title ?? source;
  const [targets, examples] = [rewriteLinks(tokens, source), attachExamples(tokens, path, title)];
  const html = markdown.renderer.render(tokens, markdown.options, {});
  const description = descriptionOf(tokens) || title;
  return { source, path, title, description, sections, targets, examples, html };
}

/** The site knows no address of the repository, so a linked file or folder gets a page here. */
function filePage(source) {
  const show = (file) => highlight(readFileSync(file, 'utf8'), posix.extname(file).slice(1));
  const listing = (folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
      .map((entry) => {
        const file = `${folder}/${entry.name}`;
        if (entry.isDirectory()) return listing(file);
        return SOURCE_FILE.test(file)
          ? `<h2>${posix.relative(source, file)}</h2>${show(file)}`
          : '';
      })
      .join('');
  const html = statSync(source).isDirectory() ? listing(source) : show(source);
  const description = `${source}, from tile-arcade’s repository.`;
  return { path: pathOf(source), title: source, description, html: `<h1>${source}</h1>${html}` };
}

/** A group for each `##` of the contents page, with the first link under it to each page. */
function sidebarOf({ sections }, pages) {
  const listed = new Set();
  const linksIn = (body) =>
    body
      .flatMap(({ children }) => children ?? [])
      .flatMap((token, at, all) => {
        const path = `docs/${token.attrGet('href')?.split('#')[0]}`;
        if (listed.has(path) || !pages.some((page) => page.path === path)) return [];
        listed.add(path);
        const end = all.findIndex(({ type }, after) => after > at && type === 'link_close');
        return [{ path, title: plainText(all.slice(at, end)) }];
      });
  return sections
    .filter(({ level }) => level === 2)
    .map(({ title, body }) => ({ title, links: linksIn(body) }))
    .filter(({ links }) => links.length);
}

const searchEntriesOf = ({ path, title: page, sections }) =>
  sections.map(({ level, id, title, body }) => ({
    id: posix.basename(path) + (level > 1 ? `#${id}` : ''),
    page,
    title,
    text: plainText(body),
  }));

export function readManual() {
  const sources = [...Object.keys(RENAMED), ...readdirSync('docs').map((file) => `docs/${file}`)];
  const pages = [...new Set(sources)].filter(isPage).map(readPage);
  const files = [...new Set(pages.flatMap(({ targets }) => targets))].filter(
    (target) => pathOf(target).startsWith('docs/files/') && existsSync(target),
  );
  const contents = pages.find(({ source }) => source === CONTENTS);
  return {
    pages: [...pages, ...files.map(filePage)].map(
      ({ path, title, description, html, sections = [] }) => ({
        path,
        title,
        description,
        html,
        headings: sections
          .filter(({ level }) => level === 2)
          .map(({ id, title }) => ({ id, title })),
      }),
    ),
    examples: pages.flatMap(({ examples }) => examples),
    sidebar: sidebarOf(contents, pages),
    search: pages.filter((page) => page !== contents).flatMap(searchEntriesOf),
  };
}
