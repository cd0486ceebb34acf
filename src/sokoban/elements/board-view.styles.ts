import { css } from '../../shared/ui/css.js';

export const boardStyles = css`
  .stage {
    display: grid;
    place-items: center;
    width: 100%;
    min-height: 0;
    max-height: var(--_board-height);
    /* The same for every level, so that the page never shifts. */
    aspect-ratio: 1;
    container-type: size;
    /* The width to ask for where the page shrinks to fit, as in a dialog. */
    contain-intrinsic-width: 24em;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
  }

  .playable {
    touch-action: pinch-zoom;
  }

  .board {
    width: 100cqw;
    height: 100cqh;
    overflow: clip;
    contain: strict;
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--arcade-board, light-dark(#dfe9d5, #1b2430));
  }

  .world {
    /* Below 20 px a finger cannot pick a cell, so the view follows the squirrel instead. */
    --_cell: round(
      down,
      clamp(20px, min(96cqw / var(--_columns), 96cqh / var(--_rows)), 84px),
      1px
    );
    --_spare-x: calc(100cqw - var(--_cell) * var(--_columns));
    --_spare-y: calc(100cqh - var(--_cell) * var(--_rows));
    position: relative;
    width: calc(var(--_cell) * var(--_columns));
    translate: clamp(
        min(var(--_spare-x), var(--_spare-x) / 2),
        50cqw - var(--_cell) * (var(--_x) + 0.5),
        max(0px, var(--_spare-x) / 2)
      )
      clamp(
        min(var(--_spare-y), var(--_spare-y) / 2),
        50cqh - var(--_cell) * (var(--_y) + 0.5),
        max(0px, var(--_spare-y) / 2)
      );
  }

  [role='row'] {
    display: flex;
  }

  [role='gridcell'],
  .piece {
    flex: none;
    width: var(--_cell);
    height: var(--_cell);
  }

  [part~='floor'] {
    background: var(--arcade-cell, light-dark(#fbf3df, #39364a));
    box-shadow: inset 0 0 0 0.5px #8883;
  }

  [part~='wall'] {
    border-radius: 12%;
    background:
      linear-gradient(#0002 0 0) 50% 0 / 4% 46% no-repeat,
      linear-gradient(#fff3 6%, #0000 0 46%, #0002 0 50%, #fff2 0 55%, #0000 0 92%, #0003 0),
      var(--arcade-wall, light-dark(#7c86a3, #667099));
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
`;
