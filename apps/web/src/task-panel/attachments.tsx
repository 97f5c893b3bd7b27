import { splitAttachments, type Attachment } from '@vibe/core/internal';
import { FileText, LoaderCircle, Paperclip, X } from 'lucide-react';
import { useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { attachmentUrl, isDocument, isImage } from '../api/files.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { isLocked, mayWrite } from '../team-board/rights.ts';
import { attachFiles, detachFile } from './attach.ts';
import { DocumentReader } from './document-reader.tsx';
import { t } from './messages.ts';
import { Section, type TaskProps } from './section.tsx';

function sizeOf(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  const kib = bytes / 1024;
  return kib < 1024 ? `${Math.round(kib)} KiB` : `${(kib / 1024).toFixed(1)} MiB`;
}

function Tile({ task, attachment }: TaskProps & { attachment: Attachment }): ReactNode {
  const { name, size, file } = attachment;
  const url = attachmentUrl(task.id, name);
  const shown = isImage(name);
  const [reading, setReading] = useState(false);
  const read = (event: MouseEvent): void => {
    event.preventDefault();
    setReading(true);
  };
  return (
    <li className="relative min-w-0 rounded-lg border hover:border-edge">
      <a
        href={file ? url : undefined}
        target="_blank"
        rel="noreferrer"
        download={shown ? undefined : name}
        title={name}
        onClick={file && isDocument(name) ? read : undefined}
        className="block overflow-hidden rounded-[7px]"
      >
        <span className="flex h-20 items-center justify-center border-b bg-lane text-faint">
          {!file && <LoaderCircle className="size-5 animate-spin" />}
          {file && !shown && <FileText className="size-6" strokeWidth={1.5} />}
          {file && shown && (
            // The key loads it again when a file of the same name replaces it.
            <img key={file} src={url} alt="" loading="lazy" className="size-full object-cover" />
          )}
        </span>
        <span className="flex justify-between gap-2 px-2 py-1.5 text-xs">
          <span className="truncate">{name}</span>
          <span className="shrink-0 text-faint">{sizeOf(size)}</span>
        </span>
      </a>
      {file && !isLocked(task) && (
        <span className="absolute top-1 right-1 flex rounded-md border bg-surface row-action">
          <IconButton
            icon={X}
            label={t('Remove {name}', { name })}
            onClick={() => void detachFile(task.id, name)}
          />
        </span>
      )}
      {reading && (
        <DocumentReader task={task} attachment={attachment} onClose={() => setReading(false)} />
      )}
    </li>
  );
}

/** The task's attachments, and the button that adds some. */
export function Attachments({ task }: TaskProps): ReactNode {
  const fileInput = useRef<HTMLInputElement>(null);
  const { attachments } = task;
  const locked = isLocked(task);
  const { recorded, others } = splitAttachments(task);
  // A picture may show something private, so there has to be a way to remove it.
  const [all, setAll] = useState(false);
  if (locked && attachments.length === 0) return null;
  const add = !locked && (
    <IconButton
      icon={Paperclip}
      label={t('Attach files')}
      onClick={() => fileInput.current?.click()}
    />
  );
  return (
    <Section
      title={t('Attachments')}
      note={others.length || (mayWrite() && t('Paste or drop a file'))}
      action={add}
    >
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {(all ? attachments : others).map((attachment) => (
          <Tile key={attachment.name} task={task} attachment={attachment} />
        ))}
      </ul>
      {recorded.length > 0 && (
        <Button variant="ghost" className="-ml-2.5 font-normal" onClick={() => setAll(!all)}>
          {all ? t('Hide the element’s files') : t('Show the element’s files')}
        </Button>
      )}
      <input
        ref={fileInput}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          attachFiles(task, target.files ?? []);
          target.value = '';
        }}
      />
    </Section>
  );
}
