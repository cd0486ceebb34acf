export const fixtureUrl = (path) => `/test/fixtures/2048/${path}`;

async function fetchFixture(path) {
  const response = await fetch(fixtureUrl(path));
  if (!response.ok) throw new Error(`There is no fixture ${path}`);
  return response;
}

export const fixtureText = async (path) => (await fetchFixture(path)).text();
export const saveFile = async (name) => (await fetchFixture(`saves/${name}.2048`)).blob();
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** By file name without its ending. */
export const EXPECTED_SAVES = Object.fromEntries(
  Object.entries(JSON.parse(await fixtureText('saves/expected.json'))).map(([name, expected]) => [
    name.replace('.2048', ''),
    expected,
  ]),
);
