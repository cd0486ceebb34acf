export const CLOCK_WORDS = {
  secondsLeft: { one: '{count} second left.', other: '{count} seconds left.' },
};
