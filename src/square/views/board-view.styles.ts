import { css } from 'lit';
import { inTrueColors } from '../../shared/ui/true-colors.js';

export const boardStyles = inTrueColors(css`
  .board,
  .sample {
    --_floor: var(--arcade-cell, var(--_light, #fff) var(--_dark, #2a2850));
    --_ember: var(--_light, #b85c35) var(--_dark, #e5805f);
    /* It parts the floor from the void, even where the page gives the board the floor's colour. */
    --_edge: var(--_light, #8c83ab) var(--_dark, #7672b0);
  }

  .play .stage {
    --_view-x: 100cqmin;
    --_view-y: 100cqmin;
  }

  .board {
    --_roomy: calc(94cqmin / max(var(--_columns), var(--_rows), 7));
    position: relative;
    background: var(--arcade-board, var(--_light, #cdc6df) var(--_dark, #040309));
    box-shadow: inset 0 0 14cqmin var(--_light, #6b4a8f66) var(--_dark, #b0204a55);
  }

  .world {
    font-size: var(--_cell);
  }

  .waiting,
  .mapped {
    opacity: 0;
  }

  [part='map'] svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 4px 4px 52px;
    filter: drop-shadow(0 0 1px var(--_edge)) drop-shadow(0 1px var(--_edge));
  }

  [part='cell'],
  .actors,
  .actor {
    position: relative;
    width: 1em;
    height: 1em;
  }

  .actors,
  .actor {
    position: absolute;
    inset: 0;
  }

  [part~='tile'],
  .actor > * {
    position: absolute;
    inset: min(var(--arcade-gap, 0.08em) / 2, 0.15em);
    border-radius: 0.14em;
  }

  [part~='tile'] {
    background: var(--_floor);
    box-shadow:
      inset 0 0 0 1px var(--_edge),
      inset 0 -0.08em var(--_edge);
  }

  [part~='cracked'],
  [part~='fallen'] {
    background: color-mix(in srgb, var(--_floor) 84%, var(--_ember));
  }

  /* One jagged break from edge to edge, with a short branch, so that it points nowhere. */
  [part~='cracked']::before {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--_ember);
    clip-path: polygon(
      66% 0,
      73% 0,
      61% 20%,
      69% 33%,
      52% 49%,
      56% 60%,
      71% 66%,
      83% 82%,
      68% 71%,
      54% 67%,
      38% 79%,
      40% 89%,
      31% 100%,
      25% 100%,
      33% 88%,
      30% 76%,
      47% 62%,
      42% 47%,
      59% 32%,
      53% 19%
    );
  }

  [part~='fallen'] {
    opacity: 0;
  }

  [part~='finish'] {
    border: 0.1em solid;
    background: repeating-conic-gradient(currentColor 0 25%, var(--_floor) 0 50%) 0 0 / 50% 50%;
    box-shadow: 0 0 0.6em;
    color: var(--_finish);
  }

  [part~='switch'] {
    background: radial-gradient(var(--_door) 26%, #0000 29% 40%, var(--_door) 43% 50%, #0000 53%)
      var(--_floor);
    box-shadow:
      inset 0 0 0 1px var(--_edge),
      0 0 0.4em var(--_door);
  }

  [part~='door'] {
    border: 0.08em solid;
    background: repeating-linear-gradient(45deg, currentColor 0 10%, var(--_floor) 0 20%);
    color: var(--_door);
  }

  [part~='open-door'] {
    border: 0.05em dashed var(--_door);
  }

  .actor > [part='player'],
  .you::before {
    inset: 0.18em;
    border: 0.16em solid;
    background: #fff;
    box-shadow: 0 0 0.6em 0.05em;
    color: var(--_player);
  }

  /* In "How to play". */
  .samples .sample {
    border-radius: 0.16em;
    background: var(--arcade-board, var(--_light, #cdc6df) var(--_dark, #040309));
  }

  .you::before {
    content: '';
    position: absolute;
    border-radius: 0.14em;
  }

  .sample .eastward {
    rotate: 90deg;
    translate: -0.08em;
    scale: 0.9;
  }

  .over [part='player'] {
    color: var(--_enemy);
    rotate: 20deg;
  }

  .actor > [part='enemy'] {
    inset: 0.1em;
    border-radius: 50%;
    /* Two eyes on a disc that nearly fills its tile. */
    background:
      radial-gradient(circle at 33% 43%, var(--_floor) 13%, #0000 16%),
      radial-gradient(circle at 67% 43%, var(--_floor) 13%, #0000 16%), currentColor;
    box-shadow: 0 0 0.25em;
    color: var(--_enemy);
  }

  /* An enemy's arrow may lie over the void, whose colour is the page's. */
  .pointing {
    filter: drop-shadow(0 0 0.5px var(--_floor)) drop-shadow(0 0 0.5px var(--_floor));
  }

  .actor > [part='preview'] {
    inset: -0.3em;
    background: var(--_enemy);
    clip-path: polygon(50% 0, 69% 21%, 31% 21%);
  }

  @media (prefers-reduced-motion: no-preference) {
    .actor {
      transition: translate calc(0.12s * var(--_pace)) ease-out;
    }

    [part~='fallen'] {
      animation: fall calc(0.6s * var(--_pace)) ease-in;
    }
  }

  @keyframes fall {
    from {
      background: var(--_ember);
      opacity: 1;
    }

    to {
      scale: 0.2;
      rotate: 70deg;
    }
  }

  @media (forced-colors: active) {
    [part~='tile'] {
      border: 1px solid;
    }

    [part~='cracked'] {
      border-style: dotted;
    }

    [part~='cracked']::before {
      forced-color-adjust: none;
      background: GrayText;
    }

    /* These are told apart by their patterns, which forced colours would remove. */
    .actor > *,
    [part~='finish'],
    [part~='switch'],
    [part~='door'] {
      --_floor: Canvas;
      --_player: Highlight;
      --_enemy: CanvasText;
      --_finish: CanvasText;
      --_door: CanvasText;
      forced-color-adjust: none;
    }
  }
`);
