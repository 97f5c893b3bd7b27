import type { RunDocument } from '@vibe/core/internal';
import { ArrowRight } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { previews } from '../changes/write.ts';
import { Segments } from '../screen/segments.tsx';
import type { TaskProps } from '../task-panel/section.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { useSignal } from '../view/signal.ts';
import { Ago } from '../view/time.tsx';
import { DocumentBody, type Mode } from './document-body.tsx';
import { EditNotice } from './edit-notice.tsx';
import { editsOf } from './edits.ts';
import { t } from './messages.ts';
import { VersionPicker, writerOf } from './version-picker.tsx';

/** The version number that the URL gives, if it is from 1 to `last`, and else `last`. */
function versionOrLast(last: number, given: string | undefined): number {
  const n = Number(given);
  return Number.isInteger(n) && n >= 1 && n <= last ? n : last;
}

const setMode = (mode: Mode): void =>
  navigate({
    mode: mode === 'read' ? undefined : mode,
    ...(mode === 'edit' && { version: undefined }),
  });

/** One document: any version of it, what changed between two, or a person's edit. */
export function DocumentPage({ task, document }: TaskProps & { document: RunDocument }): ReactNode {
  const { name, versions, generated } = document;
  const view = useView();
  const edit = useSignal(editsOf(task.id)).find((candidate) => candidate.name === name);
  const awaitsApproval = task.question?.documents?.includes(name) ?? false;
  // An edit counts as the newest version, so that it can be read and compared like any other.
  const count = versions.length + (edit ? 1 : 0);
  const modes = [
    ['read', t('Read')] as const,
    ...(count > 1 ? [['changes', t('Changes')] as const] : []),
    ...((awaitsApproval || edit) && mayWrite() ? [['edit', t('Edit')] as const] : []),
  ];
  const isOffered = (candidate: unknown): candidate is Mode =>
    modes.some(([offered]) => offered === candidate);
  const mode = isOffered(view.mode) ? view.mode : 'read';
  const shown = mode === 'edit' ? count : versionOrLast(count, view.version);
  const since = versionOrLast(Math.max(shown - 1, 1), view.since);
  const version = versions[shown - 1];

  const sending = useSignal(previews).some(({ id }) => id === task.id) && !awaitsApproval;
  // Otherwise the next question about this document would open the editor under the reader.
  const editUnavailable = view.mode === 'edit' && mode !== 'edit';
  useEffect(() => {
    if (editUnavailable) navigate({ mode: undefined }, { replace: true });
  }, [editUnavailable]);

  const modeCommand = (title: string, keys: string, to: Mode) => ({
    group: t('Iteration'),
    title,
    keys,
    enabled: !view.task && isOffered(to),
    run: () => setMode(mode === to ? 'read' : to),
  });
  useCommands([
    modeCommand(t('Show or hide the changes'), 'd', 'changes'),
    { ...modeCommand(t('Edit the document'), 'e', 'edit'), writes: true },
  ]);

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col bg-surface">
      <div className="flex min-h-11 shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-b px-3 py-1.5 sm:px-4">
        <h3 className="truncate font-medium max-md:sr-only">{name}</h3>
        <div className="mr-auto flex min-w-0 items-center gap-1 text-xs text-faint">
          {mode === 'changes' && (
            <>
              <VersionPicker
                label={t('Compare with')}
                versions={versions}
                count={Math.max(shown - 1, 1)}
                value={since}
                onPick={(n) => navigate({ since: String(n) })}
              />
              <ArrowRight className="size-3!" />
            </>
          )}
          {count > 1 && mode !== 'edit' && (
            <VersionPicker
              label={t('Show a version')}
              versions={versions}
              count={count}
              value={shown}
              // With no number, the page follows new versions.
              onPick={(n) => navigate({ version: n === count ? undefined : String(n) })}
            />
          )}
          {version && (
            <span className={count > 1 ? 'truncate max-sm:hidden' : 'truncate'}>
              {!generated && `${writerOf(version)} · `}
              <Ago at={version.at} />
            </span>
          )}
        </div>
        {modes.length > 1 && (
          <Segments<Mode> label={t('Show')} options={modes} value={mode} onChange={setMode} />
        )}
      </div>
      <DocumentBody id={task.id} {...{ document, edit, mode, shown, since }} />
      {/* Below the text, so that its coming moves nothing under the caret. */}
      {edit && !sending && (
        <EditNotice
          id={task.id}
          edit={edit}
          latest={versions.at(-1)?.file ?? ''}
          awaitsApproval={awaitsApproval}
        />
      )}
    </div>
  );
}
