import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/**
 * Serves on loopback. `folders` maps URL prefixes to folders, most specific first, and `pages`
 * maps exact paths to `{body, headers}` or to a function of the request that gives them.
 * Port 0 takes any free one.
 */
export async function serve({ folders = {}, pages = new Map(), headers = {}, port = 0 }) {
  async function find(path, request) {
    const page = pages.get(path);
    if (page) return typeof page === 'function' ? page(request) : page;
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    // Normalising from the root takes out every "..".
    const inside = normalize(`/${decodeURIComponent(path.slice(prefix.length))}`);
    return { body: await readFile(join(folders[prefix], inside)) };
  }

  const server = createServer(async (request, response) => {
    try {
      const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
      const found = await find(path, request);
      const type = TYPES[extname(path)] ?? 'application/octet-stream';
      response.writeHead(200, { 'content-type': type, ...headers, ...found.headers });
      response.end(found.body);
    } catch {
      response.writeHead(404, headers).end('Not found');
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
