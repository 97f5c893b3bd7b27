import type { Figures } from './report.ts';

const [PANEL, LEFT, TOP, ROW, BAR] = [290, 60, 62, 38, 13];
const [VIBE, PEER, INK] = ['#5b5bd6', '#a1a1aa', '#3f3f46'];

/** The axis is logarithmic, from 10 ms, with this width for each factor of ten. */
const DECADE = 52;

const widthOf = (ms: number): number => Math.round(Math.log10(ms / 10) * DECADE);

const text = (x: number, y: number, words: string, more = ''): string =>
  `<text x="${x}" y="${y}" ${more}>${words}</text>`;

function shown(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return `${(ms / 1000).toFixed(ms < 10_000 ? 1 : 0)} s`;
}

function panel({ tasks, rows }: Figures, x: number, longest: number): string[] {
  const bar = (y: number, ms: number, colour: string): string[] => {
    const width = widthOf(ms === Infinity ? longest : ms);
    return [
      `<rect x="${x}" y="${y}" width="${width}" height="${BAR}" rx="2" fill="${colour}"/>`,
      text(x + width + 5, y + BAR - 2, ms === Infinity ? `over ${shown(longest)}` : shown(ms)),
    ];
  };
  return [
    text(x, TOP - 10, `${tasks.toLocaleString('en')} tasks`, 'font-weight="600"'),
    ...rows.flatMap(({ ms, peerMs }, at) => [
      ...bar(TOP + at * ROW, ms, VIBE),
      ...(peerMs ? bar(TOP + at * ROW + BAR + 2, peerMs, PEER) : []),
    ]),
  ];
}

/** A picture of the times, with a panel for each size. `longest` is when the peer was stopped. */
export function chart(all: Figures[], longest: number): string {
  const rows = all[0]?.rows ?? [];
  const [width, height] = [LEFT + all.length * PANEL, TOP + rows.length * ROW + 4];
  const key = (x: number, name: string, colour: string): string =>
    `<rect x="${x}" y="13" width="12" height="12" rx="2" fill="${colour}"/>${text(x + 17, 23, name)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="system-ui, sans-serif" font-size="12" fill="${INK}">`,
    `<rect width="${width}" height="${height}" rx="6" fill="#fff"/>`,
    key(LEFT, 'Vibe', VIBE),
    key(LEFT + 60, 'Backlog.md', PEER),
    text(
      LEFT + 170,
      23,
      'Time for a whole process, on a logarithmic scale from 10 ms. Shorter is better.',
    ),
    ...rows.map(({ command }, at) =>
      text(LEFT - 8, TOP + at * ROW + 18, command, 'text-anchor="end"'),
    ),
    ...all.flatMap((figures, at) => panel(figures, LEFT + at * PANEL, longest)),
    '</svg>\n',
  ].join('\n');
}
