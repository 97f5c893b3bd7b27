import type { TaskDetail } from '@vibe/board/internal';
import {
  actionTerm,
  describeVerification,
  hasAnnotatedElement,
  originOf,
  Refusal,
  remedyOf,
  type Finding,
} from '@vibe/core/internal';
import { inPreview, PreviewFailure, START_MS, withPreview } from '../page/preview.ts';
import { baselineOf, checkPage } from '../page/verify-task.ts';
import type { PageCheck } from './run-folder.ts';
import type { RunSession } from './session.ts';
import type { Workspace } from './workspace.ts';

/** Error codes that stop a page check and are no fault of the work. */
const SETUP_ERROR_CODES = ['E_NO_BROWSER', 'E_USAGE', 'E_NO_SELECTOR'];

async function checkPageInPreview(
  session: RunSession,
  workspace: Workspace,
  task: TaskDetail,
): Promise<PageCheck> {
  const { machine } = session;
  const { url, selector } = task.annotation ?? {};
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
      remedyOf`Give the task such a URL with ${actionTerm(`vibe tasks --edit ${task.id} --url <url>`, 'update_task')}.`,
    );
  const processOptions = session.processOptions(workspace.cwd);
  const baseline = await baselineOf(machine, task);
  const tree = await workspace.codeTree();
  session.log('tool', `preview: ${preview}`);
  const { evidence, picture } = await withPreview(machine, preview, processOptions, (port) =>
    checkPage(machine, task, baseline, {
      ...processOptions,
      url: inPreview(url, port),
      selector,
      loadMs: START_MS,
    }),
  );
  await session.board.recordVerification({
    id: task.id,
    verification: { ...evidence, tree },
    pictureB64: picture?.toString('base64'),
  });
  session.log('note', describeVerification(evidence));
  return { evidence };
}

/**
 * Checks the task's element in a preview of the run's files, once for each state of them. Null if
 * the task points at no element.
 */
export async function checkPageInRun(
  session: RunSession,
  workspace: Workspace,
): Promise<PageCheck | null> {
  const task = await session.task();
  if (!hasAnnotatedElement(task)) return null;
  const before = await workspace.currentState();
  const { look: lastCheck } = session.folder.notes;
  const { preview } = session.machine.config();
  if (
    lastCheck?.evidence &&
    before &&
    lastCheck.tree === before.tree &&
    lastCheck.preview === preview
  )
    return lastCheck;
  const inOwnWorktree = session.run.mode === 'worktree';
  if (inOwnWorktree) session.folder.note({ turn: { seq: -1, canEdit: false, before } });
  const pageCheck = await checkPageInPreview(session, workspace, task).catch(
    (error: unknown): PageCheck => {
      if (
        !(error instanceof Refusal) ||
        ![...SETUP_ERROR_CODES, 'E_PAGE_DOWN'].includes(error.code)
      )
        throw error;
      if (error instanceof PreviewFailure && error.ending) session.log('note', error.ending);
      session.log('note', `${error.message} ${error.suggestion}`);
      return {
        error: error.toJSON(),
        log: error instanceof PreviewFailure ? error.log : undefined,
      };
    },
  );
  // What a dev server writes is no role's work.
  if (inOwnWorktree) await workspace.setAside(before);
  session.folder.note({ turn: undefined, look: { ...pageCheck, tree: before?.tree, preview } });
  return pageCheck;
}

/** The `verify` gate: the element resolves in the preview, with no new console error. */
export async function verifyGate(session: RunSession, workspace: Workspace): Promise<void> {
  session.log('start', session.run.role);
  const pageCheck = await checkPageInRun(session, workspace);
  const { evidence, error, log } = pageCheck ?? {};
  if (error && SETUP_ERROR_CODES.includes(error.code)) throw Refusal.of(error);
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
  session.log('end', summary);
  await session.advance({
    kind: 'checked',
    green: findings.length === 0,
    summary,
    ...(findings[0] && { findings }),
  });
}
