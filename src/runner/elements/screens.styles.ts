import { css } from '../../shared/ui/css.js';

export const screenStyles = css`
  /* Out of the flow, so that no card changes the size of the game. */
  .overlay {
    position: absolute;
    inset: 0;
    padding: 0.375em;
  }

  /* A crash leaves the board clear, so that a tap on it retries and quick retries do not flash. */
  .overlay:has([part~='over']) {
    background: none;
    pointer-events: none;
  }

  /* It takes the place of the counters, away from a finger that is still tapping. */
  .card[part~='over'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1em 0.75em;
    width: 100%;
    margin-top: 0;
    padding: 0.5em 0.625em;
    box-shadow: none;
    pointer-events: auto;
  }

  .card[part~='over'] h2 {
    font-size: 1.125em;
  }

  .card[part~='over'] p {
    flex: 99 1 auto;
    margin: 0;
    font-size: 0.875em;
    text-align: end;
  }

  .card[part~='over'] .actions {
    flex: 1 1 18em;
    margin: 0;
  }

  .card[part~='over'] button {
    flex-basis: auto;
  }

  .card.settings {
    width: min(100%, 26em);
    padding: 0.625em;
    text-align: start;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.375em 0.625em;
    font-size: 0.875em;
    font-weight: 600;
  }

  label span {
    display: block;
    margin-bottom: 0.125em;
    color: var(--_muted);
    font-size: 0.85em;
  }

  select {
    width: 100%;
    height: 2.25em;
    padding: 0 0.375em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    text-overflow: ellipsis;
  }

  .check {
    display: flex;
    align-items: center;
    gap: 0.375em;
    margin-top: 2px;
  }

  .check input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--_accent);
  }
`;
