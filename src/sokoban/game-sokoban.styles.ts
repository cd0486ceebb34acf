import { gridStyles } from '../shared/ui/grid-view.styles.js';
import { progressStyles } from '../shared/ui/progress-bar.styles.js';
import { boardStyles } from './views/board-view.styles.js';

export const gameStyles = [progressStyles, gridStyles, boardStyles];
