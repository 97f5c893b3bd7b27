import { hasFinding, type Verification } from '@vibe/core/internal';
import { t } from './messages.ts';

/** What to say of a look that found no changed style, or nothing if it could not compare. */
export function unchangedText(look: Verification): string | null {
  const { changedStyles, htmlChanged } = look;
  if (changedStyles.length > 0 || htmlChanged === undefined) return null;
  if (hasFinding(look, 'OTHER_CODE')) return null;
  if (hasFinding(look, 'ELEMENT_HIDDEN')) return htmlChanged ? t('Its HTML changed') : null;
  return htmlChanged ? t('Its HTML changed, but no style') : t('Its styles and HTML are unchanged');
}
