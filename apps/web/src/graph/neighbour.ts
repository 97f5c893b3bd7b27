import type { Drawing, Point } from './layout.ts';

/**
 * The box that an arrow key leads to: the nearest in that direction, where straying to the side
 * counts for more than distance. A linked one comes first.
 */
export function boxToward(
  { boxes }: Drawing,
  fromId: string,
  direction: Point,
  linked: readonly string[],
): string | undefined {
  const from = boxes.find(({ id }) => id === fromId);
  if (!from) return boxes[0]?.id;
  const ahead = boxes
    .map(({ id, x, y }) => {
      const dx = x - from.x;
      const dy = y - from.y;
      return {
        id,
        forward: dx * direction.x + dy * direction.y,
        sideways: Math.abs(dx * direction.y + dy * direction.x),
      };
    })
    .filter(({ forward }) => forward > 0)
    .sort((one, other) => one.forward + 3 * one.sideways - (other.forward + 3 * other.sideways));
  return (ahead.find(({ id }) => linked.includes(id)) ?? ahead[0])?.id;
}
