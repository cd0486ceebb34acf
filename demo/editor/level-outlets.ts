import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { copyText } from '../../src/shared/files/clipboard.js';
import { download } from '../../src/shared/files/download.js';
import { scriptCode } from '../embed-code.js';
import { withLevel } from '../level-link.js';
import { looksOfPage, withLooks } from '../looks.js';
import { siteUrl } from '../site-url.js';
import type { Kit } from './kit.js';

/** The ways for a level to leave the editor. Only a download takes one that is not valid. */
@customElement('level-outlets')
export class LevelOutlets extends LitElement {
  @property({ attribute: false }) kit!: Kit;
  @property({ attribute: false }) text = '';
  @property({ attribute: false }) isValid = false;
  /** What the search has found against the level, which whoever shares it should know. */
  @property({ attribute: false }) warning = '';
  /** The game's page, from the site's root. */
  @property({ attribute: false }) playground = '';

  @state() private copy?: { what: string; content: string; hasWorked: boolean };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.copy = undefined;
  }

  protected override render(): TemplateResult {
    const { copy, isValid } = this;
    const failure = 'The browser would not copy it. It is selected, for you to copy.';
    const copied = html`<textarea
      id="copied"
      aria-label=${copy?.what ?? ''}
      rows="3"
      readonly
      .value=${copy?.content ?? ''}
    ></textarea>`;
    return html`<div class="chips">
        <button id="copy-link" class="primary" ?disabled=${!isValid} @click=${this.#copyLink}>
          Copy link
        </button>
        <button id="copy-code" ?disabled=${!isValid} @click=${this.#copyCode}>
          Copy embed code
        </button>
        <button id="download" @click=${this.#download}>Download</button>
        <button id="to-playground" ?disabled=${!isValid} @click=${this.#openPlayground}>
          Choose its looks
        </button>
      </div>
      <p id="copy-status" role="status">
        ${copy && (copy.hasWorked ? `${copy.what} copied.` : failure)}
        ${copy && this.warning ? html`<strong class="problem">${this.warning}</strong>` : nothing}
      </p>
      ${copy ? copied : nothing}`;
  }

  #copyLink(): Promise<void> {
    return this.#copy(
      'Link',
      withLevel(withLooks(siteUrl(`play/${this.kit.name}.html`)), this.text).href,
    );
  }

  #copyCode(): Promise<void> {
    const options = new Map([...looksOfPage(), ['keyboard', 'page'], ['source', this.text]]);
    return this.#copy('Code', scriptCode(`game-${this.kit.name}`, options, 'module'));
  }

  async #copy(what: string, content: string): Promise<void> {
    this.copy = { what, content, hasWorked: await copyText(content) };
    await this.updateComplete;
    if (!this.copy?.hasWorked) this.querySelector('textarea')?.select();
  }

  #download(): void {
    const { kit, text, isValid } = this;
    const { content, extension } = isValid ? kit.fileOf(text) : { content: text, extension: 'txt' };
    download(new Blob([content]), `my-${kit.name}.${extension}`);
  }

  #openPlayground(): void {
    // The whole query, since it came from the playground with all that was chosen there.
    const url = withLevel(siteUrl(this.playground), this.text);
    location.assign(Object.assign(url, { search: location.search }));
  }
}
