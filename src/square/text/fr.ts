import common from '../../shared/text/fr.js';
import type { Translation } from './index.js';

export default {
  ...common,
  board: 'Plateau de Square, {width} sur {height}',
  instructions:
    'Avancez avec les flèches, en glissant ou en touchant. Atteignez l’arrivée en évitant les ennemis.',
  turns: 'Tours',
  void: 'vide',
  floor: 'sol',
  cracked: 'sol fissuré',
  finish: 'arrivée',
  switch: 'bouton',
  door: 'porte fermée',
  'open-door': 'porte ouverte',
  player: 'vous',
  enemy: 'ennemi',
  heading: 'ennemi, prochain pas : {direction}',
  position: 'Ligne {row}, colonne {column}.',
  opened: 'Les portes s’ouvrent.',
  danger: 'Danger : {directions}.',
  undone: 'Annulé.',
  started: 'Niveau {level}.',
  won: 'Évasion réussie !',
  over: 'Attrapé !',
  rules:
    'Atteignez la case à damier. Les flèches montrent le prochain pas des ennemis, les cases fissurées peuvent tomber et un bouton ouvre les portes.',
  levelName: 'Niveau {level}',
  result: 'Tours : {turns} · Record : {best}',
  advice: 'Annulez un tour ou recommencez.',
  noHint: 'Aucune issue trouvée. Annulez ou recommencez.',
  thinking: 'Recherche d’un chemin…',
  place: 'Ligne {line}, colonne {column} :',
  'unknown-character': 'Seuls . @ F e B D et l’espace sont permis.',
  'second-player': 'C’est un second joueur. Gardez un seul @.',
  'no-finish': 'Ce niveau n’a pas d’arrivée. Ajoutez un F.',
  'second-finish': 'C’est une seconde arrivée. Gardez un seul F.',
  unreachable: 'Cette arrivée est inaccessible. Ajoutez du sol ou un bouton.',
  'bad-level': 'Ce texte ne contient aucun niveau. Choisissez un autre fichier.',
  'too-large':
    'La limite est de 8 Mio par fichier et de 512 × 512 cases par niveau. Choisissez un fichier plus petit.',
} satisfies Translation;
