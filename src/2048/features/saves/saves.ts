import { runCommand, type CommandMap } from '../../../shared/controller/commands.js';
import type { LoadRequest } from '../../../shared/files/load-request.js';
import { ArcadeError, isArcadeError } from '../../../shared/core/error.js';
import { randomToken } from '../../../shared/core/random.js';
import type { Feature } from '../../../shared/features/feature.js';
import { download, safeFileName } from '../../../shared/files/download.js';
import type { Table } from '../../../shared/storage/index.js';
import type { Action, Button } from '../../../shared/ui/buttons.js';
import type { CommandDetail } from '../../../shared/ui/view.js';
import type { SaveLayout } from '../../engine/encode-save.js';
import { saveBlob } from '../../save-blob.js';
import type { Session } from '../../session.js';
import type { GameHost } from '../../types.js';
import { listSaves, newSave, SAVE, saveRecord, type SaveRecord } from './named-saves.js';
import type { ListedSave, SaveCommand } from './save-menu.js';
import { SAVES_WORDS } from './words.js';

type Host = GameHost<typeof SAVES_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    saves: true;
  }
}

/** Named saves and files: keeps the list that `<save-menu>` shows, and does what it asks. */
export class Saves implements Feature {
  readonly words = SAVES_WORDS;
  readonly menuGroup = 'games';
  readonly #host: Host;
  readonly #table: Table<SaveRecord>;
  /** The list of this visit to the screen, and the `storage-key` that it comes from. */
  #visit?: { storageKey: string; saves: readonly ListedSave[] };

  readonly #commands: CommandMap<SaveCommand> = {
    back: () => this.#host.dispatch({ type: 'menu' }),
    open: ({ file }) => this.#host.dispatch({ type: 'open', data: file }),
    save: ({ name }) => this.#save(name),
    'download-game': ({ name, layout }) => this.#download(name, this.#host.model().session, layout),
    download: ({ save }) => this.#download(save.name, save.session),
    load: ({ save }) => this.#load(save.session),
    delete: ({ save }) => this.#delete(save),
    restore: ({ save }) => this.#restore(save),
  };

  constructor(host: Host) {
    this.#host = host;
    this.#table = host.store.table(SAVE);
  }

  /** Null where storage is off, which leaves only files. */
  get list(): readonly ListedSave[] | null {
    return this.#visit?.saves ?? null;
  }

  readonly onCommand = ({ detail }: CustomEvent<CommandDetail<SaveCommand>>): void => {
    runCommand(this.#commands, detail.command);
  };

  changed(): void {
    const { model, store, source } = this.#host;
    const { storageKey } = source().page;
    if (model().screen !== 'saves' || !store.usesStorage) this.#visit = undefined;
    else if (storageKey !== this.#visit?.storageKey)
      this.#visit = { storageKey, saves: listSaves(this.#table) };
  }

  imported(): void {
    if (this.#visit) this.#visit.saves = listSaves(this.#table);
  }

  menuItems(): (Button | undefined)[] {
    const command = { type: 'show', screen: 'saves' } as const;
    return [this.#host.offer({ text: 'saves', control: 'menu', command })];
  }

  /** A file whose undo history is damaged still has a board. */
  remedyFor(error: unknown, { data, url }: LoadRequest): Action | undefined {
    if (!isArcadeError(error) || error.code !== 'bad-history') return undefined;
    const command = { type: 'open', data, url, recover: true } as const;
    return this.#host.offer({ text: 'recover', control: 'menu', command });
  }

  #save(name: string): void {
    const visit = this.#visit;
    if (!visit) return;
    const save = newSave(name, this.#host.model().session);
    if (!this.#write(save)) return;
    visit.saves = [save, ...visit.saves];
    this.#report(name, saveBlob(save.session));
  }

  #load(session: Session): void {
    const game = { ...session.game, fromSave: true };
    // Each load is a game of its own, with its own result.
    this.#host.dispatch({ type: 'load-save', session: { ...session, game, id: randomToken() } });
  }

  #delete(save: ListedSave): void {
    this.#table.put(save.id, { deleted: true });
    this.#relist(save, { ...save, deleted: true });
  }

  /** As a new save, since a deleted one stays deleted on every device. */
  #restore(deleted: ListedSave): void {
    const save = newSave(deleted.name, deleted.session, deleted.savedAt);
    if (this.#write(save)) this.#relist(deleted, save);
  }

  #relist(old: ListedSave, save: ListedSave): void {
    const visit = this.#visit;
    if (!visit) return;
    visit.saves = visit.saves.map((each) => (each === old ? save : each));
    this.#host.announce(
      this.#host.text().get(save.deleted ? 'deleted' : 'saved', { name: save.name }),
    );
  }

  /** Offers the download if the browser will not store it. */
  #write(save: ListedSave): boolean {
    if (this.#table.putOrRefuse(save.id, saveRecord(save))) return true;
    const error = new ArcadeError(
      'storage-failed',
      'This browser could not store the game. Download it to keep it.',
    );
    const label = this.#host.text().get('download');
    this.#host.fail(error, { label, click: () => this.#download(save.name, save.session) });
    return false;
  }

  #download(name: string, session: Session, layout?: SaveLayout): void {
    const blob = saveBlob(session, layout);
    download(blob, safeFileName(name, '2048'));
    this.#report(name, blob);
  }

  #report(name: string, blob: Blob): void {
    this.#host.announce(this.#host.text().get('saved', { name }));
    this.#host.emit('game-save', { name, blob });
  }
}
