import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { openButton } from '../../../shared/files/open-button.js';
import { isComposing } from '../../../shared/input/key-name.js';
import { iconButton, textButton } from '../../../shared/ui/buttons.js';
import { controlStyles } from '../../../shared/ui/controls.styles.js';
import { ICONS } from '../../../shared/ui/icons.js';
import { formatDate } from '../../../shared/ui/row-list.js';
import { View } from '../../../shared/ui/view.js';
import type { SaveLayout } from '../../engine/encode-save.js';
import type { GameText } from '../../text/en.js';
import { boardPicture } from '../../views/board-picture.js';
import { boardPictureStyles } from '../../views/board-picture.styles.js';
import type { TileLooks } from '../../views/tile.js';
import type { NamedSave } from './named-saves.js';
import { saveMenuStyles } from './save-menu.styles.js';
import type { SAVES_WORDS } from './words.js';

export const SAVE_MENU_PARTS =
  'button,primary,card-title,field,back,save,save-item,save-picture,load,delete,download,open,more';

const MAX_NAME_LENGTH = 80;
const PAGE_SIZE = 50;

/** A deleted save stays in the list until the menu closes, so that it can be brought back. */
export type ListedSave = NamedSave & { deleted?: boolean };

export type SaveCommand =
  | { type: 'back' }
  | { type: 'save'; name: string }
  | { type: 'download-game'; name: string; layout?: SaveLayout }
  | { type: 'open'; file: File }
  | { type: 'load' | 'download' | 'delete' | 'restore'; save: ListedSave };

/** Ignores case and accents. */
function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/**
 * Saves under a name, lists the saves, and opens and downloads files.
 * @element save-menu
 */
export class SaveMenu extends View<SaveCommand> {
  static override styles = [controlStyles, boardPictureStyles, saveMenuStyles];

  /** Null where storage is off, which leaves only files. */
  @property({ attribute: false }) saves: readonly ListedSave[] | null = null;
  @property({ attribute: false }) looks: TileLooks | null = null;
  @property({ attribute: false }) text!: GameText<typeof SAVES_WORDS>;

  @state() private sought = '';
  @state() private shownCount = PAGE_SIZE;
  @query('#name') private nameField!: HTMLInputElement;

  /** Not a text field: that would bring up a phone's keyboard. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('button')?.focus(options);
  }

  protected override render(): TemplateResult {
    const { text, saves } = this;
    const back = {
      label: text.get('back'),
      part: 'back',
      click: () => this.send({ type: 'back' }),
    };
    const save = {
      label: text.get('save'),
      part: 'primary save',
      taps: 'once',
      click: () => this.#submit(),
    } as const;
    const download = (key: 'download' | 'downloadDesktop', layout?: SaveLayout) =>
      textButton({
        label: text.get(key),
        part: 'download',
        taps: 'once',
        click: () => this.send({ type: 'download-game', name: this.#name, layout }),
      });
    return html`<div class="heading" dir=${text.direction}>
        ${iconButton(ICONS.back, back)}
        <h2 part="card-title">${text.get('saves')}</h2>
      </div>
      <div class="naming">
        <input
          id="name"
          part="field"
          autocomplete="off"
          maxlength=${MAX_NAME_LENGTH}
          aria-label=${text.get('saveName')}
          placeholder=${text.get('saveName')}
          @keydown=${this.#submitOnEnter}
        />
        ${saves && textButton(save)}
      </div>
      ${saves && this.#renderSaves(saves)}
      <div class="files">
        ${openButton(text.get('open'), (file) => this.send({ type: 'open', file }))}
        ${download('download')} ${download('downloadDesktop', 'desktop')}
      </div>`;
  }

  #renderSaves(saves: readonly ListedSave[]): TemplateResult {
    const { text } = this;
    const found = saves.filter(({ name }) => searchable(name).includes(searchable(this.sought)));
    const more = {
      label: text.get('more'),
      part: 'more',
      click: () => (this.shownCount += PAGE_SIZE),
    };
    const search = html`<input
      type="search"
      part="field"
      aria-label=${text.get('search')}
      placeholder=${text.get('search')}
      @input=${this.#search}
    />`;
    return html`${saves.length ? search : nothing}
      <div class="list">
        <ul>
          ${found.slice(0, this.shownCount).map((save) => this.#renderSave(save))}
        </ul>
        ${found.length > this.shownCount ? textButton(more) : nothing}
        ${found.length ? nothing : html`<p>${text.get(saves.length ? 'noMatches' : 'noSaves')}</p>`}
      </div>`;
  }

  #renderSave(save: ListedSave): TemplateResult {
    const { text } = this;
    const { name, savedAt, deleted, session } = save;
    const { width, height, score } = session.game;
    const removal = deleted ? 'restore' : 'delete';
    return html`<li part="save-item" class=${deleted ? 'deleted' : ''}>
      <button
        type="button"
        class="load"
        part="button load"
        title=${text.get('load', { name })}
        ?disabled=${deleted}
        @click=${() => this.send({ type: 'load', save })}
      >
        ${boardPicture(session.game, this.looks, 'save-picture')}
        <span>
          <bdi>${name}</bdi>
          <small>${text.get('saveDetails', { width, height, score })}</small>
          <small>${formatDate(savedAt, text)}</small>
        </span>
      </button>
      ${iconButton(ICONS.download, {
        label: text.get('downloadSave', { name }),
        part: 'download',
        taps: 'once',
        click: () => this.send({ type: 'download', save }),
      })}
      ${iconButton(deleted ? ICONS.undo : ICONS.delete, {
        label: text.get(removal, { name }),
        part: 'delete',
        taps: 'once',
        click: () => this.send({ type: removal, save }),
      })}
    </li>`;
  }

  get #name(): string {
    return this.nameField.value.trim() || this.text.get('title');
  }

  #submit(): void {
    this.send({ type: this.saves ? 'save' : 'download-game', name: this.#name });
  }

  /** Not a form's submit, which a sandboxed frame would block. */
  #submitOnEnter(event: KeyboardEvent): void {
    if (event.key === 'Enter' && !isComposing(event) && !event.repeat) this.#submit();
  }

  #search(event: Event): void {
    this.sought = (event.target as HTMLInputElement).value;
  }
}
