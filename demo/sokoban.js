const game = document.querySelector('#own');
const field = document.querySelector('#level-text');
const solution = document.querySelector('#solution');

game.source = field.value;
field.addEventListener('input', () => {
  game.source = field.value;
  solution.textContent = '';
});
game.addEventListener('game-won', ({ detail }) => {
  solution.textContent = `Solved with ${detail.lurd}`;
});
