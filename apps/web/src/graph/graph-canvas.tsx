import type { Edge } from '@vibe/api';
import { useMemo, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { locale } from '../language/language.ts';
import { navigate, useView } from '../view/address.ts';
import { useCommands } from '../view/commands.ts';
import { Arrows, type Ink } from './arrows.tsx';
import { reach, waysOf, type Steps } from './dependencies.ts';
import { ACROSS, drawGroups, pack, UPRIGHT, type Point, type Size } from './layout.ts';
import { boxToward } from './neighbour.ts';
import { TaskBox, type GraphNode, type Light } from './task-box.tsx';
import { Viewport } from './viewport.tsx';
import { t } from './messages.ts';

const PHONE = 600;
const NAMED_LINKS = 5;

const MOVES = [
  ['Go left', ['arrowleft', 'h'], { x: -1, y: 0 }],
  ['Go down', ['arrowdown', 'j'], { x: 0, y: 1 }],
  ['Go up', ['arrowup', 'k'], { x: 0, y: -1 }],
  ['Go right', ['arrowright', 'l'], { x: 1, y: 0 }],
] as const;

function idUnder({ target }: SyntheticEvent): string | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest<HTMLElement>('[data-task-id]')?.dataset.taskId;
}

function factsOf(nodes: GraphNode[], edges: Edge[]) {
  const ways = waysOf(edges);
  const titles = new Map(nodes.map(({ id, title }) => [id, title]));
  const list = new Intl.ListFormat(locale());
  const tell = (message: 'Waits for {tasks}.' | 'Holds up {tasks}.', steps: Steps, id: string) => {
    const names = steps
      .get(id)
      ?.slice(0, NAMED_LINKS)
      .map((other) => titles.get(other) ?? other);
    return names ? t(message, { tasks: list.format(names) }) : '';
  };
  const factsAbout = (node: GraphNode) => ({
    node,
    waitsFor: ways.back.get(node.id)?.length ?? node.openBlockers,
    holdsUp: reach(node.id, ways.on).size - 1,
    description:
      `${tell('Waits for {tasks}.', ways.back, node.id)} ${tell('Holds up {tasks}.', ways.on, node.id)}`.trim(),
  });
  return { ...ways, tasks: new Map(nodes.map((node) => [node.id, factsAbout(node)])) };
}

interface GraphCanvasProps {
  nodes: GraphNode[];
  edges: Edge[];
  room: Size;
}

/** The drawn graph. The task under the mouse or the focus lights its chains in both directions. */
export function GraphCanvas({ nodes, edges, room }: GraphCanvasProps): ReactNode {
  const { at, task: openId } = useView();
  const style = room.width < PHONE ? UPRIGHT : ACROSS;
  // Laying out is slow, and moves boxes, so a change that leaves the links alone must not cause it.
  const ids = nodes.map(({ id }) => id).join();
  const groups = useMemo(() => drawGroups(ids.split(','), edges, style), [ids, edges, style]);
  const drawing = useMemo(() => pack(groups, room.width, style), [groups, room.width, style]);
  const { back, on, tasks } = useMemo(() => factsOf(nodes, edges), [nodes, edges]);

  const [hovered, setHovered] = useState<string>();
  const [focused, setFocused] = useState<string>();
  const [visited, setVisited] = useState<string>();
  const firstShown = (...some: (string | undefined)[]) => some.find((id) => id && tasks.has(id));
  const lit = firstShown(hovered, focused, openId);
  const current = firstShown(focused, openId, visited, at, drawing.boxes[0]?.id);
  const [before, after] = [back, on].map((steps) => (lit ? reach(lit, steps) : undefined));

  const lightOf = (id: string): Light => {
    if (!lit) return id === at ? 'self' : undefined;
    return id === lit ? 'self' : before?.has(id) ? 'before' : after?.has(id) ? 'after' : 'apart';
  };
  const inkOf = (from: string, to: string): Ink => {
    if (lit) return before?.has(to) ? 'before' : after?.has(from) ? 'after' : 'apart';
    return tasks.get(from)?.node.inCycle && reach(to, on).has(from) ? 'cycle' : 'plain';
  };

  const list = useRef<HTMLUListElement>(null);
  const move = (way: Point): void => {
    if (!current) return;
    const alongFlow = style.upright === (way.x === 0);
    const linked = alongFlow ? [back, on].flatMap((steps) => steps.get(current) ?? []) : [];
    const next = (focused ?? openId) ? boxToward(drawing, current, way, linked) : current;
    if (!next) return;
    setHovered(undefined);
    const box = list.current?.querySelector<HTMLElement>(`[data-task-id="${next}"] button`);
    box?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (openId) navigate({ task: next }, { replace: true });
    else box?.focus();
  };
  const group = t('Graph');
  useCommands([
    ...MOVES.map(([title, keys, way]) => ({
      title: t(title),
      group,
      keys,
      palette: false,
      run: () => move(way),
    })),
    { title: t('Open the task'), group, keys: 'enter' },
    {
      title: t('Show only what is linked with this task'),
      group,
      keys: 'f',
      enabled: Boolean(lit ?? visited),
      run: () => navigate({ at: lit ?? visited }),
    },
  ]);

  return (
    <Viewport content={drawing} room={room}>
      <Arrows arrows={drawing.arrows} style={style} inkOf={inkOf} />
      <ul
        ref={list}
        aria-label={t('Linked tasks')}
        onPointerMove={(event) => event.pointerType === 'mouse' && setHovered(idUnder(event))}
        onPointerLeave={() => setHovered(undefined)}
        onFocusCapture={(event) => {
          setFocused(idUnder(event));
          setVisited(idUnder(event));
        }}
        onBlurCapture={() => setFocused(undefined)}
      >
        {drawing.boxes.map(({ id, ...point }) => {
          const facts = tasks.get(id);
          const look = { ...point, ...style.box, light: lightOf(id), current: id === current };
          return facts && <TaskBox key={id} {...facts} {...look} />;
        })}
      </ul>
    </Viewport>
  );
}
