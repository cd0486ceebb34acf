import common from '../../shared/text/de.js';
import type { Translation } from './index.js';

export default {
  ...common,
  board: 'Square-Spielfeld, {width} mal {height}',
  instructions:
    'Gehe mit den Pfeiltasten, durch Wischen oder Tippen. Erreiche das Ziel und meide Gegner.',
  turns: 'Züge',
  void: 'Abgrund',
  floor: 'Boden',
  cracked: 'rissiger Boden',
  finish: 'Ziel',
  switch: 'Schalter',
  door: 'geschlossene Tür',
  'open-door': 'offene Tür',
  player: 'du',
  enemy: 'Gegner',
  heading: 'Gegner, nächster Schritt: {direction}',
  position: 'Zeile {row}, Spalte {column}.',
  opened: 'Die Türen öffnen sich.',
  danger: 'Gefahr: {directions}.',
  undone: 'Zurückgenommen.',
  started: 'Level {level}.',
  won: 'Entkommen!',
  over: 'Erwischt!',
  rules:
    'Erreiche das karierte Feld. Pfeile zeigen den nächsten Schritt der Gegner, rissige Felder können fallen, und ein Schalter öffnet die Türen.',
  levelName: 'Level {level}',
  result: 'Züge: {turns} · Rekord: {best}',
  advice: 'Nimm einen Zug zurück oder beginne neu.',
  noHint: 'Kein Ausweg gefunden. Nimm Züge zurück oder beginne neu.',
  thinking: 'Suche einen Weg …',
  place: 'Zeile {line}, Spalte {column}:',
  'unknown-character': 'Erlaubt sind nur . @ F e B D und Leerzeichen.',
  'second-player': 'Das ist eine zweite Spielfigur. Behalte ein @.',
  'no-finish': 'Diesem Level fehlt das Ziel. Füge ein F hinzu.',
  'second-finish': 'Das ist ein zweites Ziel. Behalte ein F.',
  unreachable: 'Dieses Ziel ist unerreichbar. Füge Boden oder einen Schalter hinzu.',
  'bad-level': 'Dieser Text enthält kein Level. Wähle eine andere Datei.',
  'too-large':
    'Erlaubt sind 8 MiB je Datei und 512 × 512 Felder je Level. Wähle eine kleinere Datei.',
} satisfies Translation;
