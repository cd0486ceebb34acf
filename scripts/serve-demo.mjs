import { serve } from './lib/static-server.mjs';

// With CORS, so that the playground's code also works when it is pasted into another page.
const site = { folders: { '/': 'site' }, headers: { 'access-control-allow-origin': '*' } };
const { origin } = await serve({ ...site, port: Number(process.env.PORT ?? 8000) }).catch(
  (error) => {
    if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
    return serve(site);
  },
);
console.log(`\nThe games are at ${origin}/`);
