const game = document.querySelector('#custom');
const editor = document.querySelector('#map');

const showMap = () => (game.source = editor.value);
showMap();
editor.addEventListener('input', showMap);

document.querySelector('#play').addEventListener('click', () => {
  game.scrollIntoView({ block: 'nearest' });
  game.focus();
  game.restart();
});
