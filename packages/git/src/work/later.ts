// Finds what a task's work has gained since it was handed in.
import type { LaterWork } from '@vibe/board';
import type { HandIn } from '@vibe/core';
import { pathText } from '../trees.ts';
import { candidateOf, claimedCheckout, placeOf, placeOfBranch } from './candidates.ts';
import { excluding, type WorkContext } from './context.ts';
import { measure } from './measure.ts';

const MOST_COMMITS = 50;
const MOST_FILES = 200;

/** The files and commits that the place of a hand-in has beyond it. Null if there are none. */
export async function laterWorkOf(context: WorkContext, handIn: HandIn): Promise<LaterWork | null> {
  const { trees } = context;
  const inPlace = placeOf(claimedCheckout(context));
  const place = placeOfBranch(context, handIn.branch) ?? inPlace;
  if (!place) return null;
  const now = await measure(context, candidateOf(place, 'own'), []);
  if (now.tree === handIn.tree) return null;

  const files: string[] = [];
  for (const [file, { before, after }] of now.own) {
    const earlier = context.handedIn.get(file);
    if (earlier?.after === after) continue;
    const expected = earlier && (await trees.apply(earlier, before));
    if (!expected?.clean || expected.entry !== after) files.push(pathText(file));
  }
  if (files.length === 0) return null;

  const shas =
    now.ownCommits.length > 0
      ? await trees.revList([now.head, ...excluding([now.fork, handIn.commit])])
      : [];
  const later = shas.filter((sha) => now.ownCommits.includes(sha)).slice(0, MOST_COMMITS);
  const log = ['log', '--no-walk=unsorted', '--no-show-signature', '--format=%H %s'];
  const lines = later.length > 0 ? (await trees.git([...log, ...later])).split('\n') : [];
  return {
    files: files.slice(0, MOST_FILES),
    commits: lines.toReversed().map((line) => {
      const [sha = '', ...words] = line.split(' ');
      return { sha, message: words.join(' ') };
    }),
  };
}
