import type { Verification } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';
import { StyleValue } from './style-value.tsx';
import { unchangedText } from './verification-summary.ts';

function ChangedStyles({ styles }: { styles: Verification['changedStyles'] }): ReactNode {
  return (
    <div className="max-h-56 overflow-y-auto rounded-md border">
      <table aria-label={t('Changed styles')} className="w-full table-fixed text-left">
        <thead className="sticky top-0 bg-lane text-faint">
          <tr className="*:px-2 *:py-1 *:font-normal">
            <th className="w-2/5">{t('Changed style')}</th>
            <th>{t('Was')}</th>
            <th>{t('Is')}</th>
          </tr>
        </thead>
        <tbody className="font-mono text-[11px] leading-4">
          {styles.map(({ property, before, after }) => (
            <tr key={property} className="border-t align-top *:px-2 *:py-1">
              <th scope="row" className="font-normal wrap-anywhere">
                {property}
              </th>
              <td className="text-soft">
                <StyleValue value={before} />
              </td>
              <td>
                <StyleValue value={after} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Everything that a verification found, apart from its picture. */
export function VerificationDetails({ verification }: { verification: Verification }): ReactNode {
  const { changedStyles, newConsoleErrors, findings, warning } = verification;
  const unchanged = unchangedText(verification);
  return (
    <div className="space-y-2 text-xs">
      {findings.map(({ code, message, remedy }) => (
        <p key={code} className="rounded-md bg-honey/12 px-2.5 py-2 wrap-anywhere">
          <span className="font-medium text-amber">{message}</span> {remedy}
        </p>
      ))}
      {changedStyles.length > 0 && <ChangedStyles styles={changedStyles} />}
      {unchanged && <p className="text-soft">{t('{sentence}.', { sentence: unchanged })}</p>}
      {newConsoleErrors.length > 0 && (
        <div className="space-y-1 rounded-md bg-red/10 px-2.5 py-2">
          <p className="font-medium text-red">{t('New console errors')}</p>
          <ul className="max-h-40 space-y-1 overflow-y-auto font-mono text-[11px] leading-4 wrap-anywhere whitespace-pre-wrap">
            {newConsoleErrors.map((error, index) => (
              <li key={index}>{error}</li>
            ))}
          </ul>
        </div>
      )}
      {warning && <p className="text-faint">{warning}</p>}
    </div>
  );
}
