import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { ListedDraft } from './drafts.js';
import type { Work } from './work.js';

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'medium' });
/** As much of a level's text as its small picture can show. */
const GLIMPSE = { lines: 30, columns: 120 };

function renderDraft(draft: ListedDraft, work: Work): TemplateResult {
  const lines = draft.text.split('\n', GLIMPSE.lines).map((line) => line.slice(0, GLIMPSE.columns));
  const size = {
    '--rows': lines.length,
    '--columns': Math.max(...lines.map(({ length }) => length)),
  };
  const [when, isDeleted] = [WHEN.format(draft.editedAt), work.drafts.isDeleted(draft.id)];
  const action = isDeleted ? 'Restore' : 'Delete';
  return html`<li>
    <button ?disabled=${isDeleted} @click=${() => work.turnTo(draft.text)}>
      <code aria-hidden="true" style=${styleMap(size)}>${lines.join('\n')}</code>${when}
    </button>
    <button
      class="delete"
      aria-label="${action} the draft of ${when}"
      @click=${() => work.toggleDeleted(draft)}
    >
      ${action}
    </button>
  </li>`;
}

/** The other levels that were worked on in this browser, each shown whole. */
export function renderDrafts(work: Work): unknown {
  const others = work.drafts.list({ withDeleted: true }).filter(({ id }) => id !== work.draft.id);
  if (!others.length) return nothing;
  return html`<h2>Your earlier work</h2>
    <ul class="drafts">
      ${others.map((draft) => renderDraft(draft, work))}
    </ul>`;
}
