import { answersTo } from '../release.ts';

const trpc = (name, input = {}) => `/trpc/${name}?input=${JSON.stringify(input)}`;

/** Advice and the time of asking are no part of what was stored. */
const NOT_STORED = new Set(['next_actions', 'exportedAt', 'usedAt', 'cursor']);

function routesOf(task, isLocal) {
  const { id, attachments, run, checks } = task;
  const own = [
    `/api/tasks/${id}?history=true`,
    ...attachments.map(({ name }) => `/api/tasks/${id}/files/${encodeURI(name)}`),
    ...(run ? [`/api/tasks/${id}/runs`, `/api/tasks/${id}/iteration`] : []),
  ];
  const local = [
    ...(run ? [trpc('runs.transcript', { runId: run.id })] : []),
    ...checks.map(({ log }) => trpc('checks.output', { log })),
  ];
  return isLocal ? [...own, ...local] : own;
}

/** Asks a server for all that its board holds. A team's is named as `board`. */
export async function askEverything(url, { board, headers, more }) {
  const onBoard = (route) =>
    board ? `${route}${route.includes('?') ? '&' : '?'}board=${board}` : route;
  const all = onBoard('/api/tasks?limit=0&children=true&includeArchived=true');
  const { tasks } = (await answersTo([all], url, headers))[all];
  const routes = [
    ...tasks.flatMap((task) => routesOf(task, !board)),
    '/api/project',
    '/api/keys',
    '/api/chat',
    '/api/insights',
    '/api/search?keyword=结账',
    '/api/tasks?tag=auth',
  ];
  const answers = await answersTo([...routes.map(onBoard), ...more], url, headers);
  const refused = Object.entries(answers).find(([, answer]) => answer.error);
  if (refused) throw new Error(JSON.stringify(refused));
  return JSON.parse(
    JSON.stringify(answers, (name, value) => (NOT_STORED.has(name) ? undefined : value)),
  );
}
