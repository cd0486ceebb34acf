// Types only: `import 'tile-arcade/react'` teaches React's JSX about the tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Board2048, Board2048EventMap } from './2048/board/index.js';
import type { Game2048, Game2048EventMap } from './2048/element.js';
import type { GameRunner, GameRunnerEventMap } from './runner/element.js';
import type { GameSokoban, GameSokobanEventMap } from './sokoban/element.js';
import type { GameSquare, GameSquareEventMap } from './square/element.js';

/** React 19 listens for `game-over` when it is given `ongame-over`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

type Common =
  | 'file'
  | 'src'
  | 'controls'
  | 'theme'
  | 'keyboard'
  | 'readOnly'
  | 'storageKey'
  | 'noStorage'
  | 'noCards'
  | 'strings';

/** `Numbers` may be given as text. */
type Props<Game, Events, Numbers extends keyof Game, Others extends keyof Game> = DetailedHTMLProps<
  HTMLAttributes<Game>,
  Game
> &
  Partial<Record<Numbers, number | string> & Pick<Game, Others>> &
  Listeners<Events>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace
  namespace JSX {
    interface IntrinsicElements {
      'game-2048': Props<
        Game2048,
        Game2048EventMap,
        'width' | 'height' | 'fourChance' | 'target' | 'undoLimit' | 'moveLimit' | 'timeLimit',
        Common | 'source' | 'share' | 'seed' | 'screen' | 'autoplay' | 'tiles'
      >;
      'board-2048': Props<
        Board2048,
        Board2048EventMap,
        'step',
        'source' | 'arrow' | 'line' | 'seed' | 'answer' | 'theme' | 'tiles' | 'strings'
      >;
      'game-sokoban': Props<
        GameSokoban,
        GameSokobanEventMap,
        'level',
        Common | 'source' | 'ignoreColors'
      >;
      'game-square': Props<
        GameSquare,
        GameSquareEventMap,
        'level',
        Common | 'source' | 'seed' | 'noPreview'
      >;
      'game-runner': Props<
        GameRunner,
        GameRunnerEventMap,
        'speed',
        Common | 'source' | 'map' | 'background' | 'skin' | 'tune' | 'muted' | 'practice'
      >;
    }
  }
}
