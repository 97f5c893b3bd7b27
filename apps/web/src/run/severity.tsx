import type { ReactNode } from 'react';
import { TONE_CHIP_CLASSES } from '../task/tones.ts';

/** How bad a finding is. Only the two worst have a colour, and a `quiet` one has none. */
export function SeverityChip({
  severity,
  quiet,
}: {
  severity: string;
  quiet?: boolean;
}): ReactNode {
  const tone = quiet
    ? 'quiet'
    : severity === 'P0'
      ? 'bad'
      : severity === 'P1'
        ? 'warning'
        : 'quiet';
  return <span className={`chip shrink-0 ${TONE_CHIP_CLASSES[tone]}`}>{severity}</span>;
}
