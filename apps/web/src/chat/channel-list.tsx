import type { ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { Group, Row } from '../settings/page-parts.tsx';
import { TONE_CHIP_CLASSES } from '../task/tones.ts';
import { useChat } from './load-chat.ts';
import { t } from './messages.ts';

/** The board's channels, and what is wrong with any. */
export function ChannelList(): ReactNode {
  const { personal, team } = useProject();
  const channels = useChat()?.channels;
  if (!channels) return null;
  return (
    <Group title={t('Chat')}>
      {channels.length === 0 && (
        <Row
          wide
          name={team ? t('Set on a worker’s machine') : t('No channel')}
          meaning={t(
            team
              ? 'A worker can send questions and digests to DingTalk, Slack or a webhook. Add a channel in its clone:'
              : 'Questions and digests can go to DingTalk, Slack or a webhook. Secrets stay out of the browser, so add one in a terminal:',
          )}
        >
          <code className="rounded-md border bg-lane px-2.5 py-1.5 text-xs wrap-anywhere select-all">
            vibe notify add slack --url -{personal && ' --global'}
          </code>
        </Row>
      )}
      {channels.map(({ name, kind, problem, listening }) => {
        const listeningText = listening
          ? t('Sends, and hears replies')
          : t('Sends; not connected for replies');
        return (
          <Row
            key={name}
            name={name}
            aside={name !== kind && <code className="text-[11px] text-faint">{kind}</code>}
            meaning={problem ?? (listening === undefined ? t('Sends') : listeningText)}
          >
            {problem && <span className={`chip ${TONE_CHIP_CLASSES.bad}`}>{t('Failing')}</span>}
          </Row>
        );
      })}
    </Group>
  );
}
