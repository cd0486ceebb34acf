import common from '../../shared/text/es.js';
import type { Translation } from './index.js';

export default {
  ...common,
  board: 'Tablero de Square, {width} por {height}',
  instructions:
    'Avanza con las flechas, deslizando o tocando. Llega a la meta y evita a los enemigos.',
  turns: 'Turnos',
  void: 'vacío',
  floor: 'suelo',
  cracked: 'suelo agrietado',
  finish: 'meta',
  switch: 'botón',
  door: 'puerta cerrada',
  'open-door': 'puerta abierta',
  player: 'tú',
  enemy: 'enemigo',
  heading: 'enemigo, próximo paso: {direction}',
  position: 'Fila {row}, columna {column}.',
  opened: 'Las puertas se abren.',
  danger: 'Peligro: {directions}.',
  undone: 'Deshecho.',
  started: 'Nivel {level}.',
  won: '¡Has escapado!',
  over: '¡Te atraparon!',
  rules:
    'Llega a la casilla a cuadros. Las flechas indican el próximo paso de los enemigos, las casillas agrietadas pueden caer y un botón abre las puertas.',
  levelName: 'Nivel {level}',
  result: 'Turnos: {turns} · Récord: {best}',
  advice: 'Deshaz un turno o empieza de nuevo.',
  noHint: 'No se encontró salida. Deshaz o reinicia.',
  thinking: 'Buscando un camino…',
  place: 'Línea {line}, columna {column}:',
  'unknown-character': 'Solo se admiten . @ F e B D y espacios.',
  'second-player': 'Este es un segundo jugador. Deja una sola @.',
  'no-finish': 'Este nivel no tiene meta. Añade una F.',
  'second-finish': 'Esta es una segunda meta. Deja una sola F.',
  unreachable: 'No se puede llegar a esta meta. Añade suelo o un botón.',
  'bad-level': 'Este texto no contiene niveles. Elige otro archivo.',
  'too-large':
    'El límite es de 8 MiB por archivo y 512 × 512 casillas por nivel. Elige un archivo menor.',
} satisfies Translation;
