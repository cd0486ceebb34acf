// Writes the types for Vue and Svelte, and the editors' HTML data, from custom-elements.json into dist.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { generateSvelteTypes } from 'custom-element-svelte-integration';
import { generateVsCodeCustomElementData } from 'custom-element-vs-code-integration';
import { generateVuejsTypes } from 'custom-element-vuejs-integration';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const options = { outdir: 'dist', hideLogs: true };

/** Text that a setter takes, though its getter never gives it. */
const AS_TEXT = { number: ' | `${number}`', boolean: " | ''" };

/**
 * The manifest as the generators need it: all that a template can set as attributes, with types
 * that need no import. They know neither Vue's nor Svelte 5's name for a listener.
 */
function forTemplates(listenerName) {
  const modules = manifest.modules.map(({ path, declarations: [element], ...module }) => {
    const exported = (type) => `import('./${path.replace('dist/', '')}').${type}`;
    const fields = element.members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
    const settings = fields.flatMap(({ name, attribute = name, description, type }) => {
      const asText = AS_TEXT[type?.text.replace(' | null', '')] ?? '';
      const text = `${exported(element.name)}['${name}']${asText} | null | undefined`;
      return [...new Set([name, attribute])].map((name) => ({ name, description, type: { text } }));
    });
    const listeners = (element.events ?? []).map(({ name, description, type }) => ({
      name: listenerName(name),
      description,
      type: { text: `((event: ${exported(type.text)}) => unknown) | undefined` },
    }));
    const attributes = [...settings, ...listeners];
    const { kind, name, description, tagName, customElement } = element;
    const declaration = { kind, name, description, tagName, customElement, attributes };
    return { ...module, path, declarations: [declaration] };
  });
  return { ...manifest, modules };
}

const inVue = (event) => `on-${event}`.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
generateVuejsTypes(forTemplates(inVue), { ...options, fileName: 'vue.d.ts' });

const inSvelte = (event) => `on${event}`;
generateSvelteTypes(forTemplates(inSvelte), { ...options, fileName: 'svelte.d.ts' });
// The generator's own declaration is local to its file, and names two types of JSX.
appendFileSync(
  'dist/svelte.d.ts',
  `
declare namespace JSX {
  type Element = unknown;
  type CSSProperties = string;
}

type Tags = {
  [Tag in keyof CustomElements]: Omit<CustomElements[Tag], keyof BaseProps> &
    import('svelte/elements').HTMLAttributes<HTMLElementTagNameMap[Tag]>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
`,
);

// What `import 'tile-arcade/vue'` and `import 'tile-arcade/svelte'` run.
writeFileSync('dist/types-only.js', 'export {};\n');

generateVsCodeCustomElementData(manifest, {
  ...options,
  htmlFileName: 'html-data.json',
  cssFileName: null,
});
