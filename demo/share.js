const PREFIX = '#replay=';

await customElements.whenDefined('game-2048');

const game = document.querySelector('#classic');
const link = document.querySelector('#share');

function updateLink() {
  link.hash = PREFIX + game.replay();
}

function watchLinkedGame() {
  if (!location.hash.startsWith(PREFIX)) return;
  // The game shows the error of a damaged link itself.
  game.watch(location.hash.slice(PREFIX.length)).catch(() => {});
}

game.addEventListener('game-change', updateLink);
// Following the link a second time changes nothing in the address.
link.addEventListener('click', () => link.hash === location.hash && watchLinkedGame());
addEventListener('hashchange', watchLinkedGame);
updateLink();
watchLinkedGame();
