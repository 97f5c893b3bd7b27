/** A colour by its meaning, for icons, text and chips. */
export type Tone = 'good' | 'bad' | 'warning' | 'active' | 'quiet';

/** Each tone as the colour of a text or an icon. */
export const TONE_TEXT_CLASSES: Record<Tone, string> = {
  good: 'text-green',
  bad: 'text-red',
  warning: 'text-amber',
  active: 'text-blue',
  quiet: 'text-faint',
};

/** Each tone as the colours of a chip. */
export const TONE_CHIP_CLASSES: Record<Tone, string> = {
  good: 'border-green/30 bg-green/10 text-green',
  bad: 'border-red/30 bg-red/10 text-red',
  warning: 'border-honey/40 bg-honey/12 text-amber',
  active: 'border-blue/30 bg-blue/10 text-blue',
  quiet: 'text-soft',
};
