import { html, nothing } from 'lit';
import type { CommonCommand, Screen } from '../../controller/commands.js';
import type { FileData } from '../../files/load-request.js';
import { ignore, isArcadeError } from '../../core/error.js';
import { download } from '../../files/download.js';
import { openButton } from '../../files/open-button.js';
import { readText } from '../../files/read-file.js';
import { checkBackupSize } from '../../storage/index.js';
import { textButton, type Action, type Button } from '../../ui/buttons.js';
import { ICONS } from '../../ui/icons.js';
import { plainText } from '../../ui/plain-text.js';
import { renderSheet } from '../../ui/sheet.js';
import type { Feature, GameHost, Slot } from '../feature.js';
import { BACKUP_WORDS } from './words.js';

declare module '../../controller/commands.js' {
  interface Screens {
    backup: true;
  }
}

type Model = { screen: Screen };
type Host = GameHost<Model, CommonCommand, keyof typeof BACKUP_WORDS, 'menu'>;

export interface Transfer {
  readonly localName: string;
  exportData(): string;
  importData(text: string): Promise<void>;
}

/** The screen that downloads all of a player's data as a file, and opens such a file. */
export class Backup implements Feature {
  readonly words = BACKUP_WORDS;
  readonly screen = 'backup';
  readonly menuGroup = 'games';
  readonly #host: Host;
  readonly #game: Transfer;
  /** How opening a file went, during this visit. */
  #outcome?: 'restored' | 'restoredForNow';

  #isStored = true;

  constructor(host: Host, game: Transfer) {
    this.#host = host;
    this.#game = game;
  }

  changed(): void {
    if (!this.#isOpen) this.#outcome = undefined;
  }

  imported(isStored: boolean): void {
    this.#isStored = isStored;
  }

  remedyFor(error: unknown): Action | undefined {
    return isArcadeError(error) && error.code === 'storage-failed'
      ? this.menuItems()[0]
      : undefined;
  }

  menuItems(): (Button | undefined)[] {
    return [
      this.#host.offer({
        text: 'backup',
        control: 'menu',
        icon: ICONS.download,
        screen: this.screen,
      }),
    ];
  }

  /** A backup may be dropped on the game, or opened like a game file. */
  takesFile(file: FileData): true | undefined {
    if (!/\.json$/i.test((file as Partial<File>).name ?? '')) return undefined;
    void this.#open(file as File);
    return true;
  }

  render(slot: Slot): unknown {
    if (slot !== 'overlay' || !this.#isOpen) return undefined;
    const text = this.#host.text();
    const save = { label: text.get('download'), click: () => this.#download() };
    return renderSheet(this.#host, {
      name: 'backup-menu',
      title: text.get('backup'),
      tabs: this.#host.menuItems('games'),
      content: html`<p class="explanation" part="card-text">
          ${plainText(text.get(this.#outcome ?? 'backupAbout'))}
        </p>
        <div class="actions">
          ${this.#outcome ? nothing : textButton({ ...save, part: 'primary download', taps: 'once' })}
          ${openButton(text.get('open'), (file) => void this.#open(file))}
        </div>`,
    });
  }

  get #isOpen(): boolean {
    return this.#host.model().screen === 'backup';
  }

  #download(): void {
    const blob = new Blob([this.#game.exportData()], { type: 'application/json' });
    const day = new Date().toISOString().slice(0, 10);
    download(blob, `${this.#game.localName}-backup-${day}.json`);
  }

  async #open(file: Blob): Promise<void> {
    const text = await readText(file, checkBackupSize).catch(this.#host.fail);
    if (text === undefined) return;
    await this.#game.importData(text).then(() => this.#report(), ignore);
  }

  #report(): void {
    this.#host.dispatch({ type: 'show', screen: 'backup' });
    this.#outcome = this.#isStored ? 'restored' : 'restoredForNow';
    this.#host.announce(this.#host.text().get(this.#outcome));
  }
}
