import game from '../../text/ja.js';

export default {
  ...game,
  row: '{row}行目：{tiles}。',
  arrow: '矢印：{direction}。',
  stepping: '左右の矢印キーで手を進めたり戻したりします。',
  asking: '矢印キーかスワイプで手を選びます。',
  correct: '正解！',
  incorrect: '違います。もう一度どうぞ。',
  'not-a-move': '{move}手目の「{word}」は手ではありません。L、R、U、Dを使ってください。',
  'blocked-move': '{move}手目の「{word}」ではタイルが動きません。',
  'taken-cell': '{move}手目の「{word}」は、新しいタイルの場所が空きマスではありません。',
  'bad-answer': '答えの「{word}」は、この盤面では指せません。',
};
