import { html, nothing, type TemplateResult } from 'lit';
import { openButton } from '../../shared/files/open-button.js';
import { iconButton } from '../../shared/ui/buttons.js';
import { ChildElement } from '../../shared/ui/child-element.js';
import { controlStyles } from '../../shared/ui/controls.styles.js';
import { BACK_ICON } from '../../shared/ui/icons.js';
import { primaryButtonStyles } from '../../shared/ui/primary.styles.js';
import { ICONS } from '../../shared/ui/status-bar.js';
import { textButton } from '../../shared/ui/text-button.js';
import type { SaveLayout } from '../engine/encode-save.js';
import type { NamedSave } from '../named-saves.js';
import type { GameText } from '../text/index.js';
import { boardPicture } from './board-picture.js';
import { saveMenuStyles } from './save-menu.styles.js';
import type { TileLooks } from './tile.js';

export const SAVE_MENU_PARTS =
  'button,primary,card-title,field,back,save,save-item,save-picture,load,delete,download,open';

const DOWNLOAD_ICON = 'M12 4v11M7 11l5 5 5-5M5 20h14';
const DELETE_ICON = 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13';
const MAX_NAME_LENGTH = 80;

/** A deleted save stays in the list until the menu closes, so that it can be brought back. */
export type ListedSave = NamedSave & { deleted?: boolean };

export type SaveMenuRequest =
  | { type: 'back' }
  | { type: 'save'; name: string }
  | { type: 'download-game'; name: string; layout?: SaveLayout }
  | { type: 'open'; file: File }
  | { type: 'load' | 'download' | 'delete' | 'restore'; save: ListedSave };

/** Ignores case and accents. */
function searchable(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

interface SaveMenuProps {
  /** Null where storage is off, which leaves only files. */
  saves: readonly ListedSave[] | null;
  looks: TileLooks | null;
  text: GameText;
}

/** Saves under a name, lists the saves, and opens and downloads files. */
export class SaveMenu extends ChildElement<SaveMenuProps, SaveMenuRequest> {
  static override styles = [controlStyles, primaryButtonStyles, saveMenuStyles];

  #query = '';

  /** Not a text field: that would bring up a phone's keyboard. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('button')?.focus(options);
  }

  protected templateInputs(): unknown[] {
    return Object.values(this.props);
  }

  protected override render(): TemplateResult {
    const { text, saves } = this.props;
    const back = { label: text.get('back'), part: 'back', click: this.#sender({ type: 'back' }) };
    const download = (key: 'download' | 'downloadDesktop', layout?: SaveLayout) =>
      textButton({
        label: text.get(key),
        part: 'download',
        click: () => this.request({ type: 'download-game', name: this.#name, layout }),
      });
    return html`<div class="heading">
        ${iconButton(BACK_ICON, back)}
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
        ${saves && textButton({ label: text.get('save'), part: 'primary save', click: this.#submit })}
      </div>
      ${saves && this.#renderSaves(saves)}
      <div class="files">
        ${openButton(text.get('open'), (file) => this.request({ type: 'open', file }))}
        ${download('download')} ${download('downloadDesktop', 'desktop')}
      </div>`;
  }

  #renderSaves(saves: readonly ListedSave[]): TemplateResult {
    const { text } = this.props;
    const found = saves.filter(({ name }) => searchable(name).includes(searchable(this.#query)));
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
          ${found.map((save) => this.#renderSave(save))}
        </ul>
        ${found.length ? nothing : html`<p>${text.get(saves.length ? 'noMatches' : 'noSaves')}</p>`}
      </div>`;
  }

  #renderSave(save: ListedSave): TemplateResult {
    const { text } = this.props;
    const { name, savedAt, deleted, session } = save;
    const { width, height, score } = session.game;
    const date = new Date(savedAt).toLocaleString(text.locale, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const removal = deleted ? 'restore' : 'delete';
    return html`<li part="save-item" class=${deleted ? 'deleted' : ''}>
      <button
        type="button"
        class="load"
        part="button load"
        title=${text.get('load', { name })}
        ?disabled=${deleted}
        @click=${this.#sender({ type: 'load', save })}
      >
        ${boardPicture(session.game, this.props.looks)}
        <span>
          <bdi>${name}</bdi>
          <small>${text.get('saveDetails', { width, height, score })}</small>
          <small>${date}</small>
        </span>
      </button>
      ${iconButton(DOWNLOAD_ICON, {
        label: text.get('downloadSave', { name }),
        part: 'download',
        click: this.#sender({ type: 'download', save }),
      })}
      ${iconButton(deleted ? ICONS.undo : DELETE_ICON, {
        label: text.get(removal, { name }),
        part: 'delete',
        click: this.#sender({ type: removal, save }),
      })}
    </li>`;
  }

  get #name(): string {
    const field = this.renderRoot.querySelector('#name') as HTMLInputElement;
    return field.value.trim() || this.props.text.get('title');
  }

  #sender(request: SaveMenuRequest): () => void {
    return () => this.request(request);
  }

  readonly #submit = (): void => {
    this.request({ type: this.props.saves ? 'save' : 'download-game', name: this.#name });
  };

  /** Not a form's submit, which a sandboxed frame would block. */
  #submitOnEnter({ key, isComposing, repeat }: KeyboardEvent): void {
    if (key === 'Enter' && !isComposing && !repeat) this.#submit();
  }

  #search(event: Event): void {
    this.#query = (event.target as HTMLInputElement).value;
    this.requestUpdate();
  }
}
