// The runner's records. Every field is spelled out, so that no rename elsewhere changes them.
import * as v from 'valibot';
import { bestKind, count, decode, LevelPacker } from '../shared/storage/index.js';
import type { Format, Snapshot, Version1Page } from '../shared/storage/index.js';
import { builtInCourse, readCourse, type Course, type MapFile } from './course.js';
import type { Run } from './engine/run.js';
import { MAP_NAMES } from './maps/index.js';
import type { Mode, Progress } from './progress.js';

const run = v.object({
  x: v.number(),
  y: v.number(),
  vy: v.number(),
  grounded: v.boolean(),
  steps: count,
  assisted: v.boolean(),
});

const mode = v.object({ practice: v.boolean(), speed: v.number() });

const played = { attempts: count, run: v.optional(run), checkpoint: v.optional(run) };

/** `courseId` is a built-in map's name, or a hash of a custom one. */
const game = v.object({
  courseId: v.string(),
  ...played,
  modes: v.optional(v.object({ given: mode, chosen: mode })),
});

type StoredGame = v.InferOutput<typeof game>;

const PACKER = new LevelPacker({
  shape: v.string(),
  toData: ({ text }: MapFile) => text,
  fromData: (text): MapFile => ({ text }),
});

function runRecord({ x, y, vy, grounded, steps, assisted }: Run) {
  return { x, y, vy, grounded, steps, assisted };
}

function snapshotOf({ course, attempts, run, checkpoint, modes }: Progress): Snapshot<StoredGame> {
  const { id, file } = course;
  const modeRecord = ({ practice, speed }: Mode) => ({ practice, speed });
  return {
    game: {
      courseId: id,
      attempts,
      run: run && runRecord(run),
      checkpoint: checkpoint && runRecord(checkpoint),
      modes: modes && { given: modeRecord(modes.given), chosen: modeRecord(modes.chosen) },
    },
    hasMoves: attempts > 0,
    collection: file && {
      id,
      title: '',
      name: file.name,
      count: 1,
      level: 1,
      pack: () => PACKER.pack(file),
    },
  };
}

/** A custom map had no `name`, and `text` instead, unless that was too long to keep. */
const GAME_1 = {
  version: 1,
  shape: v.object({
    setup: v.string(),
    name: v.nullable(v.picklist(MAP_NAMES)),
    text: v.optional(v.string()),
    ...played,
  }),
};

function readVersion1(text: string): Version1Page<StoredGame> | undefined {
  const old = decode(GAME_1, text);
  const course = old?.name ? builtInCourse(old.name) : readCourse({ text: old?.text ?? '' });
  return old && course && { setup: old.setup, current: snapshotOf({ ...old, course }) };
}

/** The furthest share of a map, by its id. */
export const BEST = bestKind(v.number(), Math.max);

export const FORMAT: Format<Progress, Course, StoredGame> = {
  name: 'runner',
  shape: game,
  best: BEST,
  toSnapshot: snapshotOf,
  fromRecord({ courseId, ...progress }, custom) {
    const name = MAP_NAMES.find((each) => each === courseId);
    const course = name ? builtInCourse(name) : custom;
    if (!course || (course.id !== courseId && course.former?.id !== courseId)) return undefined;
    const hasMoved = course.id !== courseId && course.former?.lift;
    return { ...progress, ...(hasMoved && { run: undefined, checkpoint: undefined }), course };
  },
  packer: {
    unpack(entry) {
      const file = PACKER.unpack(entry);
      return file && readCourse(file);
    },
  },
  readVersion1,
};
