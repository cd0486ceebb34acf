import { css } from 'lit';

export const stepperStyles = css`
  /* Wide enough to leave room in its row for two buttons and no more. */
  dl {
    flex: 99 1 max(11.5em, 100% - 5.5em);
  }

  dt {
    font-size: min(0.6875em, 5.8cqw);
  }

  [part~='score'] {
    position: relative;
  }

  /* On the counter's upper edge, clear of its label and its number. */
  .points {
    position: absolute;
    inset: -0.75em 0 auto;
    container-type: normal;
    color: var(--_accent);
    font-size: 0.6875em;
    opacity: 0;
    pointer-events: none;
  }

  .points > * {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--_surface);
    font-size: inherit;
  }

  /* Not on the box that moves, whose pseudo-elements are styled anew on each frame. */
  .points > ::before {
    content: attr(data-points);
  }

  .group {
    flex-wrap: nowrap;
    gap: 0.25em;
  }

  .group > .icon {
    width: 2em;
  }

  dl + .group > .icon {
    width: 2.375em;
  }

  .status slot::slotted(*) {
    flex: 1 1 100%;
    min-width: 0;
    font-weight: 400;
  }

  /* The label lies over both buttons, so that each has half of the stepper to be tapped on. */
  .stepper {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: 1fr 1fr;
    min-width: min(5.625em, 38vw);
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    text-align: center;
    white-space: nowrap;
  }

  /* The sizes are the counters', because each further one costs a font look-up before the first draw. */
  .stepper span {
    font-size: 1.25em;
    line-height: 1;
    grid-area: 1 / 1 / 2 / 3;
    align-self: center;
    pointer-events: none;
  }

  .stepper small {
    display: block;
    color: var(--_muted);
    font-size: 0.55em;
  }

  .stepper .icon {
    grid-area: 1 / 1;
    width: auto;
    padding-block-start: 0.75em;
    padding-inline: 0 1em;
    background: none;
  }

  .stepper .icon:last-child {
    grid-column: 2;
    padding-inline: 1em 0;
  }
`;
