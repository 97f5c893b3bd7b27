import { useCallback, useId, useState, type ReactNode } from 'react';
import { layOut } from './graph-layout.ts';
import { t } from './messages.ts';
import { StageLanes } from './stage-lanes.tsx';
import { needsStageLanes } from './stages.ts';
import { StepBox, type GraphProps } from './step-box.tsx';

function ArrowGraph({ workflow, run }: GraphProps): ReactNode {
  const arrowheadId = useId();
  const [availableWidth, setAvailableWidth] = useState(0);
  const measure = useCallback((container: HTMLDivElement): (() => void) => {
    setAvailableWidth(container.clientWidth);
    const observer = new ResizeObserver(() => setAvailableWidth(container.clientWidth));
    observer.observe(container);
    return () => observer.disconnect();
  }, []);
  const layout = availableWidth > 0 && layOut(workflow, availableWidth);
  return (
    <div ref={measure}>
      {layout && (
        <div className="relative mx-auto" style={{ width: layout.width, height: layout.height }}>
          <svg aria-hidden className="absolute size-full overflow-visible fill-none stroke-faint">
            <marker
              id={arrowheadId}
              markerWidth="8"
              markerHeight="8"
              refX="6"
              refY="4"
              orient="auto-start-reverse"
            >
              <path d="M1.5 1L5.5 4L1.5 7" />
            </marker>
            {layout.arrows.map(({ from, kind, path }) => (
              <path
                key={`${kind} ${from}`}
                d={path}
                markerStart={`url(#${arrowheadId})`}
                strokeDasharray={kind === 'fail' ? '3 3' : undefined}
              />
            ))}
          </svg>
          <ol aria-label={t('Workflow')}>
            {layout.boxes.map(({ name, ...place }) => (
              <StepBox
                key={name}
                {...{ workflow, run, name }}
                style={place}
                className="absolute justify-center"
              >
                {layout.arrows
                  .filter(({ from }) => from === name)
                  .map(({ kind, to }) => (
                    <span key={kind} className="sr-only">
                      .{' '}
                      {t(kind === 'pass' ? 'A pass leads to {to}' : 'A failure leads to {to}', {
                        to,
                      })}
                    </span>
                  ))}
              </StepBox>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

/** A workflow as a graph. With a run, it shows where that is and how each step went. */
export function WorkflowGraph(props: GraphProps): ReactNode {
  return needsStageLanes(props.workflow) ? <StageLanes {...props} /> : <ArrowGraph {...props} />;
}
