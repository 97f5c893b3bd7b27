import type { FSWatcher } from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errnoOf, statOf, unlessDiskFails } from '../files/disk.ts';
import type { Layout } from '../files/layout.ts';
import { EXTENSION, folderStampOf, type FolderState } from '../files/scan.ts';
import { LiveStamps } from './live-stamps.ts';
import { Responder } from './responder.ts';
import { burstCount, reportsEveryWrite, watchFolder } from './watch-folder.ts';

const DEBOUNCE_MS = 15;
const POLL_MS = 1000;

/** Between scans the events are trusted for a second plus this many times what a scan takes, up to a limit. */
const TRUST_FACTOR = 30;
const LONGEST_TRUST_MS = 30_000;

/** A board with fewer files than this is scanned in a few milliseconds. */
const MANY_FILES = 500;

/** How many files a scan in the background looks at before it lets a request in. */
const FILES_PER_TURN = 200;

/** Follows a board's folder, also while git removes it and brings it back, and knows each task file's stamp. */
export class Watcher {
  readonly listeners = new Set<() => void>();
  readonly #layout: Layout;
  readonly #stamps: LiveStamps;
  readonly #responder: Responder | undefined;
  #watchers: FSWatcher[] = [];
  /** The inode of the watched folder of tasks, and whether its file system reports every write. */
  #watched: { inode: number; isReliable: boolean } | undefined;
  /** The task files whose stamps are out of date. Null when that is not known. */
  #changed: Set<string> | null = null;
  #bursts = burstCount();
  #nextScanAt = 0;
  #isClosed = false;
  #debounceTimer: NodeJS.Timeout | undefined;
  #pollTimer: NodeJS.Timeout | undefined;

  /** With `answersCommands`, other processes may ask this one for the stamps, and to call `indexTexts`. */
  constructor(layout: Layout, answersCommands: boolean, indexTexts: () => void) {
    this.#layout = layout;
    this.#stamps = new LiveStamps(layout.tasks);
    this.#responder = answersCommands
      ? new Responder(layout, {
          canAnswer: () => unlessDiskFails(() => this.#catchUp()) ?? false,
          answer: () => ({
            folderStamp: folderStampOf(layout.tasks),
            digests: this.#stamps.digests,
          }),
          indexTexts,
        })
      : undefined;
    this.#restart();
  }

  /** The state of the task files now. */
  async state(): Promise<FolderState> {
    // Events that the system has queued are delivered between these two turns of the event loop.
    const folderStamp = folderStampOf(this.#layout.tasks);
    await nextTurn();
    await nextTurn();
    const isCertain = this.#catchUp();
    if (isCertain) this.#responder?.offerSoon();
    return {
      folderStamp: isCertain ? folderStamp : null,
      changedSince: (recorded) => this.#stamps.changedSince(recorded),
    };
  }

  close(): void {
    this.#isClosed = true;
    this.#stop();
    this.#responder?.withdraw();
  }

  /** Brings the stamps up to date. Returns whether the board is large and its events leave nothing out. */
  #catchUp(): boolean {
    // A folder further up may have been replaced, of which no event tells.
    if (!this.#pollTimer && statOf(this.#layout.tasks)?.ino !== this.#watched?.inode)
      this.#restart();
    const started = performance.now();
    const changed = this.#pollTimer || this.#bursts !== burstCount() ? null : this.#changed;
    const isReliable = (): boolean =>
      !this.#pollTimer && Boolean(this.#watched?.isReliable) && this.#stamps.size >= MANY_FILES;
    const isScanDue = started >= this.#nextScanAt;
    // Some file systems report no changes, so even a watched board is scanned now and then.
    const scansNow = !changed || (isScanDue && !isReliable());
    for (const name of scansNow ? this.#stamps.namesToScan() : changed) this.#stamps.update(name);
    this.#changed = new Set();
    this.#bursts = burstCount();
    if (scansNow || isScanDue) {
      const trustMs = isReliable() ? Infinity : 1000 + (performance.now() - started) * TRUST_FACTOR;
      this.#nextScanAt = started + Math.min(trustMs, LONGEST_TRUST_MS);
      if (!scansNow) void this.#scanInBackground();
    }
    return isReliable();
  }

  /** Finds the writes that cause no event in the folder: those through a memory map, or a hard link elsewhere. */
  async #scanInBackground(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS).unref());
    let count = 0;
    for (const name of unlessDiskFails(() => this.#stamps.namesToScan()) ?? []) {
      if (count++ % FILES_PER_TURN === 0) await nextTurn();
      if (this.#isClosed) return;
      if (unlessDiskFails(() => this.#stamps.update(name))) this.#notifyListeners();
    }
  }

  #stop(): void {
    for (const watcher of this.#watchers) watcher.close();
    clearInterval(this.#pollTimer);
    this.#pollTimer = undefined;
    if (this.#isClosed) clearTimeout(this.#debounceTimer);
  }

  #restart(): void {
    this.#stop();
    this.#changed = null;
    if (this.#isClosed) return;
    const { dir, tasks } = this.#layout;
    const restartOn =
      (...names: string[]) =>
      (name: string | null): void => {
        if (name !== null && !names.includes(name)) return;
        this.#restart();
        this.#notifyListeners();
      };
    // Noted first: if the folder is replaced before it is watched, the next call starts again.
    this.#watched = unlessDiskFails(() => {
      const inode = statOf(tasks)?.ino;
      return inode === undefined ? undefined : { inode, isReliable: reportsEveryWrite(tasks) };
    });
    this.#watchers = [
      this.#watch(path.dirname(dir), restartOn(path.basename(dir))),
      this.#watch(dir, (name) => {
        if (name === 'local') this.#responder?.renew();
        else if (name === 'config.json') this.#notifyListeners();
        else restartOn('tasks')(name);
      }),
      this.#watch(tasks, (name) => {
        if (name === null) this.#changed = null;
        else if (name.endsWith(EXTENSION)) this.#changed?.add(name);
        this.#notifyListeners();
      }),
    ].flatMap((watcher) => watcher ?? []);
    this.#responder?.renew();
  }

  #watch(folder: string, onEvent: (name: string | null) => void): FSWatcher | undefined {
    // A system that has run out of watches, or has none, is asked once a second instead.
    const poll = (): void => {
      this.#pollTimer ??= setInterval(() => this.#notifyListeners(), POLL_MS);
    };
    try {
      return watchFolder(folder, onEvent).on('error', poll);
    } catch (error) {
      if (errnoOf(error) !== 'ENOENT') poll();
      return undefined;
    }
  }

  #notifyListeners(): void {
    this.#debounceTimer ??= setTimeout(() => {
      this.#debounceTimer = undefined;
      for (const listener of this.listeners) listener();
    }, DEBOUNCE_MS);
  }
}
