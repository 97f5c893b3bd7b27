import { someNames, type Effect } from '@vibe/core/internal';
import { ReportWatch } from '../checks/reports.ts';
import { runChecks } from '../checks/run-checks.ts';
import { seenOf, type Reported } from '../checks/seen.ts';
import type { RunSession } from './session.ts';
import type { Workspace } from './workspace.ts';

/** Runs a run's checks, and spares it running one twice on one tree. */
export class Checking {
  /** Only what this process saw counts: evidence on the task could be anyone's. */
  #green: { tree: string | undefined; checks: Reported[] } | undefined;

  async check(
    it: RunSession,
    workspace: Workspace,
    { names, timeoutMs }: Effect & { kind: 'checks' },
  ): Promise<void> {
    const { run, machine } = it;
    if (names.length === 0) {
      const which = Object.keys(run.checks).length > 0 ? ' for this gate' : '';
      const seen = {
        ...seenOf(machine, [], run.junit),
        summary: `The project names no checks${which}.`,
      };
      return it.advance({ kind: 'checked', ...seen });
    }
    const before = await workspace.mark();
    const known = before && before.tree === this.#green?.tree ? await this.#stillOnTask(it) : [];
    const checks = known.filter(({ result }) => names.includes(result.name));
    const due = Object.entries(run.checks).filter(
      ([name]) => names.includes(name) && !checks.some(({ result }) => result.name === name),
    );
    if (due.length === 0) {
      const summary = 'The checks are green, and nothing has changed since.';
      return it.advance({ kind: 'checked', ...seenOf(machine, checks, run.junit), summary });
    }

    it.tell('start', run.phase === 'step' ? run.role : 'checks');
    if (run.mode === 'worktree') it.folder.note({ turn: { seq: run.seq, canEdit: false, before } });
    const [watch, fresh] = [new ReportWatch(machine, workspace.cwd, run.junit), [] as Reported[]];
    const { results, changed } = await runChecks(
      machine,
      Object.fromEntries(due),
      it.around(workspace.cwd),
      it.tell,
      {
        timeoutMs,
        afterEach: async (result) => void fresh.push({ result, report: await watch.after(result) }),
      },
    );
    workspace.checkThere();
    const seen = seenOf(machine, [...checks, ...fresh], run.junit);
    if (changed.length > 0) {
      if (run.mode === 'worktree') await workspace.setAside(before);
      seen.green = false;
      seen.summary = `The checks don't count, as these files changed while they ran: ${someNames(changed)}. If a check writes them, add them to .gitignore.`;
      seen.findings?.push({
        text: 'A check must leave the files as they are. Have git ignore what it generates, and apply what it would fix.',
      });
    } else {
      await it.board.recordChecks({ id: run.taskId, checks: results });
      const green = fresh.filter(({ result }) => result.exitCode === 0);
      this.#green = { tree: before?.tree, checks: [...known, ...green] };
    }
    it.folder.note({ turn: undefined });
    await it.advance({ kind: 'checked', ...seen });
    const gate = run.phase === 'step' ? it.run.steps[run.steps.length] : undefined;
    it.tell('end', gate?.summary ?? seen.summary, {
      step: run.steps.length + (gate ? 1 : 0),
      role: gate?.role ?? 'checks',
    });
  }

  /** A role may have run `vibe check` on a draft since, which replaces the task's evidence. */
  async #stillOnTask(it: RunSession): Promise<Reported[]> {
    const { checks } = await it.task();
    return (this.#green?.checks ?? []).filter(({ result }) =>
      checks.some(({ log }) => log === result.log),
    );
  }
}
