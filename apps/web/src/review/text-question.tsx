import { useId, type ChangeEvent, type ReactNode } from 'react';
import { focusOnMount } from '../controls/focus.ts';

interface TextQuestionProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
  /** If given, the field is a textarea with this many rows. */
  rows?: number;
  focused?: boolean;
  /** Shown at the end of the label's line. */
  children?: ReactNode;
}

/** One labelled text that a dialog asks for. */
export function TextQuestion(props: TextQuestionProps): ReactNode {
  const { label, placeholder, value, onChange, rows, focused, children } = props;
  const id = useId();
  const inputProps = {
    id,
    value,
    placeholder,
    ref: focused ? focusOnMount : undefined,
    className: 'field block',
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange(event.target.value),
  };
  return (
    <div>
      <div className="mb-1.5 flex items-center justify-between text-xs font-medium">
        <label htmlFor={id}>{label}</label>
        {children}
      </div>
      {rows ? <textarea rows={rows} {...inputProps} /> : <input {...inputProps} />}
    </div>
  );
}
