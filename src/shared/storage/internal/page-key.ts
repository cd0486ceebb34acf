import type { ReactiveController, ReactiveElement } from 'lit';
import { seedRandom } from '../../core/random.js';

const connectedKeys = new Set<PageKey>();

/** The element's id or its index among like tags, after those of the shadow hosts around it. */
function pathTo(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const likeTags = [...root.querySelectorAll('*')].filter(
    (each) => each.localName === element.localName,
  );
  const own = element.id ? `#${element.id}` : `@${likeTags.indexOf(element)}`;
  return root instanceof ShadowRoot ? pathTo(root.host) + own : own;
}

/** `/games`, `/games/` and `/games/index.html` are one page. */
export const pageOf = (path: string): string =>
  path.replace(/\/(index\.(html?|php))?(?=$|[#@])(?!.*\/)/, '');

/** A setup can hold a whole URL, so records have only its hash. A stand-in has none. */
export const hashOfSetup = (setup: string): string => setup && seedRandom(setup).toString(36);

/** `pageKey` is empty with a `storage-key`, which is the same on every page. */
export const pointerId = (setupHash: string, pageKey: string): string => `${setupHash}:${pageKey}`;

/** Names a widget so that it finds its game after a reload, and never another widget's. */
export class PageKey implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #gameId: () => string | undefined;
  #path = '';
  #widget = '';

  constructor(host: ReactiveElement, gameId: () => string | undefined) {
    this.#gameId = gameId;
    this.#host = host;
    host.addController(this);
  }

  /** Empty before the first connection. */
  get name(): string {
    return pageOf(this.#path) + this.#widget;
  }

  /** The ids of the games that the page's other widgets have in play. */
  get gamesOfOthers(): (string | undefined)[] {
    return [...connectedKeys].filter((other) => other !== this).map((other) => other.#gameId());
  }

  hostConnected(): void {
    if (!this.#widget) [this.#path, this.#widget] = [location.pathname, pathTo(this.#host)];
    // A widget added in front of another gets the same index. One that it replaces may not have heard yet.
    const isTaken = (other: PageKey) =>
      other.#host.isConnected &&
      other.#host.localName === this.#host.localName &&
      other.name === this.name;
    while ([...connectedKeys].some(isTaken)) this.#widget += '+';
    connectedKeys.add(this);
  }

  hostDisconnected(): void {
    connectedKeys.delete(this);
  }

  /** Goes along to the address that `pushState` has given the page. Returns whether that is a new one. */
  followAddress(): boolean {
    // A widget that a router is taking away does not belong to the next page.
    if (!this.#host.isConnected || this.#path === location.pathname) return false;
    this.#path = location.pathname;
    return true;
  }
}
