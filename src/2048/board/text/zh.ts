import game from '../../text/zh.js';

export default {
  ...game,
  row: '第 {row} 行：{tiles}。',
  arrow: '箭头：{direction}。',
  stepping: '用左右方向键逐步查看。',
  asking: '用方向键或滑动来选择一步。',
  correct: '正确！',
  incorrect: '不是这一步，再试一次。',
  'not-a-move': '第 {move} 步“{word}”不是有效的走法。请用 L、R、U 或 D。',
  'blocked-move': '第 {move} 步“{word}”无法移动任何方块。',
  'taken-cell': '第 {move} 步“{word}”没有把新方块放在空格子上。',
  'bad-answer': '答案“{word}”在这个局面下走不了。',
};
