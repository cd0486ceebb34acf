/** By the names of a frame page's query string. A flag that is on has the empty string. */
export type Options = Map<string, string>;

export const EVENTS = [
  'move',
  'undo',
  'reset',
  'load',
  'won',
  'over',
  'save',
  'quit',
  'error',
  'change',
  'data',
].map((name) => `game-${name}`);

export const without = (options: Options, ...names: string[]): Options =>
  new Map([...options].filter(([name]) => !names.includes(name)));

/** Nothing for `*`, `/` or any other text that names no one site. */
export function originIn(text: string): string | undefined {
  try {
    const { protocol, origin, hostname } = new URL(text);
    return /^https?:$/.test(protocol) && !/[%*]/.test(hostname) ? origin : undefined;
  } catch {
    return undefined;
  }
}

type Properties = Record<string, string>;

/** Black or white, whichever has more contrast on the colour. */
function inkOn(color: string): string {
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000' : '#fff';
}

/** Only `#rrggbb`: any site may give a frame its options, and a free value could hold a URL. */
const ifColor = (toProperties: (color: string) => Properties) => (value: string) => {
  const [, digits] = /^#?([\da-f]{6})$/i.exec(value) ?? [];
  return digits ? toProperties(`#${digits}`) : {};
};

const ifNumber = (name: string, unit: string) => (value: string) =>
  /^\d{1,3}$/.test(value) ? { [name]: value + unit } : {};

const STYLE_OPTIONS = new Map<string, (value: string) => Properties>([
  ['accent-color', ifColor((accent) => ({ accent, 'accent-text': inkOn(accent) }))],
  [
    'background-color',
    ifColor((background) => {
      const text = inkOn(background);
      const surface = `color-mix(in srgb, ${background}, #808080 15%)`;
      return { background, surface, text, 'muted-text': text };
    }),
  ],
  ['board-color', ifColor((board) => ({ board, cell: `color-mix(in srgb, ${board}, #fff 35%)` }))],
  ['radius', ifNumber('radius', 'px')],
  ['size', ifNumber('board-max-height', 'svh')],
]);

/** The tag's attributes. The options for its width and looks go into `style`. */
export function attributesFor(options: Options): Options {
  const attributes = without(options, 'box-width', ...STYLE_OPTIONS.keys());
  const style = [...options]
    .flatMap(([name, value]) => Object.entries(STYLE_OPTIONS.get(name)?.(value) ?? {}))
    .map(([name, value]) => `--arcade-${name}: ${value}`);
  if (options.has('box-width')) style.unshift(`width: ${options.get('box-width')}px`);
  return style.length ? attributes.set('style', style.join('; ')) : attributes;
}
