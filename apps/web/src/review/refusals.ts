import type { RecordedAcceptance, RefusalCode } from '@vibe/core/internal';
import { t } from './messages.ts';

/** Why work was not accepted, in a few words. A record may have a code that this version does not know. */
export function headingOf(code: string | undefined): string {
  const headings: Partial<Record<string, string>> = {
    MERGE_CONFLICT: t('Not merged: the work conflicts with its base'),
    MERGE_CHECKS_FAILED: t('Not merged: the checks fail on the merged code'),
    MERGE_OVERLAP: t('Not merged: it overlaps with uncommitted work'),
    BRANCH_MOVED: t('Not merged: the work has changed since you looked'),
    MERGE_FAILED: t('Not merged'),
    PULL_REQUEST_FAILED: t('No pull request was opened'),
  } satisfies Partial<Record<RefusalCode, string>>;
  return (code && headings[code]) ?? t('Not accepted');
}

/**
 * What to do about a refused accept that is stored on a task. Unlike a live refusal's, a stored
 * suggestion is worded for the CLI and may name flags, so it shows only where no button helps.
 */
export function remedyOf(refusal: NonNullable<RecordedAcceptance['refusal']>): string {
  const { code, canUpdate, suggestion } = refusal;
  if (!canUpdate) return suggestion;
  return code === 'MERGE_OVERLAP' ? t('Commit or stash that work, and accept again.') : '';
}
