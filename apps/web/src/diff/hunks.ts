import { parseDiff, type HunkData, type ViewType } from 'react-diff-view';

/**
 * The hunks of one file's patch. A file that became a link, or the reverse, comes as two. Side by
 * side, each removed line is paired with an added one.
 */
export function hunksOf(patch: string, layout: ViewType = 'unified'): HunkData[] {
  const options = layout === 'split' ? ({ nearbySequences: 'zip' } as const) : {};
  return patch.trim() ? parseDiff(patch, options).flatMap(({ hunks }) => hunks) : [];
}

/** How many lines these hunks have. */
export function countLines(hunks: readonly HunkData[]): number {
  return hunks.reduce((sum, { changes }) => sum + changes.length, 0);
}

/** The hunks, cut off after `limit` lines. */
export function firstLines(hunks: readonly HunkData[], limit: number): HunkData[] {
  let remaining = limit;
  return hunks.flatMap((hunk) => {
    const changes = hunk.changes.slice(0, remaining);
    remaining -= changes.length;
    return changes.length > 0 ? { ...hunk, changes } : [];
  });
}
