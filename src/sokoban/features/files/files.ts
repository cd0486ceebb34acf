import { html, nothing } from 'lit';
import { DIRECTIONS } from '../../../shared/core/direction.js';
import type { Feature, Slot } from '../../../shared/features/feature.js';
import { pageHasLevels } from '../../../shared/features/levels/collections.js';
import { copyText } from '../../../shared/files/clipboard.js';
import { download, safeFileName } from '../../../shared/files/download.js';
import { openButton } from '../../../shared/files/open-button.js';
import { textButton, type Button } from '../../../shared/ui/buttons.js';
import { renderSheet } from '../../../shared/ui/sheet.js';
import type { Change } from '../../commands.js';
import { hasWalls } from '../../engine/letter-walls.js';
import { levelToText } from '../../engine/level-to-text.js';
import { directionOfLetter } from '../../engine/lurd.js';
import { readMoves } from '../../engine/read-moves.js';
import { builtInSet } from '../../level-set.js';
import { saveBlob } from '../../save-blob.js';
import type { TextKey } from '../../text/en.js';
import type { GameHost } from '../../types.js';
import { filesStyles } from './files.styles.js';
import { areOwnMoves, firstBlockedMove } from './pasted.js';
import { FILES_WORDS } from './words.js';

type Host = GameHost<typeof FILES_WORDS>;

declare module '../../../shared/controller/commands.js' {
  interface Screens {
    saves: true;
  }
}

type Copyable = 'copy' | 'copyLevel';

/** The screen that opens and downloads files, and copies and takes in moves and levels. */
export class Files implements Feature<Change> {
  readonly words = FILES_WORDS;
  readonly styles = filesStyles;
  readonly menuGroup = 'games';
  readonly #host: Host;
  #copied?: Copyable;

  constructor(host: Host) {
    this.#host = host;
  }

  changed({ reason }: Change): void {
    this.#copied = undefined;
    if (reason !== 'load' || !this.#host.model().hidesOwnGame) return;
    // After the page's listeners, which may change the level and so clear the notice.
    queueMicrotask(() => this.#host.warn(() => this.#host.text().get('olderFile')));
  }

  menuItems(): (Button | undefined)[] {
    return [this.#host.offer({ text: 'saves', command: { type: 'show', screen: 'saves' } })];
  }

  render(slot: Slot): unknown {
    const { screen, collection: set, index, game, progress } = this.#host.model();
    if (slot !== 'overlay' || screen !== 'saves') return undefined;
    const [text, { dispatch }] = [this.#host.text(), this.#host];
    const button = (key: TextKey<typeof FILES_WORDS>, part: string, click: () => unknown) =>
      textButton({ label: text.get(this.#copied === key ? 'copied' : key), part, click });
    const builtIn = button('builtIn', 'built-in', () =>
      dispatch({ type: 'open-collection', collection: builtInSet() }),
    );
    const best = progress.solution(index);
    // Before the first move, the field offers the file's own solution.
    const moves = game.lurd || (game.level.moveLists[0]?.lurd ?? '');
    return renderSheet(this.#host, {
      name: 'save-menu',
      title: text.get('saves'),
      content: html`<div class="actions">
          ${openButton(text.get('open'), (data) => dispatch({ type: 'open', data }))}
          ${textButton({ label: text.get('download'), part: 'download', taps: 'once', click: () => this.#download() })}
          ${set.isFile && !pageHasLevels(this.#host) ? builtIn : nothing}
        </div>
        <label>
          ${text.get('lurd')}
          <textarea
            part="field"
            rows="3"
            dir="ltr"
            spellcheck="false"
            autocapitalize="off"
            aria-describedby="paste"
            .value=${moves}
            @paste=${(event: ClipboardEvent) => this.#paste(event)}
          ></textarea>
        </label>
        <p id="paste">${text.get('pasteHelp')}</p>
        <div class="actions">
          ${button('play', 'primary play', () => this.#play())}
          ${button('copy', 'copy', () => this.#copyMoves())}
          ${best ? button('playBest', 'play-best', () => this.#replay(best)) : nothing}
          ${button('copyLevel', 'copy-level', () => this.#copyLevel())}
        </div>`,
    });
  }

  get #field(): HTMLTextAreaElement {
    return this.#host.element.renderRoot.querySelector('textarea') as HTMLTextAreaElement;
  }

  #download(): void {
    const [model, { store }] = [this.#host.model(), this.#host];
    const listed = store.collections().find(({ id }) => id === model.collection.id);
    const [name, blob] = [
      model.collection.title || listed?.title || model.collection.name || 'sokoban',
      saveBlob(model, store),
    ];
    download(blob, safeFileName(name, 'sok'));
    this.#host.emit('game-save', { name, blob });
  }

  async #copyMoves(): Promise<void> {
    // Where there is no clipboard, the selection is ready to copy by hand.
    this.#field.select();
    await this.#copy('copy', this.#field.value);
  }

  async #copyLevel(): Promise<void> {
    const [{ collection: set, index }, field] = [this.#host.model(), this.#field];
    const levelText = levelToText(set.levels[index]);
    if (await this.#copy('copyLevel', levelText)) return;
    field.value = levelText;
    field.select();
  }

  async #copy(kind: Copyable, content: string): Promise<boolean> {
    const hasCopied = await copyText(content);
    this.#copied = hasCopied ? kind : undefined;
    if (hasCopied) this.#host.announce(this.#host.text().get('copied'));
    return hasCopied;
  }

  /** The field starts with the moves so far, and what is pasted is never meant to follow them. */
  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain');
    if (!pasted) return;
    event.preventDefault();
    this.#field.value = pasted;
    if (hasWalls(pasted)) this.#play();
  }

  #play(): void {
    const { value } = this.#field;
    try {
      if (hasWalls(value)) this.#host.dispatch({ type: 'open', data: new Blob([value]) });
      else this.#playMoves(readMoves(value));
    } catch (error) {
      this.#host.fail(error);
    }
  }

  #replay(moves: string, isHelp = false): void {
    this.#host.dispatch({ type: 'play-back', moves, isHelp, fromStart: true });
  }

  #playMoves(moves: string): void {
    if (!moves) return this.#field.focus();
    const { level } = this.#host.model().game;
    const blocked = firstBlockedMove(level, moves);
    if (blocked === undefined) return this.#replay(moves, !areOwnMoves(this.#host.model(), moves));
    this.#host.warn(() => {
      const text = this.#host.text();
      const direction = text.get(DIRECTIONS[directionOfLetter(moves[blocked])]);
      return text.get('badMove', { count: blocked + 1, direction });
    });
  }
}
