import { loadChunk } from '../../../shared/chunks.js';
import { ignore } from '../../../shared/core/error.js';
import type { Feature } from '../../../shared/features/feature.js';
import { Search, type SearchJob } from '../../../shared/search/search.js';
import type { Button } from '../../../shared/ui/buttons.js';
import { ICONS } from '../../../shared/ui/icons.js';
import type { Course } from '../../course.js';
import type { RunnerMap } from '../../engine/map.js';
import type { Host } from '../../types.js';

const importSearch = () => import('../../engine/find-run.js');

const RUN_JOB: SearchJob<RunnerMap, number[] | null> = {
  workerSource: () => import('../../engine/worker.js?worker-source'),
  loadSearcher: async () => (await loadChunk(importSearch)).searchRun,
};

/** Searches for a winning run: to say whether a custom map has one, and for "Show me". */
export class Guide implements Feature {
  readonly menuGroup = 'play';
  readonly #host: Host;
  readonly #search: Search<RunnerMap, number[] | null>;
  /** The map in play at the last update, so that each is checked once, even if the check fails. */
  #seen?: RunnerMap;

  constructor(host: Host) {
    this.#host = host;
    this.#search = new Search(host, RUN_JOB);
  }

  async show({ map }: Course): Promise<boolean> {
    const jumps = await this.#find(map);
    if (jumps) this.#host.dispatch({ type: 'demonstrate', jumps });
    return !!jumps;
  }

  hostUpdated(): void {
    const { map, finishable } = this.#host.model().course;
    if (map === this.#seen || !this.#host.element.isConnected) return;
    this.#seen = map;
    this.#search.keepOnly(map);
    if (finishable === null) void this.#find(map);
  }

  hostDisconnected(): void {
    this.#seen = undefined;
  }

  menuItems(): (Button | undefined)[] {
    const { course } = this.#host.model();
    if (course.finishable === false) return [];
    return [
      this.#host.offer({
        text: 'showMe',
        icon: ICONS.play,
        part: 'show-me',
        click: () => this.show(course),
      }),
    ];
  }

  /** Nothing if there is no winning run, if the map has changed, or after a failure, which is shown. */
  async #find(map: RunnerMap): Promise<number[] | undefined> {
    const jumps = await this.#search.ask(map).catch(ignore);
    const { course } = this.#host.model();
    if (jumps === undefined || course.map !== map) return undefined;
    if (course.finishable === null) this.#host.dispatch({ type: 'judge-map', finishable: !!jumps });
    return jumps ?? undefined;
  }
}
