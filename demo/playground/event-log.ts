import { EVENTS } from '../options.js';

const LINES = 4;
const BOARD_EVENTS = ['board-step', 'board-answer', 'board-error'];

/** The plain facts of an event. */
function summary(detail: Record<string, unknown>): string {
  const facts = { ...detail, game: undefined, error: (detail.error as { code?: string })?.code };
  return Object.entries(facts)
    .filter(([, value]) => value !== undefined && typeof value !== 'object')
    .map(([name, value]) => `${name}: ${String(value)}`)
    .join(', ');
}

/** Lists the latest events, newest first. */
export function logEvents(around: EventTarget, log: HTMLElement): void {
  const record = ({ type, detail }: CustomEvent<Record<string, unknown>>) => {
    const [line, name] = [document.createElement('li'), document.createElement('b')];
    name.append(type);
    line.append(name, ` ${summary(detail)}`);
    log.prepend(line);
    log.children[LINES]?.remove();
  };
  // `game-data` follows every move and has no facts, so it would push the others out.
  for (const type of [...EVENTS, ...BOARD_EVENTS].filter((each) => each !== 'game-data'))
    around.addEventListener(type, record as EventListener);
}
