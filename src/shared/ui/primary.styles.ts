import { css } from './css.js';

export const primaryButtonStyles = css`
  button[part~='primary'] {
    background: var(--_accent);
    color: var(--arcade-accent-text, light-dark(#fff, #14123a));
  }
`;
