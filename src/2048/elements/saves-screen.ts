import { html, type TemplateResult } from 'lit';
import { ArcadeError } from '../../shared/core/error.js';
import { createChild } from '../../shared/define.js';
import { download, safeFileName } from '../../shared/files/download.js';
import type { SaveLayout } from '../engine/encode-save.js';
import { deleteSave, listSaves, newSave, writeSave } from '../named-saves.js';
import { saveBlob } from '../save-blob.js';
import type { Session } from '../session.js';
import type { GameContext } from './context.js';
import { SAVE_MENU_PARTS, SaveMenu, type ListedSave, type SaveMenuRequest } from './save-menu.js';

/** One visit to `<save-menu>`: carries out its requests. This module loads on first use. */
export class SavesScreen {
  readonly #context: GameContext;
  readonly #menu = createChild('save-menu', SaveMenu).onRequest((request) => this.#handle(request));
  #saves: readonly ListedSave[];

  constructor(context: GameContext) {
    this.#context = context;
    this.#saves = this.#prefix ? listSaves(this.#prefix) : [];
    this.#menu.setAttribute('part', 'save-menu');
    this.#menu.setAttribute('exportparts', SAVE_MENU_PARTS);
    this.#menu.setAttribute('role', 'dialog');
  }

  render(): TemplateResult {
    const { element, text } = this.#context;
    this.#menu.setAttribute('aria-label', text.get('saves'));
    const saves = this.#prefix ? this.#saves : null;
    const menu = this.#menu.show({ text, looks: element.tiles, saves });
    return html`<div class="overlay" part="overlay">${menu}</div>`;
  }

  get #prefix(): string | undefined {
    return this.#context.controller.store.keys?.prefix;
  }

  #handle(request: SaveMenuRequest): void {
    const { controller } = this.#context;
    switch (request.type) {
      case 'back':
        return controller.show('home');
      case 'open':
        return this.#context.open({ data: request.file });
      case 'save':
        return this.#save(request.name);
      case 'download-game':
        return this.#download(request.name, controller.session, request.layout);
      case 'download':
        return this.#download(request.save.name, request.save.session);
      case 'load': {
        const { session } = request.save;
        return controller.load({ ...session, game: { ...session.game, fromSave: true } }, true);
      }
      case 'delete':
        deleteSave(request.save);
        return this.#mark(request.save, true);
      case 'restore':
        if (this.#write(request.save)) this.#mark(request.save, false);
    }
  }

  #save(name: string): void {
    if (!this.#prefix) return;
    const save = newSave(this.#prefix, name, this.#context.controller.session);
    if (!this.#write(save)) return;
    this.#saves = [save, ...this.#saves];
    this.#context.announce(this.#context.text.get('saved', { name }));
    this.#context.emit('game-save', { name, blob: saveBlob(save.session) });
  }

  #mark(save: ListedSave, deleted: boolean): void {
    this.#saves = this.#saves.map((each) => (each === save ? { ...save, deleted } : each));
    this.#context.announce(
      this.#context.text.get(deleted ? 'deleted' : 'saved', { name: save.name }),
    );
  }

  /** Offers the download if the browser will not store it. */
  #write(save: ListedSave): boolean {
    if (writeSave(save)) return true;
    const error = new ArcadeError(
      'storage-failed',
      'This browser could not store the game. Download it to keep it.',
    );
    const click = () => this.#download(save.name, save.session);
    this.#context.showError(error, {
      label: this.#context.text.get('download'),
      click,
    });
    return false;
  }

  #download(name: string, session: Session, layout?: SaveLayout): void {
    const blob = saveBlob(session, layout);
    download(blob, safeFileName(name, '2048'));
    this.#context.announce(this.#context.text.get('saved', { name }));
    this.#context.emit('game-save', { name, blob });
  }
}
