// What agents and a person ordinarily do, and what must hold after each. A row is [weight, who can, step].
import { expect } from 'vitest';

const isHeld = ({ status }) => status === 'in-progress';
const isInReview = ({ status }) => status === 'review';
const isInMain = (world, job) => job.place?.dir === world.main.dir;
const holderOfMain = (world) => world.jobs.find((job) => isHeld(job) && isInMain(world, job));
const branchOf = (place) => place.git('branch', '--show-current');
const CODE = ['--', '.', ':!.vibe'];

const asAgent = (world, job, operation, input) => {
  // An MCP server stays in the main checkout, wherever its agent works.
  const place = world.chance.oneIn(3) || !job.place?.exists('.git') ? world.main : job.place;
  return world.call(place, `agent-${job.id}`, operation, { id: job.id, ...input });
};
const asPerson = (world, job, operation, input) =>
  world.call(world.main, undefined, operation, { id: job.id, ...input });

function expectOnBase(world, job, changes) {
  const base = world.changesAt('main');
  expect(
    changes.filter((marker) => !base.includes(marker)),
    `${job.id} is done, and main lacks`,
  ).toEqual([]);
}

/** Green is shown only for files on which the check has passed. */
async function expectGreenIsTrue(world, job) {
  const { state } = await asPerson(world, job, 'getEvidence');
  const { diff } = state === 'green' ? await world.shown(job) : {};
  if (!diff) return;
  // Work that has not been handed in has no commit in the repo yet.
  const isFrozen = world.tryGit(world.main, 'cat-file', '-e', diff.commit) !== null;
  const changes = isFrozen ? world.changesAt(diff.commit) : world.changesIn(job.place);
  expect(world.wasGreen(changes), `${job.id} is green, and ${changes} was never checked`).toBe(
    true,
  );
  if (isFrozen)
    expect(world.tryGit(world.main, 'cat-file', '-e', `${diff.commit}:broken`)).toBeNull();
  world.tally.add('greens compared');
}

async function claim(world, job) {
  const inPlace =
    !holderOfMain(world) && (job.place ? isInMain(world, job) : world.chance.oneIn(2));
  if (inPlace) {
    const own = job.branches.at(-1);
    if (own && world.tryGit(world.main, 'switch', own) === null) return;
    job.place = world.main;
  } else if (isInMain(world, job)) return;
  if (job.place) await asAgent(world, job, 'updateTask', { status: 'in-progress' });
  else {
    const request = { worktree: true, tags: [job.tag] };
    const { worktree, task } = await world.call(
      world.main,
      `agent-${job.id}`,
      'claimNextTask',
      request,
    );
    Object.assign(job, { place: world.main.at(worktree), branches: [task.branch] });
  }
  job.status = 'in-progress';
}

function edit(world, job) {
  job.changes.push(world.change(job.place));
}

function commit(world, job) {
  const onMain = branchOf(job.place) === 'main';
  const isOwnBranch = job.branches.includes(branchOf(job.place));
  if (
    (!onMain && !isOwnBranch) ||
    (onMain && (job.place.exists('broken') || !world.chance.oneIn(3)))
  )
    return;
  job.place.git('add', '--all', ...CODE);
  const mark = world.chance.oneIn(2) ? ` [proto:${job.id}]` : '';
  world.tryGit(job.place, 'commit', '--message', `Work${mark}`);
}

async function handIn(world, job) {
  if (!world.chance.oneIn(4)) await asAgent(world, job, 'runChecks', { timeoutSec: 0 });
  const report = { filename: 'report.md', contentB64: btoa('# Report\n') };
  const edited = await asAgent(world, job, 'updateTask', {
    status: 'review',
    comment: 'Done',
    report,
  });
  if (edited.refused === 'CHECKS_FAILED') job.place.remove('broken');
  if (edited.refused) return;
  Object.assign(job, { status: 'review', handedIn: world.liveChanges(job) });
  const { added } = await world.shown(job);
  const known = [...added, ...world.changesAt('main')];
  expect(
    job.handedIn.filter((marker) => !known.includes(marker)),
    'the diff lacks',
  ).toEqual([]);
  if (added.length > 0) expect((await asPerson(world, job, 'getEvidence')).state).toBe('green');
  world.tally.add('hand-ins');
}

async function accept(world, job) {
  const [{ added }, before] = [await world.shown(job), world.changesAt('main')];
  const files = world.changesIn(world.main);
  const how = world.chance.pick(['merge', 'merge', 'squash']);
  const { refused, task } = await asPerson(world, job, 'acceptTask', { how, timeoutSec: 0 });
  const after = world.changesAt('main');
  const allowed = refused ? before : [...before, ...added];
  expect(
    after.filter((marker) => !allowed.includes(marker)),
    'merged, and not shown',
  ).toEqual([]);
  expect(
    before.filter((marker) => !after.includes(marker)),
    'lost from main',
  ).toEqual([]);
  const filesAfter = world.changesIn(world.main);
  expect(
    files.filter((marker) => !filesAfter.includes(marker)),
    'lost from the checkout',
  ).toEqual([]);
  expect(world.tryGit(world.main, 'cat-file', '-e', 'main:broken')).toBeNull();
  if (refused) return;
  expect([task.status, task.unmerged]).toEqual(['done', undefined]);
  expectOnBase(world, job, [...job.handedIn, ...added]);
  job.status = 'done';
  world.tally.add(after.length > before.length ? 'accepts that merged' : 'accepts of nothing');
}

async function close(world, job, ask) {
  const live = [...world.liveChanges(job), ...(isInReview(job) ? job.handedIn : [])];
  const { refused, task } = await ask(world, job, 'updateTask', { status: 'done' });
  if (refused) return;
  if (task.unmerged) expect(ask).toBe(asPerson);
  else expectOnBase(world, job, live);
  job.status = 'done';
  world.tally.add(task.unmerged ? 'closed unmerged' : 'closed with nothing to merge');
}

/** The steps that are about one task. */
// oxfmt-ignore
export const TASK_STEPS = {
  claim: [10, ({ status }) => status === 'todo', claim],
  edit: [10, isHeld, edit],
  commit: [5, isHeld, commit],
  'switch to a new branch': [2, isHeld, (world, job) => {
    const name = `topic-${world.history.length}`;
    job.place.git('switch', '--create', name);
    job.branches.push(name);
  }],
  'make a worktree': [1, (job) => isHeld(job) && job.changes.length === 0, (world, job) => {
    const name = `topic-${world.history.length}`;
    const place = world.main.at(`../${name}`);
    world.main.git('worktree', 'add', '-b', name, place.dir, 'main');
    job.branches.push(name);
    job.place = place;
    edit(world, job);
    place.commit(`Work [proto:${job.id}]`);
  }],
  'stash or pop': [2, isHeld, (world, job) => {
    if (job.stash) {
      const entry = job.place.git('stash', 'list').split('\n').find((line) => line.endsWith(job.stash));
      job.place.git('stash', 'pop', entry.split(':')[0]);
      job.stash = undefined;
      return;
    }
    const file = job.place.git('ls-files', '--others').split('\n').find((name) => job.changes.includes(name.slice(0, -4)));
    if (!file) return;
    job.stash = file;
    job.place.git('stash', 'push', '--include-untracked', '--message', file, '--', file);
  }],
  'break the check': [1, isHeld, (_world, { place }) => place.write('broken', 'Yes\n')],
  check: [2, isHeld, (world, job) => asAgent(world, job, 'runChecks', { timeoutSec: 0 })],
  retype: [1, isHeld, (world, job) =>
    asAgent(world, job, 'updateTask', { type: world.chance.pick(['Research', 'Task']) })],
  'hand in': [8, isHeld, handIn],
  'move to done as an agent': [2, (job) => isHeld(job) || isInReview(job), (world, job) => close(world, job, asAgent)],
  'move to done as a person': [1, isInReview, (world, job) => close(world, job, asPerson)],
  'go on after the hand-in': [2, isInReview, (world, job) => {
    const isFree = !isInMain(world, job) || (!holderOfMain(world) && branchOf(job.place) === (job.branches.at(-1) ?? 'main'));
    if (!isFree) return;
    edit(world, job);
    if (job.branches.length > 0) commit(world, job);
  }],
  'send back': [2, isInReview, async (world, job) => {
    await asPerson(world, job, 'requestChanges', { comment: 'Again' });
    job.status = 'todo';
  }],
  accept: [6, isInReview, accept],
};

/** The steps that are about no task. A person leaves the checkout alone while an agent holds it. */
// oxfmt-ignore
export const OTHER_STEPS = {
  add: [4, (world) => world.jobs.filter(({ status }) => status !== 'done').length < 4, async (world) => {
    const tag = `job-${world.jobs.length}`;
    const { task } = await world.call(world.main, undefined, 'createTask', { title: tag, tags: [tag] });
    world.jobs.push({ id: task.id, tag, status: 'todo', changes: [], branches: [] });
  }],
  'write a draft': [1, (world) => !holderOfMain(world), (world) => world.change(world.main)],
  'commit to main': [1, (world) => !holderOfMain(world) && branchOf(world.main) === 'main', (world) => {
    const file = `note-${world.history.length}.txt`;
    world.main.write(file, 'A note\n');
    world.main.git('add', file);
    world.main.git('commit', '--message', 'Add a note', file);
  }],
  'switch back to main': [3, (world) => !holderOfMain(world), (world) => world.tryGit(world.main, 'switch', 'main')],
  'edit the settings': [1, () => true, (world) =>
    world.main.configure(world.chance.pick([{}, { checks: { test: 'true' } }, { checks: world.checks }]))],
};

/** Takes one step that is possible now. */
export async function takeStep(world) {
  const jobs = (fits) => world.jobs.filter(fits);
  const possible = Object.fromEntries([
    ...Object.entries(TASK_STEPS).filter(([, [, fits]]) => jobs(fits).length > 0),
    ...Object.entries(OTHER_STEPS).filter(([, [, fits]]) => fits(world)),
  ]);
  const name = world.chance.weighted(possible);
  const [, fits, step] = possible[name];
  const job = name in TASK_STEPS ? world.chance.pick(jobs(fits)) : undefined;
  const where = job?.place?.exists('.git') ? ` in ${job.place.dir} on ${branchOf(job.place)}` : '';
  world.history.push(`${name} ${job?.tag ?? ''}${where}`);
  await step(world, job);
  world.tally.add('steps');
  const looked = job ?? world.chance.pick(jobs(isInReview));
  if (looked && looked.status !== 'done') await expectGreenIsTrue(world, looked);
}
