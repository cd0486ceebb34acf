export const GUIDE_WORDS = {
  firstLine: 'Jump the spikes. Reach the finish.',
  jump: 'Jump',
  helpPlayer: 'You run by yourself. Tap to jump, and hold to keep jumping.',
  helpDanger: 'Spikes, walls and gaps end the run. You can land on blocks.',
  helpPad: 'A pad throws you high.',
  helpFinish: 'Reach the finish.',
};
