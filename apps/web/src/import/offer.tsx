import { useQuery } from '@tanstack/react-query';
import { Import } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { Button } from '../controls/button.tsx';
import { chooseImport, importing } from './source.ts';
import { t } from './messages.ts';

/** What an empty board says to those who have their tasks elsewhere. */
export function ImportOffer(): ReactNode {
  const found = useQuery(trpc.imports.find.queryOptions({})).data?.found ?? [];
  return (
    <div className="mt-5 space-y-2 border-t pt-4">
      {found.map((one) => (
        <div key={one.format} className="flex items-center justify-between gap-3">
          <p>{t('This project has a {tool} board.', { tool: one.tool })}</p>
          <Button onClick={() => importing.set(one)}>
            <Import /> {t('Import its tasks')}
          </Button>
        </div>
      ))}
      <p className="text-xs text-soft">
        {t.rich(
          'To bring tasks from a spreadsheet or another tool, drop the file here or <pick>choose it</pick>.',
          {
            pick: (words) => (
              <button
                type="button"
                className="text-link underline underline-offset-2"
                onClick={chooseImport}
              >
                {words}
              </button>
            ),
          },
        )}
      </p>
    </div>
  );
}
