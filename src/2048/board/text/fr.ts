import game from '../../text/fr.js';

export default {
  ...game,
  row: 'Ligne {row}\u00a0: {tiles}.',
  arrow: 'Flèche\u00a0: {direction}.',
  stepping: 'Parcourez les coups avec les flèches gauche et droite.',
  asking: 'Choisissez un coup avec les flèches ou en balayant.',
  correct: 'Bonne réponse\u00a0!',
  incorrect: 'Ce n’est pas ce coup. Réessayez.',
  'not-a-move': 'Le coup {move}, «\u00a0{word}\u00a0», n’existe pas. Utilisez L, R, U ou D.',
  'blocked-move': 'Le coup {move}, «\u00a0{word}\u00a0», ne déplace aucune tuile.',
  'taken-cell':
    'Le coup {move}, «\u00a0{word}\u00a0», ne place pas la nouvelle tuile sur une case libre.',
  'bad-answer': 'La réponse «\u00a0{word}\u00a0» n’est pas un coup possible ici.',
};
