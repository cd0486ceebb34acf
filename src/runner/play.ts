import type { Course } from './course.js';
import { step, STEPS_PER_SECOND, type Outcome } from './engine/physics.js';
import { Checkpoints, newRun, type Run } from './engine/run.js';

/** After a longer stall the game waits, and does not run the player into something unseen. */
const MAX_CATCH_UP_MS = 250;
/** Keeps rounding from moving a step that falls exactly on a frame. */
const EPSILON = 1e-6;

/** Turns time and the button into fixed steps. It is told the time, and never asks for it. */
export class Play {
  run = newRun();
  /** Where the cube's feet were a step ago. */
  previousY = this.run.y;
  /** How far time has gone towards the next step, from 0 to 1. */
  between = 0;
  /** The steps on which "Show me" jumps, while it is playing. */
  script?: Set<number>;
  readonly checkpoints = new Checkpoints();
  /** The keys and pointers that hold the button. */
  readonly holders = new Set<unknown>();
  /** A press that no step has seen yet, which counts even if it has already ended. */
  tapped = false;
  #now = 0;
  #due = 0;

  place(run: Run): void {
    this.run = { ...run };
    this.previousY = run.y;
    this.between = this.#due = 0;
    this.script = undefined;
  }

  resume(now: number): void {
    this.#now = now;
    this.holders.clear();
    this.tapped = false;
  }

  /** Runs the steps that are due by `now`, and says if one ends the run. */
  advance(now: number, { map }: Course, practice: boolean, speed: number): Outcome | undefined {
    // A frame's time can be a little before that of a key which came ahead of it.
    if (now <= this.#now) return undefined;
    const elapsed = Math.min(now - this.#now, MAX_CATCH_UP_MS) * (practice ? speed : 1);
    this.#now = now;
    this.#due += (elapsed * STEPS_PER_SECOND) / 1000;
    const { run, script } = this;
    for (; this.#due >= 1 - EPSILON; this.#due--) {
      const held = script ? script.has(run.steps) : this.tapped || this.holders.size > 0;
      this.tapped = false;
      this.previousY = run.y;
      run.steps++;
      run.assisted ||= practice;
      const outcome = step(map, run, held);
      if (outcome) {
        this.between = 1;
        return outcome;
      }
      if (practice && !script) this.checkpoints.consider(map, run);
    }
    this.between = this.#due;
    return undefined;
  }
}
