import type { TaskDetail } from '@vibe/api';
import { useEffect, useEffectEvent } from 'react';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { encodeUpload, fetchAttachment } from '../api/files.ts';
import { write } from '../changes/write.ts';
import { isLocked } from '../team-board/rights.ts';
import { useFileDrop } from '../view/file-drop.ts';
import { t } from './messages.ts';

/** `name`, or else the first of `name-2`, `name-3`… that is free, keeping the extension. */
function freeName(name: string, taken: ReadonlySet<string>): string {
  let free = name;
  for (let count = 2; taken.has(free); count += 1) {
    free = name.replace(/(\.[^.]+)?$/, (extension) => `-${count}${extension}`);
  }
  return free;
}

/** Attaches files. None replaces another, though browsers call every pasted picture image.png. */
export function attachFiles({ id, attachments }: TaskDetail, files: Iterable<File>): void {
  const taken = new Set(attachments.map(({ name }) => name));
  for (const file of files) {
    const name = freeName(file.name, taken);
    taken.add(name);
    // An empty `file` marks it as still on its way.
    const detail = (task: TaskDetail): Partial<TaskDetail> =>
      task.attachments.some((other) => other.name === name)
        ? {}
        : { attachments: [...task.attachments, { name, size: file.size, file: '' }] };
    void write({ id, detail }, async () =>
      api.tasks.attach.mutate({ id, ...(await encodeUpload(name, file)) }),
    );
  }
}

/** Removes an attachment, and offers to undo that. */
export async function detachFile(id: string, name: string): Promise<void> {
  const edit = { detach: [name] };
  let content: Blob | undefined;
  const { ok } = await write({ id, edit }, async () => {
    // The server stops serving it once it is removed. One that is missing can still be removed.
    content = await fetchAttachment(id, name).catch(() => undefined);
    return api.tasks.update.mutate({ id, ...edit });
  });
  if (!ok || !content) return;
  const kept = content;
  const undo = (): void =>
    void write({ id }, async () =>
      api.tasks.attach.mutate({ id, ...(await encodeUpload(name, kept)) }),
    );
  toast(t('Removed {name}', { name }), {
    action: { label: t('Undo'), onClick: undo },
    duration: 12_000,
  });
}

/** Attaches files that are pasted or dropped anywhere. Tells whether some hover over the page. */
export function useIncomingFiles(task: TaskDetail): boolean {
  const onPaste = useEffectEvent((event: ClipboardEvent): void => {
    const data = event.clipboardData;
    if (isLocked(task) || !data?.files.length) return;
    // Office programs put a picture of the copied text beside it, and a text box wants the text.
    const inTextField = event.target instanceof Element && event.target.matches('input, textarea');
    if (inTextField && data.types.includes('text/plain') && data.types.includes('text/html'))
      return;
    event.preventDefault();
    attachFiles(task, data.files);
  });

  useEffect(() => {
    const controller = new AbortController();
    addEventListener('paste', (event) => onPaste(event), { signal: controller.signal });
    return () => controller.abort();
  }, []);
  return useFileDrop(isLocked(task) ? undefined : (files) => attachFiles(task, files));
}
