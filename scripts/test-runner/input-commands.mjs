/** Real input through Puppeteer. `WebKitLauncher` has the same two methods. */
function puppeteerInput({ keyboard, mouse }) {
  return {
    async press(chords) {
      for (const chord of chords) {
        for (const key of chord) await keyboard.down(key);
        for (const key of chord.toReversed()) await keyboard.up(key);
      }
    },
    async drag([start, ...rest]) {
      await mouse.move(...start);
      await mouse.down();
      for (const point of rest) await mouse.move(...point);
      await mouse.up();
    },
  };
}

/** Lets a test in the page press real keys and use the real mouse, in any of the three browsers. */
export function inputCommands() {
  return {
    name: 'input-commands',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'press' && command !== 'drag') return undefined;
      const input = browser.type === 'puppeteer' ? puppeteerInput(browser.getPage(id)) : browser;
      await input[command](payload);
      return true;
    },
  };
}
