const code = (text) => (text === undefined || text === 'null' ? '' : `\`${text}\``);

function table(headings, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}

function signature({ name, parameters = [] }) {
  const names = parameters.map((each) => each.name + (each.default || each.optional ? '?' : ''));
  return code(`${name}(${names.join(', ')})`);
}

/** The Markdown tables for one element of the manifest, by the name that a page asks for. */
export function apiTables({ attributes, members, events, slots, cssParts, cssProperties }) {
  const field = (name) => members.find((member) => member.name === name);
  const named = (items) => items.map(({ name, description }) => [code(name), description]);
  const hasAttribute = ({ name }) => attributes.some(({ fieldName }) => fieldName === name);
  return {
    attributes: table(
      ['Attribute', 'Property', 'Default', 'Meaning'],
      attributes.map(({ name, fieldName, description }) => [
        code(name),
        code(fieldName ?? name),
        code(field(fieldName)?.default?.replaceAll("'", '')),
        description,
      ]),
    ),
    properties: table(
      ['Property', 'Meaning'],
      named(members.filter((member) => member.kind === 'field' && !hasAttribute(member))),
    ),
    methods: table(
      ['Method', 'Returns', 'Meaning'],
      members
        .filter(({ kind }) => kind === 'method')
        .map((method) => [signature(method), code(method.return?.type.text), method.description]),
    ),
    events: table(['Event', 'When'], named(events)),
    slots: table(['Slot', 'Meaning'], named(slots)),
    parts: table(['Part', 'Meaning'], named(cssParts)),
    cssProperties: table(
      ['Property', 'Default', 'Meaning'],
      cssProperties.map((each) => [
        code(each.name),
        code(each.default) || 'by theme',
        each.description,
      ]),
    ),
  };
}

const mapLists = (element, change) =>
  Object.fromEntries(
    Object.entries(element).map(([key, value]) => [
      key,
      Array.isArray(value) ? change(value, key) : value,
    ]),
  );

/** Splits elements into what all the games have alike, and what each element has of its own. */
export function splitCommon(elements) {
  const games = elements.filter(({ tagName }) => tagName.startsWith('game-'));
  const isCommon = (item, list) =>
    games.every((element) =>
      element[list].some(
        (other) => other.name === item.name && other.description === item.description,
      ),
    );
  const keep = (element, wanted) =>
    mapLists(element, (items, list) => items.filter((item) => isCommon(item, list) === wanted));
  return { common: keep(elements[0], true), own: elements.map((element) => keep(element, false)) };
}
