// The ids here were given by the last release's own code.
import { expect } from 'chai';
import { customCourse } from '../../src/runner/course.js';

const SHORT = '....f\nbbbbb';
const TALL = `${'\n'.repeat(8)}${SHORT}`;
const courseOf = (text) => customCourse({ text });

describe('a custom course', () => {
  it('keeps its released id, whatever ends its lines or follows its last row', () => {
    for (const end of ['', '\n', '\r\n', '\n\n\n', '\n \t\n', '\n'.repeat(99)])
      expect([SHORT, TALL].map((text) => courseOf(text + end).id)).to.eql([
        '#2600312823',
        '#3315291930',
      ]);
  });

  it('has a former id only if blank lines were once rows of it', () => {
    for (const end of ['', '\n', '\r\n', '\n'.repeat(99)])
      expect(courseOf(TALL + end).former).to.equal(undefined);
    expect(courseOf(`${TALL}\n\n`).former).to.eql({ id: '#433849821', lift: 0 });
    expect(courseOf(`${SHORT}\r\n\r\n  `).former).to.eql({ id: '#3710072823', lift: 2 });
  });
});
