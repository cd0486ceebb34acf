// The form is the one source of the preview and of the code.
import type { LitElement } from 'lit';
import { find, say } from '../find.js';
import { reloadForNewLevel } from '../level-link.js';
import type { Options } from '../options.js';
import { readAddress, writeAddress } from './address.js';
import { CodePanel } from './code-panel.js';
import { pointAtEditor } from './editor-link.js';
import { logEvents } from './event-log.js';
import { followPlayer, hasOtherLevels, hasOtherMap, PLAYERS_OPTIONS } from './follow-player.js';
import {
  checkTimeZone,
  fieldNamed,
  problemsIn,
  readOptions,
  writeField,
  writeOptions,
  type Field,
} from './form.js';
import { FramePreview } from './frame-preview.js';
import { levelCountOf } from './level-count.js';
import { stayInView } from './stay-in-view.js';
import { followSystemTheme, matchSwatches } from './swatches.js';
import { TagPreview } from './tag-preview.js';

/** These say how a game begins. The player may have overruled them, so only a new element surely shows them. */
const STARTING = [...PLAYERS_OPTIONS, 'seed', 'source', 'move-limit', 'time-limit', 'animation'];

const OTHER_LEVELS =
  'The preview’s levels are not in the code. To put your own on your site, use the editor. Change “Level” to go back.';
const OTHER_MAP =
  'The preview’s map is not in the code. To put your own on your site, use the editor. Reset the options to go back.';

const [form, stage] = [find<HTMLFormElement>('#options'), find('#stage')];
const tag = stage.dataset.tag ?? '';
const presets = readOptions(form);
const panel = new CodePanel();
const tagPreview = new TagPreview(stage, tag);
const framePreview = new FramePreview(stage, find('#ruler'), tag, {
  measured: showCode,
  opened: listenTo,
});

/** The previews in which the visitor has opened a file. */
const withOpenedFile = new WeakSet<EventTarget>();

const isFramed = () => panel.format === 'frame';

function showCode(): void {
  const options = readOptions(form);
  const editor = document.querySelector<HTMLAnchorElement>('#edit');
  if (editor) pointAtEditor(editor, options);
  form.classList.toggle('has-source', options.has('source'));
  form.classList.toggle('framed', isFramed());
  say(find('#box-width'), `${options.get('box-width')} px`);
  say(find('#problems'), problemsIn(form).join(' '));
  panel.show(tag, options, framePreview.sizes);
}

function showPreview(): void {
  if (isFramed()) say(find('#other-levels'), '');
  (isFramed() ? tagPreview : framePreview).remove();
  (isFramed() ? framePreview : tagPreview).show(readOptions(form));
  showCode();
}

function restart(): void {
  const count = levelCountOf(tag, readOptions(form).get('source'));
  fieldNamed(form, 'level')?.setAttribute('max', String(count));
  tagPreview.remove();
  showPreview();
}

function applyField({ name }: Field): void {
  matchSwatches(form);
  checkTimeZone(form);
  (STARTING.includes(name) ? restart : showPreview)();
}

/** What the preview plays and the code cannot give, in a sentence. */
function lackingInCode(game: Element): string {
  if (hasOtherMap(form, game, withOpenedFile.has(game))) return OTHER_MAP;
  const options = readOptions(form);
  const asksForDaily = options.get('seed') === 'daily' && !options.has('level');
  return hasOtherLevels(form, game) && !asksForDaily ? OTHER_LEVELS : '';
}

async function followGame(game: LitElement): Promise<void> {
  await game.updateComplete;
  if (!game.isConnected) return;
  const before = String([...readOptions(form)]);
  say(find('#other-levels'), lackingInCode(game));
  followPlayer(form, game);
  if (String([...readOptions(form)]) === before) return;
  writeAddress(readOptions(form));
  if (isFramed()) framePreview.measure(readOptions(form));
  showCode();
}

function listenTo(page: EventTarget): void {
  logEvents(page, find('#events'));
  page.addEventListener('game-load', ({ target }) => target && withOpenedFile.add(target));
  // The runner's skin is no part of its state, but it is part of its data.
  for (const type of ['game-change', 'game-data'])
    page.addEventListener(type, ({ target }) => void followGame(target as LitElement));
}

function startWith(options: Options): void {
  writeOptions(form, options);
  matchSwatches(form, (name) => options.has(name));
  checkTimeZone(form);
  restart();
}

form.oninput = ({ target }) => {
  const field = target as Field;
  if (field.form === form) applyField(field);
  else (field.type === 'radio' ? showPreview : showCode)();
};
// Not on each input: Safari allows only so many changes of address, and a slider makes hundreds.
form.onchange = () => writeAddress(readOptions(form));
form.onsubmit = () => false;
find('#reset').onclick = () => {
  // A level from the editor has no field to type it into again, so it stays.
  const source = !presets.has('source') && readOptions(form).get('source');
  startWith(source ? new Map(presets).set('source', source) : presets);
  writeAddress(readOptions(form));
};
document.querySelector('#drop-source')?.addEventListener('click', () => {
  writeField(find<Field>('[name=source]'), undefined);
  // A new entry, so that Back finds the level again.
  history.pushState(null, '');
  restart();
  writeAddress(readOptions(form));
});
followSystemTheme(form);
reloadForNewLevel();
stayInView(find('.result'), stage);
listenTo(stage);

const { options, problem = '' } = await readAddress(presets);
startWith(options);
say(find('#link-problem'), problem);
