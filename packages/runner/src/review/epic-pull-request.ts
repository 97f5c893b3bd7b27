// One pull request for an epic, with a commit for each of its tasks.
import { randomId, type Board, type Caller, type TaskDetail } from '@vibe/board/internal';
import {
  epicPullRequestBody,
  Refusal,
  type CheckResult,
  type HandIn,
  type Merge,
} from '@vibe/core/internal';
import { fetchRemoteBase, localTip, trunkOf, withGitRefusal } from '@vibe/git';
import { proveNow } from '../checks/proof-queue.ts';
import { underSettingsFor, type Machine } from '../machine.ts';
import { withRunLock } from '../run/lock.ts';
import { handInOf } from './hand-in.ts';
import { changeFor, tryMerge } from './merge.ts';
import { openPullRequest } from './pull-request.ts';

interface Part {
  task: TaskDetail;
  reviewId: string;
  checks: CheckResult[];
  /** The commit that was handed in. */
  tip?: string;
}

const REMEDY = 'Fix what git reports, and accept again.';

/** Builds an epic's branch a task at a time, each through the checks on its merge, and then proposes it. */
export class EpicProposal {
  readonly #machine: Machine;
  readonly #board: Board;
  readonly #epic: string;
  readonly #into: string | undefined;
  readonly #signal: AbortSignal;
  readonly #parts: Part[] = [];
  /** The base, where it stood on the remote, and the newest commit of the epic's branch. */
  #branch: { base: string; from: string; tip: string } | undefined;

  constructor(
    machine: Machine,
    epic: string,
    into: string | undefined,
    signal: AbortSignal,
    caller: Caller,
  ) {
    this.#machine = machine;
    this.#board = machine.board.as(caller.agent);
    this.#epic = epic;
    this.#into = into;
    this.#signal = signal;
  }

  /** Adds a task's hand-in, and gives its commit. A refusal is recorded on the task, as that of any accept is. */
  async add(id: string, reviewId: string): Promise<string | null> {
    const landsWith = { ids: this.#parts.map(({ task }) => task.id) };
    await this.#board.recordAcceptance({ id, reviewId, landsWith, dryRun: true });
    // The pull request's body states each proof.
    await proveNow(this.#machine, id, this.#signal, { onlyIfPending: true });
    const { task } = await this.#board.getTask({ id, history: true });
    try {
      return await withGitRefusal('MERGE_FAILED', REMEDY, () => this.#merge(task, reviewId));
    } catch (error) {
      const { code, message, suggestion, canUpdate } = Refusal.from(error).toJSON();
      const refusal = { code, message, suggestion, canUpdate };
      if (canUpdate)
        await this.#board.advanceAccept({
          id,
          reviewId,
          acceptance: { state: 'refused', refusal },
        });
      throw error;
    }
  }

  /** Opens or updates the pull request, and records it on each task. Undefined if the tasks change nothing. */
  async open(): Promise<{ merge: Merge; pullRequest: string } | undefined> {
    // A task that has been sent back while the later ones were checked must not be pushed.
    for (const { task, reviewId } of this.#parts)
      await this.#board.recordAcceptance({ id: task.id, reviewId, dryRun: true });
    const proposed = (await this.#propose()) ?? undefined;
    for (const { task, reviewId, checks, tip } of this.#parts) {
      const merge = proposed && { ...proposed.merge, tip: tip ?? proposed.merge.tip };
      await this.#board.recordAcceptance({ id: task.id, reviewId, ...proposed, merge, checks });
    }
    return proposed;
  }

  async #merge(task: TaskDetail, reviewId: string): Promise<string | null> {
    const machine = await underSettingsFor(this.#machine, task, this.#into);
    const work = machine.git?.work;
    const { handIn, missing } = await handInOf(machine, task, { fetches: true });
    if (missing)
      throw new Refusal('MERGE_FAILED', 'This clone does not have its hand-in.', 'Run git fetch.');
    const branch = work && handIn?.commit && (this.#branch ??= await this.#startBranch(handIn));
    const landing = branch && {
      machine,
      work,
      task,
      handIn,
      base: branch.base,
      baseTip: branch.tip,
    };
    const change = landing && (await changeFor(landing, branch.tip));
    const lock = randomId(8);
    const options = { lock, signal: this.#signal, squash: true, checked: true, landsHere: false };
    const { merge, checks = [] } = change
      ? await withRunLock(machine, lock, { keep: false }, (processTag) =>
          tryMerge(landing, change, { ...options, processTag }),
        )
      : {};
    if (branch && merge) branch.tip = merge.commit;
    this.#parts.push({ task, reviewId, checks, tip: merge?.tip });
    return merge?.commit ?? null;
  }

  async #startBranch(handIn: HandIn): Promise<{ base: string; from: string; tip: string }> {
    const { root } = this.#machine;
    const base = this.#into ?? handIn.base ?? (await trunkOf(root));
    const from = base && ((await fetchRemoteBase(root, base))?.tip ?? (await localTip(root, base)));
    if (base && from) return { base, from, tip: from };
    throw new Refusal('E_USAGE', 'The work has no base branch here.', 'Name one with --into.');
  }

  async #propose(): Promise<{ merge: Merge; pullRequest: string } | null> {
    const machine = this.#machine;
    const work = machine.git?.work;
    if (!work || !this.#branch || this.#branch.tip === this.#branch.from) return null;
    const { base, from, tip } = this.#branch;
    const { task } = await this.#board.getTask({ id: this.#epic, history: true });
    const handIn = { commit: tip, tree: tip, base, baseCommit: from, branch: null, flags: [] };
    const body = epicPullRequestBody(task, this.#parts);
    const lock = randomId(8);
    return withRunLock(machine, lock, { keep: false }, (processTag) =>
      openPullRequest(
        { machine, work, task, handIn, base, baseTip: from },
        {
          lock,
          processTag,
          signal: this.#signal,
          body,
          parts: this.#parts.map((part) => part.task),
        },
      ),
    );
  }
}
