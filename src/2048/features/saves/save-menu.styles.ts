import { css } from 'lit';

export const saveMenuStyles = css`
  :host {
    display: block;
    /* Fills the frame, asks for room if the board is flat, and scrolls rather than grows. */
    flex: 1 1 auto;
    min-height: 0;
    height: min(25em, 100svh - 3em);
    container: saves / size;
    margin: -0.75em;
    padding: 0.75em;
    overflow: auto;
    border-radius: inherit;
    background: var(--_background);
  }

  .layout,
  .saves {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em;
  }

  .layout {
    min-height: 100%;
  }

  /* On a phone on its side, the list has a column to itself. */
  @container saves (min-width: 26em) and (max-height: 22em) {
    .layout {
      display: grid;
      grid-template: auto auto 1fr / 1fr 1fr;
      align-items: start;
      column-gap: 0.75em;
    }

    .saves {
      grid-area: 1 / 2 / 4;
      align-self: stretch;
    }
  }

  .heading,
  .naming,
  .files,
  li {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }

  .heading[dir='rtl'] svg {
    scale: -1 1;
  }

  h2,
  p,
  ul {
    margin: 0;
    padding: 0;
  }

  h2 {
    margin-inline-start: 0.25em;
    font-size: 1.125em;
  }

  input {
    flex: none;
    width: 100%;
    min-width: 0;
    height: 2.5em;
    margin: 0;
    padding: 0 0.625em;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.625);
    background: none;
    color: inherit;
    font: inherit;
  }

  .naming input {
    flex: 1;
  }

  ::placeholder {
    color: var(--_muted);
    opacity: 1;
  }

  .list {
    flex: 1 1 0;
    min-height: 4.5em;
    overflow: auto;
    container-type: inline-size;
  }

  /* The list would clip a ring drawn outside. */
  .list :focus-visible {
    outline-offset: -2px;
  }

  .list p {
    padding: 1.25em 0;
    color: var(--_muted);
    text-align: center;
  }

  li {
    gap: 0;
    margin-bottom: 0.375em;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
  }

  li .icon {
    width: 2.125em;
  }

  .load {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.625em;
    min-width: 0;
    padding: 0.375em;
    text-align: start;
  }

  .load > span {
    min-width: 0;
  }

  bdi,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  bdi {
    width: fit-content;
    max-width: 100%;
    white-space: nowrap;
  }

  small {
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 400;
  }

  .new {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }

  li button {
    background: none;
  }

  .new small:last-child {
    color: var(--_accent);
    font-weight: 700;
  }

  .deleted bdi {
    text-decoration: line-through;
  }

  .files {
    flex-wrap: wrap;
    font-size: 0.875em;
  }

  .files button {
    flex: 1 1 auto;
    padding-block: 0.25em;
  }

  @container (width < 15em) {
    .picture {
      font-size: 0.7em;
    }

    li .icon {
      width: 1.75em;
    }
  }
`;
