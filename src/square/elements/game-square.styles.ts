import { controlStyles } from '../../shared/ui/controls.styles.js';
import { css } from '../../shared/ui/css.js';
import { frameStyles } from '../../shared/ui/frame.styles.js';
import { boardStyles } from './board-view.styles.js';

const ownStyles = css`
  .frame {
    --_background: var(--arcade-background, light-dark(#f6f4f9, #0d0b18));
    --_surface: var(--arcade-surface, light-dark(#e6e2ef, #201c38));
    --_accent: var(--arcade-accent, light-dark(#00688a, #5ee7ff));
  }

  .status,
  .tools,
  dl {
    display: flex;
    flex: 1 1 auto;
    gap: 0.375em;
    margin: 0;
  }

  .status {
    flex: none;
    flex-wrap: wrap;
  }

  dl {
    flex: 3 1 11em;
  }

  .tools .icon {
    flex: auto;
    width: 2.125em;
  }

  [part~='stat'] {
    flex: 1 1 0;
    height: 2.75em;
    padding-top: 0.25em;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.625);
    background: var(--_surface);
    contain: strict;
    font-weight: 700;
    text-align: center;
  }

  dt {
    color: var(--_muted);
    font-size: 0.6875em;
  }

  dd {
    margin: 0;
    font-size: 1.125em;
  }
`;

export const gameStyles = [controlStyles, frameStyles, ownStyles, boardStyles];
