import { hasFinding, type Verification } from '@vibe/core/internal';
import { t } from './messages.ts';

/**
 * The text for a verification that found no changed style. Null if styles changed, or it could not
 * compare.
 */
export function unchangedText(verification: Verification): string | null {
  const { changedStyles, htmlChanged } = verification;
  if (changedStyles.length > 0 || htmlChanged === undefined) return null;
  if (hasFinding(verification, 'OTHER_CODE')) return null;
  if (hasFinding(verification, 'ELEMENT_HIDDEN')) return htmlChanged ? t('Its HTML changed') : null;
  return htmlChanged ? t('Its HTML changed, but no style') : t('Its styles and HTML are unchanged');
}
