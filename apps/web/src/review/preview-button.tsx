import { useMutation, useQuery } from '@tanstack/react-query';
import { AppWindow, LoaderCircle, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from 'sonner';
import { api, trpc } from '../api/client.ts';
import { reasonOf } from '../api/failure.ts';
import { SELF_REFRESHING } from '../api/refresh.ts';
import { Button, IconButton } from '../controls/button.tsx';
import { navigate, useView } from '../view/address.ts';
import { useCommand } from '../view/commands.ts';
import { t } from './messages.ts';

async function startPreview(id: string): Promise<string> {
  for (;;) {
    const answer = await api.review.openPreview.mutate({ id });
    if ('url' in answer) return answer.url;
  }
}

function openInTab(url: string): void {
  const tab = window.open(url);
  // The handed-in code is not yet trusted, and must not steer this page.
  if (tab) tab.opener = null;
  // A browser opens no tab so long after the click that asked for it.
  else
    toast.success(t('The preview is ready'), {
      description: url,
      action: { label: t('Open'), onClick: () => openInTab(url) },
      duration: 60_000,
    });
}

function explainSetup(): void {
  toast.info(t('No command serves the app'), {
    description: t('Set preview to the command that starts it, such as npm run dev.'),
    action: { label: t('Settings'), onClick: () => navigate({ screen: 'settings' }) },
  });
}

const errorToast =
  (heading: string) =>
  (error: unknown): void =>
    void toast.error(heading, { description: reasonOf(error), duration: 30_000 });

/** Buttons that serve the app from a task's hand-in and open it in a new tab, and that stop the server. */
export function PreviewButton({ id, available }: { id: string; available: boolean }): ReactNode {
  const { data, refetch } = useQuery(
    trpc.review.previews.queryOptions({}, { meta: SELF_REFRESHING }),
  );
  const onSettled = (): void => void refetch();
  const opening = useMutation({
    mutationFn: startPreview,
    networkMode: 'always',
    onSuccess: openInTab,
    onError: errorToast(t('The preview did not start')),
    onSettled,
  });
  const closing = useMutation(
    trpc.review.closePreview.mutationOptions({ networkMode: 'always', onSettled }),
  );
  const open = (): void => (available ? opening.mutate(id) : explainSetup());
  const close = (): void =>
    closing.mutate({ id }, { onError: errorToast(t('The preview did not stop')) });
  const enabled = !useView().task && !opening.isPending;
  useCommand({ group: t('Review'), title: t('Open preview'), keys: 'o', enabled, run: open });
  return (
    <div className="flex items-center">
      <Button variant="ghost" aria-keyshortcuts="o" disabled={opening.isPending} onClick={open}>
        {opening.isPending ? <LoaderCircle className="animate-spin" /> : <AppWindow />}
        <span className="max-sm:sr-only">{t('Open preview')}</span>
      </Button>
      {data?.previews.some((preview) => preview.id === id) && (
        <IconButton
          icon={Square}
          label={t('Stop the preview')}
          className="[&_svg]:size-2.5 [&_svg]:fill-current"
          onClick={close}
        />
      )}
    </div>
  );
}
