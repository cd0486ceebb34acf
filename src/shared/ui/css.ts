import { unsafeCSS, type CSSResult } from 'lit';

/** Lit's tag without interpolation, which stops the minifier and whose checks cost bytes. */
export function css([text]: TemplateStringsArray): CSSResult {
  return unsafeCSS(text);
}
