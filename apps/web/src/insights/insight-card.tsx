import { Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '../controls/button.tsx';
import { t } from './messages.ts';

interface InsightCardProps {
  title: string;
  /** What it measures, in a line. */
  meaning: string;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** One measure, with what it means. */
export function InsightCard({
  title,
  meaning,
  action,
  className = '',
  children,
}: InsightCardProps): ReactNode {
  return (
    <section
      aria-label={title}
      className={`flex min-w-0 flex-col rounded-xl border bg-surface p-4 ${className}`}
    >
      <div className="mb-3 flex items-start justify-between gap-2">
        <div>
          <h3 className="font-semibold">{title}</h3>
          <p className="text-xs text-faint">{meaning}</p>
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

/** Stands in for a measure that the span has no data for. */
export function Unmeasured({ children }: { children: string }): ReactNode {
  return <p className="m-auto py-8 text-center text-xs text-faint">{children}</p>;
}

/** One line, area or bar of a chart. */
export interface Series {
  name: string;
  colour: string;
}

interface ChartCardProps extends Omit<InsightCardProps, 'action'> {
  series: Series[];
  /** The same numbers as a table: the names of its columns, and rows that each start with a name. */
  head: string[];
  rows: string[][];
}

function DataTable({ title, head, rows }: ChartCardProps): ReactNode {
  return (
    <table
      aria-label={title}
      className="w-full text-right text-xs whitespace-nowrap tabular-nums [&_tr>*]:py-1.5 [&_tr>*+*]:pl-3"
    >
      <thead className="sticky top-0 bg-surface text-faint">
        <tr>
          {head.map((name) => (
            <th key={name} scope="col" className="font-medium first:text-left">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...values]) => (
          <tr key={name} className="border-t">
            <th scope="row" className="text-left font-normal text-soft">
              {name}
            </th>
            {values.map((value, column) => (
              <td key={column}>{value}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A chart that turns into a table of its numbers. A screen reader always has the table. */
export function ChartCard(props: ChartCardProps): ReactNode {
  const { series, children } = props;
  const [showTable, setShowTable] = useState(false);
  const toggle = (
    <IconButton
      icon={Table2}
      label={t('Show the numbers')}
      aria-pressed={showTable}
      className="-mt-1 -mr-1 aria-pressed:bg-accent/15 aria-pressed:text-link"
      onClick={() => setShowTable(!showTable)}
    />
  );
  return (
    <InsightCard {...props} action={toggle}>
      <div
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys scroll it
        tabIndex={showTable ? 0 : undefined}
        className={showTable ? 'h-64 overflow-auto' : 'sr-only'}
      >
        <DataTable {...props} />
      </div>
      {!showTable && (
        <div aria-hidden className="flex h-64 flex-col gap-2 text-[11px] [&_*]:outline-none">
          <div className="min-h-0 flex-1">{children}</div>
          <ul className="flex flex-wrap justify-center gap-x-4 text-soft">
            {series.map(({ name, colour }) => (
              <li key={name} className="flex items-center gap-1.5">
                <span className="size-2 rounded-xs" style={{ background: colour }} /> {name}
              </li>
            ))}
          </ul>
        </div>
      )}
    </InsightCard>
  );
}
