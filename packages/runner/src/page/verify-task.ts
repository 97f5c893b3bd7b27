import {
  randomId,
  type Caller,
  type RunnerInput,
  type RunnerOutputs,
  type TaskDetail,
} from '@vibe/board/internal';
import {
  actionTerm,
  inputTerm,
  originOf,
  PAGE_FILES,
  pageSchemas,
  Refusal,
  remedyOf,
  shortId,
  verificationOf,
  type Baseline,
  type Term,
  type Verification,
} from '@vibe/core/internal';
import {
  withLocalStorageCopied,
  inspectPage,
  parseState,
  signIn,
  TOOLS,
  type Inspection,
} from '@vibe/verify';
import type { Machine } from '../machine.ts';
import type { ProcessOptions } from '../process/supervise.ts';
import { PROCESS_TAG_ENV } from '../process/tree.ts';
import { withRunLock } from '../run/lock.ts';
import { savedState, saveState } from './browser-state.ts';
import { resolvePageUrl, type OpenPreview } from './page-url.ts';

/** How long a page has to load. A whole page check must fit in one call of a client that gives up after a minute. */
const LOAD_MS = 25_000;

/** The page and element to check, and the options for the browser's process. */
interface PageTarget extends Pick<ProcessOptions, 'processTag' | 'signal'> {
  url: string;
  selector: string;
  loadMs: number;
}

function noSelector({ id }: TaskDetail): Refusal {
  const edit = actionTerm(`vibe tasks --edit ${id} --url <url> --selector <css>`, 'update_task');
  const remedy = remedyOf`Make the task with the overlay, or set its URL and selector with ${edit}.`;
  return new Refusal(
    'E_NO_SELECTOR',
    `${shortId(id)} does not name both a page and an element.`,
    remedy,
  );
}

/** The element as it was when the task was made, or null if that is not on this board. */
export async function baselineOf(
  machine: Pick<Machine, 'board'>,
  { id }: TaskDetail,
): Promise<Baseline | null> {
  try {
    const { bytes } = await machine.board.as().readAttachment({ id, name: PAGE_FILES.baseline });
    return (
      pageSchemas().baseline.safeParse(JSON.parse(new TextDecoder().decode(bytes))).data ?? null
    );
  } catch (error) {
    // A person may have attached some other file of that name.
    if (error instanceof SyntaxError || Refusal.from(error).code === 'E_NOT_FOUND') return null;
    throw error;
  }
}

/** Looks at a task's element, and compares it with its baseline. */
export async function checkPage(
  machine: Pick<Machine, 'dir' | 'readText'>,
  task: TaskDetail,
  baseline: Baseline | null,
  { processTag, ...target }: PageTarget,
): Promise<Inspection & { evidence: Verification }> {
  const saved = savedState(machine);
  const from = originOf(task.annotation?.url);
  const to = originOf(target.url);
  // Only a copy of the app on this machine is given the sign-in of the real one.
  const copies =
    saved && from && to && /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(to);
  const look = await inspectPage({
    ...target,
    env: { [PROCESS_TAG_ENV]: `${processTag}.browser` },
    viewport: task.annotation?.viewport ?? null,
    scheme: baseline?.scheme,
    state: copies ? withLocalStorageCopied(saved, from, to) : saved,
  });
  return {
    ...look,
    evidence: {
      ...verificationOf(
        task.id,
        look.sight,
        baseline,
        target.selector !== task.annotation?.selector,
      ),
      pictured: look.picture !== null,
    },
  };
}

/**
 * Checks a task's element, and records what it shows. With a `tool`, it returns that tool's answer
 * and records nothing.
 */
export async function verifyTask(
  machine: Machine,
  input: RunnerInput<'verifyTask'>,
  signal: AbortSignal,
  caller: Caller,
  openPreview: OpenPreview,
): Promise<RunnerOutputs['verifyTask']> {
  const board = machine.board.as(caller.agent);
  const { tool, properties, dryRun } = input;
  const { task } = await board.getTask({ id: input.id });
  const page = input.url ?? task.annotation?.url;
  const selector = input.selector ?? task.annotation?.selector;
  const refuse = (what: string, term: Term, tools: string): never => {
    throw new Refusal(
      'E_USAGE',
      `${what} applies only to ${tools}.`,
      remedyOf`Name one of those tools, or leave out ${term}.`,
    );
  };
  if (input.selector && (!tool || tool.endsWith('_diff')))
    refuse(
      'A selector',
      inputTerm('--selector', 'selector'),
      'element_info, style_query and html_query',
    );
  if (properties && !tool?.startsWith('style'))
    refuse(
      'A list of properties',
      inputTerm('--property', 'properties'),
      'style_query and style_diff',
    );
  if (!page || !selector) throw noSelector(task);
  const baseline = await baselineOf(machine, task);
  if (!baseline && tool?.endsWith('_diff')) {
    const remedy = `Only a task that was made with the overlay has one. Use ${tool.replace('diff', 'query')}.`;
    throw new Refusal(
      'E_NO_BASELINE',
      `${shortId(task.id)} has no baseline to compare with.`,
      remedy,
    );
  }

  const asked = { url: page, isExplicit: input.url !== undefined };
  const { url, tree, mismatch } = await resolvePageUrl(machine, task, asked, openPreview);
  // An earlier check at another address was of the work, and a check of other code must not replace it.
  const last = task.verification;
  const wasOfWork =
    last && (last.url !== url || (task.status === 'review' && last.tree === task.handIn?.tree));
  if (mismatch && !tool && !dryRun && wasOfWork) {
    const cause = `${url} may not serve the task's work, so the last look is kept.`;
    throw new Refusal('E_USAGE', cause, mismatch.remedy);
  }

  const { sight, picture, evidence } = await withRunLock(
    machine,
    randomId(8),
    { keep: false },
    (processTag) =>
      // Another element can't be compared with this one's baseline.
      checkPage(
        machine,
        task,
        baseline && input.selector ? { ...baseline, styles: {} } : baseline,
        {
          url,
          selector,
          processTag,
          signal,
          loadMs: LOAD_MS,
        },
      ),
  );
  if (mismatch) evidence.findings.unshift(mismatch);
  if (tool) {
    const { resolves, matches, findings } = evidence;
    const toolResult = sight.element ? TOOLS[tool](sight.element, baseline, properties) : {};
    return {
      evidence: { url, resolves, matches, findings, newConsoleErrors: evidence.newConsoleErrors },
      tool,
      ...toolResult,
    };
  }
  const { next_actions } = await board.recordVerification({
    id: task.id,
    verification: { ...evidence, tree, ...(mismatch && { pictured: false }) },
    // A picture of other code must not pass for one of the work.
    pictureB64: mismatch ? undefined : picture?.toString('base64'),
    dryRun,
  });
  return { evidence, next_actions };
}

/** Saves a sign-in for the page check: the one given, or one that a person makes in a window. */
export async function saveSignIn(
  machine: Machine,
  { id, url, state }: RunnerInput<'saveSignIn'>,
  signal: AbortSignal,
): Promise<RunnerOutputs['saveSignIn']> {
  const { task } = await machine.board.as().getTask({ id });
  const page = url ?? task.annotation?.url;
  if (state !== undefined)
    return { saved: saveState(machine, parseState(state, 'The file for --state')) };
  if (!page) throw noSelector(task);
  const made = await withRunLock(machine, randomId(8), { keep: false }, (processTag) =>
    signIn(page, savedState(machine), {
      env: { [PROCESS_TAG_ENV]: `${processTag}.browser` },
      signal,
    }),
  );
  return { saved: saveState(machine, made) };
}
