import { locateBoard, openBoard } from '../../packages/local/src/index.ts';

/** Opens a project's board afresh, as a command does, and gives `work` its operations and its store. */
export async function using(project, work) {
  const host = openBoard(locateBoard(project.dir));
  try {
    return await work(host.as('agent', 'dev'), host.store);
  } finally {
    await host.close();
  }
}
