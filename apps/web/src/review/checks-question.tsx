import type { EvidenceResult } from '@vibe/api';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { CheckList, RunChecksButton } from '../evidence/check-list.tsx';
import { t } from './messages.ts';
import { TextQuestion } from './text-question.tsx';

interface ChecksQuestionProps {
  id: string;
  /** The branch that the form names for the work, if any. */
  branch: string | undefined;
  evidence: EvidenceResult | undefined;
  error: Error | null;
  /** Whether a checks gate would refuse the move as things are. */
  unmet: boolean;
  /** The reason for waiving them, once a person has chosen to. */
  waiver: string | undefined;
  onWaiver: (reason: string | undefined) => void;
}

/** Shows the checks, and the two ways past them: to run them, or to waive them with a reason. */
export function ChecksQuestion(props: ChecksQuestionProps): ReactNode {
  const { id, branch, evidence, error, unmet, waiver, onWaiver } = props;
  return (
    <>
      <section aria-label={t('Checks')}>
        <div className="mb-1.5 flex items-center gap-1.5">
          <h3 className="mr-auto text-xs font-medium">{t('Checks')}</h3>
          {unmet && (
            <Button variant="ghost" onClick={() => onWaiver(waiver === undefined ? '' : undefined)}>
              {waiver === undefined ? t('Waive…') : t('Don’t waive')}
            </Button>
          )}
          <RunChecksButton id={id} branch={branch} />
        </div>
        <CheckList evidence={evidence} error={error} />
      </section>
      {unmet && waiver !== undefined && (
        <TextQuestion
          label={t('Reason for waiving')}
          placeholder={t('Why it may be reviewed without green checks')}
          focused
          value={waiver}
          onChange={onWaiver}
        />
      )}
    </>
  );
}
