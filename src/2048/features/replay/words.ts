export const REPLAY_WORDS = {
  replay: 'Replay',
  pause: 'Pause',
};
