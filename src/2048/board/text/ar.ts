import game from '../../text/ar.js';

export default {
  ...game,
  row: 'الصف {row}: {tiles}.',
  arrow: 'السهم: {direction}.',
  stepping: 'تنقّل بين الحركات بمفتاحي السهمين الأيسر والأيمن.',
  asking: 'اختر حركة بمفاتيح الأسهم أو بالسحب.',
  correct: 'صحيح!',
  incorrect: 'ليست هذه. حاول مرة أخرى.',
  'not-a-move': 'الحركة {move}: «{word}» ليست حركة. استخدم L أو R أو U أو D.',
  'blocked-move': 'الحركة {move}: «{word}» لا تحرّك أي قطعة.',
  'taken-cell': 'الحركة {move}: «{word}» لا تضع القطعة الجديدة في خانة فارغة.',
  'bad-answer': 'الإجابة «{word}» ليست حركة ممكنة هنا.',
};
