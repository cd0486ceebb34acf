// A page that only plays the level in its address.
import { ignore } from '../../src/shared/core/error.js';
import { find, say } from '../find.js';
import { linkedLevel, reloadForNewLevel, withLevel } from '../level-link.js';
import { applyLooks, withLooks } from '../looks.js';

interface Game extends HTMLElement {
  state: { seed?: string };
  load(data: Blob): Promise<void>;
  restart(): void;
}

function gameOf(tag: string, text: string): Game {
  const game = document.createElement(tag) as Game;
  game.setAttribute('source', text);
  return game;
}

/** A game resumes whatever the visitor last chose in it, such as another map or size. This goes back to what was sent. */
async function returnToLevel(game: Game, text: string): Promise<void> {
  await customElements.whenDefined(game.localName);
  // Levels open where they were left. A position that is in play has the seed that follows from it.
  if (game.localName !== 'game-2048') await game.load(new Blob([text])).catch(ignore);
  else if (game.state.seed !== gameOf(game.localName, text).state.seed) game.restart();
}

const stage = find('#stage');
const { text, problem = 'This link holds no level.' } = await linkedLevel();
reloadForNewLevel();
if (text) {
  const editor = find<HTMLAnchorElement>('#edit');
  editor.href = withLevel(withLooks(editor.href), text).href;
  const game = gameOf(stage.dataset.tag ?? '', text);
  game.setAttribute('keyboard', 'page');
  applyLooks(game);
  stage.append(game);
  await returnToLevel(game, text);
} else say(find('#link-problem'), problem);
