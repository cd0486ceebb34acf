import { after, before } from 'node:test';
import { serve } from '../../scripts/lib/static-server.mjs';
import { usePages } from './harness.mjs';

export const SUB_PATH = '/some/deep/place/';

export const PHONE = { width: 360, height: 700, isMobile: true, hasTouch: true };
export const DESKTOP = { width: 1280, height: 900 };

/** `usePages`, with the built site on an origin of its own and under a sub-path. */
export function useSite() {
  const site = usePages();
  let server;
  before(async () => {
    server = await serve({
      folders: { [SUB_PATH]: 'site' },
      headers: { 'access-control-allow-origin': '*' },
    });
    site.pages = server.pages;
  });
  after(() => server.close());

  /** `path` may be a whole URL. */
  site.visit = async (path = '', viewport = DESKTOP) => {
    const page = await site.newTab();
    page.on(
      'response',
      (response) => response.status() < 400 || page.problems.push(response.url()),
    );
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1')
        page.problems.push(request.url());
    });
    await page.setViewport(viewport);
    await site.goTo(page, path);
    return page;
  };

  site.goTo = async (page, path) => {
    await page.goto(new URL(path, server.origin + SUB_PATH).href);
    // A page with a stage or an editor first reads its link, which the load event does not wait for.
    await page.waitForSelector(
      '#stage :is(#game, [source]), level-painter, #link-problem:not(:empty), body:not(:has(#link-problem))',
    );
  };

  /** Presses a button that copies, and gives what it copied. */
  site.copyBy = async (page, button) => {
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await page.browserContext().overridePermissions(server.origin, permissions);
    await page.click(button);
    await waitForText(page, 'main', /Copied|copied\./);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  return site;
}

export const textOf = (page, selector) => page.$eval(selector, ({ textContent }) => textContent);

export const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);

export async function waitForText(page, selector, { source, flags }) {
  const matches = (selector, ...pattern) =>
    new RegExp(...pattern).test(document.querySelector(selector)?.textContent);
  await page.waitForFunction(matches, { polling: 20 }, selector, source, flags).catch(async () => {
    throw new Error(`${selector} says “${await textOf(page, selector)}”, not /${source}/.`);
  });
}

/** Replaces a field's value, as pasting into it and leaving it would. */
export function fill(page, selector, value) {
  return page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true }));
    },
    value,
  );
}
