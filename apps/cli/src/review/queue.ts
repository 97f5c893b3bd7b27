import type { Board, InboxItem } from '@vibe/board/internal';
import { isUnfinished, Refusal, type Need } from '@vibe/core/internal';
import { resultText } from '../commands/run.ts';
import { printRefusal, printResult } from '../output/print.ts';
import { queueText } from '../output/review-text.ts';
import { block, colours, counted } from '../output/terminal.ts';
import { writtenText } from '../tasks/modes.ts';
import { RUN, show } from './actions.ts';
import { answerChoices } from './answering.ts';
import { ask, Quit } from './ask.ts';
import { lineCommentsOf } from './line-comments.ts';

/** What can be done with an item, each by its first letter. It gives whether the item is dealt with. */
type Choices = Record<string, () => Promise<boolean>>;

const done = (work: Promise<void>): Promise<boolean> => work.then(() => true);

/** The state of the work that was shown, and the comments on its lines and edits of its documents that are not sent yet. */
interface Reading {
  commit: string | null | undefined;
  line: string[];
  edits: Map<string, string>;
}

function reviewChoices(board: Board, id: string, { commit, line }: Reading): Choices {
  return {
    accept: () => done(RUN.accept(board, id, { commit })),
    diff: () => RUN.diff(board, id, {}).then(() => false),
    async 'line comment'() {
      const typed = await ask('file:line: comment > ');
      if (!typed) return false;
      await lineCommentsOf(board, id, [typed]);
      process.stdout.write(
        `${counted(line.push(typed), 'comment')} will go with your request for changes.\n`,
      );
      return false;
    },
    async 'request changes'() {
      await RUN.requestChanges(board, id, { comment: await ask('What should change? '), line });
      line.length = 0;
      return true;
    },
    'update its branch': () => done(RUN.update(board, id, {})),
  };
}

function choicesOf(board: Board, { kind, card }: InboxItem, reading: Reading): Choices {
  const { id, run } = card;
  const goOn = async (): Promise<boolean> => {
    const again = run?.outcome === 'failed' && { id, workflow: run.workflow, follow: true };
    return done(
      printResult(
        await (again ? board.startRun(again) : board.resumeRun({ id, follow: true })),
        false,
        resultText,
      ),
    );
  };
  const takeBack = async (): Promise<boolean> =>
    done(
      isUnfinished(run)
        ? printResult(await board.abortRun({ id }), false, resultText)
        : printResult(await board.updateTask({ id, status: 'todo' }), false, writtenText),
    );
  const byNeed: Record<Need, Choices> = {
    question: answerChoices(board, card, reading.edits),
    approval: answerChoices(board, card, reading.edits),
    review: reviewChoices(board, id, reading),
    failed: { 'run it again': goOn },
    quiet: { 'take it back': takeBack },
  };
  return byNeed[kind];
}

const KEEP_UNSENT = new Set([
  'diff',
  'line comment',
  'request changes',
  'answer',
  'edit a document',
]);

async function mayDrop({ line, edits }: Reading): Promise<boolean> {
  if (line.length + edits.size === 0) return true;
  const unsent =
    edits.size > 0
      ? counted(edits.size, 'edited document')
      : counted(line.length, 'unsent comment');
  return /^y/i.test(await ask(`Drop your ${unsent}? [y/N] `));
}

async function decide(choices: Choices, unsent: Reading): Promise<void> {
  const labels = [...Object.keys(choices), 'skip', 'quit'];
  const menu = labels
    .map((label) => `[${colours.bold(label.slice(0, 1))}]${label.slice(1)}`)
    .join('  ');
  for (;;) {
    const typed = (await ask(`\n${menu} > `)).toLowerCase();
    const label = typed ? labels.find((one) => one.startsWith(typed)) : 'skip';
    if (!label) {
      process.stdout.write('Type the first letter of a choice, and Enter. Enter alone skips.\n');
      continue;
    }
    if (!KEEP_UNSENT.has(label) && !(await mayDrop(unsent))) continue;
    if (label === 'quit') throw new Quit();
    if (label === 'skip') return;
    try {
      if (await choices[label]?.()) return;
    } catch (error) {
      if (error instanceof Quit) throw error;
      printRefusal(error, false);
      if (Refusal.from(error).code === 'RUN_INTERRUPTED') throw new Quit();
      process.exitCode = 0;
    }
  }
}

async function queueOf(board: Board) {
  const { notices = [] } = await board.settlePullRequests({});
  const inbox = await board.getInbox({ limit: 0 });
  const all = [
    ...new Map([...notices, ...(inbox.notices ?? [])].map((one) => [one.message, one])).values(),
  ];
  return { ...inbox, ...(all.length > 0 && { notices: all }) };
}

/** Prints what needs a person. */
export async function listQueue(board: Board, json: boolean | undefined): Promise<void> {
  await printResult(await queueOf(board), json, queueText);
}

/** Shows each thing that needs a person in turn, and asks what to do with it. */
export async function walkQueue(board: Board): Promise<void> {
  const queue = await queueOf(board);
  await printResult(queue, false, queueText);
  try {
    for (const [at, item] of queue.items.entries()) {
      process.stdout.write(
        `\n${colours.dim(`── ${at + 1} of ${queue.items.length} ${'─'.repeat(40)}`)}\n`,
      );
      const reading: Reading = {
        commit: (await show(board, item.card.id))?.commit ?? null,
        line: [],
        edits: new Map(),
      };
      await decide(choicesOf(board, item, reading), reading).finally(() => {
        if (reading.line[0])
          process.stdout.write(`\nNot sent:\n${block(reading.line.join('\n'))}\n`);
      });
    }
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
  }
}
