import './game-2048.js';
import { showLeaderboard } from './leaderboard.js';
import { reportProgress } from './progress.js';
import { request } from './request.js';
import { storedRound, storeRound } from './stored-round.js';

const [game, form] = [document.querySelector('game-2048'), document.querySelector('form')];
const byId = (id) => document.getElementById(id);

const PAUSE_MS = 600;

/** The round that the server dealt. It is stored, so that a reload goes on with it. */
let round = storedRound();
let lastKeyAt = 0;

/** A player whom the clock has stopped is still pressing W, A, S and D, which are not their name. */
async function pauseInKeys() {
  while (performance.now() - lastKeyAt < PAUSE_MS) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

function showRound() {
  Object.assign(game, { seed: round.seed, timeLimit: round.seconds, readOnly: false });
  byId('welcome').hidden = true;
}

/** `step` is what the entry still needs: `checking`, `sending` again, or a `name`. */
function showVerdict(message, step) {
  const { score, reason } = game.state.result;
  byId('ending').textContent = reason === 'time' ? 'Time is up' : 'The hive is full';
  byId('result').textContent = `${(round.score ?? score).toLocaleString()} points`;
  byId('verdict').textContent = message;
  byId('resend').hidden = step !== 'sending';
  byId('again').textContent = step ? 'Skip, and play again' : 'Play again';
  form.hidden = step !== 'name';
  if (step === 'name') form.elements.name.focus();
}

function showPlace(place) {
  round = { ...round, place };
  // Another tab may have started a later round.
  if (round.seed === storedRound()?.seed) storeRound(round);
  showVerdict(`You are number ${place}.`);
  showLeaderboard(round.seed);
}

async function start({ target: button }) {
  button.disabled = true;
  const dealt = await request('deal', {});
  button.disabled = false;
  if (dealt.error) return (byId(round ? 'verdict' : 'trouble').textContent = dealt.error);
  storeRound((round = dealt));
  showRound();
  // The game's clock starts with the first move, and the server's has started now.
  ['down', 'left', 'up'].some((direction) => game.move(direction));
  await game.updateComplete;
  game.scrollIntoView({ block: 'nearest' });
  game.focus();
}

async function finish() {
  if (round.place) return showVerdict(`You are number ${round.place}.`);
  showVerdict('Checking your game…', 'checking');
  const { seed, score: played } = game.state.result;
  const { error, mayPass, score, place } = await request('finish', { seed, replay: game.replay() });
  await pauseInKeys();
  if (seed !== round.seed) return;
  if (error) return showVerdict(error, mayPass && 'sending');
  round = { ...round, score };
  if (place) return showPlace(place);
  showVerdict(score < played ? 'These are the points that reached us in time.' : '', 'name');
}

async function enter(event) {
  event.preventDefault();
  const button = form.querySelector('button');
  button.disabled = true;
  const { seed } = round;
  const { error, place } = await request('enter', { seed, name: form.elements.name.value });
  button.disabled = false;
  if (seed !== round.seed) return;
  if (error) showVerdict(error, 'name');
  else showPlace(place);
}

const COMBS = ['#fff3cf', '#ffe6a0', '#ffd56a', '#ffc03a', '#f9a825', '#f08c1c'];
const DARK_COMBS = ['#b4530a', '#96400c', '#78300e', '#5a2310', '#3a170c'];
game.tiles = Object.fromEntries(
  [...COMBS, ...DARK_COMBS].map((background, index) => [
    2 ** (index + 1),
    { background, color: index < COMBS.length ? '#3a2408' : '#fff' },
  ]),
);

reportProgress(game);
game.addEventListener('game-over', finish);
addEventListener('keydown', () => (lastKeyAt = performance.now()), true);
form.addEventListener('submit', enter);
byId('start').addEventListener('click', start);
byId('again').addEventListener('click', start);
byId('resend').addEventListener('click', finish);
byId('reload-scores').addEventListener('click', () => showLeaderboard(round?.seed));
if (round) showRound();
// A game that ended on an earlier visit fires no second `game-over`.
if (round && game.state.result) finish();
showLeaderboard(round?.seed);
