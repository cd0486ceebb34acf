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

/** Runs the tests in WebKitGTK over WebDriver. It needs a display, such as `xvfb-run` gives. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  #size;
  #driver;
  #url;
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
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    await this.#send('POST', '/window/rect', this.#size);
  }

  async stop() {
    await this.#send('DELETE', '').finally(() => this.#driver.kill());
  }

  async startSession(id, url) {
    this.#activeSession = id;
    await this.#send('POST', '/url', { url });
  }

  async stopSession() {
    this.#activeSession = undefined;
    await this.#send('POST', '/url', { url: 'about:blank' });
    return {};
  }

  isActive(id) {
    return id === this.#activeSession;
  }

  getBrowserUrl() {
    return this.#send('GET', '/url');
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
    const response = await fetch(this.#url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }
}
