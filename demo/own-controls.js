await customElements.whenDefined('game-2048');

const game = document.querySelector('#bare');
const undo = document.querySelector('#undo');

function show({ score, moves, canUndo }) {
  document.querySelector('#score').textContent = `Score ${score}, moves ${moves}`;
  undo.disabled = !canUndo;
}

for (const button of document.querySelectorAll('[data-move]')) {
  button.onclick = () => game.move(button.dataset.move);
}
undo.onclick = () => game.undo();
document.querySelector('#restart').onclick = () => game.restart();

game.addEventListener('game-change', (event) => show(event.detail.state));
show(game.state);
