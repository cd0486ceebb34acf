const [game, field] = ['own', 'level-text'].map((id) => document.getElementById(id));
const showLevel = () => (game.source = field.value);

field.addEventListener('input', showLevel);
showLevel();
