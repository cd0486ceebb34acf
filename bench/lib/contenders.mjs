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
