import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../controls/button.tsx';
import { t } from './messages.ts';
import { clearSelection } from './selection.ts';

/** A button of the selection bar. */
export interface BarAction {
  name: string;
  icon: LucideIcon;
  run: () => unknown;
}

/** How many tasks are selected, and what can be done with them all. */
export function SelectionBar(props: { count: number; actions: BarAction[] }): ReactNode {
  return (
    <div className="pointer-events-none relative z-20">
      <section
        aria-label={t('Selection')}
        className="floating pointer-events-auto absolute inset-x-2 bottom-3 mx-auto flex w-fit max-w-[calc(100%-1rem)] items-center overflow-x-auto rounded-xl p-1.5 lg:gap-0.5"
      >
        <output className="mr-1 border-r px-2 text-xs font-medium whitespace-nowrap tabular-nums">
          {t('{n, number} selected', { n: props.count })}
        </output>
        {props.actions.map(({ name, icon: Icon, run }) => (
          <Button
            key={name}
            variant="ghost"
            title={name}
            className="max-lg:h-9 max-lg:px-2"
            onClick={run}
          >
            <Icon /> <span className="max-lg:sr-only">{name}</span>
          </Button>
        ))}
        <IconButton icon={X} label={t('Clear the selection')} onClick={clearSelection} />
      </section>
    </div>
  );
}
