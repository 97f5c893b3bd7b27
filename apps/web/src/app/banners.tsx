import { TriangleAlert, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isUnreachable, reasonOf, refusalOf } from '../api/failure.ts';
import { useProject } from '../api/project.ts';
import { QueueBanners } from '../team-board/parts.tsx';
import { Banner } from './banner.tsx';
import { t } from './messages.ts';

/** Warning banners for when the board may be out of date or incomplete. */
export function Banners({ offline, error }: { offline: boolean; error: unknown }): ReactNode {
  const damage = useProject().notices?.find(({ code }) => code === 'STORE_DAMAGED');
  return (
    <>
      {(offline || isUnreachable(error)) && (
        <Banner icon={WifiOff} title={t('Offline.')}>
          {t('This is the board as it last was. It will catch up when the server is back.')}
        </Banner>
      )}
      {Boolean(error) && !isUnreachable(error) && (
        <Banner icon={TriangleAlert} title={t('The board can’t be updated.')}>
          {reasonOf(error)} {refusalOf(error)?.suggestion}
        </Banner>
      )}
      {damage && (
        <Banner icon={TriangleAlert} title={t('Some of the board’s files are damaged.')}>
          {damage.message}
        </Banner>
      )}
      <QueueBanners />
    </>
  );
}
