import game from '../../text/es.js';

export default {
  ...game,
  row: 'Fila {row}: {tiles}.',
  arrow: 'Flecha: {direction}.',
  stepping: 'Recorre las jugadas con las flechas izquierda y derecha.',
  asking: 'Elige una jugada con las flechas o deslizando.',
  correct: '¡Correcto!',
  incorrect: 'Esa no. Inténtalo de nuevo.',
  'not-a-move': 'La jugada {move}, «{word}», no es válida. Usa L, R, U o D.',
  'blocked-move': 'La jugada {move}, «{word}», no mueve ninguna ficha.',
  'taken-cell': 'La jugada {move}, «{word}», no pone la ficha nueva en una casilla libre.',
  'bad-answer': 'La respuesta «{word}» no es una jugada posible aquí.',
};
