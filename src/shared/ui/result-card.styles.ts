import { css } from 'lit';

/** A result takes the status bar's place, and the board stays clear of it: see `ClearOfCard`. */
export const resultCardStyles = css`
  .overlay.behind-result {
    padding: 0.25em;
    background: none;
  }

  .behind-result .card {
    width: 100%;
    margin-top: 0;
    padding: 0.25em 0.5em;
    border-color: transparent;
    box-shadow: 0 0 0.25em var(--_background);
    text-align: start;
  }

  [data-dialog~='result'] .status {
    opacity: 0;
  }

  [data-dialog~='result'] .stage {
    transform-origin: bottom;
    translate: 0 var(--_clear-drop, 0);
    scale: var(--_clear-scale, 1);
  }

  .behind-result h2 {
    font-size: 1.25em;
  }

  .behind-result p {
    margin: 0;
    font-size: 0.875em;
  }

  .behind-result .actions {
    margin-top: 0.375em;
  }

  .quiet {
    display: flex;
    flex-wrap: wrap;
    margin-top: 0.125em;
  }

  .quiet button {
    flex: 1 1 auto;
    min-height: 2.25em;
    padding: 0 0.375em;
    background: none;
    color: var(--_muted);
    font-size: 0.8125em;
    font-weight: 400;
  }

  .corners {
    position: absolute;
    inset-block-start: 0;
    inset-inline-end: 0;
    display: flex;
  }

  .corners .icon {
    width: 2em;
    min-height: 1.875em;
    background: none;
    color: var(--_muted);
  }

  /* The page's own content starts below the corner. Our heading fits beside it. */
  .with-corners slot {
    display: block;
    padding-top: 1.625em;
  }

  .with-corners h2 {
    margin-top: -1.3em;
    padding-inline-end: 2.875em;
  }

  /* With no controls, the corner has one button. */
  .frame:not(.with-status) .with-corners h2 {
    padding-inline-end: 1.25em;
  }

  /* The player first sees the last move land. */
  @media (prefers-reduced-motion: no-preference) {
    .frame {
      --_result-timing: calc(0.3s * var(--_pace)) calc(0.35s * var(--_pace));
    }

    .overlay.behind-result {
      animation: appear var(--_result-timing) backwards;
    }

    [data-dialog~='result'] :is(.status, .stage) {
      transition:
        opacity var(--_result-timing),
        translate var(--_result-timing),
        scale var(--_result-timing);
    }
  }
`;
