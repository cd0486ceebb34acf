import { ProgressBar } from '../../shared/ui/progress-bar.js';
import { StatusBar } from '../../shared/ui/status-bar.js';
import type { GameSokobanState } from '../events.js';

/** Adds the bar of levels solved. */
export class SokobanStatusBar extends StatusBar<GameSokobanState> {
  readonly #progress = new ProgressBar();

  protected counters() {
    const { level, levelCount, moves, pushes, best } = this.props.state;
    const pair = (...counts: number[]) =>
      counts.map((each) => this.props.text.number(each)).join('/');
    return {
      level: pair(level, levelCount),
      moves,
      pushes,
      best: best ? pair(best.moves, best.pushes) : '–',
    };
  }

  protected override renderMore(): unknown {
    return this.props.controls.includes('progress') ? this.#progress.element : undefined;
  }

  protected override paint(): void {
    const { solvedCount: count, levelCount: total } = this.props.state;
    super.paint();
    this.#progress.show(this.props.text.get('progress', { count, total }), count / total);
  }
}
