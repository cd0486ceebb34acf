import { withLevel } from './level-link.js';
import { attributesFor, without, type Options } from './options.js';
import { siteUrl } from './site-url.js';

const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function tagFor(tag: string, options: Options): string {
  const attributes = attributesFor(options);
  const source = attributes.get('source');
  // Inline text reads better, but nothing can be escaped inside a script.
  const isInline = source && !source.includes('<') && attributes.delete('source');
  const list = [...attributes].map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const inside = isInline ? `<script type="text/plain">\n${source}\n</script>` : '';
  return `<${tag}${list.join('')}>${inside}</${tag}>`;
}

/** All that an empty page needs to show the game with these options. */
export function scriptCode(tag: string, options: Options, format: 'module' | 'classic'): string {
  const script =
    format === 'module'
      ? `type="module" src="${siteUrl(`cdn/${tag}.js`)}"`
      : `src="${siteUrl(`cdn/${tag}.iife.js`)}"`;
  const placeholder = `<link rel="stylesheet" href="${siteUrl('cdn/placeholder.css')}">`;
  return `${placeholder}\n<script ${script}></script>\n${tagFor(tag, options)}`;
}

/** It knows the frame by its window, because a sandboxed frame's origin is "null". */
function listenerFor(tag: string): string {
  const page = siteUrl(`frame/${tag.replace('game-', '')}.html`);
  return `<script>
  addEventListener('message', ({ source, origin, data }) => {
    const frames = [...document.querySelectorAll('iframe[src^="${page}"]')];
    const isGame = frames.some((frame) => frame.contentWindow === source);
    if (isGame && ['${location.origin}', 'null'].includes(origin))
      console.log(data.type, data.detail);
  });
</script>`;
}

export function frameAttributes(tag: string, options: Options, height: number): Options {
  const name = tag.replace('game-', '');
  const url = withLevel(siteUrl(`frame/${name}.html`), options.get('source'));
  const query = without(options, 'source', 'keyboard', 'box-width');
  url.search = new URLSearchParams([...query]).toString();
  return new Map([
    ['src', url.href],
    ['title', name],
    ['width', options.get('box-width') ?? ''],
    ['height', String(height)],
    ['style', 'max-width: 100%; border: 0; color-scheme: normal'],
    ['allow', options.has('share') ? 'clipboard-write; web-share' : 'clipboard-write'],
  ]);
}

/** With an `origin` among the options, the code also listens for the game's events. */
export function frameCode(tag: string, options: Options, height: number): string {
  const attributes = [...frameAttributes(tag, options, height)];
  const list = attributes.map(([name, value]) => `${name}="${escaped(value)}"`);
  const frame = `<iframe ${list.join(' ')}></iframe>`;
  return options.has('origin') ? `${frame}\n${listenerFor(tag)}` : frame;
}
