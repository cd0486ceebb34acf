import type { Direction } from '../../shared/core/direction.js';
import type { ArcadeError } from '../../shared/core/error.js';

export interface Board2048EventMap {
  'board-step': CustomEvent<{ step: number }>;
  'board-answer': CustomEvent<{ direction: Direction; correct: boolean }>;
  'board-error': CustomEvent<{ error: ArcadeError }>;
}

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it exists to be merged
  interface GlobalEventHandlersEventMap extends Board2048EventMap {}
}
