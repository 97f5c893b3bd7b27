import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { TONE_TEXT_CLASSES, TONE_CHIP_CLASSES } from '../task/tones.ts';
import type { StatusDisplay } from './status-display.ts';

/** The status of a run or a step as an icon, which spins while work goes on. */
export function RunStatusIcon({
  display: { icon: Icon, tone },
}: {
  display: StatusDisplay;
}): ReactNode {
  return <Icon className={clsx(TONE_TEXT_CLASSES[tone], tone === 'active' && 'animate-spin')} />;
}

/** The status of a run or a step as a chip. */
export function RunStatusChip({ display }: { display: StatusDisplay }): ReactNode {
  return (
    <span className={clsx('chip shrink-0', TONE_CHIP_CLASSES[display.tone])}>
      <RunStatusIcon display={display} /> {display.word}
    </span>
  );
}
