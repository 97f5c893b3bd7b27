import { t } from './messages.ts';

/** What a file's patch changes that its lines don't show. */
export function unseenChanges(patch: string): string[] {
  const [, oldMode, newMode] = /^old mode (\d+)\nnew mode (\d+)$/m.exec(patch) ?? [];
  const lines = patch.split('\n');
  const [removed = [], added = []] = ['-', '+'].map((sign) =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)),
  );
  const gainsReturn = (from: string[], to: string[]): boolean => {
    const [before, after] = [new Set(from), new Set(to)];
    return from.some((line) => after.has(`${line}\r`) && !before.has(`${line}\r`));
  };
  const [hadMark, hasMark] = [removed, added].map((side) =>
    side.some((line) => line.startsWith('\ufeff')),
  );
  return [
    oldMode && newMode && t('Its mode changed from {oldMode} to {newMode}.', { oldMode, newMode }),
    gainsReturn(removed, added) && t('Line endings changed from LF to CRLF.'),
    gainsReturn(added, removed) && t('Line endings changed from CRLF to LF.'),
    hasMark && !hadMark && t('A byte order mark was added.'),
    hadMark && !hasMark && t('A byte order mark was removed.'),
  ].flatMap((note) => note || []);
}
