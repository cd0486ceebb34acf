import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import getPort from 'get-port';

const WEBDRIVER_KEYS = {
  Tab: '\ue004',
  Enter: '\ue006',
  Shift: '\ue008',
  Control: '\ue009',
  Alt: '\ue00a',
  Escape: '\ue00c',
  End: '\ue010',
  Home: '\ue011',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
  Meta: '\ue03d',
};
const STARTUP_MS = 20_000;

/**
 * Runs the tests in WebKitGTK over WebDriver. It needs a display. Start Xvfb with `-noreset`, or it
 * resets as each browser quits, and the driver waits for ever on one that starts at that moment.
 */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  #size;
  #driver;
  #url;
  #sessionPath = '';
  #activeSession;

  constructor(size) {
    this.#size = size;
  }

  async initialize() {
    const port = await getPort({ host: '127.0.0.1' });
    this.#driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
      stdio: 'ignore',
    });
    await once(this.#driver, 'spawn');
    this.#url = `http://127.0.0.1:${port}`;
    const deadline = Date.now() + STARTUP_MS;
    while (!(await this.#send('GET', '/status').catch(() => false))) {
      if (Date.now() > deadline) throw new Error('WebKitWebDriver did not start.');
      await delay(100);
    }
  }

  async stop() {
    this.#driver.kill();
  }

  /** Each file has a browser of its own: one that runs them all grows to 1.7 GB, and if it crashed, every later file would fail. */
  async startSession(id, url) {
    this.#activeSession = id;
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#sessionPath = `/session/${sessionId}`;
    await this.#send('POST', '/window/rect', this.#size);
    await this.#send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeSession = undefined;
    await this.#send('DELETE', '').finally(() => (this.#sessionPath = ''));
    return {};
  }

  isActive(id) {
    return id === this.#activeSession;
  }

  /** The runner asks when a page has gone silent, and dies of an error here before it names the file. */
  getBrowserUrl() {
    return this.#send('GET', '/url').catch(String);
  }

  press(chords) {
    const step = (type) => (key) => ({ type, value: WEBDRIVER_KEYS[key] ?? key });
    const actions = chords.flatMap((chord) => [
      ...chord.map(step('keyDown')),
      ...chord.toReversed().map(step('keyUp')),
    ]);
    return this.#send('POST', '/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  }

  drag(points) {
    const [start, ...rest] = points.map(([x, y]) => ({ type: 'pointerMove', x, y, duration: 0 }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const mouse = { type: 'pointer', id: 'mouse', actions: [start, down, ...rest, up] };
    return this.#send('POST', '/actions', { actions: [mouse] });
  }

  async #send(method, path, body) {
    const url = this.#url + this.#sessionPath + path;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
