import type { Theme } from '../view/theme.ts';

/** What the worker is asked to draw. */
export interface DrawRequest {
  source: string;
  theme: Theme;
  /** The width to aim for. A flowchart that is much wider is turned upright. */
  availableWidth?: number;
}

/** A diagram as a picture, or why there is none. `detail` is Mermaid's own account, in English. */
export type Drawing =
  | { url: string; width: number; height: number }
  | { fault: 'broken' | 'unknown' | 'large' | 'slow'; detail?: string };

/** The size limits of a diagram. A larger one could not be read anyway. */
export const LIMITS = { characters: 20_000, edges: 300, pixels: 20_000 };
