import { css } from 'lit';
import { inTrueColors } from '../../shared/ui/true-colors.js';

export const boardStyles = inTrueColors(css`
  .board {
    --_roomy: min(96cqw / var(--_columns), 96cqh / var(--_rows), 84px);
    background: var(--arcade-board, var(--_light, #dfe9d5) var(--_dark, #1b2430));
  }

  .world {
    height: calc(var(--_cell) * var(--_rows));
  }

  .mapped > :not([part='map']) {
    opacity: 0;
  }

  [part='map'] svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  [role='gridcell'],
  .piece {
    flex: none;
    width: var(--_cell);
    height: var(--_cell);
  }

  [part~='floor'] {
    background: var(--arcade-cell, var(--_light, #fbf3df) var(--_dark, #39364a));
    box-shadow: inset 0 0 0 0.5px #8883;
  }

  [part~='wall'] {
    border-radius: 12%;
    background:
      linear-gradient(#0002 0 0) 50% 0 / 4% 46% no-repeat,
      linear-gradient(#fff3 6%, #0000 0 46%, #0002 0 50%, #fff2 0 55%, #0000 0 92%, #0003 0),
      var(--arcade-wall, var(--_light, #7c86a3) var(--_dark, #667099));
    box-shadow: inset 0 0 0 0.5px #0004;
  }

  .aimed {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }

  .piece {
    --_paint: hsl(var(--_hue) 55% 48%);
    position: absolute;
    top: 0;
    left: 0;
  }

  [data-color='0'] {
    --_paint: #b97f35;
  }

  [data-color='1'] {
    --_paint: #27984f;
  }

  [data-color='2'] {
    --_paint: #dd4048;
  }

  .piece svg {
    display: block;
    width: 100%;
    stroke: none;
  }

  .crate,
  .goal .mark {
    fill: var(--_paint);
  }

  .mark {
    fill: #fff;
    font: bold 14px sans-serif;
    text-anchor: middle;
  }

  .pad {
    fill: var(--_paint);
    fill-opacity: 0.2;
    stroke: var(--_paint);
    stroke-dasharray: 5 3.3;
  }

  .badge {
    display: none;
    stroke: #fff;
    stroke-width: 3;
    filter: drop-shadow(0 0 1px #000);
  }

  [part~='placed'] .tick,
  [part~='stuck'] .cross {
    display: inline;
  }

  [part~='placed'] .crate {
    stroke: #ffd34d;
  }

  [part~='stuck'] .crate {
    fill-opacity: 0.55;
  }

  [data-facing='left'] .side {
    transform: translateX(40px) scaleX(-1);
  }

  :is([data-facing='left'], [data-facing='right']) .upright,
  :is([data-facing='up'], [data-facing='down']) .side,
  [data-facing='up'] .front,
  [data-facing='down'] .back {
    display: none;
  }

  @media (forced-colors: active) {
    .box {
      border: 1px solid;
    }

    [part~='wall'] {
      forced-color-adjust: none;
      background: GrayText;
    }
  }
`);
