import { find } from '../find.js';
import { attributesFor, type Options } from '../options.js';
import { ADVICE, embedCode, type Format } from './embed-code.js';
import { logEvents } from './event-log.js';
import { followGame, readOptions } from './form.js';

const game = find('#game');
const form = find<HTMLFormElement>('#options');
const formats = find<HTMLFormElement>('#format');
const [code, advice] = [find('#code'), find('#advice')];
let applied: Options = new Map();

function showCode(): void {
  const format = new FormData(formats).get('format') as Format;
  const text = embedCode(game, readOptions(form), format);
  // A change of text would drop the player's selection, and be announced again.
  if (code.textContent !== text) [code.textContent, advice.textContent] = [text, ADVICE[format]];
}

/** Sets only what has changed, so that a new colour leaves the game in play alone. */
function applyOptions(): void {
  const wanted = attributesFor(readOptions(form));
  for (const name of new Set([...applied.keys(), ...wanted.keys()])) {
    const value = wanted.get(name);
    if (value === applied.get(name)) continue;
    // Removing an attribute does nothing where the player, and not the page, chose the value.
    if (value === undefined && !game.hasAttribute(name))
      game.setAttribute(name, applied.get(name) ?? '');
    if (value === undefined) game.removeAttribute(name);
    else game.setAttribute(name, value);
  }
  applied = wanted;
  showCode();
}

function follow(): void {
  followGame(form, game);
  applied = attributesFor(readOptions(form));
  showCode();
}

async function copyCode(): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    advice.textContent = 'Copied.';
  } catch {
    getSelection()?.selectAllChildren(code);
    advice.textContent = 'The browser would not copy it. It is selected, for you to copy.';
  }
}

logEvents(game, find('#events'));
form.oninput = applyOptions;
// The fields have their defaults only after this event.
form.onreset = () => setTimeout(applyOptions);
form.onsubmit = () => false;
formats.oninput = showCode;
find('#copy').onclick = copyCode;
document.querySelector<HTMLButtonElement>('#example')?.addEventListener('click', function () {
  find<HTMLTextAreaElement>('textarea').value = this.value;
  applyOptions();
});
// The runner's looks change with no event of their own.
for (const type of ['game-change', 'click', 'keyup', 'focusout'])
  game.addEventListener(type, follow);
showCode();
await customElements.whenDefined(game.localName);
follow();
