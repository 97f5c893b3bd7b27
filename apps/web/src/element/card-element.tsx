import type { Card } from '@vibe/api';
import type { Verification } from '@vibe/core/internal';
import { ArrowRight, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { Pictures } from './pictures.tsx';
import { StyleValue } from './style-value.tsx';
import { unchangedText } from './verification-summary.ts';

const SHOWN_STYLES = 2;

function VerificationSummary({ verification }: { verification: Verification }): ReactNode {
  const { changedStyles, newConsoleErrors, findings } = verification;
  const errors = newConsoleErrors.length;
  const unchanged = unchangedText(verification);
  return (
    <ul className="text-[11px] leading-4 text-soft">
      {changedStyles.slice(0, SHOWN_STYLES).map(({ property, before, after }) => (
        <li key={property} className="flex items-center gap-1 font-mono">
          <span className="mr-auto truncate">{property}</span>
          <StyleValue value={before} compact />
          <ArrowRight className="size-2.5! text-faint" />
          <span className="sr-only">{t('became')}</span>
          <StyleValue value={after} compact />
        </li>
      ))}
      {changedStyles.length > SHOWN_STYLES && (
        <li className="text-faint">
          {t('and {n} more', { n: changedStyles.length - SHOWN_STYLES })}
        </li>
      )}
      {unchanged && <li className="text-faint">{unchanged}</li>}
      {findings[0] && (
        <li className="line-clamp-2 wrap-anywhere text-amber">{findings[0].message}</li>
      )}
      {errors > 0 && (
        <li className="flex items-center gap-1 text-red">
          <TriangleAlert className="size-3!" />{' '}
          {t('{n, plural, one {# new console error} other {# new console errors}}', { n: errors })}
        </li>
      )}
    </ul>
  );
}

/** A card's element pictures, and a summary of its latest verification. */
export function CardElement({ card }: { card: Card }): ReactNode {
  const { id, pictures, verification, verdict, status } = card;
  return (
    <>
      <Pictures id={id} pictures={pictures} compact />
      {verification && <VerificationSummary verification={verification} />}
      {verdict === 'cannot' && status === 'review' && (
        <p className="flex items-center gap-1 text-[11px] leading-4 text-amber">
          <TriangleAlert className="size-3!" /> {t('Not verified')}
        </p>
      )}
    </>
  );
}
