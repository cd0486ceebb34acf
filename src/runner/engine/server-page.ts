// A server may answer for a missing map with a page of its own, and nearly any text has an `f`.

const DECLARED = /^<(?:!doctype\s|\?xml\s|html[\s>])/i;
const OPENING_TAG = /^<[a-z!]/i;
const CLOSING_TAG = /<\/[a-z][\w:-]{0,40}>/i;
const JSON_START = /^(?:\[\s*)?\{\s*"[^"\n]{0,200}"\s*:|^\[\s*"[^"\n]{0,200}"\s*[,\]]/;

/** Whether a text is HTML, XML or JSON. A map may still use brackets as decoration. */
export function isServerPage(source: string): boolean {
  const text = source.trimStart();
  const isMarkup = DECLARED.test(text) || (OPENING_TAG.test(text) && CLOSING_TAG.test(text));
  return isMarkup || JSON_START.test(text);
}
