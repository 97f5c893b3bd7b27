import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '../api/client.ts';
import { useProject } from '../api/project.ts';
import { AlertsToggle } from '../inbox/alerts-toggle.tsx';
import { chosenLanguage, LANGUAGES, type Language } from '../language/language.ts';
import { Segments } from '../screen/segments.tsx';
import { ROW_BLOCKS, Unloaded } from '../screen/unloaded.tsx';
import { useMayConfigure } from '../team-board/rights.ts';
import { useSignal } from '../view/signal.ts';
import { chosenTheme, type Theme } from '../view/theme.ts';
import { GROUPS, SETTING_DESCRIPTIONS, type Key } from './descriptions.ts';
import { t } from './messages.ts';
import { Group, Page, Row } from './page-parts.tsx';
import { shortPath } from './save-setting.ts';
import { SettingRow } from './setting-row.tsx';

const KEYS = Object.keys(SETTING_DESCRIPTIONS) as Key[];

function ThisBrowser(): ReactNode {
  const themes: [Theme | null, string][] = [
    [null, t('System')],
    ['light', t('Light')],
    ['dark', t('Dark')],
  ];
  const languages = [[null, t('System')], ...Object.entries(LANGUAGES)] as [
    Language | null,
    string,
  ][];
  return (
    <Group title={t('This browser')}>
      <Row name={t('Theme')} meaning={t('Kept in this browser, and not in the project.')}>
        <Segments
          label={t('Theme')}
          options={themes}
          value={useSignal(chosenTheme)}
          onChange={chosenTheme.set}
        />
      </Row>
      <Row name={t('Language')} meaning={t('Tasks, and what the server says, are not translated.')}>
        <Segments
          label={t('Language')}
          options={languages}
          value={useSignal(chosenLanguage)}
          onChange={chosenLanguage.set}
        />
      </Row>
      <Row name={t('Notifications')} meaning={t('Tells you when something new is in the inbox.')}>
        <AlertsToggle />
      </Row>
    </Group>
  );
}

/** Every key of the config with its meaning, and what this browser remembers. */
export function ConfigPage(): ReactNode {
  // The file can change in ways that leave the settings in force, and so the live connection, quiet.
  const query = useQuery(trpc.settings.get.queryOptions({}, { refetchOnWindowFocus: 'always' }));
  const settings = query.data;
  const { team } = useProject();
  const mayConfigure = useMayConfigure();
  if (!settings)
    return (
      <Unloaded failure={t('The settings can’t be loaded')} query={query} blocks={ROW_BLOCKS} />
    );
  const keys = KEYS.filter((key) => settings.keys.some((setting) => setting.key === key));
  const groups = GROUPS.filter((group) =>
    keys.some((key) => SETTING_DESCRIPTIONS[key].group === group),
  );
  const lead = team ? (
    <>
      {mayConfigure
        ? t('These hold for the whole team, and a change takes effect at once.')
        : t('These hold for the whole team, and only the board’s admins can change them.')}{' '}
      {t.rich('The others, such as the agents and the setup command, are in the repo’s {file}.', {
        file: <code className="text-xs">.vibe/config.json</code>,
      })}
    </>
  ) : (
    t.rich('A change is written to {file}, and takes effect at once.', {
      file: (
        <code title={settings.file} className="text-xs">
          {shortPath(settings)}
        </code>
      ),
    })
  );
  return (
    <Page title={t('General')} lead={lead}>
      {groups.map((group) => (
        <Group key={group} title={t(group)}>
          {keys
            .filter((key) => SETTING_DESCRIPTIONS[key].group === group)
            .map((key) => (
              <SettingRow key={key} name={key} settings={settings} />
            ))}
        </Group>
      ))}
      <ThisBrowser />
    </Page>
  );
}
