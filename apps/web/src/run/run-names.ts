import type { TaskDetail } from '@vibe/api';
import { runName, type Claim, type Phrase, type RunBrief } from '@vibe/core/internal';
import type { Project } from '../api/project.ts';
import { t } from './messages.ts';

/** Whether a claim looks like a run's, where the run itself is not at hand. */
export function mayBeRun({ agent, by }: Claim): boolean {
  return Boolean(agent) && by.startsWith(runName(''));
}

/** Whether `claim` was made by `run`. */
export function holds(run: RunBrief | null | undefined, claim: Claim | null): boolean {
  return Boolean(run && claim?.by === runName(run.id));
}

/** A project whose users leave out the runs, which nobody would assign or filter by. */
export function withoutRunUsers(project: Project): Project {
  const runs = new Set(project.working.flatMap(({ claim }) => (mayBeRun(claim) ? claim.by : [])));
  return { ...project, users: project.users.filter((name) => !runs.has(name)) };
}

/** A task whose history calls each run by its workflow, and not by the name that it claims under. */
export function withRunNames(task: TaskDetail, runs: readonly RunBrief[]): TaskDetail {
  if (runs.length === 0) return task;
  const replaceRunNames = (text: string): string =>
    runs.reduce(
      (result, { id, workflow }) =>
        result.replace(runName(id), () => t('{workflow} run', { workflow })),
      text,
    );
  const replaceInPhrase = (phrase: Phrase): Phrase => {
    if (phrase[0] !== 'moved') return phrase;
    const { takenFrom, rivals } = phrase[1];
    return [
      'moved',
      {
        ...phrase[1],
        takenFrom: takenFrom && replaceRunNames(takenFrom),
        rivals: rivals?.map(replaceRunNames),
      },
    ];
  };
  const activity = task.activity.map((entry) => ({
    ...entry,
    by: replaceRunNames(entry.by),
    ...(entry.move && {
      text: replaceRunNames(entry.text),
      phrases: entry.phrases?.map(replaceInPhrase),
    }),
  }));
  return { ...task, activity };
}
