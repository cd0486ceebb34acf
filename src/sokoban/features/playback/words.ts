export const PLAYBACK_WORDS = {
  playing: 'Playing…',
};
