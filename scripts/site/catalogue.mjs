// What the site says of each game, and the options of its playground and its frame page.
const number = (name, label, value, min, max) => ({ name, label, type: 'number', value, min, max });
const text = (name, label, hint) => ({ name, label, type: 'text', hint });
const flag = (name, label) => ({ name, label, type: 'checkbox' });
/** The first choice is the default. A choice is a value, or a value and its label. */
const choice = (name, label, list) => {
  const choices = list.map((each) => (Array.isArray(each) ? each : [each, each]));
  return { name, label, type: 'select', value: choices[0][0], choices };
};
const color = (name, label, [light, dark]) => ({ name, label, type: 'color', light, dark });

const SEED = text('seed', 'Seed', 'try daily');
const TIME_ZONE = text('time-zone', 'Time zone of the day', 'UTC');
const ANIMATION = choice('animation', 'Animation', ['normal', 'fast', 'off']);
/** A frame has the keyboard to itself, so this is the tag's alone. */
const KEYBOARD = { ...flag('keyboard', 'Keys work without a click'), preset: 'page' };
const FLAGS = [KEYBOARD, flag('no-cards', 'No result cards'), flag('readonly', 'Read-only')];

const LANGUAGES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ja: '日本語',
  zh: '中文',
  ar: 'العربية',
};

/**
 * `widths` are the usual and the most, in pixels. A colour is given for each theme. `first` names
 * the options that a playground shows unfolded, and `sample` has the attributes of a game's picture.
 * A game with a daily game has that one's further attributes in `daily`.
 */
export const CATALOGUE = {
  2048: {
    title: '2048',
    summary: 'Slide and merge tiles, on any board from 2×2 to 8×8. With undo, hints and a review.',
    sample: 'source="2 . . . / 4 2 . . / 64 16 4 . / 512 128 32 8"',
    // The first page's daily game has these too, so that a player has one streak.
    daily: 'storage-key="daily" undo-limit="0" controls="score moves menu" share="daily"',
    first: ['width', 'height', 'seed'],
    piece: 'position',
    widths: [520, 600],
    board: ['#cfd5ec', '#0b0c1a'],
    options: [
      number('width', 'Width', 4, 2, 8),
      number('height', 'Height', 4, 2, 8),
      SEED,
      TIME_ZONE,
      choice('target', 'Winning tile', [['', 'auto'], '64', '256', '512', '1024', '2048', '4096']),
      number('undo-limit', 'Undo limit', 5, 0, 5),
      number('move-limit', 'Move limit', '', 1, 1_000_000),
      number('time-limit', 'Time limit, in seconds', '', 1, 86_400),
      { ...text('share', 'Share by link', 'a name, such as replay'), preset: 'replay' },
      ANIMATION,
      ...FLAGS,
    ],
    frameOnly: ['four-chance'],
  },
  sokoban: {
    title: 'Sokoban',
    summary:
      'Push each box onto a goal of its colour. It has a solver, and opens your level files.',
    sample: 'level="13"',
    first: ['level', 'animation', 'lang'],
    piece: 'level',
    widths: [520, 600],
    board: ['#dfe9d5', '#1b2430'],
    options: [
      number('level', 'Level', 1, 1, 9999),
      ANIMATION,
      flag('ignore-colors', 'Ignore colours'),
      ...FLAGS,
    ],
  },
  square: {
    title: 'Square',
    summary: 'Reach the chequered tile while enemies close in and the floor falls away.',
    sample: 'source="@..e..\n.....B\n..  ..\ne.  ..\n....DD\n.e..DF"',
    daily: '',
    first: ['level', 'seed', 'lang'],
    piece: 'level',
    widths: [520, 600],
    board: ['#cdc6df', '#040309'],
    background: ['#f6f4f9', '#0d0b18'],
    accent: ['#00688a', '#5ee7ff'],
    options: [
      number('level', 'Level', 1, 1, 9999),
      SEED,
      TIME_ZONE,
      ANIMATION,
      flag('no-preview', 'No arrows'),
      ...FLAGS,
    ],
  },
  runner: {
    title: 'Runner',
    summary: 'One button to jump, and six maps to cross. Practice mode slows it down.',
    sample: 'map="rooftops" background="dusk"',
    first: ['map', 'background', 'skin'],
    piece: 'map',
    widths: [680, 680],
    options: [
      choice('map', 'Map', [
        'first-steps',
        'hopscotch',
        'springboard',
        'rooftops',
        'thicket',
        'gauntlet',
      ]),
      choice('background', 'Scenery', ['dusk', 'city', 'glacier']),
      choice('skin', 'Cube', ['smile', 'robot', 'cat']),
      choice('tune', 'Tune', ['pulse', 'drift', 'rush']),
      choice('speed', 'Practice speed', [
        ['1', '100%'],
        ['0.75', '75%'],
        ['0.5', '50%'],
      ]),
      flag('muted', 'Muted'),
      flag('practice', 'Practice'),
      ...FLAGS,
    ],
  },
};

/** `<board-2048>` has a playground, but no editor, frame page or single file. */
export const DIAGRAM = {
  name: 'board-2048',
  title: 'Diagram',
  summary: 'A 2048 position for an article: a diagram, a line of moves to step through, or a quiz.',
  first: ['source', 'arrow', 'line', 'answer'],
  widths: [300, 600, 120],
  board: CATALOGUE[2048].board,
  options: [
    {
      ...text('source', 'Position, row by row', '2 . / 4 8'),
      preset: '2 . . . / 4 2 . . / 64 16 4 . / 256 128 32 8',
      isWide: true,
    },
    choice('arrow', 'Arrow', [['', 'none'], 'left', 'right', 'up', 'down']),
    text('line', 'Line of moves', 'R D L'),
    text('answer', 'Quiz answer', 'right'),
    text('seed', 'Seed of the new tiles', 'any text'),
    number('step', 'First step on show', 0, 0, 1_000_000),
  ],
};

function looksOf(entry) {
  const { widths, board, accent = ['#4f3fd9', '#a9a2ff'] } = entry;
  const { background = ['#f7f8fc', '#14162a'] } = entry;
  const [preset, most, least = 240] = widths;
  const width = number('box-width', 'Size', '', least, most);
  return [
    choice('theme', 'Theme', ['auto', 'light', 'dark']),
    choice('lang', 'Language', [['', 'auto'], ...Object.entries(LANGUAGES)]),
    { ...width, type: 'range', preset, step: 10, showsValue: true },
    { ...number('radius', 'Corners', 16, 0, 32), type: 'range' },
    color('accent-color', 'Accent', accent),
    color('background-color', 'Background', background),
    // The runner paints its own board.
    ...(board ? [color('board-color', 'Board', board)] : []),
  ];
}

/** A playground's fields: the few that it shows first, and those of each fold. */
export function fieldsOf(entry) {
  const isFirst = ({ name }) =>
    [...entry.first, 'theme', 'box-width', 'accent-color'].includes(name);
  const [options, looks] = [entry.options, looksOf(entry)];
  return {
    first: [...options, ...looks].filter(isFirst),
    rules: options.filter((field) => !isFirst(field)),
    looks: looks.filter((field) => !isFirst(field)),
  };
}

/** All that a game's frame page takes from its query string. */
export function frameOptionsOf(name) {
  const { options, frameOnly = [] } = CATALOGUE[name];
  const shown = [...options, ...looksOf(CATALOGUE[name])]
    .map((option) => option.name)
    .filter((option) => option !== 'keyboard' && option !== 'box-width');
  const common = ['size', 'controls', 'source', 'src', 'no-storage', 'storage-key', 'origin'];
  return [...shown, ...frameOnly, ...common];
}
