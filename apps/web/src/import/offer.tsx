import { useQuery } from '@tanstack/react-query';
import { Import } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { Button } from '../controls/button.tsx';
import { t } from './messages.ts';
import { chooseImport, importSource } from './source.ts';

/** What an empty board says to those who have their tasks elsewhere. */
export function ImportOffer(): ReactNode {
  const found = useQuery(trpc.imports.find.queryOptions({})).data?.found ?? [];
  return (
    <div className="mt-5 space-y-2 border-t pt-4">
      {found.map((source) => (
        <div key={source.format} className="flex items-center justify-between gap-3">
          <p>{t('This project has a {tool} board.', { tool: source.tool })}</p>
          <Button onClick={() => importSource.set(source)}>
            <Import /> {t('Import its tasks')}
          </Button>
        </div>
      ))}
      <p className="text-xs text-soft">
        {t.rich(
          'To bring tasks from a spreadsheet or another tool, drop the file here or <pick>choose it</pick>.',
          {
            pick: (children) => (
              <button
                type="button"
                className="text-link underline underline-offset-2"
                onClick={chooseImport}
              >
                {children}
              </button>
            ),
          },
        )}
      </p>
    </div>
  );
}
