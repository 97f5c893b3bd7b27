import { gatesInForce, isQuiet, STATUSES, type Status, type TaskState } from '@vibe/core';
import * as z from 'zod/mini';
import type { Call } from '../call.ts';
import { findTask } from '../find-task.ts';
import { operation } from '../operation.ts';
import type { StoreView } from '../store.ts';
import { refOf } from '../views/task-view.ts';
import { countInbox } from './inbox.ts';
import { text } from './inputs.ts';

const OVERVIEW_ROWS = 20;

const latestIn = (view: StoreView, status: Status): Promise<TaskState[]> =>
  view.find({ status, order: 'changed', limit: OVERVIEW_ROWS });

/** The figures that any write may change. */
export async function overviewOf(view: StoreView, call: Call) {
  const [counts, working, inbox] = await Promise.all([
    view.counts(),
    latestIn(view, 'in-progress'),
    countInbox(view, call),
  ]);
  const allCounts = STATUSES.map((status) => [status, counts[status] ?? 0]);
  return {
    counts: Object.fromEntries(allCounts) as Record<Status, number>,
    working: working.flatMap(({ id, title, claim }) =>
      claim ? [{ id, title, claim, quiet: isQuiet(claim, call.now()) }] : [],
    ),
    inbox,
  };
}

/** Describes the board. */
export const getProject = operation({
  description: 'Get counts, settings, the review gates in force, claims, and what awaits a person.',
  input: () => z.strictObject({ id: text('Give the settings in force for this task') }),
  async run({ id }, call) {
    const you = await call.actor();
    const task = id ? await call.read((view) => findTask(view, id)) : null;
    const project = call.projectOf(task ?? {});
    const config =
      (task && (await project.repo?.settingsFor(task, project.config))) ?? project.config;
    const [overview, waiting, review, facets] = await call.read((view) =>
      Promise.all([
        overviewOf(view, call),
        latestIn(view, 'waiting'),
        latestIn(view, 'review'),
        view.facets(),
      ]),
    );
    return {
      name: call.config.name,
      root: call.parts.root ?? null,
      personal: call.parts.projectAt !== undefined,
      team: call.parts.team !== undefined,
      you,
      settings: config,
      gates: gatesInForce(config).map(({ code }) => code),
      ...overview,
      awaitingPerson: [...waiting, ...review].map(refOf),
      ...facets,
    };
  },
});
