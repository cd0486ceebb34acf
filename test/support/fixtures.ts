import { fetchFixture } from './fetch-fixture.js';

export const fixtureUrl = (path) => `/test/fixtures/2048/${path}`;

export const fixtureText = async (path) => (await fetchFixture(`2048/${path}`)).text();
export const saveFile = async (name) => (await fetchFixture(`2048/saves/${name}.2048`)).blob();
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** By file name without its ending. */
export const EXPECTED_SAVES = Object.fromEntries(
  Object.entries(JSON.parse(await fixtureText('saves/expected.json'))).map(([name, expected]) => [
    name.replace('.2048', ''),
    expected,
  ]),
);
