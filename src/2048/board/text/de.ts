import game from '../../text/de.js';

export default {
  ...game,
  row: 'Zeile {row}: {tiles}.',
  arrow: 'Pfeil: {direction}.',
  stepping: 'Gehe mit den Pfeiltasten links und rechts durch die Züge.',
  asking: 'Wähle einen Zug mit den Pfeiltasten oder durch Wischen.',
  correct: 'Richtig!',
  incorrect: 'Leider nicht. Versuch es noch einmal.',
  'not-a-move': 'Zug {move}, „{word}“, ist kein Zug. Verwende L, R, U oder D.',
  'blocked-move': 'Zug {move}, „{word}“, bewegt keinen Stein.',
  'taken-cell': 'Zug {move}, „{word}“, setzt den neuen Stein auf kein freies Feld.',
  'bad-answer': 'Die Antwort „{word}“ ist hier kein möglicher Zug.',
};
