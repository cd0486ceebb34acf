import hljs from 'highlight.js/lib/core';
import xml from 'highlight.js/lib/languages/xml';
import { copyText } from '../../src/shared/files/clipboard.js';
import { frameCode, scriptCode, type FrameSizes } from '../embed-code.js';
import { find, say } from '../find.js';
import { originIn, type Options } from '../options.js';

hljs.registerLanguage('html', xml);

type Format = 'module' | 'classic' | 'frame';

const ADVICE = {
  module:
    'The lightest way. Unpack the zip on your own site, and point the script there. From another origin it needs CORS headers.',
  classic:
    'One larger file with everything inside. It works from any origin, and in a page opened from disk.',
  frame:
    'For site builders that allow no scripts. Give your site’s address if your page is to hear the game’s events.',
  listening:
    'The frame sends its events to exactly that site, so mind any “www.”. The script logs them.',
  badOrigin: 'That is not a site’s address, so no event is sent. Write it as https://your.site.',
};

/** The choice of a kind of code, the code itself, and its copy button. */
export class CodePanel {
  readonly form = find<HTMLFormElement>('#format');
  readonly #code = find('#code');
  readonly #advice = find('#advice');
  readonly #site = find<HTMLInputElement>('#site input');

  constructor() {
    this.form.onsubmit = () => false;
    find('#copy').onclick = () => this.#copy();
  }

  get format(): Format {
    return new FormData(this.form).get('format') as Format;
  }

  show(tag: string, options: Options, sizes: FrameSizes): void {
    const { format } = this;
    find('#site').hidden = format !== 'frame';
    if (format !== 'frame') return this.#write(scriptCode(tag, options, format), ADVICE[format]);
    const typed = this.#site.value.trim();
    // An address with no scheme keeps none, so that the frame can take its parent's.
    const origin = typed.includes('://')
      ? originIn(typed)
      : originIn(`https://${typed}`)?.replace('https://', '');
    const sent = origin ? new Map(options).set('origin', origin) : options;
    const advice = origin ? ADVICE.listening : typed ? ADVICE.badOrigin : ADVICE.frame;
    this.#write(frameCode(tag, sent, sizes), advice);
  }

  #write(code: string, advice: string): void {
    // Writing the same code again would end the visitor's selection.
    if (code !== this.#code.textContent)
      this.#code.innerHTML = hljs.highlight(code, { language: 'html' }).value;
    say(this.#advice, advice);
  }

  async #copy(): Promise<void> {
    if (await copyText(this.#code.textContent)) return say(this.#advice, 'Copied.');
    getSelection()?.selectAllChildren(this.#code);
    say(this.#advice, 'The browser would not copy it. It is selected, for you to copy.');
  }
}
