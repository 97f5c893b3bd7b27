// Starts commands and kills them while they work.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, vi } from 'vitest';
import { PROCESS_TAG_ENV, ProcessTree } from '../../packages/runner/src/process/tree.ts';
import { Lock } from '../../packages/store-fs/src/internal.ts';
import { finished } from '../support/project.ts';

const AIM = path.join(import.meta.dirname, 'aim.cjs');

/** Gives `fallback` if the process that `work` is about has ended. */
function unlessGone(work, fallback) {
  try {
    return work();
  } catch (error) {
    if (!['ESRCH', 'ENOENT'].includes(error.code)) throw error;
    return fallback;
  }
}

function familyOf(pid) {
  const listed = unlessGone(() => fs.readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8'), '');
  return [pid, ...listed.split(' ').filter(Boolean).map(Number).flatMap(familyOf)];
}

/** What a kill reaches: as by the kernel out of memory, by a tool's time limit, or by a container's end. */
export const REACHES = {
  process: (pid) => [pid],
  group: (pid) => [-pid],
  tree: familyOf,
};

/** Sends SIGKILL to a process that a test started. */
export function kill(pid, reach = 'process') {
  for (const one of REACHES[reach](pid)) unlessGone(() => process.kill(one, 'SIGKILL'));
}

/** Blocks, as no timer is this fine. */
export function pause(microseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, microseconds / 1000);
}

/** Starts vibe in a process group of its own, with a mark on all that it starts in turn. */
export function startApart(project, args, { preload = [], env = {} } = {}) {
  const [node, bin] = project.sandbox.command;
  return spawn(node, [...preload, bin, ...args, '--json'], {
    cwd: project.dir,
    env: { ...project.sandbox.env, [PROCESS_TAG_ENV]: project.sandbox.dir, ...env },
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
}

/** Waits until whatever the killed commands had started has ended by itself. */
export function orphansEnded({ sandbox }) {
  const check = () => expect(new ProcessTree(sandbox.dir).survey(), 'orphans').toEqual([]);
  return vi.waitFor(check, { timeout: 30_000, interval: 50 });
}

/** Git's lock files, and those of Vibe's locks that are held. */
export function locksIn(project) {
  const files = (folder) =>
    project.exists(folder)
      ? fs
          .readdirSync(project.path(folder), { recursive: true, encoding: 'utf8' })
          .map((it) => `${folder}/${it}`)
      : [];
  const isHeld = (file) => {
    const lock = new Lock(project.path(file));
    const free = lock.tryAcquire();
    lock.close();
    return !free;
  };
  return [
    ...files('.git').filter((file) => /\.lock$|\/locked$/.test(file)),
    ...files('.vibe/local').filter((file) => /\/lock(-\d+)?$/.test(file) && isHeld(file)),
  ];
}

export class Killer {
  /** How many kills have hit a live process that had not answered. */
  hits = 0;
  /** The most calls that each kind of command has made. */
  #lengths = new Map();

  constructor(chance, tally) {
    Object.assign(this, { chance, tally });
  }

  /**
   * Runs a command and, unless `reach` is null, kills it up to 4 ms after a random one of its calls.
   * Gives its envelope, or null if it died first. The very first is only measured.
   */
  async run(project, kind, args, reach) {
    const length = reach && (this.#lengths.get(kind) ?? Math.max(0, ...this.#lengths.values()));
    const env = { AIM_AT: `${length ? 1 + this.chance.below(length) : 0}` };
    const delay = this.chance.below(this.chance.pick([300, 4000]));
    const child = startApart(project, args, { preload: ['--require', AIM], env });
    const line = child.stdio[3].setEncoding('utf8').on('error', () => {});
    line.on('data', (said) => {
      if (said !== 'now')
        return void this.#lengths.set(kind, Math.max(Number(said), this.#lengths.get(kind) ?? 0));
      line.write('!');
      pause(delay);
      kill(child.pid, reach);
    });
    const { stdout, stderr } = await finished(child);
    expect(this.#lengths.get(kind), 'calls to aim at').not.toBe(0);
    if (stdout || stderr || child.signalCode !== 'SIGKILL') return JSON.parse(stdout || stderr);
    this.hits += 1;
    this.tally.add(`kills of ${kind}`);
    this.tally.add(`kills that reached the ${reach}`);
    return null;
  }
}
