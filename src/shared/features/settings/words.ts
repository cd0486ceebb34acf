export const SETTINGS_WORDS = { settings: 'Settings' };

export const ANIMATION_WORDS = {
  animation: 'Animation',
  'animation-normal': 'Normal',
  'animation-fast': 'Fast',
  'animation-off': 'Off',
};
