import { Kanban, Plus, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { onBoard } from '../api/board.ts';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { ImportOffer } from '../import/offer.tsx';
import { mayWrite } from '../team-board/rights.ts';
import { useTeam } from '../team-board/team.ts';
import { navigate, NO_FILTERS } from '../view/address.ts';
import { t } from './messages.ts';
import { startAdding } from './quick-add.tsx';

function Step(props: { number: number; text: string; children: ReactNode }): ReactNode {
  return (
    <li className="flex gap-3">
      <span className="grid size-5 shrink-0 place-items-center rounded-full bg-hover text-[11px] font-semibold text-soft">
        {props.number}
      </span>
      <div className="min-w-0 flex-1 space-y-2">
        <p>{props.text}</p>
        {props.children}
      </div>
    </li>
  );
}

const COMMAND = 'block rounded-md border bg-lane px-2.5 py-1.5 text-xs select-all';

/** The getting-started steps that an empty board shows. */
export function FirstSteps(): ReactNode {
  const team = useTeam();
  if (!mayWrite()) {
    return (
      <Message icon={Kanban} title={t('No tasks yet')}>
        <p>{t('They show here as soon as a member adds them.')}</p>
      </Message>
    );
  }
  return (
    <div className="max-w-md p-6 sm:p-7">
      <h2 className="text-base font-semibold">{t('No tasks yet')}</h2>
      <p className="mt-1 text-soft">
        {t('You add tasks, agents claim them and hand them in, and you accept the work here.')}
      </p>
      <ol className="mt-5 space-y-5">
        <Step number={1} text={t('Say what needs doing.')}>
          <Button variant="primary" onClick={() => startAdding()}>
            <Plus /> {t('Add a task')}
          </Button>
          <p className="text-xs text-soft">
            {t.rich('Or <link>point at an element in your app</link>.', {
              link: (children) => (
                <a
                  href={onBoard('/inject')}
                  target="_blank"
                  className="text-link underline underline-offset-2"
                >
                  {children}
                </a>
              ),
            })}
          </p>
        </Step>
        {team ? (
          <>
            <Step
              number={2}
              text={t('Connect a clone, and with it your coding agents, to this board.')}
            >
              <code
                className={`${COMMAND} wrap-anywhere`}
              >{`vibe login ${location.origin} --board ${team.board}`}</code>
            </Step>
            <Step number={3} text={t('If the repo has tasks already, bring them here.')}>
              <code className={COMMAND}>vibe push</code>
            </Step>
          </>
        ) : (
          <>
            <Step number={2} text={t('Teach your coding agents to use this board.')}>
              <code className={COMMAND}>vibe init</code>
            </Step>
            <Step number={3} text={t('Let one claim the next task, and watch its card move.')}>
              <code className={COMMAND}>{'vibe tasks --next --as <name>'}</code>
            </Step>
          </>
        )}
      </ol>
      <ImportOffer />
    </div>
  );
}

/** What shows when the filters let no task through. */
export function NoMatches(): ReactNode {
  return (
    <Message icon={SearchX} title={t('No task matches')}>
      <p>{t('Try fewer filters, or other words.')}</p>
      <Button onClick={() => navigate(NO_FILTERS)}>{t('Show all tasks')}</Button>
    </Message>
  );
}
