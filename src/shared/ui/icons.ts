import { html, type TemplateResult } from 'lit';

/** Line drawings on a 24 × 24 grid. */
export const ICONS = {
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  history: 'M4.5 14A7.75 7.75 0 106 7L4 9M4 4v5h5M12 8.5V12l2.5 2',
  undoMany: 'M7 5L3 9l4 4M12 5L8 9l4 4M8 9h7a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  restart: 'M5 5v14M19 5L9 12l10 7z',
  newGame: 'M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4M8 12h8M12 8v8',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M6 6l12 12M18 6L6 18',
  play: 'M8 5v14l11-7z',
  watch: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M15 12a3 3 0 11-6 0 3 3 0 016 0',
  pause: 'M8 5v14M16 5v14',
  previous: 'M6 6v12M17 6l-6 6 6 6',
  next: 'M18 6v12M7 6l6 6-6 6',
  save: 'M6 4h12v17l-6-4-6 4z',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  levels: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z',
  locked: 'M5 11h14v10H5zM8 11V7a4 4 0 018 0v4',
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  help: 'M8.5 8.5a3.5 3.5 0 115 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19h0',
  about: 'M12 5h0M10 10h2v9M9 19h6',
  quit: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  up: 'M12 20V5M5 11l7-7 7 7',
  right: 'M4 12h15M13 5l7 7-7 7',
  down: 'M12 4v15M5 13l7 7 7-7',
  left: 'M20 12H5M11 5l-7 7 7 7',
  back: 'M14 6l-6 6 6 6',
  onward: 'M10 6l6 6-6 6',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  zoomOut: 'M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0M15.5 15.5L21 21M8 10.5h5',
  zoomIn: 'M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M9 5H5v16h14V5h-4M9 3h6v4H9z',
  done: 'M5 13l4 4L19 7',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6m3-9a8 8 0 010 12',
  muted: 'M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6l-6 6',
} as const;

export function icon(path: string): TemplateResult {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
