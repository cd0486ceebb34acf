import { deepAll } from './dom.js';

/** What axe finds wrong under the element. The page must have loaded axe. */
export async function axeViolations(element, options = {}) {
  const rules = { 'target-size': { enabled: true } };
  const { violations } = await window.axe.run(element, {
    rules,
    resultTypes: ['violations'],
    ...options,
  });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(' ')}`);
}

export function announcement(game) {
  return deepAll(game, '[role=status]')[0].textContent.trim();
}

function luminance(color) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The element's text against the worst colour behind it. axe gives up on gradients. */
export function contrastOf(element) {
  const ink = luminance(getComputedStyle(element).color);
  for (let at = element; ; at = at.assignedSlot ?? at.parentElement ?? at.getRootNode().host) {
    const { backgroundImage, backgroundColor } = getComputedStyle(at);
    const fills = backgroundImage.match(/rgb\([^)]+\)/g) ?? [backgroundColor];
    if (fills[0] === 'rgba(0, 0, 0, 0)') continue;
    const ratio = (fill) => (Math.max(ink, fill) + 0.05) / (Math.min(ink, fill) + 0.05);
    return Math.min(...fills.map(luminance).map(ratio));
  }
}
