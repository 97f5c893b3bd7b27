import { createPreference } from './preference.ts';

/** The colour themes that the reader can choose. */
export const THEMES = ['light', 'dark'] as const;

/** The name of a colour theme. */
export type Theme = (typeof THEMES)[number];

/** The theme that the reader chose, or null to follow the system. The layout applies it first. */
export const chosenTheme = createPreference<Theme>('vibe.theme', THEMES);

chosenTheme.subscribe(() => {
  document.documentElement.dataset.theme = chosenTheme.get() ?? '';
});
