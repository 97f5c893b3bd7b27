import { WifiOff } from 'lucide-react';
import { Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import { Button } from '../controls/button.tsx';
import { Message } from '../controls/message.tsx';
import { createSignal, useSignal } from '../view/signal.ts';
import { t } from './messages.ts';

/** A component whose code is fetched on first use, or ahead of it. */
export type Deferred<Props> = ((props: Props) => ReactNode) & { preload: () => void };

function LoadFailed(): ReactNode {
  return (
    <Message icon={WifiOff} title={t('This part of the page can’t be loaded')}>
      <p>{t('The server is away, or has been upgraded since the page was opened.')}</p>
      <Button onClick={() => location.reload()}>{t('Reload')}</Button>
    </Message>
  );
}

/**
 * Keeps a component out of the first load; `fallback` holds its place until then. React's `lazy` would
 * hold it back for 300 ms however soon it came, and end the page if it never did.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback: (problem: ReactNode) => ReactNode,
): Deferred<Props> {
  const state = createSignal<{ Loaded?: ComponentType<Props>; failed?: boolean }>({});
  const preload = (): void => {
    if (state.get().Loaded) return;
    load().then(
      (Loaded) => state.set({ Loaded }),
      () => state.set({ failed: true }),
    );
  };
  function DeferredComponent(props: Props): ReactNode {
    const { Loaded, failed } = useSignal(state);
    useEffect(preload, []);
    if (!Loaded) return fallback(failed && <LoadFailed />);
    return (
      <Suspense fallback={fallback(null)}>
        <Loaded {...props} />
      </Suspense>
    );
  }
  return Object.assign(DeferredComponent, { preload });
}
