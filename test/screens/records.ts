import { fetchFixture } from '../support/fetch-fixture.js';

const LATER_KINDS = ['pad-v2', 'choices-v1', '2048/days-v1', '2048/results-v1'];

const readFixture = async (name) => (await fetchFixture(`${name}.json`)).json();

/** Such as "play v2", for each stored record. */
export const kindsIn = (records) =>
  Object.entries(records).map(([key, text]) => {
    const [kind] = key.replace(/^tile-arcade:(\w+:)?(".*":)?/, '').split(/[: ]/);
    return `${kind} v${JSON.parse(text).version}`;
  });

/** The kinds of record that a tag's fixtures hold. */
export async function pinnedKinds(tag) {
  const { storage } = await readFixture(`${tag.replace('game-', '')}/storage-v3`);
  return kindsIn(Object.assign(storage, ...(await Promise.all(LATER_KINDS.map(readFixture)))));
}
