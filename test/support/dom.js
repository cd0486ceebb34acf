// Plain JavaScript, so that pages which load the built bundle can import it too.

/** Every match under `root`, inside shadow roots as well. */
export function deepAll(root, selector) {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...deepAll(child, selector),
  ]);
}

/** The first element with this part name that the player can reach. */
export function part(root, name) {
  return deepAll(root, `[part~="${name}"]`).find((each) => !each.closest('[inert]'));
}

/** The button that a screen reader calls so. */
export function labelled(root, label) {
  return deepAll(root, 'button').find((button) => button.getAttribute('aria-label') === label);
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function deepFocus(root = document) {
  const focused = root.activeElement;
  return focused?.shadowRoot?.activeElement ? deepFocus(focused.shadowRoot) : focused;
}

/** For the helpers that whole pages share, which cannot import a package. Tests use mount.ts's. */
export async function until(condition, what = String(condition)) {
  // Long enough for a search on the page's own thread, which measuring coverage slows many times.
  for (const deadline = performance.now() + 40_000; performance.now() < deadline;) {
    const result = await condition();
    if (result) return result;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** Activates a button without real input, once it is there. */
export async function activate(game, name) {
  await game.updateComplete;
  (await until(() => part(game, name), name)).click();
  await game.updateComplete;
}

/** The menu's entry for each button that is not on the menu itself. */
const ENTRY_FOR = {
  recent: 'my-games',
  calendar: 'my-games',
  statistics: 'my-games',
  backup: 'my-games',
  'pad-toggle': 'settings',
  autoplay: 'tools',
  analyze: 'tools',
  'copy-position': 'tools',
  'paste-position': 'tools',
};

/** Opens the menu, and goes on by these buttons. */
export async function openFromMenu(game, ...names) {
  await activate(game, 'menu');
  if (ENTRY_FOR[names[0]] && !part(game, names[0])) await activate(game, ENTRY_FOR[names[0]]);
  for (const name of names) await activate(game, name);
}
