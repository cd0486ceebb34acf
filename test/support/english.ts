import { FeatureSet } from '../../src/shared/features/feature-set.js';
import { COMMON_WORDS } from '../../src/shared/text/en.js';

/** All of a game's English, which its features bring in parts. */
export async function englishOf(name) {
  const { createFeatures } = await import(`/src/${name}/features/index.ts`);
  const { CORE_WORDS } = await import(`/src/${name}/text/en.ts`);
  const element = { addController() {}, addEventListener() {} };
  const features = createFeatures({ element, store: { table() {} } }, element);
  return { ...COMMON_WORDS, ...new FeatureSet(features).words, ...CORE_WORDS };
}
