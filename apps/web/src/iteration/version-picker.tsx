import type { DocumentVersion } from '@vibe/core/internal';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { ChoicePicker, type Choice } from '../controls/picker.tsx';
import { nameOf } from '../task/authors.ts';
import { fullTime } from '../view/time.tsx';
import { t } from './messages.ts';

/** Who wrote a version: a person by name, and a role by its step. */
export function writerOf({ person, by, step }: DocumentVersion): string {
  return person ? nameOf(by) : step;
}

interface VersionPickerProps {
  label: string;
  versions: DocumentVersion[];
  /** How many can be chosen. One more than there are versions takes in the unsent edit. */
  count: number;
  /** The chosen version's number, counted from 1. */
  value: number;
  onPick: (value: number) => void;
}

/** Chooses among a document's versions, newest first. */
export function VersionPicker({
  label,
  versions,
  count,
  value,
  onPick,
}: VersionPickerProps): ReactNode {
  const nameOf = (n: number): string =>
    n > versions.length ? t('Your edit') : t('Version {n}', { n });
  const choices = Array.from({ length: count }, (_, index): Choice => {
    const n = count - index;
    const version = versions[n - 1];
    return {
      key: String(n),
      label: version ? `${nameOf(n)} · ${writerOf(version)}` : nameOf(n),
      hint: version && fullTime(version.at),
      checked: n === value,
      pick: () => onPick(n),
    };
  });
  return (
    <ChoicePicker label={label} choices={choices}>
      <Button variant="ghost" title={label} className="px-1.5!">
        {nameOf(value)} <ChevronDown />
      </Button>
    </ChoicePicker>
  );
}
