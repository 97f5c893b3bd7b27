import { structuredPatch } from 'diff';

// Comparing takes time with the square of the changed lines.
const MAX_EDITS = 2000;

const normalizeNewlines = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(/(?<=[^\n])$/, '\n');

/** What changed from one text to another, as git would put it. Null if that is too much to work out. */
export function patchOf(before: string, after: string): string | null {
  const options = { context: 3, maxEditLength: MAX_EDITS };
  const patch = structuredPatch(
    'a',
    'b',
    normalizeNewlines(before),
    normalizeNewlines(after),
    '',
    '',
    options,
  );
  if (!patch) return null;
  const lines = patch.hunks.flatMap(
    ({ oldStart, oldLines, newStart, newLines, lines: hunkLines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...hunkLines,
    ],
  );
  return lines.length > 0
    ? ['diff --git a/x b/x', '--- a/x', '+++ b/x', ...lines, ''].join('\n')
    : '';
}
