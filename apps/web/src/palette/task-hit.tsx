import type { inferRouterOutputs } from '@trpc/server';
import type { AppRouter } from '@vibe/api';
import { searchWords, shortId, splitAtWords } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { StatusIcon } from '../task/status.tsx';
import { t } from './messages.ts';

type Hit = inferRouterOutputs<AppRouter>['tasks']['search']['hits'][number];

const SOURCES = {
  description: 'Description',
  summary: 'Summary',
  tag: 'Tag',
  comment: 'Comment',
} as const;

function Highlighted({ text, keyword }: { text: string; keyword: string }): ReactNode {
  return splitAtWords(text, searchWords(keyword)).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <mark key={index} className="rounded-xs bg-honey/25 text-ink">
        {part}
      </mark>
    ),
  );
}

/** A task that a search found, with the words around the match. */
export function TaskHit({ hit, keyword }: { hit: Hit; keyword: string }): ReactNode {
  const { id, title, status, where, snippet } = hit;
  return (
    <div className="grid min-w-0 flex-1 grid-cols-[auto_1fr_auto] items-center gap-x-2 py-1.5">
      <StatusIcon status={status} named />
      <span className="truncate">
        <Highlighted text={title} keyword={keyword} />
      </span>
      <span className="font-mono text-[11px] text-soft">{shortId(id)}</span>
      {where !== 'id' && where !== 'title' && (
        <span className="col-span-2 col-start-2 line-clamp-2 text-xs wrap-anywhere text-soft">
          {t(SOURCES[where])} · <Highlighted text={snippet} keyword={keyword} />
        </span>
      )}
    </div>
  );
}
