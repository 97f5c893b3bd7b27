import { useQuery } from '@tanstack/react-query';
import type { Attachment } from '@vibe/core/internal';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { reasonOf } from '../api/failure.ts';
import { attachmentUrl, fetchAttachment } from '../api/files.ts';
import { Modal } from '../controls/modal.tsx';
import { Markdown } from '../task/markdown.tsx';
import { t } from './messages.ts';
import type { TaskProps } from './section.tsx';

interface DocumentReaderProps extends TaskProps {
  attachment: Attachment;
  onClose: () => void;
}

/** Shows a Markdown attachment, such as the report that a Research task is judged by. */
export function DocumentReader({ task, attachment, onClose }: DocumentReaderProps): ReactNode {
  const { name, file } = attachment;
  const { data: text, error } = useQuery({
    queryKey: ['attachment', task.id, name, file],
    queryFn: async () => (await fetchAttachment(task.id, name)).text(),
    // New content is a new `file`, so a live update need not fetch this one again.
    staleTime: 'static',
  });
  return (
    <Modal wide title={name} subtitle={task.title} onClose={onClose}>
      <a
        href={attachmentUrl(task.id, name)}
        download={name}
        aria-label={t('Download')}
        title={t('Download')}
        className="absolute top-4 right-12 grid size-7 place-items-center rounded-md text-soft hover:bg-hover"
      >
        <Download />
      </a>
      <div className="document border-t pt-4">
        {text !== undefined ? (
          <Markdown text={text} />
        ) : error ? (
          <p role="alert">{reasonOf(error)}</p>
        ) : (
          <div aria-busy className="h-40 animate-pulse rounded-md bg-hover" />
        )}
      </div>
    </Modal>
  );
}
