import { Columns2, FileSearch, Rows2 } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { ChoicePicker } from '../controls/picker.tsx';
import { useCommands } from '../view/commands.ts';
import type { ChangedFile } from './changed-file.ts';
import { useDiffScope } from './diff-context.ts';
import { chosenLayout } from './layout.ts';
import { LineCounts } from './line-counts.tsx';
import { t } from './messages.ts';

interface DiffBarProps {
  files: readonly ChangedFile[];
  viewed: number;
  /** Whether the diff's shortcuts are on. They are off while the task panel is open. */
  keysEnabled: boolean;
  onPick: (path: string) => void;
}

/** The diff's totals, the way to a file by name, and the choice of layout. */
export function DiffBar({ files, viewed, keysEnabled, onPick }: DiffBarProps): ReactNode {
  const { layout } = useDiffScope();
  const findButton = useRef<HTMLButtonElement>(null);
  const switchLayout = (): void => chosenLayout.set(layout === 'split' ? 'unified' : 'split');
  const shared = { group: t('Diff'), enabled: keysEnabled };
  useCommands([
    { ...shared, title: t('Go to a file'), keys: 'f', run: () => findButton.current?.click() },
    { ...shared, title: t('Switch between split and unified'), keys: 's', run: switchLayout },
  ]);
  const sum = (name: 'added' | 'removed'): number =>
    files.reduce((total, file) => total + file[name], 0);
  const choices = files.map(({ path }) => ({ key: path, label: path, pick: () => onPick(path) }));
  return (
    <div className="flex min-h-7 flex-wrap items-center gap-x-3 text-xs">
      <h2 className="font-semibold text-soft">
        {t('{n, plural, one {# file changed} other {# files changed}}', { n: files.length })}
      </h2>
      <LineCounts added={sum('added')} removed={sum('removed')} />
      {viewed > 0 && <span className="text-faint">{t('{n, number} viewed', { n: viewed })}</span>}
      <span className="ml-auto flex">
        <ChoicePicker label={t('Go to a file')} choices={choices}>
          <Button ref={findButton} variant="ghost">
            <FileSearch /> {t('Go to a file')}
          </Button>
        </ChoicePicker>
        <Button variant="ghost" className="max-md:hidden" onClick={switchLayout}>
          {layout === 'split' ? <Rows2 /> : <Columns2 />}
          {layout === 'split' ? t('Unified view') : t('Split view')}
        </Button>
      </span>
    </div>
  );
}
