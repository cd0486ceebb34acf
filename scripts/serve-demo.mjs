import { run } from './lib/run.mjs';
import { serve } from './lib/static-server.mjs';

run('npm', ['run', '--silent', 'build']);

const folders = { '/dist/': 'dist', '/': 'demo' };
const { origin } = await serve({ folders, port: Number(process.env.PORT ?? 8000) }).catch(
  (error) => {
    if (error.code !== 'EADDRINUSE' || process.env.PORT) throw error;
    return serve({ folders });
  },
);
console.log(`\nThe demo is at ${origin}/`);
