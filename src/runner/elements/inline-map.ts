/** The map in a child `<script type="text/plain">`, without the markup's own layout. */
export function inlineMap(host: Element): string | null {
  const text = host.querySelector(':scope>script[type="text/plain"]')?.textContent;
  if (!text) return null;
  const lines = text.replace(/^[ \t]*\n/, '').split('\n');
  const indent = lines[lines.length - 1].trim() ? '' : (lines.pop() ?? '');
  return lines.map((line) => line.slice(line.startsWith(indent) ? indent.length : 0)).join('\n');
}
