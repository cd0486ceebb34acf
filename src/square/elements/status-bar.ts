import { StatusBar } from '../../shared/ui/status-bar.js';
import type { GameSquareState } from '../events.js';

export class SquareStatusBar extends StatusBar<GameSquareState> {
  protected counters() {
    const { state, text } = this.props;
    const { level, levelCount, turns, best } = state;
    return { level: `${text.number(level)}/${text.number(levelCount)}`, turns, best: best ?? '–' };
  }
}
