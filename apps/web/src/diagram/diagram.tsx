import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { Code, Maximize2, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SELF_REFRESHING } from '../api/refresh.ts';
import { IconButton } from '../controls/button.tsx';
import { useMedia } from '../view/media.ts';
import { useSignal } from '../view/signal.ts';
import { chosenTheme, type Theme } from '../view/theme.ts';
import { draw } from './draw.ts';
import { t } from './messages.ts';

const DARK_QUERY = '(prefers-color-scheme: dark)';
const PHONE_WIDTH = 640;
const PRESSED_CLASSES = 'aria-pressed:bg-accent/15 aria-pressed:text-link';

function useTheme(): Theme {
  const dark = useMedia(DARK_QUERY);
  return useSignal(chosenTheme) ?? (dark ? 'dark' : 'light');
}

function Source({ source }: { source: string }): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll it
    <pre tabIndex={0} className="max-h-80">
      <code>{source}</code>
    </pre>
  );
}

function DiagramError({ source, reason }: { source: string; reason: string }): ReactNode {
  return (
    <figure className="space-y-1.5">
      <figcaption className="flex gap-1.5 text-xs text-amber">
        <TriangleAlert className="mt-px" /> {reason}
      </figcaption>
      <Source source={source} />
    </figure>
  );
}

/**
 * A Mermaid diagram that anyone may have written. It is shown as a picture, in which a browser runs
 * no script, follows no link and loads nothing, whatever the library has let through.
 */
export function Diagram({ source }: { source: string }): ReactNode {
  const theme = useTheme();
  const [showSource, setShowSource] = useState(false);
  const [fullSize, setFullSize] = useState(false);
  const { data, error } = useQuery({
    queryKey: ['diagram', theme, source],
    queryFn: () =>
      draw({ source, theme, availableWidth: innerWidth < PHONE_WIDTH ? innerWidth : undefined }),
    placeholderData: keepPreviousData,
    meta: SELF_REFRESHING,
    staleTime: 'static',
  });
  if (error)
    return (
      <DiagramError source={source} reason={t('The code that draws diagrams can’t be loaded.')} />
    );
  if (!data) return <div aria-busy className="h-40 animate-pulse rounded-lg bg-hover" />;
  if ('fault' in data) {
    const reason = {
      broken: t('This diagram can’t be drawn.'),
      unknown: t('The board does not draw this kind of diagram.'),
      large: t('This diagram is too large to draw.'),
      slow: t('This diagram took too long to draw.'),
    }[data.fault];
    return <DiagramError source={source} reason={`${reason} ${data.detail ?? ''}`} />;
  }
  return (
    <figure className="rounded-lg border bg-surface">
      <div className="flex justify-end px-1 pt-1">
        <IconButton
          icon={Maximize2}
          label={t('Show at full size')}
          aria-pressed={fullSize}
          className={PRESSED_CLASSES}
          onClick={() => setFullSize(!fullSize)}
        />
        <IconButton
          icon={Code}
          label={t('Show the source')}
          aria-pressed={showSource}
          className={PRESSED_CLASSES}
          onClick={() => setShowSource(!showSource)}
        />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll it */}
      <div tabIndex={fullSize ? 0 : undefined} className="overflow-x-auto px-3 pb-5">
        <img
          src={data.url}
          alt={t('Diagram')}
          width={data.width}
          height={data.height}
          className={clsx('mx-auto max-h-none! rounded-none! border-0!', fullSize && 'max-w-none')}
        />
      </div>
      {showSource && (
        <div className="px-3 pb-3">
          <Source source={source} />
        </div>
      )}
    </figure>
  );
}
