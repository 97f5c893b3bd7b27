import * as z from 'zod/mini';
import { once } from '../../once.ts';
import { TASK_ID } from '../../task/id.ts';

/** What can stop a loop before its last round. */
export const STOP_RULES = ['same_findings', 'failures_rise', 'new_outnumber_fixed'] as const;

/** The schemas of what a task's events store about its runs. */
export const runSchemas = once(() => {
  const text = z.string();
  const [maybeText, someText] = [z.nullable(text), z.optional(text)];
  const name = z.string().check(z.regex(/^[0-9a-z]{1,32}$/));

  const [texts, flag, someNumber] = [
    z.optional(z.array(text)),
    z.optional(z.boolean()),
    z.optional(z.number()),
  ];

  const loop = z.object({
    name: text,
    maxRounds: z.number(),
    stopWhen: z.array(z.enum(STOP_RULES)),
  });

  const workflow = z.object({
    name: text,
    description: someText,
    start: text,
    maxLoops: z.number(),
    maxCostUsd: z.optional(z.number()),
    loops: z.optional(z.array(loop)),
    /** Whether its branch is for trying things out, and never becomes the task's. */
    mergesNothing: flag,
    keepsDocuments: flag,
    filesFindings: flag,
    steps: z.array(
      z.object({
        name: text,
        kind: z.enum(['role', 'checks', 'approval', 'verify', 'quality']),
        title: someText,
        passTo: text,
        failTo: someText,
        uses: someText,
        duty: z.optional(z.enum(['planner', 'developer', 'tester', 'reviewer'])),
        /** A project role's own text, followed by the workflow's `prompt`. */
        prompt: someText,
        canEdit: z.optional(z.boolean()),
        canRunCommands: z.optional(z.boolean()),
        agent: someText,
        model: someText,
        timeoutMs: z.optional(z.number()),
        writes: someText,
        /** The template's name and, for a project's own, its text. */
        template: someText,
        templateText: someText,
        /** The documents that a role is given, or that a person is to judge. */
        reads: texts,
        stage: someText,
        /** Where a pass goes instead, by what the role asks for. */
        onRequest: z.optional(z.record(text, text)),
        escalateTo: someText,
        /** The loop that counts its failures. */
        loop: someText,
        /** Whether its findings count, although its duty is to plan or to develop. */
        judges: flag,
        splits: flag,
        eachTask: flag,
        minPassRate: someNumber,
        /** Words in the names of the checks that a gate runs, or leaves out. */
        only: texts,
        except: texts,
      }),
    ),
  });

  const tokens = z.object({ input: z.number(), output: z.number() });
  const spent = z.object({ costUsd: z.optional(z.number()), tokens: z.optional(tokens) });

  const plan = z.object({
    definition: workflow,
    mode: z.enum(['worktree', 'here', 'guided']),
    branch: maybeText,
    /** The commit that the branch starts from. */
    base: z.nullable(z.string().check(z.regex(/^[0-9a-f]+$/))),
    /** The branch or the commit with the task's earlier work, which this run builds on instead. */
    continues: someText,
    /** Whether the task's base is merged into the branch first. */
    updates: z.optional(z.boolean()),
    /** The commands as the board's settings had them when the run began. */
    checks: z.record(text, text),
    /** Where they write their JUnit report. */
    junit: someText,
  });

  /** `key` tells it from other findings where its text can't. */
  const finding = z.object({
    id: someText,
    text,
    severity: someText,
    key: someText,
    log: z.optional(name),
  });
  const tests = z.object({
    passed: z.number(),
    failed: z.number(),
    skipped: z.number(),
    source: z.enum(['junit', 'tester']),
  });
  const taskId = z.string().check(z.regex(TASK_ID));
  const child = z.object({
    id: taskId,
    title: text,
    description: text,
    blockedBy: z.array(taskId),
  });

  const handoff = z.object({
    role: text,
    /** Null if the answer did not count, and `problem` then says why. */
    decision: maybeText,
    summary: text,
    problem: someText,
    findings: z.optional(z.array(finding)),
    /** For checks that no gate asked for: the step whose pass they did not bear out. */
    after: someText,
    /** All that the scan finds in the work, after a step that may edit. */
    workarounds: z.optional(z.array(finding)),
    tests: z.optional(tests),
    request: someText,
    /** The child tasks that it splits the work into, in the order in which they are developed. */
    tasks: z.optional(z.array(child)),
    /** The child task that it worked on. */
    task: z.optional(taskId),
    /** Why this failure went to a higher role or a person, and whose work it was. */
    escalated: z.optional(z.object({ from: someText, to: text, why: text })),
    /** The names of the attachments that hold its document, and the changes that were set aside. */
    document: someText,
    patch: someText,
    /** On a team's board: the commit that the step ended on, if that could not be pushed. */
    unpushed: someText,
    /** For a tester on a task with an element: true if it was shown that, and else why not. */
    shown: z.optional(z.union([z.literal(true), text])),
    agent: someText,
    ...spent.shape,
  });

  const progress = z.object({
    outcome: z.enum(['running', 'passed', 'failed', 'blocked', 'aborted', 'interrupted']),
    /** The step that it is at. After that step has passed come the checks, and then the hand-in. */
    role: text,
    phase: z.enum(['step', 'checks', 'hand-in']),
    loops: z.number(),
    /** How many of those don't count towards `maxLoops`. */
    spared: someNumber,
    /** How many steps came before a person last sent the work back. Rounds and tries count from there. */
    since: someNumber,
    /** Whether the role is being asked for the second and last time. */
    askedAgain: z.boolean(),
    parkedOn: z.nullable(z.enum(['question', 'approval', 'cost', 'stuck'])),
    /** Why it is not running. */
    reason: maybeText,
    costUsd: z.number(),
    tokens,
    /** What had been spent when a person last allowed more. */
    allowedAtUsd: z.number(),
    /** Changes that could weaken the checks, for a reviewer and a person to look at. */
    flags: z.array(text),
    /** Those of the flags that tell of something that happened, and so stay whatever the diff becomes. */
    remarks: z.array(text),
    agent: maybeText,
  });

  const record = z.object({
    id: name,
    /** Counts the run's records. Of two with one number, the first counts. */
    seq: z.number(),
    plan: z.optional(plan),
    handoff: z.optional(handoff),
    progress: z.partial(progress),
  });

  return { workflow, spent, plan, handoff, progress, record };
});
