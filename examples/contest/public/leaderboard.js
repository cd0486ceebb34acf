import { request } from './request.js';

const byId = (id) => document.getElementById(id);
let latest;

function rowFor({ place, name, score, isYours }) {
  const [row, who, points] = ['li', 'bdi', 'b'].map((tag) => document.createElement(tag));
  row.value = place;
  if (isYours) row.setAttribute('aria-current', 'true');
  who.textContent = name;
  points.textContent = score.toLocaleString();
  row.append(who, points);
  return row;
}

/** Shows the best entries, and that of `seed`. After a failure the rows on show stay. */
export async function showLeaderboard(seed = '') {
  const asked = (latest = request(`scores?seed=${seed}`));
  const rows = await asked;
  if (asked !== latest) return;
  const note = byId('scores-note');
  byId('reload-scores').hidden = !rows.error;
  if (rows.error) return (note.textContent = 'The leaderboard could not be loaded.');
  note.textContent = rows.length ? '' : 'Nobody yet. Be the first.';
  byId('scores').replaceChildren(...rows.map(rowFor));
  byId('to-beat').textContent = `Score to beat: ${(rows[0]?.score ?? 0).toLocaleString()}`;
}
