// Types only: `import 'tile-arcade/react'` teaches React's JSX about the tags.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Game2048, Game2048EventMap } from './2048/element.js';

/** React 19 listens for `game-over` when it is given `ongame-over`. */
type Listeners<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

type Game2048Numbers = 'width' | 'height' | 'fourChance' | 'target' | 'undoLimit';
type Game2048Others =
  | 'seed'
  | 'screen'
  | 'autoplay'
  | 'controls'
  | 'tiles'
  | 'file'
  | 'src'
  | 'theme'
  | 'keyboard'
  | 'readOnly'
  | 'storageKey'
  | 'noStorage'
  | 'strings';

type Game2048Props = DetailedHTMLProps<HTMLAttributes<Game2048>, Game2048> &
  Partial<Record<Game2048Numbers, number | string> & Pick<Game2048, Game2048Others>> &
  Listeners<Game2048EventMap>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares JSX as a namespace
  namespace JSX {
    interface IntrinsicElements {
      'game-2048': Game2048Props;
    }
  }
}
