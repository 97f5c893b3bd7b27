import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { INKS, TINTS } from '../task/tones.ts';
import type { Standing } from './standing.ts';

/** The status of a run or a step as an icon, which spins while work goes on. */
export function StandingIcon({
  standing: { icon: Icon, tone },
}: {
  standing: Standing;
}): ReactNode {
  return <Icon className={clsx(INKS[tone], tone === 'active' && 'animate-spin')} />;
}

/** The status of a run or a step as a chip. */
export function RunStatusChip({ standing }: { standing: Standing }): ReactNode {
  return (
    <span className={clsx('chip shrink-0', TINTS[standing.tone])}>
      <StandingIcon standing={standing} /> {standing.word}
    </span>
  );
}
