import game from '../../text/pt.js';

export default {
  ...game,
  row: 'Linha {row}: {tiles}.',
  arrow: 'Seta: {direction}.',
  stepping: 'Percorra as jogadas com as setas para a esquerda e para a direita.',
  asking: 'Escolha uma jogada com as setas ou deslizando.',
  correct: 'Correto!',
  incorrect: 'Essa não. Tente de novo.',
  'not-a-move': 'A jogada {move}, “{word}”, não é válida. Use L, R, U ou D.',
  'blocked-move': 'A jogada {move}, “{word}”, não move nenhuma peça.',
  'taken-cell': 'A jogada {move}, “{word}”, não põe a peça nova em uma casa livre.',
  'bad-answer': 'A resposta “{word}” não é uma jogada possível aqui.',
};
