/** The mutations and floods of the short run. A case that is put to a real board is far dearer. */
export const COUNTS = {
  events: [40, 6],
  decisions: [500, 50],
  workflows: [100, 10],
  roles: [200, 20],
  plans: [20, 3],
  vibeflow: [10, 2],
  relay: [10, 2],
  backlog: [10, 2],
  beads: [10, 2],
  taskmaster: [10, 2],
  github: [10, 2],
  csv: [10, 2],
  export: [10, 2],
  chat: [500, 50],
  config: [500, 20],
};

/** A reader's cases in a run that is so many times the short one. */
export function countsOf(reader, scale = 1) {
  const [mutations, floods] = COUNTS[reader].map((count) => Math.ceil(count * scale));
  return { mutations, floods };
}
