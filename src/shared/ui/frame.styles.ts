import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    max-width: 100%;
    max-height: 100%;
    break-inside: avoid;
  }

  /* Safari takes 100% of a dialog's height to be 0. */
  @supports (max-height: -webkit-fill-available) {
    :host {
      max-height: -webkit-fill-available;
    }
  }

  :host([hidden]) {
    display: none;
  }

  .frame,
  .strut {
    /* Nothing that the page sets may be inherited, except that it can hide or disable the game. */
    all: initial;
    visibility: inherit;
    pointer-events: inherit;

    --_board-height: var(--arcade-board-max-height, 70svh);
    --_board-width: var(--_board-height);
    /* Room for a status bar beside the board. */
    --_side: 0em;
    --_widest: max(21em, var(--_board-width) + var(--_side) + 1.5em);
  }

  /* The width to ask for where the page shrinks to fit, as in a dialog. */
  .strut {
    display: block;
    width: min(25.5em + var(--_side), var(--_widest));
    max-width: 100%;
  }

  .frame {
    /* Older browsers lack light-dark. In its place, var(--_light, A) var(--_dark, B) is A or B:
       the current theme's switch is unset and gives its colour, and the other's is blank. */
    --_light: initial;
    --_dark: ;

    --_background: var(--arcade-background, var(--_light, #f7f8fc) var(--_dark, #14162a));
    --_surface: var(--arcade-surface, var(--_light, #e6e9f5) var(--_dark, #262a48));
    --_muted: var(--arcade-muted-text, var(--_light, #545a7c) var(--_dark, #adb3d6));
    --_accent: var(--arcade-accent, var(--_light, #4f3fd9) var(--_dark, #a9a2ff));
    --_radius: var(--arcade-radius, 16px);

    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    width: 100%;
    max-width: var(--_widest);
    min-height: 0;
    margin: 0 auto;
    border-radius: calc(var(--_radius) * 1.25);
    background: var(--_background);
    color: var(--arcade-text, var(--_light, #1c1f3a) var(--_dark, #eef0ff));
    /* "Only" keeps a browser's forced dark mode from repainting some colours and not others. */
    color-scheme: only light;
    /* Tiles and walls are backgrounds, which a browser leaves off the paper unless it is told. */
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    font-family: var(--arcade-font, system-ui, sans-serif);
    line-height: 1.25;
    -webkit-tap-highlight-color: transparent;
  }

  .theme-dark {
    --_light: ;
    --_dark: initial;
    color-scheme: only dark;
  }

  @media (prefers-color-scheme: dark) {
    .frame:not(.theme-light) {
      --_light: ;
      --_dark: initial;
      color-scheme: only dark;
    }
  }

  /* Dark Reader makes a twin of each colour's variable, but not of a blank one. Without these twins
     of the switches, every button and card would lose its background. */
  .frame {
    --darkreader-bg--_light: var(--_light);
    --darkreader-bg--_dark: var(--_dark);
    --darkreader-text--_light: var(--_light);
    --darkreader-text--_dark: var(--_dark);
    --darkreader-border--_light: var(--_light);
    --darkreader-border--_dark: var(--_dark);
  }

  /* Dark Reader has darkened the page: it sets this property on the root. */
  @container not style(--darkreader-neutral-background: initial) {
    .frame:not(.theme-light) {
      --_light: ;
      --_dark: initial;
    }
  }

  :host(:fullscreen) .frame {
    --_board-height: calc(100svh - 11em);
    flex: 1;
    max-width: none;
    padding-inline: max(0em, (100% - var(--_widest)) / 2);
    border-radius: 0;
  }

  :host(:fullscreen) .play {
    justify-content: center;
  }

  .below {
    display: contents;
  }

  .play,
  .overlay {
    grid-area: 1 / 1 / 2 / 2;
    display: flex;
    flex-direction: column;
    gap: 0.625em;
    padding: 0.75em;
  }
`;
