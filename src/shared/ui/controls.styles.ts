import { css } from 'lit';

export const controlStyles = css`
  * {
    box-sizing: border-box;
  }

  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  button {
    min-height: 2.5em;
    margin: 0;
    padding: 0 0.875em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  button[part~='primary'] {
    background: var(--_accent);
    color: var(--arcade-accent-text, var(--_light, #fff) var(--_dark, #14123a));
  }

  button small {
    display: block;
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 400;
  }

  button:disabled,
  button[aria-disabled] {
    opacity: 0.35;
    /* The click then lands on the frame, which keeps the keys working. */
    pointer-events: none;
  }

  button:active {
    scale: 0.96;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--_accent);
    }
  }

  .icon {
    display: grid;
    place-items: center;
    flex: none;
    width: 2.5em;
    padding: 0;
  }

  svg {
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;
