import { checkAttachmentSize } from '@vibe/core/internal';
import { useRef, type ReactNode } from 'react';
import { toast } from 'sonner';
import { reasonOf } from '../api/failure.ts';
import { t } from './messages.ts';
import { TextQuestion } from './text-question.tsx';

interface ReportQuestionProps {
  value: string;
  onChange: (report: string) => void;
}

/** Asks for a Markdown report, typed or read from a file. */
export function ReportQuestion({ value, onChange }: ReportQuestionProps): ReactNode {
  const fileInput = useRef<HTMLInputElement>(null);
  const read = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      checkAttachmentSize(file.name, file.size);
      onChange(await file.text());
    } catch (error) {
      toast.error(reasonOf(error));
    }
  };
  return (
    <TextQuestion
      label={t('Report')}
      placeholder={t('What you found, in Markdown')}
      rows={6}
      value={value}
      onChange={onChange}
    >
      <button type="button" className="text-link" onClick={() => fileInput.current?.click()}>
        {t('Use a file')}
      </button>
      <input
        ref={fileInput}
        type="file"
        accept=".md,text/markdown"
        hidden
        onChange={(event) => void read(event.target.files?.[0])}
      />
    </TextQuestion>
  );
}
