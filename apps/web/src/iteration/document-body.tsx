import type { RunDocument } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { isDocument } from '../api/files.ts';
import { deferred } from '../app/deferred.tsx';
import { Unloaded } from '../screen/unloaded.tsx';
import { Markdown } from '../task/markdown.tsx';
import { navigate } from '../view/address.ts';
import { isComposing } from '../view/keys.ts';
import { setEdit, type DocumentEdit } from './edits.ts';
import { useText } from './load-text.ts';
import { t } from './messages.ts';
import { ScrollPane } from './scroll-pane.tsx';

/** How a document is shown. */
export type Mode = 'read' | 'changes' | 'edit';

const BLOCKS = ['h-7 w-1/2', 'h-4 w-3/4', 'h-4 w-2/3', 'h-40'];

const Differences = deferred(
  async () => (await import('./differences.tsx')).Differences,
  (problem) => problem || <div aria-busy className="h-40 animate-pulse rounded-lg bg-hover" />,
);

const takeFocus = (box: HTMLElement | null): void => box?.focus();

interface DocumentBodyProps {
  id: string;
  document: RunDocument;
  edit: DocumentEdit | undefined;
  mode: Mode;
  /** The numbers of the version on show, and of the one that it is compared with. */
  shown: number;
  since: number;
}

/** A document's text: rendered, compared, or in a box. */
export function DocumentBody(props: DocumentBodyProps): ReactNode {
  const { id, document, edit, mode, shown, since } = props;
  const { name, versions } = document;
  const fileOf = (n: number): string => versions[Math.min(n, versions.length) - 1]?.file ?? '';
  const file = fileOf(shown);
  const stored = useText(id, file);
  const baseVersion = useText(id, mode === 'changes' ? fileOf(since) : file);
  const text = shown > versions.length ? edit?.text : stored.data;
  const before = mode === 'changes' ? baseVersion.data : '';
  if (text === undefined || before === undefined) {
    const query = stored.error ? stored : baseVersion;
    return <Unloaded failure={t('The document can’t be loaded')} query={query} blocks={BLOCKS} />;
  }
  if (mode === 'edit') {
    const onType = (typed: string): void =>
      setEdit(id, name, typed === stored.data ? null : { text: typed, base: edit?.base ?? file });
    return (
      <textarea
        ref={takeFocus}
        aria-label={t('The text of {name}', { name })}
        value={text}
        spellCheck={false}
        onChange={(event) => onType(event.target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Escape' && !isComposing(nativeEvent)) navigate({ mode: undefined });
        }}
        className="min-h-0 flex-1 resize-none px-[max(1rem,50%-22.5rem)] py-5 font-mono leading-6 outline-none"
      />
    );
  }
  return (
    <ScrollPane key={mode} label={name} wide={mode === 'changes'}>
      {mode === 'changes' ? (
        <Differences before={before} after={text} />
      ) : isDocument(name) ? (
        <article className="document">
          <Markdown text={text} />
        </article>
      ) : (
        <pre className="text-xs wrap-anywhere whitespace-pre-wrap">{text}</pre>
      )}
    </ScrollPane>
  );
}
