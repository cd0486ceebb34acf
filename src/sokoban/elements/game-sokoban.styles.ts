import { controlStyles } from '../../shared/ui/controls.styles.js';
import { frameStyles } from '../../shared/ui/frame.styles.js';
import { boardStyles } from './board-view.styles.js';
import { statusBarStyles } from './status-bar.styles.js';

export const gameStyles = [controlStyles, frameStyles, statusBarStyles, boardStyles];
