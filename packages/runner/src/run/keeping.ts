// What a workflow with keep_documents leaves behind: the runner's own pages, and the final documents.
import fs from 'node:fs';
import path from 'node:path';
import {
  commitMark,
  DONE,
  nextOf,
  Refusal,
  RUN_PAGES,
  type Effect,
  type Iteration,
  type Run,
} from '@vibe/core/internal';
import { gitOrNull } from '@vibe/git';
import { pagesOf } from '../pages/pages.ts';
import type { RunSession } from './session.ts';
import type { Workspace } from './workspace.ts';

/** The pages as they are now or, for a run that is `closing`, as they will be once it has passed. */
async function pagesNow(it: RunSession, closing: boolean) {
  const [{ iteration }, task] = [await it.board.getIteration(it.ids), await it.task()];
  const run: Run = closing ? { ...it.run, outcome: 'passed' } : it.run;
  // The pages replace those of the task's earlier runs, whose decisions still stand.
  const earlier: Iteration['decisions'] = [];
  for (const { id: runId } of (await it.board.listRuns({ id: run.taskId, limit: 0 })).runs)
    if (runId !== run.id)
      earlier.unshift(
        ...(await it.board.getIteration({ id: run.taskId, runId })).iteration.decisions,
      );
  const whole = { ...iteration, decisions: [...earlier, ...iteration.decisions] };
  return { iteration, pages: pagesOf(it.machine, task, run, whole) };
}

/** Attaches the progress page and the decision log to the task and, at the run's end, the retrospective. */
export async function attachPages(it: RunSession, { closing = false } = {}): Promise<void> {
  if (!it.run.definition.keepsDocuments) return;
  const attach = (await pagesNow(it, closing)).pages.map(([filename, text]) => ({
    filename,
    contentB64: Buffer.from(text).toString('base64'),
  }));
  await it.board.updateTask({ id: it.run.taskId, attach });
}

/**
 * Whether the documents are to be written before this effect. They come before the last checks, as
 * the evidence is tied to the very tree that is merged.
 */
export function isTimeToKeep(run: Run, effect: Effect): boolean {
  const { definition, checks } = run;
  if (!definition.keepsDocuments) return false;
  if (definition.mergesNothing || Object.keys(checks).length === 0)
    return effect.kind === 'hand-in';
  return effect.kind === 'checks' && nextOf(definition, run) === DONE;
}

/** With the work, if that will be merged and git would take them. Else in the board's own folder. */
async function boardFolderFor({ machine, run }: RunSession, { cwd }: Workspace): Promise<string> {
  if (machine.workspace || run.definition.mergesNothing) return machine.dir;
  const beside = path.join(cwd, path.basename(machine.boardPath));
  const ignored = ['check-ignore', '--quiet', path.join(beside, 'docs', run.taskId, 'page.md')];
  return machine.repo && (await gitOrNull(cwd, ignored)) !== null ? machine.dir : beside;
}

function makePlainFolder(folder: string): void {
  if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    const cause = `${folder} is a link or a file, so the documents can't be written there.`;
    throw new Refusal('E_STORE_WRITE', cause, 'Remove it.');
  }
  fs.mkdirSync(folder, { recursive: true });
}

/** Writes the last version of every document to `docs/<task>/`, as of a run that is `closing` or not. Safe to repeat. */
export async function keepDocuments(
  it: RunSession,
  workspace: Workspace,
  { closing = true } = {},
): Promise<void> {
  const [{ taskId: id }, { iteration, pages }] = [it.run, await pagesNow(it, closing)];
  const [home, before] = [await boardFolderFor(it, workspace), await workspace.mark()];
  const [folder, texts] = [path.join(home, 'docs', id), new Map(pages)];
  for (const { name, versions } of iteration.documents.filter(({ generated }) => !generated))
    texts.set(
      name,
      (await it.board.readDocument({ id, file: versions.at(-1)?.file ?? name })).text,
    );
  for (const one of [home, path.dirname(folder), folder]) makePlainFolder(one);
  fs.rmSync(path.join(folder, RUN_PAGES.retrospective), { force: true, recursive: true });
  for (const [name, text] of texts) {
    const file = path.join(folder, path.basename(name));
    fs.rmSync(file, { force: true, recursive: true });
    fs.writeFileSync(file, text);
  }
  await workspace.keep(before, `Keep the documents ${commitMark(id)}\n`);
  it.tell(
    'note',
    `The documents are in ${home === it.machine.dir ? folder : path.relative(workspace.cwd, folder)}.`,
  );
}
