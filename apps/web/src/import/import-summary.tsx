import type { Imported } from '@vibe/api';
import { TOOLS, type Remark } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

const MAX_SHOWN = 100;

/** The flags that a remark names are the command line's. Here there is a choice for each. */
const withoutFlags = (why: string): string =>
  why.replace(/ Say what it means with --status .*/s, '');

function Remarks({
  title,
  remarks,
  open,
}: {
  title: string;
  remarks: Remark[];
  open?: boolean;
}): ReactNode {
  return (
    remarks.length > 0 && (
      <details open={open}>
        <summary className="cursor-pointer font-medium">{title}</summary>
        <ul className="mt-1.5 space-y-1.5 text-xs">
          {remarks.slice(0, MAX_SHOWN).map(({ where, why }, index) => (
            <li key={index} className="wrap-anywhere">
              <code className="text-soft">{where}</code> {withoutFlags(why)}
            </li>
          ))}
          {remarks.length > MAX_SHOWN && (
            <li className="text-soft">
              {t('and {n, number} more', { n: remarks.length - MAX_SHOWN })}
            </li>
          )}
        </ul>
      </details>
    )
  );
}

/** What an import would do. */
export function ImportSummary({ result }: { result: Imported }): ReactNode {
  const { format, imported, updated, unchanged, skipped, warnings } = result;
  return (
    <>
      <output className="block">
        {t(
          'From {tool}: {imported, number} new, {updated, number} changed, {unchanged, number} here already.',
          {
            tool: TOOLS[format],
            imported,
            updated,
            unchanged,
          },
        )}
      </output>
      <Remarks open title={t('{n, number} left out', { n: skipped.length })} remarks={skipped} />
      <Remarks title={t('{n, number} worth a look', { n: warnings.length })} remarks={warnings} />
    </>
  );
}
