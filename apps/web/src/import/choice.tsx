import type { RefusalData } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { t } from './messages.ts';

interface ChoiceProps {
  label: string;
  options: [value: string, name: string][];
  value: string | undefined;
  onChange: (value: string) => void;
}

/** A select for one thing that the import cannot work out from its source. */
export function Choice({ label, options, value = '', onChange }: ChoiceProps): ReactNode {
  return (
    <label className="flex items-center justify-between gap-3">
      <span className="min-w-0 wrap-anywhere">{label}</span>
      <select
        className="field h-7 w-48 shrink-0 py-0"
        value={value}
        onChange={(event) => onChange(event.target.value)}
      >
        <option value="" disabled>
          {t('Choose…')}
        </option>
        {options.map(([optionValue, name]) => (
          <option key={optionValue} value={optionValue}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The label and options for a question that the server asked about the import. */
export function choicePropsFor({
  input,
  values,
}: NonNullable<RefusalData['settledBy']>): Pick<ChoiceProps, 'label' | 'options'> {
  const label = {
    encoding: t('The file’s encoding'),
    dateOrder: t('Its dates'),
    columns: t('The column of titles'),
  }[input];
  const nameOf = (value: string): string =>
    input === 'dateOrder'
      ? t(value === 'dmy' ? 'Day first' : 'Month first')
      : value.replace(/=title$/, '');
  return { label, options: values.map((value) => [value, nameOf(value)]) };
}
