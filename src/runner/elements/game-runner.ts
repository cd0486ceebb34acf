import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { Change } from '../../shared/arcade-controller.js';
import { createChild } from '../../shared/define.js';
import { commandOf } from '../../shared/input/commands.js';
import { directionOf, keyName } from '../../shared/input/key-name.js';
import { preventFling } from '../../shared/input/fling.js';
import { ignore } from '../../shared/loading.js';
import { QUIET_FOCUS } from '../../shared/ui/focus.js';
import { readChoice } from '../choices.js';
import type { GameRunnerState } from '../events.js';
import { GameController } from '../game-controller.js';
import { MAP_NAMES, type MapName } from '../maps/index.js';
import { dusk, smile } from '../scene/first-looks.js';
import { Sound } from '../sound/sound.js';
import { languages } from '../text/index.js';
import { GameRunnerSettings } from './game-runner-settings.js';
import { gameStyles } from './game-runner.styles.js';
import { JumpButton } from './jump-button.js';
import { restorePreferences, savePreferences } from './remembered-preferences.js';
import { Stage } from './stage.js';
import { percentOf, RunnerStatusBar } from './status-bar.js';

const OWN_KEYS: Partial<Record<string, string>> = { p: 'play', v: 'music' };

const importExtras = () => import('./extras.js');

/**
 * A one-button runner that plays plain-text maps.
 *
 * @tag game-runner
 * @fires game-won - The player reached the finish.
 * @fires game-over - The player crashed.
 * @slot over - Replaces the heading and summary on the crash card.
 * @csspart time - A counter. Likewise `attempts` and `best`.
 * @csspart progress - The bar of the run's progress.
 * @csspart progress-value - Its filled share.
 * @csspart prompt - The line of text over the board.
 * @csspart play - The play button. Likewise `pause`, `music`, `retry`, `next`, `show-me` and `settings`.
 * @csspart over - The crash card.
 * @csspart settings-card - The card of settings.
 * @csspart field - A list or a checkbox on that card.
 */
export class GameRunner extends GameRunnerSettings {
  static override styles = gameStyles;

  static override properties: PropertyDeclarations = {
    map: {},
  };

  /** @internal */
  protected readonly controller: GameController = new GameController(this, this.listener);

  readonly #statusBar = createChild('status-bar', RunnerStatusBar).onRequest(
    ({ command, byPointer }) => {
      // A button pressed by keyboard keeps its focus, unless Space is needed for jumping next.
      if (byPointer || command === 'play' || command === 'restart') this.focus(QUIET_FOCUS);
      this.#run(command);
    },
  );

  readonly #stage: Stage = new Stage({
    tick: (now) => {
      this.controller.advance(now);
      this.#showStatus();
    },
    view: () => {
      const { course, status, play, state } = this.controller;
      const { run, previousY, between, checkpoints } = play;
      return {
        map: course.map,
        status,
        run,
        previousY,
        between,
        checkpoint: this.practice ? checkpoints.latest : undefined,
        label: play.script ? '' : this.text.get('attempt', { value: state.attempts }),
        backdrop: this.extras?.backdrops[this.background] ?? dusk,
        skin: this.extras?.skins[this.skin] ?? smile,
      };
    },
    rested: () => this.#sound.setActive(false),
  });

  /** @internal */
  protected readonly playfield: HTMLElement = this.#stage.canvas;

  readonly #button = new JumpButton(this, this.controller);
  readonly #sound: Sound = new Sound(this, this.loadPart, this.#stage.scene.entities);

  constructor() {
    super({
      name: 'runner',
      languages,
      counters: ['time', 'attempts', 'best', 'progress'],
      commands: ['play', 'restart', 'music', 'menu'],
      importExtras,
    });
    this.playfield.onpointerdown = (event) => {
      if (event.button || this.readOnly) return;
      this.focus(QUIET_FOCUS);
      this.#sound.allowed ||= event.isTrusted;
      this.#button.press(event.pointerId);
    };
    this.playfield.addEventListener('touchmove', (event) => this.readOnly || preventFling(event));
    // A touch counts as a gesture only when it ends, and a card's button has no other way to say so.
    for (const type of ['pointerup', 'click']) {
      this.addEventListener(type, ({ isTrusted }) => {
        this.#sound.allowed ||= isTrusted;
        this.#wakeSound();
      });
    }
  }

  /**
   * A built-in map: `first-steps`, `hopscotch`, `springboard`, `rooftops`, `thicket` or `gauntlet`. It follows the menu, and is `null` on a custom map.
   * @default first-steps
   */
  get map(): MapName | null {
    return this.controller.map;
  }

  set map(value: string | null) {
    this.controller.setPageMap(value ? readChoice('map', value, MAP_NAMES) : undefined);
  }

  /** Begins an attempt, or goes on after a pause. In practice mode, an attempt begins at the last checkpoint. */
  start(): void {
    this.synced.start();
  }

  /** Pauses a run. */
  pause(): void {
    this.synced.pause();
  }

  /** Plays a winning run for the player to watch. Gives `false` if there is none, or if the map changes first. */
  async showMe(): Promise<boolean> {
    const { course } = this.synced;
    return (await this.loadExtras()).guide.show(course);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stage.connect();
    this.#button.follow();
  }

  override disconnectedCallback(): void {
    this.controller.pause();
    super.disconnectedCallback();
    this.#stage.disconnect();
    this.#sound.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { store, course } = this.controller;
    if (this.hasUpdated) savePreferences(this, store.keys, changed);
    else restorePreferences(this, store.keys);
    const needsExtras =
      course.finishable === null || this.background !== 'dusk' || this.skin !== 'smile';
    // A failure is a problem on show, so this does not ask for ever.
    if (needsExtras && !this.extras && !this.problem) this.loadExtras().catch(ignore);
  }

  protected override render(): TemplateResult {
    const overlay = this.extras?.renderScreen();
    const prompt = !overlay && this.#promptFor(this.controller.state);
    this.playfield.ariaLabel = this.text.get('board');
    const stage = html`<div class="stage ${this.readOnly ? 'still' : ''}">
      ${this.playfield}${prompt ? html`<p part="prompt">${prompt}</p>` : ''}
    </div>`;
    return this.renderGame(this.#showStatus(), stage, overlay);
  }

  protected override updated(): void {
    this.#wakeSound();
    this.#stage.refresh();
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const name = keyName(event);
    const direction = directionOf(event);
    const halts = name === 'escape' && this.controller.status === 'playing';
    const wanted = halts ? 'menu' : (OWN_KEYS[name] ?? commandOf(event) ?? '');
    const command = this.shown.includes(wanted) && wanted;
    const onButton = (event.composedPath()[0] as Element).matches?.('button:not([part~=retry])');
    const jumps = direction === 'up' || name === ' ';
    this.#sound.allowed ||= event.isTrusted;
    // A key still held from a run must not press the button of the card that has taken the focus.
    if (!event.repeat) {
      if (name === ' ' && onButton) return false;
      if (jumps) this.#button.press(event.code);
      else if (command && !direction) this.#run(command);
    }
    // A slip onto the next arrow must not scroll the game away.
    return jumps || !!direction || !!command;
  }

  /** @internal */
  protected onChange({ reason }: Change): string {
    const { progress, attempts } = this.controller.state;
    const { text } = this;
    this.#button.follow();
    this.#wakeSound();
    // A player's first attempt soon ends in a card.
    if (this.#sound.allowed) importExtras().catch(ignore);
    if (reason === 'won' || reason === 'over') return text.get(reason, percentOf(progress));
    if (reason === 'start' || reason === 'reset') return text.get('attempt', { value: attempts });
    if (reason === 'load') return text.get('loaded');
    return reason === 'pause' && !this.problem ? text.get('paused') : '';
  }

  #showStatus(): HTMLElement {
    const state = { ...this.controller.state, muted: this.muted };
    return this.#statusBar.show({ state, controls: this.shown, text: this.text });
  }

  #promptFor({ status, showing, finishable }: GameRunnerState): string | false {
    const { text } = this;
    if (finishable === false) return text.get('unfinishable');
    if (status !== 'playing')
      return !this.readOnly && text.get(status === 'paused' ? status : 'ready');
    return showing ? text.get('showMe') : this.practice && text.get('practice');
  }

  #wakeSound(): void {
    if (this.controller.status === 'playing' && this.isConnected) this.#sound.setActive(true);
  }

  #run(command: string): void {
    if (command === 'music') this.muted = !this.muted;
    else if (command === 'menu') this.synced.show('home');
    else if (command === 'restart') this.restart();
    else if (this.controller.status === 'playing') this.pause();
    else this.start();
  }
}
