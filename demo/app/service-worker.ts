// The app's service worker. It lies in app/, so it serves no other page of the site.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** The build fills this in. */
declare const APP_FILES: PrecacheEntry[];
/** A worker's own types cannot share a program with a page's. */
declare function skipWaiting(): Promise<void>;

// No query changes a file: neither `?daily`, nor the `?try=2` of a chunk.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/./] });
// The first visit's page must find its hints offline too.
clientsClaim();

addEventListener('message', ({ data }: MessageEvent<{ type?: string } | null>) => {
  if (data?.type === 'SKIP_WAITING') void skipWaiting();
});
