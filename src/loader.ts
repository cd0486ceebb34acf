// dist/cdn/arcade.js: fetches each tag's script, from its own folder, when the reader may soon need it.

const TAGS = ['game-2048', 'game-sokoban', 'game-square', 'game-runner', 'board-2048'];
const WAITING = `:is(${TAGS.join()}):not(:defined)`;
/** placeholder.css knows this class. */
const RETRY_CLASS = 'arcade-retry';
const FIRST_WAIT_MS = 1000;
/** After these, only the reader or a new connection brings another try. */
const TIMED_TRIES = 6;

const RETRY_LABELS: Partial<Record<string, string>> = {
  en: 'Could not load. Try again',
  ar: 'تعذّر التحميل. أعد المحاولة',
  de: 'Nicht geladen. Erneut versuchen',
  es: 'No se pudo cargar. Reintentar',
  fr: 'Échec du chargement. Réessayer',
  ja: '読み込めません。再試行',
  pt: 'Falha ao carregar. Tentar de novo',
  zh: '加载失败，请重试',
};

const loading = new Set<string>();
/** By tag. */
const failures = new Map<string, number>();

function offerRetry(element: Element): void {
  if (element.querySelector(`.${RETRY_CLASS}`)) return;
  const language = element.closest<HTMLElement>('[lang]')?.lang.toLowerCase().split(/[-_]/)[0];
  const lang = language && RETRY_LABELS[language] ? language : 'en';
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    className: RETRY_CLASS,
    lang,
    textContent: RETRY_LABELS[lang],
    onclick: () => load(element.localName),
  });
  element.append(button);
}

async function load(tag: string): Promise<void> {
  if (loading.has(tag) || customElements.get(tag)) return;
  loading.add(tag);
  const failed = failures.get(tag) ?? 0;
  // The loader's own query, such as a version, goes to each script.
  const url = new URL(import.meta.url);
  url.pathname = url.pathname.replace(/[^/]*$/, `${tag}.js`);
  // A browser may remember a failed import for good.
  if (failed) url.searchParams.set('try', String(failed + 1));
  try {
    await import(/* @vite-ignore */ /* webpackIgnore: true */ url.href);
    document.querySelectorAll(`${tag}>.${RETRY_CLASS}`).forEach((button) => button.remove());
  } catch (error) {
    console.error(error);
    failures.set(tag, failed + 1);
    document.querySelectorAll(tag).forEach(offerRetry);
    if (failed < TIMED_TRIES) setTimeout(() => void load(tag), FIRST_WAIT_MS * 2 ** failed);
  }
  loading.delete(tag);
}

function loadAll(): void {
  for (const { localName } of document.querySelectorAll(WAITING)) void load(localName);
}

const nearScreen = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      nearScreen.unobserve(target);
      void load(target.localName);
    }
  },
  { rootMargin: '100%' },
);

/** Searches only what is new, because a page may change on every frame. */
function watchTagsIn(node: Node): void {
  if (!(node instanceof Element)) return;
  for (const element of [node, ...node.querySelectorAll(WAITING)]) {
    if (!element.matches(WAITING)) continue;
    if (element.hasAttribute('autofocus')) void load(element.localName);
    else nearScreen.observe(element);
  }
}

watchTagsIn(document.documentElement);
new MutationObserver((records) => {
  for (const { addedNodes } of records) addedNodes.forEach(watchTagsIn);
}).observe(document, { childList: true, subtree: true });
addEventListener('beforeprint', loadAll);
addEventListener('online', () => failures.forEach((_, tag) => void load(tag)));
addEventListener('focusin', ({ target }) => {
  const element = target instanceof Element && target.closest(WAITING);
  if (element) void load(element.localName);
});
// A waiting tag has nothing to focus, so Tab would pass over it.
addEventListener('keydown', ({ key }) => key === 'Tab' && loadAll(), true);

export {};
