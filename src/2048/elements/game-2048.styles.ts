import { controlStyles } from '../../shared/ui/controls.styles.js';
import { frameStyles } from '../../shared/ui/frame.styles.js';
import { gridStyles } from '../../shared/ui/grid-view.styles.js';
import { statusBarStyles } from '../../shared/ui/status-bar.styles.js';
import { boardStyles } from './board-view.styles.js';
import { stepperStyles } from './status-bar.styles.js';

export const gameStyles = [
  controlStyles,
  frameStyles,
  statusBarStyles,
  stepperStyles,
  gridStyles,
  boardStyles,
];
