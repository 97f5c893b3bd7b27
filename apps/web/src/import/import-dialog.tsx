import type { Imported } from '@vibe/api';
import { COLUMNS, LIMITS, type RefusalData } from '@vibe/core/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { toast } from 'sonner';
import { api } from '../api/client.ts';
import { reasonOf, refusalOf } from '../api/failure.ts';
import { encodeUpload } from '../api/files.ts';
import { refresh } from '../api/refresh.ts';
import { Button } from '../controls/button.tsx';
import { Modal } from '../controls/modal.tsx';
import { statusName } from '../task/names.ts';
import { Choice, wordsFor } from './choice.tsx';
import { Outcome } from './outcome.tsx';
import { importing, type ImportSource } from './source.ts';
import { t } from './messages.ts';

/** With more, the column is hardly one of statuses. */
const MOST_STATUSES = 30;

type Question = NonNullable<RefusalData['settledBy']>;

/** What the reader has said of what the source leaves open. */
interface Answers extends Partial<Record<Question['input'], string>> {
  statuses: [theirs: string, ours: string][];
}

async function send(
  source: ImportSource,
  { columns, statuses, ...answers }: Answers,
  dryRun: boolean,
): Promise<Imported> {
  if (source instanceof File && source.size > LIMITS.attachmentBytes)
    throw new Error(
      t('The board takes a file of up to 50 MiB. For a larger one, run vibe import.'),
    );
  return api.imports.run.mutate({
    ...(source instanceof File
      ? await encodeUpload(source.name, source)
      : { path: source.path, format: source.format }),
    ...answers,
    columns: columns ? [columns] : [],
    statuses: statuses.map((pair) => pair.join('=')),
    dryRun,
  });
}

/** Previews an import, asks what it leaves open, and carries it out. */
export function ImportDialog({ source }: { source: ImportSource }): ReactNode {
  const [answers, setAnswers] = useState<Answers>({ statuses: [] });
  const [questions, setQuestions] = useState<Question[]>([]);
  const [unknown, setUnknown] = useState<string[]>([]);
  const [seen, setSeen] = useState<{ of: Answers; result?: Imported; error?: unknown }>();
  const [saving, setSaving] = useState(false);
  const close = (): void => importing.set(null);

  useEffect(() => {
    let current = true;
    send(source, answers, true).then(
      (result) => {
        if (!current) return;
        setUnknown((known) => [...new Set([...known, ...result.unknownStatuses])]);
        setSeen({ of: answers, result });
      },
      (error: unknown) => {
        if (!current) return;
        const asked = refusalOf(error)?.settledBy;
        if (asked)
          setQuestions((all) =>
            all.some(({ input }) => input === asked.input) ? all : [...all, asked],
          );
        setSeen({ of: answers, error });
      },
    );
    return () => void (current = false);
  }, [source, answers]);

  const save = async (): Promise<void> => {
    setSaving(true);
    try {
      const { imported, updated } = await send(source, answers, false);
      await refresh();
      toast.success(
        t('Imported {n, plural, one {# task} other {# tasks}}', { n: imported + updated }),
      );
      close();
    } catch (error) {
      setSeen((before) => ({ ...before, of: answers, error }));
    }
    setSaving(false);
  };

  const count = seen?.result ? seen.result.imported + seen.result.updated : 0;
  const statuses = [...COLUMNS, 'discarded' as const].map((status): [string, string] => [
    status,
    statusName(status),
  ]);
  return (
    <Modal
      title={t('Import tasks')}
      subtitle={source instanceof File ? source.name : source.path}
      onClose={close}
    >
      <div className="space-y-3" aria-busy={saving || seen?.of !== answers}>
        {!seen && <p className="animate-pulse text-soft">{t('Reading…')}</p>}
        {seen?.error !== undefined && (
          <p
            role="alert"
            className="rounded-md bg-red/10 px-2.5 py-2 wrap-anywhere whitespace-pre-line text-red"
          >
            {reasonOf(seen.error)}
          </p>
        )}
        {questions.map((question) => (
          <Choice
            key={question.input}
            {...wordsFor(question)}
            value={answers[question.input]}
            onChange={(value) => setAnswers({ ...answers, [question.input]: value })}
          />
        ))}
        {unknown.slice(0, MOST_STATUSES).map((word) => (
          <Choice
            key={word}
            label={t('The status “{word}”', { word })}
            options={statuses}
            value={new Map(answers.statuses).get(word)}
            onChange={(value) =>
              setAnswers({ ...answers, statuses: [...new Map(answers.statuses).set(word, value)] })
            }
          />
        ))}
        {seen?.result && <Outcome result={seen.result} />}
        <div className="flex justify-end gap-2 pt-1">
          <Button onClick={close}>{t('Cancel')}</Button>
          <Button
            look="primary"
            disabled={count === 0 || saving || seen?.of !== answers}
            onClick={() => void save()}
          >
            {saving ? t('Importing…') : t('Import')}
          </Button>
        </div>
      </div>
    </Modal>
  );
}
