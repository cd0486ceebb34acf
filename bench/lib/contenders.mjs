// The three widgets, each embedded as its own README says. `tiles` and `restart` run in the page.

export const OURS = {
  name: 'tile-arcade',
  files: ['/dist/cdn/game-2048.js'],
  html: `<script type="module" src="/dist/cdn/game-2048.js"></script>
    <game-2048 style="width: 500px"></game-2048>`,
  tiles: () => document.querySelector('game-2048')?.shadowRoot?.querySelector('[part~=tile]'),
  restart() {
    const game = document.querySelector('game-2048');
    game.restart();
    game.focus();
  },
};

export const WEB_COMPONENT = {
  name: '2048-webcomponent',
  files: ['/bench/node_modules/2048-webcomponent/dist/custom-element.js'],
  html: `<script type="module" src="/bench/node_modules/2048-webcomponent/dist/custom-element.js"></script>
    <game-2048></game-2048>`,
  tiles: () => document.querySelector('game-2048')?.shadowRoot?.querySelector('.field-2, .field-4'),
  restart: () => document.querySelector('game-2048').restartGame(),
};

export const CLASSIC = {
  name: 'game-2048',
  files: ['lib/index.js', 'style/main.css'].map((file) => `/bench/node_modules/game-2048/${file}`),
  html: `<link rel="stylesheet" href="/bench/node_modules/game-2048/style/main.css">
    <div id="container"></div>
    <script src="/bench/node_modules/game-2048/lib/index.js"></script>
    <script>new Game({ gameContainer: document.getElementById('container') });</script>`,
  tiles: () => document.querySelector('.tile'),
  restart: () => document.querySelector('.restart-button').click(),
};

const POSITION = '2 . . . / 4 2 . . / 64 16 4 . / 256 128 32 8';

export const BOARD = {
  name: 'board-2048',
  files: ['/dist/cdn/board-2048.js'],
  html: `<script type="module" src="/dist/cdn/board-2048.js"></script>
    <board-2048 source="${POSITION}" style="width: 500px"></board-2048>`,
  tiles: () => document.querySelector('board-2048')?.shadowRoot?.querySelector('[part~=tile]'),
};

/** What the benchmark's own keys and frames cost. */
export const EMPTY_PAGE = { html: '<body>', tiles: () => document.body, restart: () => {} };

/** An article with twelve diagrams, as boards and as games. */
export const ARTICLES = [
  [BOARD, 'board-2048', ''],
  [OURS, 'game-2048', 'readonly controls="none" no-cards'],
].map(([{ files, tiles }, tag, attributes]) => ({
  tiles,
  html:
    `<script type="module" src="${files[0]}"></script>` +
    `<p>Text</p><${tag} source="${POSITION}" ${attributes} style="width: 200px"></${tag}>`.repeat(
      12,
    ),
}));
