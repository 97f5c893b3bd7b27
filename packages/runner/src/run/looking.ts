import type { TaskDetail } from '@vibe/board/internal';
import {
  describeVerification,
  isPointed,
  originOf,
  Refusal,
  type Finding,
} from '@vibe/core/internal';
import { inPreview, PreviewFailure, START_MS, withPreview } from '../page/preview.ts';
import { baselineOf, lookFor } from '../page/verify-task.ts';
import type { RunSession } from './session.ts';
import type { Looked } from './run-folder.ts';
import type { Workspace } from './workspace.ts';

/** What stops a look and is no fault of the work. */
const NOT_THE_WORKS = ['E_NO_BROWSER', 'E_USAGE', 'E_NO_SELECTOR'];

async function lookInPreview(
  it: RunSession,
  workspace: Workspace,
  task: TaskDetail,
): Promise<Looked> {
  const [{ machine }, { url, selector }] = [it, task.annotation ?? {}];
  const { preview } = machine.config();
  if (!preview?.trim()) {
    throw new Refusal(
      'E_USAGE',
      'The project has no preview to look at.',
      'Set "preview" in .vibe/config.json to a command that serves the app on $PORT.',
    );
  }
  if (!url || !selector || !originOf(url))
    throw new Refusal(
      'E_USAGE',
      "The task's URL is not an http or https one.",
      'Give it one with --url.',
    );
  const [around, baseline] = [it.around(workspace.cwd), await baselineOf(machine, task)];
  const tree = await workspace.codeTree();
  it.tell('tool', `preview: ${preview}`);
  const { evidence, picture } = await withPreview(machine, preview, around, (port) =>
    lookFor(machine, task, baseline, {
      ...around,
      url: inPreview(url, port),
      selector,
      loadMs: START_MS,
    }),
  );
  await it.board.recordVerification({
    id: task.id,
    verification: { ...evidence, tree },
    pictureB64: picture?.toString('base64'),
  });
  it.tell('note', describeVerification(evidence));
  return { evidence };
}

/** Looks at the task's element in a preview of the run's own files, once for each state of them. Null if it has none. */
export async function lookInRun(it: RunSession, workspace: Workspace): Promise<Looked | null> {
  const task = await it.task();
  if (!isPointed(task)) return null;
  const [before, { look }] = [await workspace.mark(), it.folder.notes];
  const { preview } = it.machine.config();
  if (look?.evidence && before && look.tree === before.tree && look.preview === preview)
    return look;
  const own = it.run.mode === 'worktree';
  if (own) it.folder.note({ turn: { seq: -1, canEdit: false, before } });
  const looked = await lookInPreview(it, workspace, task).catch((error: unknown): Looked => {
    if (!(error instanceof Refusal) || ![...NOT_THE_WORKS, 'E_PAGE_DOWN'].includes(error.code))
      throw error;
    if (error instanceof PreviewFailure && error.ending) it.tell('note', error.ending);
    it.tell('note', `${error.message} ${error.suggestion}`);
    return { error: error.toJSON(), log: error instanceof PreviewFailure ? error.log : undefined };
  });
  // What a dev server writes is no role's work.
  if (own) await workspace.setAside(before);
  it.folder.note({ turn: undefined, look: { ...looked, tree: before?.tree, preview } });
  return looked;
}

/** The `verify` gate: the element resolves in the preview, with no new console error. */
export async function verifyGate(it: RunSession, workspace: Workspace): Promise<void> {
  it.tell('start', it.run.role);
  const looked = await lookInRun(it, workspace);
  const { evidence, error, log } = looked ?? {};
  if (error && NOT_THE_WORKS.includes(error.code)) throw Refusal.of(error);
  const findings: Finding[] = [
    ...(error ? [{ text: error.message, log }] : []),
    ...(evidence && !evidence.resolves
      ? evidence.findings.map(({ message }) => ({ text: message }))
      : []),
    // The errors themselves are the page's words, and reach a prompt only inside a fence.
    ...(evidence?.newConsoleErrors.length
      ? [{ text: 'The page has new console errors. They are listed under its last check.' }]
      : []),
  ];
  const summary = evidence
    ? describeVerification(evidence)
    : (error?.message ?? 'The task points at no element.');
  it.tell('end', summary);
  await it.advance({
    kind: 'checked',
    green: findings.length === 0,
    summary,
    ...(findings[0] && { findings }),
  });
}
