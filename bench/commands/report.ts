// The commands' figures, against their targets and as a table.
import fs from 'node:fs';
import path from 'node:path';
import type { Run } from '../process.ts';
import { chart } from './chart.ts';

/** What is timed. */
export const COMMANDS = ['list', 'get', 'add', 'claim', 'search'] as const;

/** One of them. */
export type Command = (typeof COMMANDS)[number];

/** A command of the peer's is stopped after this long. */
export const PATIENCE_MS = 60_000;

/** What was measured on a board of one size. */
export interface Figures {
  tasks: number;
  nodeMs: number;
  indexing: Run;
  rows: { command: Command; ms: number; megabytes: number; peerMs: number | undefined }[];
}

const TARGETS: Record<number, { ratio: number; lead?: number; megabytes?: number }> = {
  10_000: { ratio: 3.5, lead: 40, megabytes: 80 },
  100_000: { ratio: 15 },
};

const whole = (value: number): string => Math.round(value).toLocaleString('en');

function missedBy({ tasks, nodeMs }: Figures, row: Figures['rows'][number]): string[] {
  const { ratio = Infinity, lead = 0, megabytes = Infinity } = TARGETS[tasks] ?? {};
  return [
    row.ms / nodeMs > ratio && `over ${ratio} × Node`,
    Math.min(row.peerMs ?? Infinity, row.peerMs ? PATIENCE_MS : Infinity) / row.ms < lead &&
      `under ${lead} × faster`,
    row.megabytes >= megabytes && `over ${megabytes} MB`,
  ].filter((miss) => miss !== false);
}

/** A sentence for each target that is missed. */
export function misses(figures: Figures): string[] {
  return figures.rows.flatMap((row) =>
    missedBy(figures, row).map((miss) => `At ${figures.tasks} tasks, ${row.command} is ${miss}.`),
  );
}

function linesOf(figures: Figures): string[][] {
  const { tasks, nodeMs, indexing, rows } = figures;
  const commands = rows.map((row) => {
    const { command, ms, megabytes, peerMs } = row;
    const beside = (unit: number): string => {
      if (peerMs === undefined) return '';
      return peerMs === Infinity
        ? `over ${whole(Math.floor(PATIENCE_MS / unit))}`
        : whole(peerMs / unit);
    };
    const verdict = tasks in TARGETS ? missedBy(figures, row).join(', ') || 'met' : '';
    return [
      command,
      whole(ms),
      (ms / nodeMs).toFixed(1),
      whole(megabytes),
      beside(1),
      beside(ms),
      verdict,
    ];
  });
  return [
    ["`node -e ''`", whole(nodeMs), '1.0', '', '', '', ''],
    ...commands,
    [
      'first, which builds the index',
      whole(indexing.ms),
      '',
      whole(indexing.megabytes),
      '',
      '',
      '',
    ],
  ].map((cells, at) => [at === 0 ? whole(tasks) : '', ...cells]);
}

/** All the figures in Markdown. */
export function table(all: Figures[]): string {
  return [
    ['Tasks', 'Command', 'ms', '× Node', 'Peak MB', 'Backlog.md, ms', '× faster', 'Targets'],
    ['---:', '---', '---:', '---:', '---:', '---:', '---:', '---'],
    ...all.flatMap(linesOf),
  ]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** Puts the table between its marks in the manual, and the chart among its pictures. */
export function writeDocs(all: Figures[], machine: string): void {
  const docs = path.join(import.meta.dirname, '../../docs');
  const page = path.join(docs, 'reference/performance.md');
  const marked = /(?<=<!-- pnpm bench -->\n).*(?=<!-- end -->)/s;
  const text = fs.readFileSync(page, 'utf8');
  fs.writeFileSync(page, text.replace(marked, `${machine}\n\n${table(all)}\n\n`));
  fs.writeFileSync(path.join(docs, 'images/commands.svg'), chart(all, PATIENCE_MS));
}
