import { graphlib, layout } from '@dagrejs/dagre';
import type { Edge } from '@vibe/api';
import { connectedGroups, indexEdges } from './dependencies.ts';

/** A place in the drawing. */
export interface Point {
  x: number;
  y: number;
}

/** A width and a height. */
export interface Size {
  width: number;
  height: number;
}

/** Tasks and links with their places. A box's point is its top left corner. */
export interface Drawing extends Size {
  boxes: (Point & { id: string })[];
  arrows: (Edge & { points: Point[] })[];
}

/** Which way work flows, and the sizes that suit it. */
export interface LayoutStyle {
  vertical: boolean;
  box: Size;
  /** Between two boxes side by side, and between two above each other. */
  gap: Point;
}

/** The left-to-right layout, for a wide screen. */
export const HORIZONTAL: LayoutStyle = {
  vertical: false,
  box: { width: 224, height: 68 },
  gap: { x: 52, y: 14 },
};

/** The top-to-bottom layout, with two boxes side by side on a phone. */
export const VERTICAL: LayoutStyle = {
  vertical: true,
  box: { width: 172, height: 68 },
  gap: { x: 12, y: 36 },
};

const GROUP_GAP = 36;

function drawGroup(ids: string[], edges: Edge[], { vertical, box, gap }: LayoutStyle): Drawing {
  const graph = new graphlib.Graph();
  const [ranksep, nodesep] = vertical ? [gap.y, gap.x] : [gap.x, gap.y];
  graph.setGraph({ rankdir: vertical ? 'TB' : 'LR', ranksep, nodesep, edgesep: 10 });
  for (const id of ids) graph.setNode(id, { ...box });
  for (const { from, to } of edges) graph.setEdge(from, to, {});
  layout(graph);

  const axis = vertical ? 'y' : 'x';
  const half = (vertical ? box.height : box.width) / 2;
  const centreOf = (id: string): Point => graph.node(id) as Point;
  const arrows = edges.map((edge) => {
    const from = centreOf(edge.from);
    const to = centreOf(edge.to);
    const sign = to[axis] < from[axis] ? -1 : 1;
    const shift = ({ x, y }: Point, by: number): Point =>
      vertical ? { x, y: y + by } : { x: x + by, y };
    // Dagre's points alternate between the gaps and the ranks, where they go round other boxes.
    const { points } = graph.edge(edge.from, edge.to) as { points: Point[] };
    const waypoints = points
      .slice(1, -1)
      .filter((_, index) => index % 2 === 1)
      .flatMap((point) => [shift(point, -sign * half), shift(point, sign * half)]);
    return { ...edge, points: [shift(from, sign * half), ...waypoints, shift(to, -sign * half)] };
  });
  const boxes = ids.map((id) => {
    const { x, y } = centreOf(id);
    return { id, x: x - box.width / 2, y: y - box.height / 2 };
  });
  const { width, height } = graph.graph() as Size;
  return { width, height, boxes, arrows };
}

/** Draws each group of linked tasks by itself, largest first. */
export function drawGroups(ids: readonly string[], edges: Edge[], style: LayoutStyle): Drawing[] {
  const links = edges.filter(({ from, to }) => from !== to);
  return connectedGroups(ids, indexEdges(links)).map((group) =>
    drawGroup(
      ids.filter((id) => group.has(id)),
      links.filter(({ from }) => group.has(from)),
      style,
    ),
  );
}

/**
 * Packs groups into one masonry layout, each as high as it fits, so that small ones fill the gaps.
 */
export function pack(
  groups: readonly Drawing[],
  availableWidth: number,
  { box, gap }: LayoutStyle,
): Drawing {
  const columnWidth = box.width + gap.x;
  const spanOf = ({ width }: Size): number => Math.ceil((width + gap.x) / columnWidth);
  const visibleColumns = Math.floor((availableWidth + gap.x) / columnWidth);
  const columnHeights = Array.from(
    { length: Math.max(visibleColumns, ...groups.map(spanOf)) },
    () => 0,
  );
  const packed: Drawing = { width: 0, height: 0, boxes: [], arrows: [] };
  for (const group of groups) {
    const span = spanOf(group);
    // A group that is wider than the screen must not draw the others out of sight.
    const tops = columnHeights
      .slice(0, Math.max(1, visibleColumns - span + 1))
      .map((_, first) => Math.max(...columnHeights.slice(first, first + span)));
    const top = Math.min(...tops);
    const column = tops.indexOf(top);
    columnHeights.fill(top + group.height + GROUP_GAP, column, column + span);

    const moved = ({ x, y }: Point): Point => ({ x: x + column * columnWidth, y: y + top });
    packed.boxes.push(...group.boxes.map((item) => ({ ...item, ...moved(item) })));
    packed.arrows.push(
      ...group.arrows.map((item) => ({ ...item, points: item.points.map(moved) })),
    );
    packed.width = Math.max(packed.width, column * columnWidth + group.width);
    packed.height = Math.max(packed.height, top + group.height);
  }
  return packed;
}

/** An SVG path through the points, which leaves and meets each in the direction of the flow. */
export function pathThrough(points: readonly Point[], { vertical }: LayoutStyle): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      if (!last) return `M${x} ${y}`;
      const midX = (last.x + x) / 2;
      const midY = (last.y + y) / 2;
      const bends = vertical ? [last.x, midY, x, midY] : [midX, last.y, midX, y];
      return `C${bends.join(' ')} ${x} ${y}`;
    })
    .join('');
}
