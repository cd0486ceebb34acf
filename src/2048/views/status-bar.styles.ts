import { css } from 'lit';

export const stepperStyles = css`
  dl {
    flex: 1 1 0;
  }

  dt {
    font-size: min(0.6875em, 5.8cqw);
  }

  [part~='score'] {
    position: relative;
  }

  .points {
    position: absolute;
    inset: auto 0 0.25em;
    container-type: normal;
    color: var(--_accent);
    opacity: 0;
    pointer-events: none;
  }

  .points > * {
    padding: 0 0.25em;
    border-radius: 0.5em;
    background: var(--_surface);
    font-size: inherit;
  }

  /* Not on the box that moves, whose pseudo-elements are styled anew on each frame. */
  .points > ::before {
    content: attr(data-points);
  }

  dl + .group {
    flex: 0 0 2.75em;
  }

  .status slot::slotted(*) {
    flex: 1 1 100%;
    min-width: 0;
    font-weight: 400;
  }

  .row {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: inherit;
  }

  dl ~ .row {
    flex-basis: 100%;
  }

  .row .group {
    flex-wrap: nowrap;
    gap: 0.25em;
  }

  .row .group > .icon {
    width: 2em;
  }

  /* The label lies over both buttons, so that each has half of the stepper to be tapped on. */
  .stepper {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: 1fr 1fr;
    min-width: 4.25em;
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
    padding-inline: 0 0.625em;
    background: none;
  }

  .stepper .icon:last-child {
    grid-column: 2;
    padding-inline: 0.625em 0;
  }
`;
