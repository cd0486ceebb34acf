export const DAILY_WORDS = {
  daily: 'Today’s game',
  dailyOf: 'Daily game, {date}',
  practiceTry: 'Practice, try {count}',
  streak: 'Streak: {count}',
  nextGame: 'Next game in {time}',
  calendar: 'Calendar',
  earlierMonth: 'Earlier month',
  laterMonth: 'Later month',
  dayResult: 'Result: {score}',
  dayBegun: 'begun',
};
