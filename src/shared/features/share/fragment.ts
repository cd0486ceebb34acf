// The page's address, and the parameters in its fragment.

const partsOf = (hash: string) => hash.slice(1).split('&').filter(Boolean);

/** A link that ends a sentence may have taken its full stop along. */
export function readParameter(name: string): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(name)?.replace(/[.,!?)]$/, '');
}

/** The page's address without the parameter. */
export function addressWithout(name: string): string {
  const url = new URL(location.href);
  url.hash = partsOf(url.hash)
    .filter((part) => !new URLSearchParams(part).has(name))
    .join('&');
  return url.href;
}

/** The link to pass on. Of the fragment it keeps a route or an anchor, and no `key=value`, where logins leave tokens. */
export function linkToShare(parameter?: { name: string; value: string }): string {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical][href]');
  const url = new URL(canonical?.href.startsWith('http') ? canonical.href : location.href);
  const places = partsOf((url.hash || location.hash).split('?')[0]).filter(
    (part) => !/=|%3D/i.test(part),
  );
  const own = parameter ? [`${encodeURIComponent(parameter.name)}=${parameter.value}`] : [];
  url.hash = [...places, ...own].join('&');
  return url.href;
}
