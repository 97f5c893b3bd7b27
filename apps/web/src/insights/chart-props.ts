import { formatDay } from './figures.ts';

/**
 * The props that every chart shares. The table in its card serves the keyboard and screen readers.
 */
export const CHART = {
  responsive: true,
  accessibilityLayer: false,
  width: '100%',
  height: '100%',
  margin: { top: 6, right: 12, bottom: 0, left: 0 },
} as const;

/** The props of an axis with no line or tick marks. */
export const AXIS = { axisLine: false, tickLine: false, tick: { fill: 'var(--color-faint)' } };

/** The props of an axis of dates. */
export const DATE_AXIS = {
  ...AXIS,
  dataKey: 'date',
  tickFormatter: (date: string): string => formatDay(date),
  minTickGap: 40,
};

/** The props of a chart's grid lines. */
export const GRID = { vertical: false, stroke: 'var(--color-line)' };

/** The props of a chart's tooltip. */
export const TOOLTIP = {
  isAnimationActive: false,
  separator: '  ',
  cursor: { fill: 'var(--color-hover)', stroke: 'var(--color-line)' },
  labelStyle: { fontWeight: 600 },
  itemStyle: { color: 'var(--color-soft)', padding: 0 },
  contentStyle: {
    background: 'var(--color-surface)',
    borderColor: 'var(--color-line)',
    borderRadius: 8,
    boxShadow: 'var(--shadow-float)',
  },
};
