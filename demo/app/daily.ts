import { find } from '../find.js';

/** With `?daily`, today's game takes the other's place before either has started. */
export function showDailyIfAsked(): void {
  const daily = document.querySelector('template');
  if (!daily || !new URLSearchParams(location.search).has('daily')) return;
  find('#game').replaceWith(daily.content);
  find('#to-game').removeAttribute('aria-current');
  find('#to-daily').setAttribute('aria-current', 'page');
}
