import {
  DndContext,
  DragOverlay,
  MouseSensor,
  pointerWithin,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
  type DragStartEvent,
} from '@dnd-kit/core';
import type { Card } from '@vibe/api';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useProject } from '../api/project.ts';
import { moveTask } from '../changes/move.ts';
import { CardFace } from './card-face.tsx';
import { isCurrentPosition, dropTargetAt, acceptsDrop, type DropTarget } from './drop-rules.ts';
import type { Lanes } from './lanes.ts';

/** The card that is being dragged, and where it would land. */
export interface Drag {
  card: Card;
  dropTarget: DropTarget | null;
}

const MOUSE = { activationConstraint: { distance: 4 } };
// A finger has to rest first, or no column could be scrolled.
const TOUCH = { activationConstraint: { delay: 220, tolerance: 8 } };
const AUTO_SCROLL = { threshold: { x: 0.06, y: 0.1 }, layoutShiftCompensation: false };

// The library's default announcements would read out ids. Moves by keyboard have their own.
const SILENT: Announcements = {
  onDragStart: () => undefined,
  onDragOver: () => undefined,
  onDragEnd: () => undefined,
  onDragCancel: () => undefined,
};

interface DragAreaProps {
  lanes: Lanes;
  children: (drag: Drag | null) => ReactNode;
}

/** Lets the cards inside it be dragged within and between columns. */
export function DragArea({ lanes, children }: DragAreaProps): ReactNode {
  const { flow } = useProject().settings;
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  const [drag, setDrag] = useState<Drag | null>(null);

  // The library reports distances that include scrolling, but drop targets need screen
  // coordinates.
  const pointer = useRef({ x: 0, y: 0 });
  useEffect(() => {
    const track = (event: MouseEvent | TouchEvent): void => {
      const point = 'touches' in event ? event.touches[0] : event;
      if (point) pointer.current = { x: point.clientX, y: point.clientY };
    };
    const controller = new AbortController();
    for (const type of ['mousemove', 'touchstart', 'touchmove'] as const) {
      addEventListener(type, track, { capture: true, passive: true, signal: controller.signal });
    }
    return () => controller.abort();
  }, []);

  const dropTargetFor = (card: Card): DropTarget | null => {
    const dropTarget = dropTargetAt(pointer.current.x, pointer.current.y, card.id);
    if (!dropTarget || !acceptsDrop(flow, card, dropTarget.status)) return null;
    return isCurrentPosition(card, dropTarget, lanes[dropTarget.status].cards) ? null : dropTarget;
  };
  const draggedCard = useRef<Card | null>(null);
  const onStart = ({ active }: DragStartEvent): void => {
    const { card } = active.data.current as { card: Card };
    draggedCard.current = card;
    setDrag({ card, dropTarget: null });
  };
  const onMove = (): void => {
    const card = draggedCard.current;
    if (!card) return;
    const dropTarget = dropTargetFor(card);
    if (JSON.stringify(dropTarget) !== JSON.stringify(drag?.dropTarget))
      setDrag({ card, dropTarget });
  };
  const onCancel = (): void => {
    draggedCard.current = null;
    setDrag(null);
  };
  const onDrop = (): void => {
    const card = draggedCard.current;
    const dropTarget = card && dropTargetFor(card);
    onCancel();
    if (!card || !dropTarget) return;
    const { status, ...place } = dropTarget;
    moveTask(flow, card, status, place);
  };

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      autoScroll={AUTO_SCROLL}
      accessibility={{ announcements: SILENT }}
      onDragStart={onStart}
      onDragMove={onMove}
      onDragEnd={onDrop}
      onDragCancel={onCancel}
    >
      {children(drag)}
      <DragOverlay dropAnimation={null} className="cursor-grabbing">
        {drag && (
          <div
            inert
            className="rounded-lg border border-edge bg-surface/80 shadow-float backdrop-blur-[3px]"
          >
            <CardFace card={drag.card} />
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
