// Follows the open pull requests: asks the git host about each, and records the answer on its tasks.
import { setTimeout as sleep } from 'node:timers/promises';
import { pollOnWake, type Caller, type OutputOf } from '@vibe/board/internal';
import {
  changeOfHandIn,
  groupBy,
  MAX_REWORKS,
  messageOf,
  namesTask,
  pullRequestWords,
  Refusal,
  shortId,
  taskForFeedback,
  type Notice,
  type PullRequestFeedback,
  type PullRequestReport,
} from '@vibe/core/internal';
import {
  contains,
  deletePushedRefs,
  fetchRemoteBase,
  gitOrNull,
  hostsOf,
  localTip,
  logTaskCommits,
} from '@vibe/git';
import type { Machine } from '../machine.ts';
import { dropBranch, noteLanded } from '../review/tidy.ts';
import { GitHubApi, parsePullRequestUrl, RateLimited } from './github-api.ts';
import { newFeedbackOf, reportOf } from './github-feedback.ts';
import { queryPullRequest } from './github-query.ts';
import { beginRound, pausedUntil, pauseHost, POLL_MS } from './pacing.ts';
import { fetchedRef } from './proposal-branch.ts';
import { pushRework } from './push-rework.ts';

/** The agent that a pull request's feedback is recorded under, as no person on the board wrote it. */
const AUTHOR = 'github';

type FollowedTask = OutputOf<'listPullRequests'>['tasks'][number];

/** What the host says of a pull request. */
interface HostAnswer {
  report: PullRequestReport;
  feedback: PullRequestFeedback[];
}

/** How to follow pull requests. */
export interface FollowOptions {
  signal: AbortSignal;
  /** Ask the hosts only if no process has done so in the last minute. */
  ifDue: boolean;
  /** Also push the rework that the `pushRework` setting allows. That runs the project's checks. */
  push: boolean;
}

const pauseText = (host: string, until: number): string =>
  `The rate limit of ${host} is reached, so it is asked again in ${Math.ceil((until - Date.now()) / 60_000)} min.`;

/** One pass over the pull requests of one project. */
class FollowRound {
  readonly landed: string[] = [];
  readonly #machine: Machine;
  readonly #caller: Caller;
  readonly #signal: AbortSignal;
  readonly #baseTips = new Map<string, string[]>();
  /** The hosts that may be asked. gh would send its token to any host that a task's file names. */
  readonly #hosts: readonly (string | undefined)[];

  constructor(machine: Machine, caller: Caller, signal: AbortSignal, hosts: string[]) {
    this.#machine = machine;
    this.#caller = caller;
    this.#signal = signal;
    this.#hosts = [...hosts, process.env.GH_HOST?.toLowerCase()];
  }

  /** Follows one pull request, which all of `tasks` have. */
  async follow(url: string, tasks: FollowedTask[]): Promise<void> {
    const answer = await this.#ask(url, tasks).catch((error: unknown) => messageOf(error));
    if (this.#signal.aborted) return;
    const feedback =
      typeof answer === 'string' ? undefined : await this.#route(answer.feedback, tasks);
    const landedBefore = this.landed.length;
    for (const task of tasks) {
      let report = typeof answer === 'string' ? undefined : answer.report;
      // A maintainer may also take the work by hand, and close its pull request.
      if ((!report || report.state === 'closed') && (await this.#isOnBase(task)))
        report = { state: 'merged', ci: null, conflict: false, otherComments: 0 };
      if (report) await this.#record(task, report, feedback?.get(task.id) ?? []);
    }
    if (typeof answer === 'string' && this.landed.length - landedBefore < tasks.length)
      this.#caller.notify({
        code: 'PULL_REQUEST_UNKNOWN',
        message: `The state of ${url} is not known. ${answer}`,
      });
  }

  /** The host's answer, or the reason why there is none. */
  async #ask(url: string, tasks: FollowedTask[]): Promise<HostAnswer | string> {
    const address = parsePullRequestUrl(url);
    if (!address || !this.#hosts.includes(address.host))
      return 'No remote of this repo is on its host.';
    const { host } = address;
    const paused = pausedUntil(this.#machine, host);
    if (paused) return pauseText(host, paused);
    const api = new GitHubApi(this.#machine.root, address, this.#signal);
    try {
      let pull = await queryPullRequest(api);
      // For a moment after a push, the host still reports on the commit before it.
      if (tasks.some(({ replacedPushes }) => replacedPushes.includes(pull.headRefOid)))
        pull = { ...pull, checks: [], mergeable: 'UNKNOWN' };
      const feedback = await newFeedbackOf(pull, {
        given: new Set(tasks.flatMap(({ feedbackKeys }) => feedbackKeys)),
        // Secrets are hidden before the log is cut, as a part of one would not be recognised.
        jobLog: async (job) => this.#machine.redactor().redact((await api.jobLog(job)) ?? ''),
      });
      return { report: reportOf(pull), feedback };
    } catch (error) {
      if (!(error instanceof RateLimited)) throw error;
      return pauseText(host, await pauseHost(this.#machine, host, error.until));
    }
  }

  /** Groups feedback by the id of the task that it goes to. */
  async #route(feedback: PullRequestFeedback[], tasks: FollowedTask[]) {
    const needsFiles = tasks.length > 1 && feedback.length > 0;
    const targets = await Promise.all(
      tasks.map(async (task) => {
        const change = needsFiles && task.handIn && changeOfHandIn(task.handIn);
        const diff = ['diff-tree', '-r', '-z', '--name-only'];
        const listed =
          change && (await gitOrNull(this.#machine.root, [...diff, change.from, change.to]));
        return { ...task, changedFiles: listed ? listed.split('\0') : [] };
      }),
    );
    return groupBy(feedback, ({ file }) => taskForFeedback(targets, file) ?? '');
  }

  /** The tips of a base, the remote's first. The base is fetched once in a round. */
  async #tipsOf(base: string): Promise<string[]> {
    const { root } = this.#machine;
    const tips =
      this.#baseTips.get(base) ??
      [(await fetchRemoteBase(root, base))?.tip, await localTip(root, base)].flatMap(
        (tip) => tip ?? [],
      );
    this.#baseTips.set(base, tips);
    return tips;
  }

  /** Whether the base has gained the commit that was pushed, or one with the task's mark. */
  async #isOnBase({ id, status: { pushed } }: FollowedTask): Promise<boolean> {
    const { root } = this.#machine;
    for (const tip of await this.#tipsOf(pushed.base)) {
      const marked = await logTaskCommits(root, [tip, `^${pushed.from}`]);
      if (
        marked.some(({ body }) => namesTask(body, id)) ||
        (await contains(root, tip, pushed.commit))
      )
        return true;
    }
    return false;
  }

  async #record(task: FollowedTask, report: PullRequestReport, feedback: PullRequestFeedback[]) {
    const { id, status } = task;
    const { base, commit: pushed } = status.pushed;
    // The tasks that this one unblocks may start at once, and need its code.
    if (report.state === 'merged') await this.#tipsOf(base);
    const board = this.#machine.board.as(AUTHOR);
    const { outcome } = await board
      .recordPullRequest({ id, pushed, report, feedback })
      .catch((error: unknown) => {
        // A team's viewer may not write, and the task may have been deleted meanwhile.
        if (['E_FORBIDDEN', 'TASK_NOT_FOUND'].includes(Refusal.from(error).code))
          return { outcome: null };
        throw error;
      });
    if (!outcome) return;
    if (outcome === 'done') await this.#clearUp(task);
    const why =
      report.conflict || report.ci === 'red' ? pullRequestWords(report) : 'it has review comments';
    const notices: Record<typeof outcome, Notice> = {
      done: {
        code: 'PULL_REQUEST_LANDED',
        message: `${shortId(id)} has reached ${base}, and is done.`,
      },
      'sent-back': {
        code: 'PULL_REQUEST_SENT_BACK',
        message: `${shortId(id)} was sent back by its pull request (${why}).`,
      },
      returned: {
        code: 'PULL_REQUEST_RETURNED',
        message: `${shortId(id)} needs a person, as its pull request ${report.state === 'closed' ? 'was closed without merging' : `has more feedback after ${MAX_REWORKS} reworks`}.`,
      },
    };
    this.#caller.notify(notices[outcome]);
  }

  async #clearUp({ id, branch, handIn, status: { pushed } }: FollowedTask): Promise<void> {
    const { root, team } = this.#machine;
    this.landed.push(id);
    const [tip] = await this.#tipsOf(pushed.base);
    if (handIn && tip) await noteLanded(root, id, handIn, tip);
    if (branch) await dropBranch(root, id, branch, pushed.tip);
    await gitOrNull(root, ['update-ref', '-d', fetchedRef(id)]);
    if (team) await deletePushedRefs(root, id);
  }
}

/**
 * Follows every open pull request of a project once, and gives the ids of the tasks that are done as a
 * result. With no open pull request it starts no process, so it can be called often.
 */
export async function followPullRequests(
  machine: Machine,
  caller: Caller,
  { signal, ifDue, push }: FollowOptions,
): Promise<{ landed: string[] }> {
  const list = async (): Promise<Map<string, FollowedTask[]>> => {
    const { tasks } = await machine.board.as().listPullRequests({});
    const here = tasks.filter(({ workspace }) => !machine.at || workspace === machine.workspace);
    return groupBy(here, ({ url }) => url);
  };
  let byUrl = await list();
  if (byUrl.size === 0 || !machine.repo) return { landed: [] };
  const landed: string[] = [];
  if (await beginRound(machine, ifDue)) {
    const round = new FollowRound(machine, caller, signal, await hostsOf(machine.root));
    for (const [url, tasks] of byUrl) if (!signal.aborted) await round.follow(url, tasks);
    landed.push(...round.landed);
    byUrl = await list();
  }
  // What a pull request of several tasks holds is decided by an accept of them together.
  for (const [task, ...others] of push && machine.config().pushRework ? byUrl.values() : [])
    if (task?.isReworkReady && others.length === 0 && !signal.aborted)
      await pushRework(machine, task.id, caller, signal);
  return { landed };
}

/**
 * Calls `follow` now, and then often enough that the hosts are asked about every minute, until the signal.
 * A local board with no open pull request is left alone until it changes.
 */
export function watchPullRequests(
  { board, team }: Machine,
  follow: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const followOnce = async (): Promise<boolean> => {
    await follow();
    return Boolean(team) || (await board.as().listPullRequests({})).tasks.length > 0;
  };
  return pollOnWake(team ? [] : [(wake) => board.watch(wake)], signal, async () => {
    // Whatever is wrong with the board is told to whoever reads it next.
    const isNeeded = await followOnce().catch(() => true);
    await sleep(POLL_MS, null, { signal, ref: false }).catch(() => {});
    return isNeeded ? 0 : 'change';
  });
}
