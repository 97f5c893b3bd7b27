import type { Loop, Workflow } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t, type Message } from './messages.ts';
import { Group, Row } from './page-parts.tsx';

const RULES: Record<Loop['stopWhen'][number], Message> = {
  same_findings: 'It stops early when two attempts have the same findings.',
  failures_rise: 'It stops early when failures keep rising.',
  new_outnumber_fixed: 'It stops early when new findings keep outnumbering fixed ones.',
};

/** The loops that have limits of their own, if there are any. */
export function WorkflowLoops({ loops = [], steps }: Workflow): ReactNode {
  if (loops.length === 0) return null;
  return (
    <Group title={t('Loops')}>
      {loops.map(({ name, maxRounds, stopWhen }) => {
        const members = steps.filter(({ loop }) => loop === name).map((step) => step.name);
        const counted = t('Counts the failures of {steps}.', { steps: members.join(', ') });
        return (
          <Row
            key={name}
            name={name}
            meaning={[counted, ...stopWhen.map((rule) => t(RULES[rule]))].join(' ')}
          >
            <span className="chip">
              {t('at most {n, plural, one {# attempt} other {# attempts}}', { n: maxRounds })}
            </span>
          </Row>
        );
      })}
    </Group>
  );
}
