import { expect } from '@open-wc/testing';

export const boxOf = (element) => element.getBoundingClientRect();

export function expectInside(inner, outer, what) {
  const [a, b] = [boxOf(inner), boxOf(outer)];
  const overhang = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
  expect(overhang, what).to.be.below(1);
}
