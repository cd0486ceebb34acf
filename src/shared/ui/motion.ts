let query: MediaQueryList | undefined;

/** Whether the player has asked for reduced motion. */
export function prefersCalm(): boolean {
  query ??= matchMedia('(prefers-reduced-motion: reduce)');
  return query.matches;
}
