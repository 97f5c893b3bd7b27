import { clsx } from 'clsx';
import { ChevronRight, FoldVertical, MessageSquare, UnfoldVertical } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import type { ChangedFile } from './changed-file.ts';
import type { FileChoices } from './file-lines.tsx';
import { LineCounts } from './line-counts.tsx';
import { t } from './messages.ts';

interface FileHeaderProps {
  file: ChangedFile;
  open: boolean;
  whole: boolean;
  viewed: boolean;
  comments: number;
  onChoose: (choices: FileChoices) => void;
  onViewed: () => void;
}

/** Whether a file has lines that its diff leaves out. */
export function hasContext({ change, binary }: ChangedFile): boolean {
  return !binary && (change === 'modified' || change === 'renamed');
}

/** A file's name and controls, which stay in sight while its lines scroll. */
export function FileHeader(props: FileHeaderProps): ReactNode {
  const { file, open, whole, viewed, comments, onChoose, onViewed } = props;
  const { path, oldPath, change } = file;
  const nameStart = path.lastIndexOf('/') + 1;
  const changeLabel = {
    added: t('new'),
    deleted: t('deleted'),
    renamed: t('renamed'),
    modified: '',
  }[change];
  const folder =
    change === 'renamed'
      ? `${oldPath} →\u00a0${path.slice(0, nameStart)}`
      : path.slice(0, nameStart);
  return (
    <div className="sticky top-0 z-1 -mb-px flex h-9 items-center gap-2 border-b bg-canvas pr-1">
      <button
        type="button"
        aria-expanded={open}
        title={folder + path.slice(nameStart)}
        onClick={() => onChoose({ open: !open })}
        className="flex h-full min-w-0 flex-1 items-center gap-1.5 pl-2 font-mono text-xs -outline-offset-2"
      >
        <ChevronRight className={clsx('text-faint', open && 'rotate-90')} />
        <span className="flex min-w-0 whitespace-pre">
          <span className="truncate text-soft">{folder}</span>
          <span className="max-w-full shrink-0 truncate font-medium">{path.slice(nameStart)}</span>
        </span>
        {changeLabel && (
          <span className="chip shrink-0 font-sans max-sm:hidden">{changeLabel}</span>
        )}
      </button>
      {comments > 0 && (
        <span title={t('Comments')} className="flex items-center gap-1 text-[11px] text-link">
          <MessageSquare className="size-3!" /> {comments}
        </span>
      )}
      <LineCounts {...file} />
      {hasContext(file) && (
        <IconButton
          icon={whole ? FoldVertical : UnfoldVertical}
          label={whole ? t('Show only the changes') : t('Show the whole file')}
          onClick={() => onChoose({ whole: !whole, open: true })}
        />
      )}
      <label className="flex h-7 shrink-0 items-center gap-1.5 rounded-md px-1.5 text-xs text-soft hover:bg-hover">
        <input type="checkbox" className="accent-accent" checked={viewed} onChange={onViewed} />
        {t('Viewed')}
      </label>
    </div>
  );
}
