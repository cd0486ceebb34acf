// Markdown as the manual's pages show it.
import { slug } from 'github-slugger';
import hljs from 'highlight.js/lib/common';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';

/** The way up from a page to the site's root. Every link starts with it, so that any path can host the site. */
export const rootFrom = (path) => '../'.repeat(path.replace(/^\//, '').split('/').length - 1);

hljs.registerAliases(['vue', 'svelte'], { languageName: 'xml' });

export function highlight(code, name) {
  const { value } = hljs.highlight(code, { language: hljs.getLanguage(name) ? name : 'text' });
  return `<div class="code"><pre tabindex="0"><code>${value}</code></pre></div>`;
}

// The slugs are GitHub's, so that one link to a heading works in the repository and on the site.
export const markdown = new MarkdownIt({ html: true }).use(anchor, {
  slugify: slug,
  tabIndex: false,
  level: 1,
  permalink: anchor.permalink.headerLink({ class: 'anchor' }),
});

const { rules } = markdown.renderer;

/** A block whose `meta` has a `live` page is shown beside that page. */
rules.fence = (tokens, index) => {
  const { content, info, meta } = tokens[index];
  const code = highlight(content.trimEnd(), info.trim());
  if (!meta?.live) return code;
  const { href, title } = meta.live;
  const frame = `<iframe src="${href}" title="${markdown.utils.escapeHtml(title)}" loading="lazy"></iframe>`;
  return `<div class="example">${code}${frame}</div>`;
};

// A wide table scrolls by itself, and by key too.
rules.table_open = () => '<div class="table" tabindex="0"><table>';
rules.table_close = () => '</table></div>';

// An empty corner of a table heads nothing.
rules.th_open = (tokens, index, options, _, renderer) => {
  if (!tokens[index + 1].content) tokens[index].tag = tokens[index + 2].tag = 'td';
  return renderer.renderToken(tokens, index, options);
};

/** The words of some tokens, without their markup. */
export const plainText = (tokens) =>
  tokens
    .map(({ type, content, children }) => {
      if (type === 'inline') return `${plainText(children)} `;
      if (type === 'softbreak') return ' ';
      return ['text', 'code_inline'].includes(type) ? content : '';
    })
    .join('')
    .trim();
