import { Search } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { CommandDialog } from '../controls/command-dialog.tsx';
import { KeyHint } from '../controls/key-hint.tsx';
import { listsTasks, useView } from '../view/address.ts';
import { useCommand } from '../view/commands.ts';
import { t } from './messages.ts';
import { PaletteRows } from './palette-rows.tsx';

/** The command palette, and the button that opens it. */
export function PaletteButton(): ReactNode {
  const [open, setOpen] = useState(false);
  const label = t('Command palette');
  useCommand({
    group: t('General'),
    title: label,
    keys: 'mod+k',
    palette: false,
    whileTyping: true,
    run: () => setOpen(true),
  });
  // Where there is no search box to take this key.
  const hasSearch = listsTasks(useView().screen);
  useCommand({
    group: t('General'),
    title: t('Find anything'),
    keys: hasSearch ? [] : '/',
    palette: false,
    run: () => setOpen(true),
  });
  return (
    <>
      <Button variant="ghost" title={label} className="max-xl:px-2" onClick={() => setOpen(true)}>
        <Search />
        <span className="max-xl:sr-only">{t('Find anything')}</span>
        <span aria-hidden className="flex max-xl:hidden">
          <KeyHint binding="mod+k" />
        </span>
      </Button>
      {open && (
        <CommandDialog
          label={label}
          placeholder={t('Type a command, or search the tasks…')}
          onClose={() => setOpen(false)}
        >
          {(search, dismiss) => <PaletteRows search={search} dismiss={dismiss} />}
        </CommandDialog>
      )}
    </>
  );
}
