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

/** The size, boxes and arrows of a workflow's graph. */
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
const MIN_WIDTH = 108;
const MAX_WIDTH = 168;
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
  let freeColumn = 0;
  // A map's iterator also visits what is added meanwhile, so this finds every step that can be reached.
  for (const [name, { column }] of cells) {
    for (const { to } of routes.filter(({ from }) => from === name)) {
      if (cells.has(to)) continue;
      freeColumn = Math.max(freeColumn, column);
      cells.set(to, { row: 1, column: freeColumn++ });
    }
  }
  return cells;
}

/** Lays a workflow out from left to right if it fits in `availableWidth`, and else from top to bottom. */
export function layOut(workflow: Workflow, availableWidth: number): Layout {
  const all = routesOf(workflow);
  const cells = cellsOf(workflow, all);
  const columns = Math.max(...[...cells.values()].map(({ column }) => column)) + 1;
  const rows = [...cells.values()].some(({ row }) => row === 1) ? 2 : 1;
  const routes = all.flatMap((route) => {
    const source = cells.get(route.from);
    const target = cells.get(route.to);
    if (!source || !target) return [];
    const next = source.row === target.row && target.column === source.column + 1;
    const facing = source.row !== target.row && target.column === source.column;
    // Routes of one kind to one step share a rail, so that three ways back make one line.
    const rail = facing || (next && route.kind === 'pass') ? null : `${route.kind} ${route.to}`;
    return [{ route, source, target, rail }];
  });
  const rails = [...new Set(routes.flatMap(({ rail }) => rail ?? []))];
  const railsThickness = rails.length > 0 || rows > 1 ? (rails.length + 2) * RAIL_GAP : 0;

  const widthPerColumn = Math.floor((availableWidth - (columns - 1) * GAP) / columns);
  const isVertical = widthPerColumn < MIN_WIDTH;
  const width = Math.min(
    MAX_WIDTH,
    isVertical ? Math.floor((availableWidth - railsThickness) / rows) : widthPerColumn,
  );
  // From here on, lengths are along the chain and across it, whichever way it points.
  const [boxLength, boxThickness] = isVertical ? [HEIGHT, width] : [width, HEIGHT];
  const xy = (along: number, across: number): [number, number] =>
    isVertical ? [across, along] : [along, across];
  const at = (along: number, across: number): string => xy(along, across).join(' ');
  const startOf = ({ column }: Cell): number => column * (boxLength + GAP);
  const sideOf = ({ row }: Cell): number => row * (boxThickness + railsThickness);
  // Each row has its own places for ways out and ways in, so that no two lines run on top of each other.
  const portOf = (cell: Cell, way: 1 | -1): [number, number] => [
    startOf(cell) + boxLength / 2 + way * (cell.row === 0 ? 7 : -16),
    boxThickness + cell.row * railsThickness,
  ];

  const arrows = routes.map(({ route, source, target, rail }): Arrow => {
    const [out, outSide] = portOf(source, 1);
    const [back, backSide] = portOf(target, -1);
    if (rail === null) {
      const middle = sideOf(source) + boxThickness / 2;
      const [head, tail] =
        source.row === target.row
          ? [at(startOf(target), middle), at(startOf(source) + boxLength, middle)]
          : [at(out, backSide), at(out, outSide)];
      return { ...route, path: `M${head}L${tail}` };
    }
    const lane = boxThickness + (rails.indexOf(rail) + 1.5) * RAIL_GAP;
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
    columns * (boxLength + GAP) - GAP,
    rows * boxThickness + railsThickness - (rows === 1 && railsThickness ? RAIL_GAP : 0),
  );
  return { width: size[0], height: size[1], boxes, arrows };
}
