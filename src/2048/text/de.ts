import type { Translation } from './index.js';

export default {
  board: '2048-Spielfeld, {width} mal {height}',
  instructions:
    'Verschiebe die Steine mit den Pfeiltasten oder durch Wischen. Gleiche Steine verschmelzen.',
  empty: 'leer',
  score: 'Punkte',
  best: 'Rekord',
  moves: 'Züge',
  undo: 'Rückgängig',
  redo: 'Wiederholen',
  new: 'Neues Spiel',
  hint: 'Tipp',
  menu: 'Menü',
  width: 'Breite',
  height: 'Höhe',
  narrower: 'Weniger Spalten',
  wider: 'Mehr Spalten',
  shorter: 'Weniger Zeilen',
  taller: 'Mehr Zeilen',

  title: '2048',
  continue: 'Fortsetzen',
  saves: 'Spielstände',
  quit: 'Beenden',
  play: 'Spielen',
  home: 'Hauptmenü',
  won: 'Du hast {tile} erreicht!',
  keepGoing: 'Weiterspielen',
  over: 'Spiel vorbei',
  result: { one: '{score} Punkte in {count} Zug', other: '{score} Punkte in {count} Zügen' },
  dismiss: 'Schließen',
  recover: 'Spielfeld laden',

  up: 'Oben',
  right: 'Rechts',
  down: 'Unten',
  left: 'Links',
  moved: '{direction}. Neu: {tile} in Zeile {row}, Spalte {column}.',
  merged:
    '{direction}. {tiles} gebildet, {score} Punkte. Neu: {tile} in Zeile {row}, Spalte {column}.',
  blocked: '{direction} ist blockiert.',
  undone: 'Zurückgenommen. {score} Punkte.',
  redone: 'Wiederholt. {score} Punkte.',
  started: 'Neues Spiel, {width} mal {height}.',
  loaded: 'Spiel geladen. {score} Punkte.',

  back: 'Zurück',
  saveName: 'Name des Spiels',
  save: 'Speichern',
  saved: '„{name}“ gespeichert.',
  search: 'Spielstände suchen',
  noSaves: 'Noch keine Spielstände.',
  noMatches: 'Kein Spielstand heißt so.',
  load: '{name} laden',
  saveDetails: '{width}×{height} · {score} Punkte',
  downloadSave: '{name} herunterladen',
  delete: '{name} löschen',
  deleted: '„{name}“ gelöscht.',
  restore: '{name} wiederherstellen',
  open: 'Datei öffnen',
  download: 'Herunterladen',
  downloadDesktop: 'Für das Desktop-Spiel herunterladen',

  'too-large': 'Diese Datei ist zu groß für einen 2048-Spielstand. Wähle eine andere.',
  truncated: 'Diese Datei ist unvollständig. Versuche es mit einer anderen Kopie.',
  'bad-size':
    'Das ist vielleicht keine .2048-Datei: Ihr Spielfeld hat nicht 2 bis 8 Felder je Seite. Wähle eine andere.',
  'bad-tile': 'Das Spielfeld in dieser Datei ist beschädigt. Versuche es mit einer anderen Kopie.',
  'bad-history':
    'Der Zugverlauf in dieser Datei ist beschädigt, aber ihr Spielfeld lässt sich noch laden.',
  'bad-replay':
    'Diese Aufzeichnung ist unvollständig oder beschädigt. Kopiere sie noch einmal ganz.',
  'read-failed': 'Diese Datei ließ sich nicht lesen. Wähle sie noch einmal aus.',
  'fetch-failed':
    'Die Spieldatei ließ sich nicht abrufen. Prüfe die Verbindung und lade die Seite neu.',
  'chunk-failed':
    'Ein Teil des Spiels ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.',
  'storage-failed':
    'Dieser Browser konnte das Spiel nicht speichern. Lade es herunter, um es zu behalten.',
} satisfies Translation;
