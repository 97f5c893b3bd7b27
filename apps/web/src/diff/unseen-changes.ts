import { t } from './messages.ts';

/** What a file's patch changes that its lines don't show. */
export function unseenChanges(patch: string): string[] {
  const [, oldMode, newMode] = /^old mode (\d+)\nnew mode (\d+)$/m.exec(patch) ?? [];
  const lines = patch.split('\n');
  const [removed = [], added = []] = ['-', '+'].map((sign) =>
    lines.filter((line) => line.startsWith(sign)).map((line) => line.slice(1)),
  );
  const gainsCarriageReturn = (from: string[], to: string[]): boolean => {
    const before = new Set(from);
    const after = new Set(to);
    return from.some((line) => after.has(`${line}\r`) && !before.has(`${line}\r`));
  };
  const [hadBom, hasBom] = [removed, added].map((side) =>
    side.some((line) => line.startsWith('\ufeff')),
  );
  return [
    oldMode && newMode && t('Its mode changed from {oldMode} to {newMode}.', { oldMode, newMode }),
    gainsCarriageReturn(removed, added) && t('Line endings changed from LF to CRLF.'),
    gainsCarriageReturn(added, removed) && t('Line endings changed from CRLF to LF.'),
    hasBom && !hadBom && t('A byte order mark was added.'),
    hadBom && !hasBom && t('A byte order mark was removed.'),
  ].flatMap((note) => note || []);
}
