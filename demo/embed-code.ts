import { withLevel } from './level-link.js';
import { attributesFor, without, type Options } from './options.js';
import { siteUrl } from './site-url.js';

export interface Size {
  width: number;
  height: number;
}

/** What a game measures in its iframe at the full width, and at a phone's. */
export type FrameSizes = Record<'full' | 'narrow', Size>;

const escaped = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function tagFor(tag: string, options: Options): string {
  const attributes = attributesFor(options);
  const source = attributes.get('source');
  // Inline text reads better, but nothing can be escaped inside a script.
  const isInline =
    tag.startsWith('game-') && source && !source.includes('<') && attributes.delete('source');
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

/** The listener knows the frame by its window, because a sandboxed frame's origin is "null". */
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

/** An iframe cannot measure its own width, so it stands in a box that `cqw` can refer to. */
export const frameBoxStyle = (options: Options): string =>
  `container-type: inline-size; width: ${options.get('box-width')}px; max-width: 100%`;

/** The board follows the width and the counters do not, which no aspect ratio can say. It never outgrows the screen. */
function heightFor({ full, narrow }: FrameSizes): string {
  const percent =
    Math.round((100 * (full.height - narrow.height)) / (full.width - narrow.width)) || 0;
  const rest = Math.ceil(full.height - (percent * full.width) / 100);
  return `min(${percent}cqw + ${rest}px, 100svh)`;
}

export function frameAttributes(tag: string, options: Options, sizes: FrameSizes): Options {
  const name = tag.replace('game-', '');
  const url = withLevel(siteUrl(`frame/${name}.html`), options.get('source'));
  const query = without(options, 'source', 'keyboard', 'box-width');
  url.search = new URLSearchParams([...query]).toString();
  return new Map([
    ['src', url.href],
    ['title', name],
    // These two serve a site builder that takes styles out.
    ['width', options.get('box-width') ?? ''],
    ['height', String(sizes.full.height)],
    [
      'style',
      `display: block; max-width: 100%; height: ${heightFor(sizes)}; border: 0; color-scheme: normal`,
    ],
    ['allow', options.has('share') ? 'clipboard-write; web-share' : 'clipboard-write'],
  ]);
}

/** With an `origin` among the options, the code also listens for the game's events. */
export function frameCode(tag: string, options: Options, sizes: FrameSizes): string {
  const attributes = [...frameAttributes(tag, options, sizes)];
  const list = attributes.map(([name, value]) => `${name}="${escaped(value)}"`);
  const frame = `<div style="${frameBoxStyle(options)}">\n  <iframe ${list.join(' ')}></iframe>\n</div>`;
  return options.has('origin') ? `${frame}\n${listenerFor(tag)}` : frame;
}
