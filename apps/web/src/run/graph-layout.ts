import { DONE, successPath, type Workflow } from '@vibe/core/internal';

/** A step's place in the drawing. */
export interface Box {
  name: string;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A route between two steps, as an SVG path from its head, so that dashes line up on a shared rail. */
export interface Arrow {
  from: string;
  to: string;
  kind: 'pass' | 'fail';
  path: string;
}

/** A workflow, drawn. */
export interface Layout {
  width: number;
  height: number;
  boxes: Box[];
  arrows: Arrow[];
}

/** Row 0 is the way to `done`, and row 1 holds the steps that only a failure leads to. */
interface Cell {
  row: 0 | 1;
  column: number;
}

type Route = Omit<Arrow, 'path'>;

const HEIGHT = 46;
const [NARROWEST, WIDEST] = [108, 168];
const GAP = 22;
const RAIL_GAP = 12;
const RADIUS = 6;

function routesOf({ steps }: Workflow): Route[] {
  return steps.flatMap(({ name: from, passTo, failTo }): Route[] => [
    { from, to: passTo, kind: 'pass' },
    ...(failTo ? [{ from, to: failTo, kind: 'fail' } as const] : []),
  ]);
}

function cellsOf(workflow: Workflow, routes: Route[]): Map<string, Cell> {
  const chain = [...successPath(workflow).map(({ name }) => name), DONE];
  const cells = new Map<string, Cell>(chain.map((name, column) => [name, { row: 0, column }]));
  let free = 0;
  // A map's iterator also visits what is added meanwhile, so this finds every step that can be reached.
  for (const [name, { column }] of cells) {
    for (const { to } of routes.filter(({ from }) => from === name)) {
      if (cells.has(to)) continue;
      free = Math.max(free, column);
      cells.set(to, { row: 1, column: free++ });
    }
  }
  return cells;
}

/** Lays a workflow out from left to right if it fits in `room`, and else from top to bottom. */
export function layOut(workflow: Workflow, room: number): Layout {
  const all = routesOf(workflow);
  const cells = cellsOf(workflow, all);
  const columns = Math.max(...[...cells.values()].map(({ column }) => column)) + 1;
  const rows = [...cells.values()].some(({ row }) => row === 1) ? 2 : 1;
  const routes = all.flatMap((route) => {
    const [source, target] = [cells.get(route.from), cells.get(route.to)];
    if (!source || !target) return [];
    const next = source.row === target.row && target.column === source.column + 1;
    const facing = source.row !== target.row && target.column === source.column;
    // Routes of one kind to one step share a rail, so that three ways back make one line.
    const rail = facing || (next && route.kind === 'pass') ? null : `${route.kind} ${route.to}`;
    return [{ route, source, target, rail }];
  });
  const rails = [...new Set(routes.flatMap(({ rail }) => rail ?? []))];
  const band = rails.length > 0 || rows > 1 ? (rails.length + 2) * RAIL_GAP : 0;

  const share = Math.floor((room - (columns - 1) * GAP) / columns);
  const upright = share < NARROWEST;
  const width = Math.min(WIDEST, upright ? Math.floor((room - band) / rows) : share);
  // From here on, lengths are along the chain and across it, whichever way it points.
  const [long, thick] = upright ? [HEIGHT, width] : [width, HEIGHT];
  const xy = (along: number, across: number): [number, number] =>
    upright ? [across, along] : [along, across];
  const at = (along: number, across: number): string => xy(along, across).join(' ');
  const startOf = ({ column }: Cell): number => column * (long + GAP);
  const sideOf = ({ row }: Cell): number => row * (thick + band);
  // Each row has its own places for ways out and ways in, so that no two lines run on top of each other.
  const portOf = (cell: Cell, way: 1 | -1): [number, number] => [
    startOf(cell) + long / 2 + way * (cell.row === 0 ? 7 : -16),
    thick + cell.row * band,
  ];

  const arrows = routes.map(({ route, source, target, rail }): Arrow => {
    const [[out, outSide], [back, backSide]] = [portOf(source, 1), portOf(target, -1)];
    if (rail === null) {
      const middle = sideOf(source) + thick / 2;
      const [head, tail] =
        source.row === target.row
          ? [at(startOf(target), middle), at(startOf(source) + long, middle)]
          : [at(out, backSide), at(out, outSide)];
      return { ...route, path: `M${head}L${tail}` };
    }
    const lane = thick + (rails.indexOf(rail) + 1.5) * RAIL_GAP;
    const turn = Math.sign(out - back) * Math.min(RADIUS, Math.abs(out - back) / 2);
    const short = (side: number): number => lane + Math.sign(side - lane) * RADIUS;
    const path = [
      `M${at(back, backSide)}L${at(back, short(backSide))}`,
      `Q${at(back, lane)} ${at(back + turn, lane)}L${at(out - turn, lane)}`,
      `Q${at(out, lane)} ${at(out, short(outSide))}L${at(out, outSide)}`,
    ];
    return { ...route, path: path.join('') };
  });
  const boxes = [...cells].map(([name, cell]): Box => {
    const [left, top] = xy(startOf(cell), sideOf(cell));
    return { name, left, top, width, height: HEIGHT };
  });
  const size = xy(
    columns * (long + GAP) - GAP,
    rows * thick + band - (rows === 1 && band ? RAIL_GAP : 0),
  );
  return { width: size[0], height: size[1], boxes, arrows };
}
