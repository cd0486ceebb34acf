import { seedRandom } from '../shared/core/random.js';
import { fileNameOf } from '../shared/files/load-request.js';
import { readFile } from '../shared/files/read-file.js';
import { PageChoice } from '../shared/source/page-choice.js';
import type { PageReader } from '../shared/source/page.js';
import { originName } from '../shared/source/starting-point.js';
import { customCourse, readCourse } from './course.js';
import { checkMapSize } from './engine/map.js';
import { decodeMap } from './engine/parse-map.js';
import { MAP_NAMES, type MapName } from './maps/index.js';
import type { Types } from './types.js';

/** The page's `map`. */
export class PageMap extends PageChoice<MapName | undefined> {
  ask(name: MapName | undefined, current: MapName | null): void {
    if (!name && !this.asked) return;
    // Taking the name away leaves a custom map as it is.
    const wanted = name ?? (current && MAP_NAMES[0]);
    if (wanted && wanted !== current) this.request(wanted);
    this.asked = name;
  }
}

export function pageReader(pageMap: PageMap): PageReader<Types> {
  return {
    overtakingOption: 'mapRequest',
    readOptions: () => ({ pageMap, mapRequest: pageMap.take() }),
    setupOf: ({ origin: { text, src } }) =>
      JSON.stringify([pageMap.asked, text ? seedRandom(text) : null, (!text && src) || null]),
    readText: (text) => readCourse({ text }),
    async readFile(request, signal) {
      const text = decodeMap(await readFile(request, checkMapSize, signal));
      return customCourse({ text, name: fileNameOf(request) });
    },
    idOf: ({ id }) => id,
    fileOf: ({ course }) => course,
    allows: (_, { origin }, hasPageSetup) =>
      hasPageSetup || (!pageMap.asked && !originName(origin)),
  };
}
