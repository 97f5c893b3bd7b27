// One repo in which agents and a person work, with an account of who made each change.
import fs from 'node:fs';
import { expect, vi } from 'vitest';
import { locateBoard, openBoard } from '../../../packages/local/src/index.ts';
import { Chance } from '../../support/chance.ts';

/** Every change adds one such word, as a file of its own or as a line of the shared file. */
const MARKERS = /\bchange\d+\b/g;
const SHARED_LINES = 600;

const markersIn = (text: string) => (text.match(MARKERS) ?? []).toSorted();

export class World {
  /** What each task's agent has done: {id, changes, place, branches, stash, handedIn}. */
  jobs = [];
  history = [];
  #changes = 0;

  constructor(sandbox, seed, tally) {
    Object.assign(this, { sandbox, tally, chance: new Chance(seed), main: sandbox.repo() });
    for (const [name, value] of Object.entries(sandbox.env)) vi.stubEnv(name, value);
    // The check writes down what it saw, so that the account does not rest on Vibe's own trees.
    this.checkLog = sandbox.folder().write('green', '');
    const seen = `cat shared.txt change*.txt 2>/dev/null | grep change | sort | xargs`;
    this.checks = { test: `test ! -e broken && echo "[$(${seen})]" >> ${this.checkLog}` };
    this.main.write(
      'shared.txt',
      Array.from({ length: SHARED_LINES }, (_, line) => `${line}\n`).join(''),
    );
    this.main.configure({ checks: this.checks });
    this.main.commit('Set up the board');
  }

  /** Calls an operation from a folder, as a command does. Gives its answer, or the code of its refusal. */
  async call(place, agent, operation, input) {
    const host = openBoard(locateBoard(place.dir));
    const before = this.changesAt('main');
    try {
      return await host.as(agent)[operation](input);
    } catch (error) {
      if (!error.code || /E_INTERNAL|GIT_|MERGE_FAILED/.test(error.code)) throw error;
      this.history.push(`  ${operation}: ${error.code} ${error.message}`);
      this.tally.add(`refused ${error.code}`);
      return { refused: error.code };
    } finally {
      await host.close();
      if (operation !== 'acceptTask')
        expect({ operation, onMain: this.changesAt('main') }).toEqual({
          operation,
          onMain: before,
        });
    }
  }

  /** Adds a new change to a checkout, and gives it with its file. */
  change(place) {
    const number = (this.#changes += 1);
    const marker = `change${number}`;
    if (this.chance.oneIn(3) && number * 5 < SHARED_LINES) {
      const line = new RegExp(`^${number * 5}$`, 'm');
      place.write('shared.txt', place.read('shared.txt').replace(line, marker));
    } else place.write(`${marker}.txt`, `${marker}\n`);
    return marker;
  }

  /** The changes in a commit. */
  changesAt(revision) {
    const found = this.tryGit(
      this.main,
      'grep',
      '-h',
      'change',
      revision,
      '--',
      'shared.txt',
      'change*',
    );
    return markersIn(found ?? '');
  }

  /** The changes in a checkout's files. */
  changesIn(place) {
    if (!place?.exists('.git')) return [];
    const files = fs
      .readdirSync(place.dir)
      .filter((name) => /^(shared|change\d+)\.txt$/.test(name));
    return markersIn(files.map((file) => place.read(file)).join('\n'));
  }

  /** Those of a task's changes that its agent could still point to: in its checkout, or on its branches. */
  liveChanges(job) {
    const found = [
      ...this.changesIn(job.place),
      ...job.branches.flatMap((name) => this.changesAt(name)),
    ];
    return job.changes.filter((marker) => found.includes(marker));
  }

  /** Whether the check has passed on just these changes. */
  wasGreen(changes) {
    const lines = fs.readFileSync(this.checkLog, 'utf8').split('\n');
    return lines.some((line) => line && String(markersIn(line)) === String(changes));
  }

  /** The changes that a task's diff adds, with the diff. */
  async shown(job) {
    const { diff } = await this.call(this.main, undefined, 'getDiff', { id: job.id });
    const added = [];
    for (const { path } of diff?.files ?? []) {
      const file = { id: job.id, from: diff.from, to: diff.to, path };
      const { patch } = await this.call(this.main, undefined, 'getFileDiff', file);
      added.push(...[...patch.matchAll(/^\+(change\d+)$/gm)].map(([, marker]) => marker));
    }
    return { diff, added };
  }

  /** Runs git, and gives null if it refuses, as it may when a file is in the way. */
  tryGit(place, ...args) {
    try {
      return place.git(...args);
    } catch {
      return null;
    }
  }
}
