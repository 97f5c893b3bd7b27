import type { ViewType } from 'react-diff-view';
import { useMedia } from '../view/media.ts';
import { createPreference } from '../view/preference.ts';
import { useSignal } from '../view/signal.ts';

const WIDE_QUERY = '(min-width: 48rem)';

/** Whether the reader wants old and new side by side or in one column. */
export const chosenLayout = createPreference<ViewType>('vibe.diff', ['unified', 'split']);

/** The layout in use. A phone always has one column. */
export function useLayout(): ViewType {
  const wide = useMedia(WIDE_QUERY);
  const chosen = useSignal(chosenLayout);
  return (wide && chosen) || 'unified';
}
