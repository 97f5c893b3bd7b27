import type { Board, Card } from '@vibe/board/internal';
import { printResult } from '../output/print.ts';
import { oneLine } from '../output/terminal.ts';
import { writeResultText } from '../tasks/modes.ts';
import { ask } from './ask.ts';
import { editInEditor } from './documents.ts';

const choiceByNumber = (reply: string, choices: readonly string[]): string | undefined =>
  /^\d+$/.test(reply) ? choices[Number(reply) - 1] : undefined;

async function askWhichDocument(names: readonly string[]): Promise<string | undefined> {
  if (names.length === 1) return names[0];
  const reply = await ask(
    `${names.map((name, index) => `${index + 1}. ${oneLine(name)}`).join('  ')}  Which? `,
  );
  return choiceByNumber(reply, names) ?? names.find((name) => name === reply);
}

/** The menu choices for a task's question. `edits` holds edited documents until the answer is sent. */
export function answerChoices(
  board: Board,
  { id, question, movedAt }: Pick<Card, 'id' | 'question' | 'movedAt'>,
  edits: Map<string, string>,
): Record<string, () => Promise<boolean>> {
  const { options = [], documents: names = [] } = question ?? {};
  const answer = async (): Promise<boolean> => {
    const reply = await ask(options[0] ? 'Your answer, or its number: ' : 'Your answer: ');
    const documents = [...edits].map(([name, text]) => ({ name, text }));
    const input = {
      id,
      answer: choiceByNumber(reply, options) ?? reply,
      documents,
      askedAt: movedAt,
    };
    await printResult(await board.answerQuestion(input), false, writeResultText);
    return true;
  };
  const edit = async (): Promise<boolean> => {
    const name = await askWhichDocument(names);
    if (!name) return false;
    const { text: stored } = await board.readDocument({ id, file: name });
    const text = editInEditor({ name, text: edits.get(name) ?? stored });
    if (text === stored) edits.delete(name);
    else edits.set(name, text);
    const outcome = edits.has(name) ? 'will go with your answer, as you edited it' : 'is unchanged';
    process.stdout.write(`${oneLine(name)} ${outcome}.\n`);
    return false;
  };
  return names.length > 0 ? { answer, 'edit a document': edit } : { answer };
}
