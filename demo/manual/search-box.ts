import { find, say } from '../find.js';
import { siteUrl } from '../site-url.js';
import { loadSearch, type Found } from './search.js';

const element = (tag: string, textContent: string) =>
  Object.assign(document.createElement(tag), { textContent });

function itemOf({ id, page, title, excerpt }: Found): HTMLElement {
  const [item, link] = [document.createElement('li'), document.createElement('a')];
  link.href = siteUrl(`docs/${id}`).href;
  link.append(element('b', title === page ? page : `${page} › ${title}`), element('span', excerpt));
  item.append(link);
  return item;
}

/** Shows results as the visitor types. Enter opens the first, and Escape puts them away. */
export function connectSearch(form: HTMLFormElement): void {
  const [field, panel] = [find<HTMLInputElement>('#search input'), find('#found')];
  const [status, list] = [find('#found p'), find('#found ol')];
  let loading: ReturnType<typeof loadSearch> | undefined;

  async function show(): Promise<void> {
    const search = await (loading ??= loadSearch()).catch(() => (loading = undefined));
    const found = search?.(field.value) ?? [];
    panel.hidden = !field.value.trim();
    list.replaceChildren(...found.map(itemOf));
    if (!search) say(status, 'The search could not load. Check your connection.');
    else say(status, found.length ? 'Best matches' : 'Nothing found.');
  }

  field.oninput = field.onfocus = show;
  form.onsubmit = async (event) => {
    event.preventDefault();
    await show();
    list.querySelector('a')?.click();
  };
  form.onkeydown = ({ key }) => {
    if (key !== 'Escape') return;
    field.value = '';
    field.focus();
    panel.hidden = true;
  };
  addEventListener('click', ({ target }) => (panel.hidden ||= target !== field));
}
