/** Where the page says that its game comes from. What it leaves out is empty. */
export interface Origin {
  /** `source`, or else inline text. */
  text: string;
  src: string;
  /** Whether it asks for a level that is made for the day. */
  daily: boolean;
}

export type StartingPoint = 'current' | 'stored' | 'text' | 'src' | 'daily' | 'new';

interface Situation {
  /** A game was played or loaded before the element was connected. */
  usedEarly: boolean;
  /** A stored game has the page's setup, and the player has not acted yet. */
  canResume: boolean;
  origin: Origin;
}

/** Keep what was played or loaded, else resume, else the page's text, else `src`, else a new game. */
export function startingPoint({ usedEarly, canResume, origin }: Situation): StartingPoint {
  if (usedEarly) return 'current';
  if (canResume) return 'stored';
  if (origin.text) return 'text';
  if (origin.src) return 'src';
  return origin.daily ? 'daily' : 'new';
}

/** Two origins with the same name give the same game. Stored setups hold a hash of it. */
export function originName({ text, src, daily }: Origin): string {
  return text || src || (daily ? 'daily' : '');
}
