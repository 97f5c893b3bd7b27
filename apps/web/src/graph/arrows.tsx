import { useId, type ReactNode } from 'react';
import { pathThrough, type Drawing, type LayoutStyle } from './layout.ts';

/** What an arrow's colour says. */
export type ArrowColour = keyof typeof ARROW_COLOURS;

// In the order of drawing, so that a highlighted arrow lies over the rest.
const ARROW_COLOURS = {
  apart: 'stroke-line',
  plain: 'stroke-faint/70',
  cycle: 'stroke-red',
  before: 'stroke-honey',
  after: 'stroke-blue',
};

interface ArrowsProps {
  arrows: Drawing['arrows'];
  style: LayoutStyle;
  colourOf: (from: string, to: string) => ArrowColour;
}

/** The links between tasks: solid from a blocker, dashed from a subtask. */
export function Arrows({ arrows, style, colourOf }: ArrowsProps): ReactNode {
  const markerId = useId();
  const arrowColours = arrows.map(({ from, to }) => colourOf(from, to));
  return (
    <svg aria-hidden className="absolute size-full overflow-visible fill-none" strokeWidth={1.25}>
      {Object.entries(ARROW_COLOURS).map(([arrowColour, strokeClass]) => (
        <g key={arrowColour} className={strokeClass}>
          <marker
            id={markerId + arrowColour}
            markerWidth="7"
            markerHeight="7"
            refX="5"
            refY="3.5"
            orient="auto"
          >
            <path d="M1 0.5L4.5 3.5L1 6.5" strokeWidth={1} />
          </marker>
          {arrows
            .filter((_, index) => arrowColours[index] === arrowColour)
            .map(({ from, to, kind, points }) => (
              <path
                key={from + to + kind}
                d={pathThrough(points, style)}
                markerEnd={`url(#${markerId}${arrowColour})`}
                strokeDasharray={kind === 'child' ? '4 3' : undefined}
              />
            ))}
        </g>
      ))}
    </svg>
  );
}
