// While a server runs, a command asks it for the task files' stamps in place of a scan. The answer must never be stale.
import fs from 'node:fs';
import { describe, expect, vi } from 'vitest';
import { generateBoard } from '../../bench/generate.ts';
import { locateBoard, openBoard } from '../../packages/local/src/index.ts';
import { Sqlite } from '../../packages/store-fs/src/sqlite.ts';
import { using } from '../faults/in-process.ts';
import { test } from '../support/test.ts';

const TASKS = 520;
const QUESTIONS = '.vibe/local/watch';
const fileOf = (id) => `.vibe/tasks/${id}.jsonl`;
let clock = 0;

/** Gives a task a title by appending to its file in place, which leaves the folder's own stamp as it is. */
function retitle(project, id, title) {
  clock = Math.max(clock + 1, Date.now() + 1000);
  const at = new Date().toISOString();
  const event = { type: 'changed', at, by: 'hand', set: { title }, clock, id: `hand${clock}` };
  fs.appendFileSync(project.path(fileOf(id)), `${JSON.stringify(event)}\n`);
}

/** Reads a task's title as a new command would, and says whether that looked at most of the task files. */
async function read(project, id) {
  const looks = vi.spyOn(fs, 'lstatSync');
  try {
    const { task } = await using(project, (board) => board.getTask({ id }));
    return { title: task.title, scanned: looks.mock.calls.length > TASKS };
  } finally {
    looks.mockRestore();
  }
}

const titleOf = async (project, id) => (await read(project, id)).title;

/** Waits until a command does without a scan. */
const untilAnswered = (project, id) =>
  expect.poll(async () => (await read(project, id)).scanned, { timeout: 20_000 }).toBe(false);

describe.runIf(process.platform === 'linux')('a command beside a running server', () => {
  test('sees each hand edit, pull and checkout at once', async ({ sandbox }) => {
    let ids = [];
    const [here, there] = await sandbox.clones(['here', 'there'], async (first) => {
      ids = generateBoard(first.path('.vibe'), TASKS);
    });
    const [id = '', other = ''] = ids;
    expect((await read(here, id)).scanned).toBe(true);
    await here.mcp();
    await untilAnswered(here, id);

    // A command's search has the server build the trigrams.
    await using(here, (board) => board.listTasks({ keyword: 'cart' }));
    const db = new Sqlite(here.path('.vibe/local/index.db'), 10_000);
    sandbox.cleanups.push(() => db.close());
    await expect.poll(() => db.value('SELECT upto FROM indexed'), { timeout: 20_000 }).toBe(400);

    for (let round = 0; round < 10; round += 1) {
      retitle(here, id, `Typed ${round}`);
      expect(await titleOf(here, id)).toBe(`Typed ${round}`);
    }
    // An editor saves to a new file and renames it. The size and the time stay as they were.
    const { atime, mtime } = fs.statSync(here.path(fileOf(id)));
    here.write('saved', here.read(fileOf(id)).replace('Typed 9', 'Saved 9'));
    fs.utimesSync(here.path('saved'), atime, mtime);
    fs.renameSync(here.path('saved'), here.path(fileOf(id)));
    expect(await titleOf(here, id)).toBe('Saved 9');

    // The pull also brings what looks like an answer from before it.
    retitle(there, other, 'Pulled');
    there.write(`${QUESTIONS}/1-a`, '[null,[]]\n');
    there.git('add', '--force', QUESTIONS);
    there.commit('Retitle');
    here.git('pull', there.dir);
    expect(await titleOf(here, other)).toBe('Pulled');

    there.git('switch', '--create', 'side');
    retitle(there, other, 'Checked out');
    there.commit('Retitle again');
    here.git('fetch', there.dir, 'side:side');
    here.git('switch', 'side');
    expect(await titleOf(here, other)).toBe('Checked out');

    // Git removes the whole folder, and makes a new one. The server may write to the pulled file at any moment.
    here.git('switch', '--force', '--orphan', 'empty');
    here.git('switch', 'side');
    retitle(here, other, 'In a new folder');
    expect(await titleOf(here, other)).toBe('In a new folder');
    await untilAnswered(here, id);
    retitle(here, id, 'Still followed');
    expect(await titleOf(here, id)).toBe('Still followed');
  });

  test('sees an edit whose event the system has dropped', async ({ project }) => {
    const [id = '', ...others] = generateBoard(project.path('.vibe'), TASKS);
    await read(project, id);
    const server = openBoard(locateBoard(project.dir));
    project.sandbox.cleanups.push(() => server.close());
    server.watch(() => {});
    await expect.poll(() => fs.existsSync(project.path(QUESTIONS)), { timeout: 20_000 }).toBe(true);

    // The server is in this process, so it reads no event until the queue is full.
    const queue = Number(fs.readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'));
    const busy = others.slice(0, 2).map((other) => project.path(fileOf(other)));
    for (let event = 0; event <= queue; event += 1) fs.utimesSync(busy[event % 2], event, event);
    retitle(project, id, 'Unreported');
    const { task } = await server.as('agent').getTask({ id });
    expect(task.title).toBe('Unreported');
  });

  test('does not depend on the server', { tags: 'slow' }, async ({ project }) => {
    const [id = ''] = generateBoard(project.path('.vibe'), TASKS);
    const { child } = await project.serve();
    await untilAnswered(project, id);

    child.kill('SIGSTOP');
    try {
      retitle(project, id, 'While suspended');
      expect(await read(project, id)).toEqual({ title: 'While suspended', scanned: true });
    } finally {
      child.kill('SIGCONT');
    }
    await untilAnswered(project, id);

    project.git('add', '.vibe');
    project.git('clean', '-xdf');
    retitle(project, id, 'After a clean');
    expect(await titleOf(project, id)).toBe('After a clean');
    await untilAnswered(project, id);

    child.kill('SIGKILL');
    retitle(project, id, 'After a kill');
    expect(await titleOf(project, id)).toBe('After a kill');
    // The next command has nobody to wait for.
    await expect
      .poll(() => read(project, id).then(() => fs.existsSync(project.path(QUESTIONS))))
      .toBe(false);
  });

  test('follows no link that a pull puts in the place of the questions', async ({
    project,
    sandbox,
  }) => {
    const id = await project.add('One');
    const outside = sandbox.folder('outside');
    outside.write('mine', 'Kept');
    fs.symlinkSync(outside.dir, project.path(QUESTIONS));
    retitle(project, id, 'Typed');
    expect(await titleOf(project, id)).toBe('Typed');
    expect(fs.readdirSync(outside.dir)).toEqual(['mine']);
  });
});
