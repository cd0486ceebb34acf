/** A file of test/fixtures as a `Response`, in a browser or in Node. */
export async function fetchFixture(path) {
  const url = new URL(`../fixtures/${path}`, import.meta.url);
  if (url.protocol === 'file:') {
    return new Response(process.getBuiltinModule('node:fs').readFileSync(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`There is no fixture ${path}`);
  return response;
}
