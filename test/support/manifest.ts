const { modules } = await (await fetch('/custom-elements.json')).json();

/** What custom-elements.json documents for this tag. */
export const manifestOf = (tag) =>
  modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName === tag);
