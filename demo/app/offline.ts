import { Workbox } from 'workbox-window';
import { ignore } from '../../src/shared/core/error.js';
import { find, say } from '../find.js';

/**
 * A new build waits until the app is closed or the player presses Update, so that it never breaks
 * into a run. Every open page then reloads, because the old build's chunks are gone. Games store themselves.
 */
function takeUpdates(workbox: Workbox): void {
  const button = find('#update');
  button.onclick = () => {
    // The browser first lets the old worker finish its work.
    say(button, 'Updating…');
    workbox.messageSkipWaiting();
  };
  workbox.addEventListener('waiting', () => {
    workbox.addEventListener('controlling', () => location.reload());
    button.hidden = false;
  });
  // An installed app may stay open for weeks, with no new page to make the browser look.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(ignore);
  });
}

/** Without a service worker, as over plain HTTP or with storage blocked, the games still play online. */
export async function keepOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('sw.js');
  takeUpdates(workbox);
  if (!(await workbox.register().catch(ignore))) return;
  await navigator.serviceWorker.ready;
  const status = document.querySelector('#offline');
  if (status) say(status, 'Ready to play offline.');
}
