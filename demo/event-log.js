const EVENTS = ['move', 'undo', 'reset', 'won', 'over', 'load', 'save', 'error', 'quit'];
const LINES = 5;

const game = document.querySelector('#classic');
const log = document.querySelector('#event-log');

function record({ type, detail }) {
  const line = document.createElement('li');
  const about = detail.direction ?? detail.name ?? detail.error?.code ?? '';
  line.textContent = `${type} ${about} · score ${game.state.score}`;
  log.prepend(line);
  log.children[LINES]?.remove();
}

for (const name of EVENTS) game.addEventListener(`game-${name}`, record);
