import posthtml from 'posthtml';

const OUR_TAG = /^(game-(2048|sokoban|square|runner)|board-2048)$/;

/** An example's markup as the manual runs it, and the tags whose scripts that needs. */
export function liveExample(code) {
  const tags = new Set();
  const adapt = (node) => {
    // The files that an example names are on its reader's site, and not on this one.
    if (node.tag === 'link' || node.attrs?.src) return '';
    if (!OUR_TAG.test(node.tag)) return node;
    tags.add(node.tag);
    // An example must not resume or change a visitor's own games.
    if (node.tag.startsWith('game-')) node.attrs = { ...node.attrs, 'no-storage': '' };
    return node;
  };
  const { html } = posthtml((tree) => tree.walk(adapt)).process(code, { sync: true });
  return { html, tags: [...tags] };
}
