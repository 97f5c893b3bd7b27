import { normalizeForSearch } from '../task/search.ts';
import type { Task } from '../task/task.ts';

type Candidate = Pick<Task, 'id' | 'title' | 'description' | 'summary' | 'status' | 'files'>;

/** A lower score is a guess. Being the task in progress is just enough, and one shared top folder is not. */
const MIN_SCORE = 2;

const stemOf = (file: string): string =>
  normalizeForSearch(file.replace(/^.*\//, '').replace(/(?<=.)\..*/, ''));

function sharedFolders(a: string, b: string): number {
  const foldersOfA = a.split('/').slice(0, -1);
  const foldersOfB = b.split('/').slice(0, -1);
  const firstDifference = foldersOfA.findIndex((folder, index) => folder !== foldersOfB[index]);
  return firstDifference < 0 ? foldersOfA.length : firstDifference;
}

/**
 * Returns a function that finds which of `tasks` a changed file most likely belongs to, or
 * undefined if nothing points to one. Of tasks that fit equally well, the first wins.
 */
export function likeliestTaskFinder<T extends Candidate>(
  tasks: readonly T[],
): (file: string) => T | undefined {
  const texts = tasks.map(({ title, description, summary }) =>
    normalizeForSearch(`${title}\n${description.slice(0, 5000)}\n${summary.slice(0, 5000)}`),
  );
  return (file) => {
    const stem = stemOf(file);
    const isDistinctive = stem.length > 3 && !/^(index|main|test|package|readme)$/.test(stem);
    const scores = tasks.map(({ files, status }, index) => {
      const mentioned = texts[index]?.includes(normalizeForSearch(file))
        ? 8
        : isDistinctive && texts[index]?.includes(stem)
          ? 3
          : 0;
      const sibling = isDistinctive && files.some((named) => stemOf(named) === stem) ? 4 : 0;
      const near = Math.min(3, Math.max(0, ...files.map((named) => sharedFolders(file, named))));
      return mentioned + sibling + near + (status === 'in-progress' ? MIN_SCORE : 0);
    });
    const best = Math.max(MIN_SCORE, ...scores);
    return tasks[scores.indexOf(best)];
  };
}
