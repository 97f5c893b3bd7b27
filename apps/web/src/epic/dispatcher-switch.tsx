import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { Toggle } from '../screen/toggle.tsx';
import { mayWrite, useMayConfigure } from '../team-board/rights.ts';
import { DispatchForm } from './dispatch-form.tsx';
import { stopDispatcher, useDispatcher } from './load-dispatcher.ts';
import { t } from './messages.ts';
import { dispatchText, pauseText } from './status-text.ts';

/** The switch of the standing dispatcher, for the board or for one epic, with what it is doing. */
export function DispatcherSwitch({ epic }: { epic?: { id: string; title: string } }): ReactNode {
  const { dispatches, schedulePause } = useDispatcher() ?? {};
  const [isAsking, setIsAsking] = useState(false);
  const mayConfigure = useMayConfigure();
  const maySwitch = epic ? mayWrite() : mayConfigure;
  const current = dispatches?.find((dispatch) => dispatch.epic === epic?.id);
  return (
    <div className="flex shrink-0 items-center gap-2 pl-3 text-xs">
      {!epic && schedulePause && (
        <span className="max-w-96 truncate text-amber" title={pauseText(schedulePause)}>
          {t('Schedule')}: {pauseText(schedulePause)}
        </span>
      )}
      {current && (
        <button
          type="button"
          title={dispatchText(current)}
          disabled={!maySwitch}
          onClick={() => setIsAsking(true)}
          className={clsx(
            'h-7 max-w-[min(24rem,50vw)] truncate rounded-md px-2 -outline-offset-2 enabled:hover:bg-hover',
            current.pause || !current.kept ? 'text-amber' : 'text-soft',
          )}
        >
          {dispatchText(current)}
        </button>
      )}
      <label className="flex h-7 items-center gap-2 text-soft">
        {epic ? t('Run the epic') : t('Dispatcher')}
        <Toggle
          checked={current !== undefined}
          disabled={!maySwitch || !dispatches}
          onCheckedChange={(on) => (on ? setIsAsking(true) : void stopDispatcher(epic?.id))}
        />
      </label>
      {isAsking && (
        <DispatchForm epic={epic} current={current} onClose={() => setIsAsking(false)} />
      )}
    </div>
  );
}
