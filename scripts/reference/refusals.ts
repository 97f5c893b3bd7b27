import type { RefusalCode } from '../../packages/core/src/internal.ts';

const [ANY, TASKS, GATES, STORE] = ['Any request', 'Tasks', 'Review gates', 'Storage and git'];
const [RUNS, AGENTS, ACCEPT] = ['Runs and rounds', "An agent's failures", 'Accepting'];
const [PAGE, SERVERS] = ['The page check', 'Servers and chat'];

/** The heading and meaning of every refusal. A new code does not compile until it has a row. */
// oxfmt-ignore
export const REFUSALS: Record<RefusalCode, [heading: string, meaning: string]> = {
  E_USAGE: [ANY, 'A wrong flag, value or setting'],
  E_NOT_FOUND: [ANY, 'No such file, folder, board or comment'],
  E_TOO_LARGE: [ANY, 'The input is past [a limit](../guide/tasks.md#limits)'],
  HUMAN_REQUIRED: [ANY, 'Only [a person](../guide/tasks.md#agents-and-people) may do it'],
  E_INTERNAL: [ANY, 'A bug in Vibe. `VIBE_DEBUG=1` prints its stack'],

  TASK_NOT_FOUND: [TASKS, 'No such task'],
  TASK_AMBIGUOUS: [TASKS, 'The prefix fits several tasks'],
  TASK_CLAIMED: [TASKS, 'Another holds the task. `--take-over` takes it, and is recorded'],
  TASK_ARCHIVED: [TASKS, 'The task is archived, and so read-only'],
  INVALID_TRANSITION: [TASKS, '[The status machine](../guide/tasks.md#statuses) has no such move. The suggestion lists those that it has'],
  FEEDBACK_REQUIRED: [TASKS, 'Work is sent back from review with no comment'],
  REASON_REQUIRED: [TASKS, 'A discard has no reason'],
  LINK_CYCLE: [TASKS, 'The link would make tasks wait on each other'],
  UNDO_REFUSED: [TASKS, 'The change can no longer [be undone](../guide/board.md#undo)'],
  E_NO_WORKSPACE: [TASKS, 'A personal task has no [repo](../guide/personal.md#workspaces) to run commands in'],

  REVIEW_COMMENT_REQUIRED: [GATES, 'No comment comes with the move'],
  COMMIT_MESSAGE_REQUIRED: [GATES, '`autoCommit` is on, and no commit message comes with it'],
  BRANCH_REQUIRED: [GATES, '`createBranch` is on, and the task has no branch'],
  RESEARCH_VERIFY_NOT_ALLOWED: [GATES, 'A Research task is given a verdict (on any edit)'],
  VERIFY_FAILED_ATTESTED: [GATES, 'The verdict is `fail`'],
  VERIFY_REASON_REQUIRED: [GATES, 'The verdict is `cannot` with no reason (on any edit)'],
  VERIFY_REQUIRED: [GATES, 'The task has a URL and a selector, is not Research, and no verdict comes with the move'],
  RESEARCH_REPORT_REQUIRED: [GATES, 'A Research task has no `.md` attachment'],
  CHECKS_REQUIRED: [GATES, '[A check](../guide/review.md#checks) was never run for this task, or its command has changed'],
  CHECKS_FAILED: [GATES, 'A check is red'],
  CHECKS_STALE: [GATES, 'A check was green, but on other code'],
  WORK_AMBIGUOUS: [GATES, "Several checkouts or branches hold work for the task. Bring it together, or name the one with `--branch`"],
  WORK_NOT_MERGED: [GATES, "An agent moved a task to done while it has code that is not merged. Hand it in for review"],

  E_STORE_WRITE: [STORE, 'The disk is full or read-only, and nothing was saved'],
  REINDEX_WRITE_FAILED: [STORE, 'The same, for `--reindex-sort-keys`'],
  E_FORMAT_NEWER: [STORE, 'The board or the database needs a newer Vibe'],
  STORE_DAMAGED: [STORE, "`vibe doctor` found [damage](storage.md#damage-and-repair), which `error.problems` lists; or a team server's database is damaged"],
  GIT_COMMIT_FAILED: [STORE, 'Git refused the commit, and the message says why'],
  GIT_SYNC_FAILED: [STORE, "Git refused to fetch, commit or push the board's files"],
  GIT_WORKTREE_FAILED: [STORE, 'Git could not make or use a worktree'],

  WORKFLOW_INVALID: [RUNS, '[The workflow](workflows.md#writing-a-workflow) has errors. `error.problems` gives each with its line'],
  RUN_ACTIVE: [RUNS, 'The task has an unfinished run, or belongs to one'],
  RUN_FAILED: [RUNS, 'The run [failed](../guide/workflows.md#outcomes). Its work is on its branch'],
  RUN_ABORTED: [RUNS, 'Someone ended the run. Its work is on its branch'],
  RUN_INTERRUPTED: [RUNS, 'It was stopped before it finished. `vibe resume` goes on with a run'],
  SETUP_FAILED: [RUNS, 'The `setup` command failed in a new worktree'],
  ROUND_ACTIVE: [RUNS, '[A round](../guide/unattended.md) is going already'],
  NO_CONSENT: [RUNS, "A scheduled run's task was [changed elsewhere](../guide/unattended.md#consent)"],

  AGENT_NOT_INSTALLED: [AGENTS, 'The program is not found, or is not executable. Install it, or set its `command`'],
  AGENT_NOT_SIGNED_IN: [AGENTS, 'No login, or a 401, at which the CLI is stopped. Run `claude auth login`, `codex login` or `opencode auth login`'],
  AGENT_RATE_LIMITED: [AGENTS, "A 429 or a usage limit that outlasted the CLI's own retries, or the step's time. It is retryable: wait"],
  AGENT_TIMED_OUT: [AGENTS, "No answer within the time limit. Read the transcript, and raise the role's `timeout` or the `stepTimeout` setting"],
  AGENT_FAILED: [AGENTS, 'Anything else, such as a crash, or an exit with no answer. The message ends with the last of stderr. Run the CLI by itself'],

  MERGE_CONFLICT: [ACCEPT, 'The hand-in conflicts with its base, or still has the markers of an update. Use `--update`'],
  MERGE_CHECKS_FAILED: [ACCEPT, 'A check is red on the merged tree, and `error.checks` has its output. Use `--update`, or `--waive-checks "<why>"`'],
  MERGE_OVERLAP: [ACCEPT, 'The merge would overwrite uncommitted work in the checkout of the base. Commit or stash it'],
  BRANCH_MOVED: [ACCEPT, 'The task has been handed in again since its diff was shown, or since the accept was asked for. Read it again'],
  ACCEPT_ACTIVE: [ACCEPT, "The task can't be moved, as its merge is landing"],
  MERGE_FAILED: [ACCEPT, 'The work is not in this clone, or git refused. Push it from the clone that has it, or `--how none`'],
  PULL_REQUEST_FAILED: [ACCEPT, 'There is no remote, or the push or `gh` failed. A push that went through stays'],

  E_NO_SELECTOR: [PAGE, 'The task lacks a URL or a selector, or the selector is not CSS'],
  E_NO_BASELINE: [PAGE, 'A diff tool is asked about a task that was not made with the overlay'],
  E_PAGE_DOWN: [PAGE, 'Nothing answers, the status is 500 or more, or the page hangs'],
  E_NO_BROWSER: [PAGE, 'No Chrome or Chromium was found, or it did not start'],

  E_PORT_IN_USE: [SERVERS, 'Another program has the port. `-p` names another'],
  E_NOT_AUTHENTICATED: [SERVERS, 'You have not signed in there, or the token is wrong or revoked'],
  E_FORBIDDEN: [SERVERS, 'Your access level or [your origin](../operate/security.md#a-local-server) does not allow it; or there is a symlink inside the board'],
  E_BACKEND_UNAVAILABLE: [SERVERS, 'A team server is down or busy. It is retryable, and nothing is queued on your machine'],
  CLOCK_AHEAD: [ANY, "[A push](../guide/team.md#push-and-pull) has events from the future, or a task's clock can go no higher"],
  NOT_DELIVERED: [SERVERS, 'A test message did not reach [its channel](../guide/unattended.md#delivery)'],
};
