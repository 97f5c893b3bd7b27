import type { SettingKey } from '@vibe/core/internal';
import type { ReactNode } from 'react';
import { Segments } from '../screen/segments.tsx';
import { Toggle } from '../screen/toggle.tsx';
import { CommandsControl } from './commands-control.tsx';
import { CHOICES, MEANINGS, type Key } from './meanings.ts';
import { saveSetting, shortPath, type ControlProps, type Settings } from './save-setting.ts';
import { SavedRow } from './saved-row.tsx';
import { JsonControl, TextControl } from './text-controls.tsx';
import { t } from './messages.ts';

interface ControlOfProps extends ControlProps<unknown> {
  about: SettingKey;
  /** What holds while the key is left out. */
  usual: unknown;
  example?: string;
}

function Control({ about, value, usual, example, ...shared }: ControlOfProps): ReactNode {
  const { naming, save } = shared;
  const hint = typeof usual === 'string' ? usual : example && t('Such as {example}', { example });
  switch (about.kind) {
    case 'flag':
      return (
        <Toggle
          {...naming}
          checked={Boolean(value ?? usual)}
          onCheckedChange={(on) => void save(on)}
        />
      );
    case 'choice': {
      const options = (about.choices ?? []).map(
        (one) => [one, CHOICES[one] ? t(CHOICES[one]) : one] as const,
      );
      return (
        <Segments
          label={naming['aria-label']}
          options={options}
          value={value ?? usual}
          onChange={(one) => void save(one)}
        />
      );
    }
    case 'commands':
      return <CommandsControl {...shared} value={(value ?? {}) as Record<string, string>} />;
    case 'json':
      return (
        <JsonControl
          {...shared}
          value={value ? JSON.stringify(value, null, 2) : ''}
          placeholder={hint}
        />
      );
    case 'text':
      return (
        <TextControl
          {...shared}
          value={typeof value === 'string' ? value : ''}
          placeholder={hint}
        />
      );
    case 'fixed':
      return <span className="text-soft tabular-nums">{String(value ?? usual)}</span>;
  }
}

/** One key of the config. */
export function SettingRow({ name: key, settings }: { name: Key; settings: Settings }): ReactNode {
  const about = settings.keys.find((one) => one.key === key);
  if (!about) return null;
  const { name, meaning, usual, example } = MEANINGS[key];
  const stated = settings.stated[key];
  return (
    <SavedRow
      name={t(name)}
      code={key}
      meaning={t(meaning)}
      wide={about.kind === 'commands' || about.kind === 'json'}
      value={stated}
      usual={settings.inForce[key] ?? usual}
      send={(value) => saveSetting(key, value)}
      tidy={(reason) => reason.replace(settings.file, shortPath(settings))}
    >
      {(control) => (
        <Control
          {...{ about, example, ...control }}
          usual={usual ?? (stated === undefined ? settings.inForce[key] : undefined)}
        />
      )}
    </SavedRow>
  );
}
